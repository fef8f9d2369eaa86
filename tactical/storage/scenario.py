"""From a scenario file to a battle's set-up."""

from string import ascii_uppercase

from tactical.battle.setup import SIDES, Chart, Deployment, Setup, Terms, Terrain, enemy_of
from tactical.checks import CREW_SCORES
from tactical.hexes import Hex
from tactical.reading.files import FileError, find
from tactical.reading.forms import Document, Place
from tactical.ships.design import Design
from tactical.ships.loading import stock_ships, survey
from tactical.storage.folders import bundled_scenarios
from tactical.storage.scenario_form import MOST_SHIPS, ScenarioForm, ShipEntry

_SIDE_NAMES = ("Blue", "Orange")
_SMALL_PLANET = 2


def load_scenario(reference: str) -> Setup:
    """Read the scenario that a bundled id or a path names."""
    return set_up(Document.read(find("scenario", reference, bundled_scenarios())))


def set_up(document: Document) -> Setup:
    if document.root.child("hull") and not document.is_scenario:
        raise FileError(document.locate((), "this is a ship, and a scenario is wanted here."))
    form = document.fill(ScenarioForm)
    if sum(len(side.ships) for side in form.sides) > MOST_SHIPS:
        raise FileError(document.locate(("sides",), f"more than the limit of {MOST_SHIPS} ships."))
    yard = _Yard(document)
    terms = _terms(form)
    problems = _terms_problems(form, terms)
    ships = []
    for side in SIDES:
        for number, entry in enumerate(form.sides[side].ships):
            place = ("sides", side, "ships", number)
            if not terms.chart.holds(at := Hex(*entry.at)):
                problems.append(((*place, "at"), f"{list(at)} is off the map, whose radius is {terms.chart.radius}."))
            elif at in terms.chart.impact_zones:
                problems.append(((*place, "at"), f"{list(at)} is inside a planet."))
            if (design := yard.design_for(entry, (*place, "design"))) is not None:
                ships.append(_deployment(form, side, number, design, yard.designs[design]))
    if errors := [document.locate(*problem) for problem in problems] + yard.errors:
        raise FileError(*dict.fromkeys(errors))
    return Setup(terms=terms, designs=tuple(yard.designs), ships=tuple(ships))


def counter_mark(side: int, number: int) -> str:
    """A, B ... Z, AA for the first side, and 1, 2, 3 for the second."""
    if side:
        return str(number + 1)
    first, last = divmod(number, len(ascii_uppercase))
    return (ascii_uppercase[first - 1] if first else "") + ascii_uppercase[last]


class _Yard:
    """Builds each design that a scenario uses, once."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.designs: list[Design] = []
        self.errors: list[str] = []
        self._built: dict[str, int | None] = {}

    def design_for(self, entry: ShipEntry, place: Place) -> int | None:
        key = repr(entry.design)
        if key not in self._built:
            try:
                self.designs.append(survey(self._source(entry, place)).legal_design())
                self._built[key] = len(self.designs) - 1
            except FileError as error:
                self.errors.append(str(error))
                self._built[key] = None
        return self._built[key]

    def _source(self, entry: ShipEntry, place: Place) -> Document:
        if not isinstance(entry.design, str):
            return self.document.part(place)
        try:
            path = find("ship", entry.design, stock_ships(), beside=self.document.path.parent)
        except FileError as error:
            raise FileError(self.document.locate(place, str(error))) from None
        return Document.read(path)


def _terms(form: ScenarioForm) -> Terms:
    terrain = tuple(
        Terrain(
            each.type,
            Hex(*each.at),
            each.size or _SMALL_PLANET if each.type == "planet" else each.radius or 0,
        )
        for each in form.map.terrain
    )
    return Terms(
        name=form.name,
        briefing=form.briefing.strip(),
        sides=(form.sides[0].name or _SIDE_NAMES[0], form.sides[1].name or _SIDE_NAMES[1]),
        damage=form.rules.damage,
        sensors=form.rules.sensors,
        round_limit=form.round_limit,
        chart=Chart(form.map.radius, terrain),
    )


def _terms_problems(form: ScenarioForm, terms: Terms) -> list[tuple[Place, str]]:
    problems: list[tuple[Place, str]] = []
    if terms.sides[0].casefold() == terms.sides[1].casefold():
        problems.append((("sides", 1, "name"), f"both sides are called '{terms.sides[0]}'. Rename one."))
    for index, each in enumerate(form.map.terrain):
        place = ("map", "terrain", index)
        if not terms.chart.holds(Hex(*each.at)):
            problems.append(((*place, "at"), f"{list(each.at)} is off the map, whose radius is {terms.chart.radius}."))
        if each.size and each.type != "planet":
            problems.append(
                ((*place, "size"), "only a planet has a size. A field of debris or asteroids has a radius.")
            )
        if each.radius and each.type == "planet":
            problems.append(((*place, "radius"), "a planet has a size, small or medium, and no radius."))
    return problems


def _deployment(form: ScenarioForm, side: int, number: int, index: int, design: Design) -> Deployment:
    entry = form.sides[side].ships[number]
    at = Hex(*entry.at)
    enemies = [Hex(*enemy.at) for enemy in form.sides[enemy_of(side)].ships]
    return Deployment(
        id=counter_mark(side, number),
        side=1 if side else 0,
        name=entry.name or design.name,
        design=index,
        crew_score=CREW_SCORES[entry.crew or design.crew],
        at=at,
        heading=entry.heading or at.heading_to(min(enemies, key=at.range_to)),
        speed=entry.speed,
        flagship=entry.flagship,
        cold=entry.cold,
    )

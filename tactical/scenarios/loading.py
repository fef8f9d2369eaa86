"""From a scenario file to a battle's set-up."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tactical.battle.setup import SIDES, Chart, Deployment, Setup, Terms, Terrain, counter_mark, enemy_of
from tactical.checks import CREW_SCORES
from tactical.files.finding import FileError, find
from tactical.files.forms import Document, Place
from tactical.hexes import Hex
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.form import MOST_SHIPS, ScenarioForm, ShipEntry
from tactical.scenarios.objectives import read_objectives
from tactical.scenarios.playability import out_of_reach
from tactical.ships.design import LARGEST_SQUADRON, LARGEST_SQUADRON_CRAFT, Design
from tactical.ships.house_rules import edition_for
from tactical.ships.loading import behind_a_stock_id, source_of, survey
from tactical.ships.muster import muster, officer_problems
from tactical.ships.warship import is_warship
from tactical.ships.warship.file import A_MOD, is_mod

_SIDE_NAMES = ("Blue", "Orange")
_SMALL_PLANET = 2
_MOST_SYSTEMS = 30_000
"""In all of a scenario's designs together, each counted once."""
_MOST_BAD_DESIGNS = 10
_ANCHORED = "a station with no engines could only drift off the map, so it starts at rest. Leave speed out."
_A_SHIP = "this is a ship, and a scenario is wanted here. Name it as a design in one, or pick it in a skirmish."
_Message = tuple[Place, str]
"""Words that name their own file and line, with the place in the scenario that led to them."""


class Scenario(NamedTuple):
    setup: Setup
    warnings: tuple[str, ...]
    notices: tuple[str, ...]
    """The warnings that say where the battle is not as its files have it."""


def load_scenario(reference: str) -> Setup:
    return find_scenario(reference).setup


def find_scenario(reference: str) -> Scenario:
    """Read the scenario that a bundled id or a path names."""
    path = find("scenario", reference, bundled_scenarios())
    if is_warship(path):
        raise FileError(f"{path}: {A_MOD if is_mod(path) else _A_SHIP}")
    return read_scenario(Document.read(path))


def set_up(document: Document) -> Setup:
    return read_scenario(document).setup


def read_scenario(document: Document) -> Scenario:
    if document.root.child("hull") and not document.is_scenario:
        raise FileError(document.locate((), _A_SHIP))
    form = document.fill(ScenarioForm)
    if sum(len(side.ships) for side in form.sides) > MOST_SHIPS:
        raise FileError(document.locate(("sides",), f"more than the limit of {MOST_SHIPS} ships."))
    built = _Designs(document)
    terms = _terms(form)
    problems = _terms_problems(form, terms)
    ships: list[Deployment] = []
    for side in SIDES:
        wings: list[tuple[Deployment, int, int]] = []
        for number, entry in enumerate(form.sides[side].ships):
            place = ("sides", side, "ships", number)
            index = built.design_for(entry, (*place, "design"))
            problems += [((*place, key), cause) for key, cause in _placing(entry, terms.chart)]
            if index is not None:
                unfit = _unfit(entry, built.designs[index], carrier=bool(built.craft[index]))
                problems += [((*place, key), cause) for key, cause in unfit]
                crew = entry.crew or built.designs[index].crew
                for each in officer_problems(entry.officers or (), built.designs[index], crew):
                    where = place + each.place
                    if each.illegal:
                        problems.append((where, each.cause))
                    else:
                        built.warnings.append((where, document.locate(where, each.cause)))
                ships.append(_deployment(form, side, number, index, built.designs[index]))
                if ships[-1].speed != entry.speed:
                    built.notices.append(((*place, "speed"), document.locate((*place, "speed"), _ANCHORED)))
                wings += [(ships[-1], craft, count) for craft, count in built.craft[index]]
        ships += _embarked(wings, built.designs, first=len(form.sides[side].ships))
    if sum(ship.craft for ship in ships) > 10 * MOST_SHIPS or len(ships) > MOST_SHIPS:
        problems.append((("sides",), f"with their craft, more than the limit of {MOST_SHIPS} ships and squadrons."))
    objectives, unclear = read_objectives(form, ships) if not built.errors else ((), [])
    if errors := [(place, document.locate(place, cause)) for place, cause in problems + unclear] + built.errors:
        raise FileError(*_by_line(document, errors))
    setup = Setup(terms=replace(terms, objectives=objectives), designs=tuple(built.designs), ships=tuple(ships))
    notices = built.notices + [(place, document.locate(place, cause)) for place, cause in out_of_reach(form, setup)]
    return Scenario(setup, _by_line(document, notices + built.warnings), _by_line(document, notices))


def _by_line(document: Document, messages: list[_Message]) -> tuple[str, ...]:
    in_order = sorted(messages, key=lambda message: document.line_of(message[0]))
    return tuple(dict.fromkeys(text for _, text in in_order))


def _placing(entry: ShipEntry, chart: Chart) -> Iterator[tuple[str, str]]:
    at = Hex(*entry.at)
    if not chart.holds(at):
        yield "at", f"{list(at)} is off the map, whose radius is {chart.radius}."
    elif at in chart.impact_zones and not entry.landed:
        yield "at", f"{list(at)} is inside a planet."
    if entry.landed and (entry.speed or not (at in chart.planets or at in chart.asteroids)):
        yield "landed", "a landed ship is at rest on a planet or an asteroid."


def _unfit(entry: ShipEntry, design: Design, carrier: bool) -> Iterator[tuple[str, str]]:
    if entry.count > 1 and not design.forms_squadrons:
        cause = f"only craft of up to {LARGEST_SQUADRON_CRAFT} hull points form a squadron."
        yield "count", f"{cause} List larger ships one by one."
    elif entry.count > 1 and carrier:
        yield "count", "ships that carry craft do not form a squadron. List them one by one."
    elif entry.count > 1 and entry.officers:
        yield "officers", "a squadron fights as one crew, and has no officers. Give their craft an entry of its own."


def _embarked(wings: list[tuple[Deployment, int, int]], designs: list[Design], first: int) -> list[Deployment]:
    """Craft wait aboard in squadrons, or one by one if they are too large for that."""
    docked: list[Deployment] = []
    for carrier, index, count in wings:
        design = designs[index]
        most = LARGEST_SQUADRON if design.forms_squadrons else 1
        for left in range(count, 0, -most)[: MOST_SHIPS + 1 - len(docked)]:
            mark = counter_mark(carrier.side, first + len(docked))
            own = replace(carrier, id=mark, name=design.name, design=index, crew_score=CREW_SCORES[design.crew])
            own = replace(own, officers=None)
            docked.append(
                replace(own, craft=min(most, left), carrier=carrier.id, flagship=False, landed=False, arrives_in=0)
            )
    return docked


class _Designs:
    """Builds each design that a scenario uses, once."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.designs: list[Design] = []
        self.craft: dict[int, list[tuple[int, int]]] = {}
        """For each design, those that it carries and how many."""
        self.errors: list[_Message] = []
        self.warnings: list[_Message] = []
        self.notices: list[_Message] = []
        self._edition = edition_for(document)
        self._systems = 0
        self._built: dict[str, int | None] = {}

    def design_for(self, entry: ShipEntry, place: Place) -> int | None:
        key = repr(entry.design)
        if key not in self._built:
            try:
                found = survey(source_of(self.document, place, entry.design), edition=self._edition)
                self._systems += sum(len(design.systems) for design, _ in ((found.design, 1), *found.craft))
                self.warnings += [(place, warning) for warning in found.warnings]
                self.notices += [(place, note) for note in found.lost]
                if hidden := behind_a_stock_id(entry.design, self.document.path.parent):
                    cause = f"this is the stock ship. For the file beside this one, write {hidden.name}."
                    self.notices.append((place, self.document.locate(place, cause)))
                self._built[key] = index = self._add(found.legal_design())
                self.craft[index] = [(self._add(design), count) for design, count in found.craft]
            except FileError as error:
                self.errors.append((place, str(error)))
                self._built[key] = None
            if self._systems > _MOST_SYSTEMS:
                limit = f"past the limit of {_MOST_SYSTEMS:,} systems in all the different designs."
                raise FileError(self.document.locate(place, limit))
            if len(self.errors) == _MOST_BAD_DESIGNS:
                raise FileError(*_by_line(self.document, self.errors))
        return self._built[key]

    def _add(self, design: Design) -> int:
        self.designs.append(design)
        return len(self.designs) - 1


def _terms(form: ScenarioForm) -> Terms:
    terrain = tuple(
        Terrain(
            each.type,
            Hex(*each.at),
            each.size or _SMALL_PLANET if each.type == "planet" else each.radius or 0,
            each.air,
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
        speed=0 if design.hull.category == "station" and not design.acceleration else entry.speed,
        flagship=entry.flagship,
        cold=entry.cold,
        craft=entry.count,
        arrives_in=entry.arrives if entry.arrives > 1 else 0,
        landed=entry.landed,
        officers=None if entry.officers is None else muster(entry.officers, design),
    )

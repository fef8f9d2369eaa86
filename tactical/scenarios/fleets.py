"""From a scenario's entries for ships to their deployments."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tactical.battle.setup import Chart, Deployment, Terms, counter_mark
from tactical.checks import CREW_SCORES
from tactical.files.forms import Place
from tactical.files.words import slug
from tactical.hexes import Hex
from tactical.scenarios.conditions import ConditionReader, craft_left
from tactical.scenarios.designs import Designs
from tactical.scenarios.form import MOST_SHIPS, ShipEntry
from tactical.ships.design import LARGEST_SQUADRON, LARGEST_SQUADRON_CRAFT, Design
from tactical.ships.muster import muster, officer_problems

_ANCHORED = "a station with no engines could only drift off the map, so it starts at rest. Leave speed out."
_NO_TRACKS = "this battle keeps no tracks, so they count only if it is played under that model. List what is wrecked."


class Fleets:
    """Reads lists of entries, and gathers what is wrong with them."""

    def __init__(self, built: Designs, terms: Terms) -> None:
        self.problems: list[tuple[Place, str]] = []
        self._built, self._terms = built, terms
        self._identities: set[str] = set()

    def deploy(self, where: Place, entries: Sequence[ShipEntry], side: int, enemies: Sequence[Hex]) -> list[Deployment]:
        """The ships, and then their craft. Each faces the nearest of `enemies` unless it says otherwise."""
        ships, wings = [], list[tuple[Deployment, int, int]]()
        for number, entry in enumerate(entries):
            place = (*where, number)
            index = self._built.design_for(entry, (*place, "design"))
            self.problems += [((*place, key), cause) for key, cause in _placing(entry, self._terms.chart)]
            if index is None:
                continue
            self._check(place, entry, index)
            ship = _deployment(entry, side, number, index, self._built.designs[index], enemies)
            if ship.speed != entry.speed:
                self._notice((*place, "speed"), _ANCHORED)
            ships.append(self._scarred((*place, "condition"), entry, ship))
            wing, found = craft_left(entry.condition, self._built.craft[index], self._built.designs)
            self.problems += [((*place, "condition", *inside), cause) for inside, cause in found]
            wings += [(ship, craft, count) for craft, count in wing]
        return ships + _embarked(wings, self._built.designs, first=len(entries))

    def _check(self, place: Place, entry: ShipEntry, index: int) -> None:
        built, design = self._built, self._built.designs[index]
        self.problems += [((*place, key), cause) for key, cause in _unfit(entry, design, bool(built.craft[index]))]
        for each in officer_problems(entry.officers or (), design, entry.crew or design.crew):
            where = place + each.place
            if each.illegal:
                self.problems.append((where, each.cause))
            else:
                built.warnings.append((where, built.document.locate(where, each.cause)))
        if entry.id:
            if slug(entry.id) in self._identities:
                self.problems.append(((*place, "id"), f"two ships have the id '{entry.id}'. Change one."))
            self._identities.add(slug(entry.id))

    def _scarred(self, place: Place, entry: ShipEntry, ship: Deployment) -> Deployment:
        if entry.condition is None:
            return ship
        reader = ConditionReader(entry.condition, ship, self._built.designs[ship.design], self._terms)
        scars = reader.scars()
        self.problems += [(place + inside, cause) for inside, cause in reader.problems]
        if entry.condition.tracks and self._terms.damage != "tracks" and not entry.condition.wrecked:
            self._notice((*place, "tracks"), _NO_TRACKS)
        return replace(ship, scars=scars)

    def _notice(self, place: Place, cause: str) -> None:
        self._built.notices.append((place, self._built.document.locate(place, cause)))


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
            own = replace(own, officers=None, identity="")
            docked.append(
                replace(own, craft=min(most, left), carrier=carrier.id, flagship=False, landed=False, arrives_in=0)
            )
    return docked


def _deployment(
    entry: ShipEntry, side: int, number: int, index: int, design: Design, enemies: Sequence[Hex]
) -> Deployment:
    at = Hex(*entry.at)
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
        identity=entry.id or "",
    )

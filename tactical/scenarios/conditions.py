"""From an entry's `condition` to the ship's scars, under each damage model, since a player may choose either."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from math import ceil
from typing import TypeVar

from tactical.battle.officers import Injuries, OfficerRecord
from tactical.battle.referee import Referee
from tactical.battle.scars import Scars
from tactical.battle.setup import Deployment, Setup, Terms
from tactical.battle.ship import Boxes, Health, Ship, Status
from tactical.battle.state import State
from tactical.condition import condition_of
from tactical.damage import RESOLVERS, boxes, injuries
from tactical.damage.forecast import CREW_LOST_STRIKES, LOAD_LOST_DESTROYS
from tactical.dice import SeededDice
from tactical.files.forms import Place
from tactical.files.words import slug, unknown
from tactical.rules.defeat import helplessness
from tactical.rules.fire.mounts import supply_of
from tactical.scenarios.condition_form import ConditionForm, OrdnanceEntry
from tactical.scenarios.part_names import next_system, no_such_system, systems_called
from tactical.ships.design import Design

T = TypeVar("T")
_MOST_PROBLEMS = 10
HEALTH_KEYS = {"degraded": Health.DEGRADED, "knocked_out": Health.OUT, "destroyed": Health.DESTROYED}


class ConditionReader:
    """Reads one ship's. Each problem has its place within the `condition`."""

    def __init__(self, form: ConditionForm, entry: Deployment, design: Design, terms: Terms) -> None:
        self.problems: list[tuple[Place, str]] = []
        self._form, self._entry, self._design, self._terms = form, entry, design, terms

    def scars(self) -> tuple[Scars, ...]:
        form = self._form
        wrecked, breached = self._compartments("wrecked"), self._compartments("breached")
        common = self._with_ordnance(self._systems(wrecked))
        common = replace(common, officers=self._officers(), charge=form.charge, troops_lost=form.troops_lost)
        common = replace(common, short_of=tuple(each.name for each in form.craft))
        self.problems += self._too_many()
        if self.problems:
            return ()
        both = (self._by_compartment(common, wrecked, breached), self._by_track(common, wrecked))
        return tuple(map(self._judged, both))

    def _until_enough_is_wrong(self, entries: Iterable[T]) -> Iterator[T]:
        """Finding what each slip may have meant is slow."""
        return takewhile(lambda _: len(self.problems) < _MOST_PROBLEMS, entries)

    def _compartments(self, key: str) -> tuple[int, ...]:
        found = []
        for number, name in self._until_enough_is_wrong(enumerate(getattr(self._form, key))):
            if (index := self._design.compartment_named(name)) is not None:
                found.append(index)
            else:
                cause = unknown("compartment", name, [each.name for each in self._design.compartments])
                self.problems.append(((key, number), f"{cause} 'tactical ship' draws them."))
        return tuple(sorted(set(found)))

    def _systems(self, wrecked: Sequence[int]) -> Scars:
        design, health = self._design, dict[int, Health]()
        listed = [(key, *each) for key in HEALTH_KEYS for each in enumerate(getattr(self._form, key))]
        # Those with a number come first, so that one without takes what is left.
        listed.sort(key=lambda each: len(systems_called(design, each[2])) > 1)
        for key, number, name in self._until_enough_is_wrong(listed):
            try:
                health[next_system(design, name, health)] = HEALTH_KEYS[key]
            except ValueError as error:
                self.problems.append(((key, number), str(error)))
        health |= {piece.system: Health.DESTROYED for index in wrecked for piece in design.compartments[index].pieces}
        degraded, knocked_out, destroyed = (
            tuple(index for index in sorted(health) if health[index] is each) for each in HEALTH_KEYS.values()
        )
        return Scars(damage="", degraded=degraded, knocked_out=knocked_out, destroyed=destroyed)

    def _with_ordnance(self, scars: Scars) -> Scars:
        design = self._design
        rounds, spent = list(design.full_loads), dict[int, int]()
        for number, each in self._until_enough_is_wrong(enumerate(self._form.ordnance)):
            try:
                loads, guns = _magazines(design, each)
            except ValueError as error:
                self.problems.append((("ordnance", number), str(error)))
                continue
            for load in loads:
                rounds[load] = each.left
            spent |= {gun: supply_of(design.mounts[gun]) - each.left for gun in guns}
        expended = tuple(gun for gun in sorted(spent) for _ in range(spent[gun]))
        return replace(scars, rounds_left=tuple(rounds), expended=expended)

    def _officers(self) -> tuple[OfficerRecord, ...]:
        records = {slug(each.name): OfficerRecord.fresh(each) for each in self._entry.officers_aboard(self._design)}
        for number, each in enumerate(self._form.officers):
            if record := records.get(slug(each.name)):
                taken = Injuries(each.stun, each.wound, each.mortal)
                records[slug(each.name)] = record._replace(injuries=taken, fitness=injuries.fitness_with(taken))
            else:
                cause = unknown("officer aboard", each.name, [record.officer.name for record in records.values()])
                self.problems.append((("officers", number, "name"), f"{cause} The ship's own `officers` names them."))
        return tuple(records.values())

    def _too_many(self) -> Iterator[tuple[Place, str]]:
        form, hull = self._form, self._design.hull
        if self._entry.craft > 1:
            for key in ConditionForm.model_fields:
                if key in form.model_fields_set and key != "ordnance":
                    yield (key,), "a squadron's condition takes only ordnance. For its losses, lower its count."
        if form.crew.hurt + form.crew.dead > hull.crew:
            yield ("crew",), f"more casualties than its crew of {hull.crew}. Lower them."
        if form.troops_lost > self._design.troops:
            yield ("troops_lost",), f"more than its {self._design.troops} troops. Lower it."
        for track, length in boxes.lengths(hull)._asdict().items():
            if form.tracks and getattr(form.tracks, track) > length:
                yield ("tracks", track), f"its {track} track has only {length} boxes. Lower it."

    def _by_compartment(self, common: Scars, wrecked: tuple[int, ...], breached: tuple[int, ...]) -> Scars:
        hurt, dead = self._form.crew.hurt, self._form.crew.dead
        if self._terms.damage != "compartments":  # a ship under tracks fights on with fewer than would strike here
            most = int(self._design.hull.crew * CREW_LOST_STRIKES)
            hurt, dead = max(0, min(hurt, most - dead)), min(dead, most)
        return replace(
            common,
            damage="compartments",
            wrecked=wrecked,
            breached=tuple(index for index in breached if index not in wrecked),
            hands=_hands(self._design, wrecked, {*breached, *self._holding(common)}, hurt, dead),
        )

    def _holding(self, scars: Scars) -> Iterator[int]:
        """The compartments with damaged systems in them."""
        damaged = {*scars.degraded, *scars.knocked_out, *scars.destroyed}
        for index, compartment in enumerate(self._design.compartments):
            if any(piece.system in damaged for piece in compartment.pieces):
                yield index

    def _by_track(self, common: Scars, wrecked: Sequence[int]) -> Scars:
        """Ruling: unless the tracks are given, wrecked compartments fill the same share of the critical track."""
        form, length = self._form, self._design.hull.critical
        share = sum(self._design.hull_shares[index] for index in wrecked) / LOAD_LOST_DESTROYS
        filled = Boxes(**dict(form.tracks)) if form.tracks else Boxes(critical=min(ceil(share * length), length - 1))
        return replace(common, damage="tracks", boxes=filled, casualties=(form.crew.hurt, form.crew.dead))

    def _judged(self, scars: Scars) -> Scars:
        entry = replace(self._entry, design=0, scars=(scars,))
        alone = Setup(terms=replace(self._terms, damage=scars.damage), designs=(self._design,), ships=(entry,))
        referee = Referee(State.opening(alone), SeededDice(0))
        injuries.take_shelter(referee, entry.id)
        ship = referee.state.ships[entry.id]
        verdict = RESOLVERS[scars.damage].status(ship)
        if scars.damage == self._terms.damage:
            self.problems += _unfit(ship, verdict.status, verdict.cause)
        return replace(
            scars,
            officers=ship.crew.officers,
            charge=min(scars.charge, condition_of(ship).capacity),
            trouble=verdict.trouble.rank,
            adrift=not condition_of(ship).steers,
            captain_lost=injuries.has_lost_its_captains(ship),
            helpless=bool(helplessness(ship)),
        )


def _unfit(ship: Ship, status: Status, cause: str) -> Iterator[tuple[Place, str]]:
    if status is not Status.ACTIVE:
        yield (), f"it would be beaten before the battle began: {cause}. Give it less damage."
    if ship.defenses.charge > (capacity := condition_of(ship).capacity):
        yield ("charge",), f"its working capacitors hold {capacity} shield points. Lower it."


def _magazines(design: Design, entry: OrdnanceEntry) -> tuple[list[int], list[int]]:
    """The loads and the guns that an entry names. Raises ValueError."""
    systems = systems_called(design, entry.system)
    if not systems:
        raise ValueError(no_such_system(design, entry.system))
    names = load_names(design)
    carried = [index for index, (launcher, _) in enumerate(design.loads) if launcher in systems]
    loads = [index for index in carried if entry.load is None or slug(entry.load) == slug(names[index])]
    guns = [index for index in systems if index in design.mounts and supply_of(design.mounts[index])]
    if entry.load and not loads:
        raise ValueError(unknown("load", entry.load, dict.fromkeys(names[index] for index in carried)))
    if not (loads or guns):
        raise ValueError(f"'{entry.system}' has no rounds to run out of. Name a launcher, or a gun with a magazine.")
    full = min([design.full_loads[index] for index in loads] + [supply_of(design.mounts[index]) for index in guns])
    if entry.left > full:
        raise ValueError(f"it holds only {full} rounds when full. Lower left.")
    return loads, guns


def load_names(design: Design) -> list[str]:
    """For each load. A launcher's second of one name, which differs in its guidance or body, has a number."""
    names = []
    for index, (launcher, load) in enumerate(design.loads):
        before = sum(each == launcher and other.name == load.name for each, other in design.loads[:index])
        names.append(f"{load.name} {before + 1}" if before else load.name)
    return names


def _hands(
    design: Design, wrecked: Sequence[int], damaged: Container[int], hurt: int, dead: int
) -> tuple[tuple[int, int, int], ...]:
    """Ruling: the dead lie first in the wrecked compartments. Other casualties are first in the damaged ones."""
    crews = [each.crew for each in design.compartments]
    stations = [0 if index in wrecked else crew for index, crew in enumerate(crews)]
    in_wrecks = [crew - kept for crew, kept in zip(crews, stations, strict=True)]
    entombed = _spread(min(dead, sum(in_wrecks)), in_wrecks)
    rooms = stations if any(stations) else [int(index not in wrecked) for index in range(len(crews))]
    people = _spread(sum(crews) - sum(entombed), rooms)
    # The captain is never among the casualties.
    extras = [max(0, count - (index == design.captains_compartment)) for index, count in enumerate(people)]
    exposed = [count if index in damaged else 0 for index, count in enumerate(extras)]
    casualties = hurt + dead - sum(entombed)
    nearest = _spread(min(casualties, sum(exposed)), exposed)
    others = _spread(casualties - sum(nearest), [count - near for count, near in zip(extras, exposed, strict=True)])
    lost = [near + far for near, far in zip(nearest, others, strict=True)]
    hurt_in = _spread(hurt, lost)
    return tuple(
        (people[index] - lost[index], hurt_in[index], lost[index] - hurt_in[index] + entombed[index])
        for index in range(len(crews))
    )


def _spread(total: int, weights: Sequence[int]) -> list[int]:
    """In proportion, by largest remainder."""
    shares = [divmod(total * weight, sum(weights) or 1) for weight in weights]
    by_remainder = sorted(range(len(shares)), key=lambda index: -shares[index][1])
    rounded_up = set(by_remainder[: total - sum(whole for whole, _ in shares)])
    return [whole + (index in rounded_up) for index, (whole, _) in enumerate(shares)]


def craft_left(
    form: ConditionForm | None, wing: Sequence[tuple[int, int]], designs: Sequence[Design]
) -> tuple[list[tuple[int, int]], list[tuple[Place, str]]]:
    """A carrier's designs of craft, with how many of each it still has; and the problems."""
    counts, problems = dict(wing), list[tuple[Place, str]]()
    for number, each in enumerate(form.craft if form else ()):
        alike = {index: count for index, count in wing if slug(designs[index].name) == slug(each.name)}
        if not alike:
            cause = unknown("craft aboard", each.name, [designs[index].name for index, _ in wing])
            problems.append((("craft", number, "name"), cause))
        elif each.left > sum(alike.values()):
            problems.append((("craft", number, "left"), f"it carries only {sum(alike.values())}. Lower it."))
        else:
            counts |= zip(alike, _spread(each.left, list(alike.values())), strict=True)
    return list(counts.items()), problems

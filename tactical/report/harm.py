"""What some hits did to one ship, and whose they were, as far as a side's news tells."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.ship import BEATEN, Boxes, Health, Ship, Status
from tactical.battle.state import State
from tactical.report.beat import Beat
from tactical.report.lines import Line, Span, Tone, line
from tactical.report.naming import Words, all_called, called, in_prose, in_series, plural, series, so_many
from tactical.ships.design import Kind

MAIN_SYSTEMS = (
    *(Kind.POWER_PLANT, Kind.COMMAND, Kind.WEAPON, Kind.ENGINE, Kind.LAUNCHER, Kind.DEFENSE),
    *(Kind.HANGAR, Kind.LIFE_SUPPORT, Kind.CORE, Kind.SENSOR, Kind.FTL),
)
"""Those that a ship fights with, the dearest first."""
_WEIGHTS: dict[type[ev.Event], int] = {
    ev.CompartmentDestroyed: 8,
    ev.CraftLost: 4,
    ev.Breached: 2,
    ev.SystemFailed: 2,
    ev.BoxesFilled: 2,
    ev.CrewLost: 1,
    ev.OfficerImperilled: 1,
}
_MOST_CAUSES = 2
_DOWNFALLS = {
    Status.CAPTURED: ("is CAPTURED", "after"),
    Status.DESTROYED: ("is DESTROYED", "by"),
    Status.STRUCK: ("SURRENDERS", "under"),
    Status.WITHDRAWN: ("withdraws", "under"),
}


class Strike(NamedTuple):
    """A hit, and all that followed from it."""

    hit: ev.HitLanded
    effects: tuple[ev.Event, ...]

    @property
    def shielded(self) -> bool:
        return any(isinstance(event, ev.ShieldStruck) and event.held for event in self.effects)

    @property
    def weight(self) -> int:
        """A rough measure of the harm that it was seen to do."""
        return sum(_WEIGHTS.get(type(event), 0) for event in self.effects)

    def wrecked(self, ship: Ship) -> set[int]:
        """The systems that it knocked out or destroyed."""
        systems = set()
        for event in self.effects:
            if isinstance(event, ev.SystemFailed) and not event.health.works:
                systems.add(event.system)
            elif isinstance(event, ev.CompartmentDestroyed):
                systems.update(piece.system for piece in ship.design.compartments[event.compartment].pieces)
        return systems


def strikes_in(events: Sequence[ev.Event]) -> list[Strike]:
    starts = [number for number, event in enumerate(events) if isinstance(event, ev.HitLanded)]
    hits = [event for event in events if isinstance(event, ev.HitLanded)]
    ends = [*starts[1:], len(events)]
    return [Strike(hit, tuple(events[start + 1 : end])) for hit, start, end in zip(hits, starts, ends, strict=False)]


@dataclass(frozen=True)
class Harm:
    before: Ship
    after: Ship
    strikes: Sequence[Strike]
    hidden: bool
    """The side cannot see inside the ship, so there may be more."""

    @cached_property
    def events(self) -> list[ev.Event]:
        return [event for strike in self.strikes for event in strike.effects]

    @property
    def landed(self) -> list[Strike]:
        """Those that the shield did not stop."""
        return [strike for strike in self.strikes if not strike.shielded]

    @property
    def too_light(self) -> bool:
        """The hits found compartments so tough that they made no damage roll."""
        effects = [event for strike in self.landed for event in strike.effects]
        return not self.hidden and bool(effects) and all(isinstance(event, ev.HitLocated) for event in effects)

    @property
    def telling(self) -> list[Strike]:
        """The hits of each weapon that did harm, the worst first."""
        worst_first = sorted(self.landed, key=lambda strike: -strike.weight)
        harmful = {strike.hit.weapon for strike in worst_first if strike.weight}
        return [strike for strike in worst_first if strike.hit.weapon in harmful] or worst_first or list(self.strikes)

    @cached_property
    def lost(self) -> list[int]:
        """Systems knocked out or destroyed, the dearest first."""
        wrecked = {system for strike in self.strikes for system in strike.wrecked(self.after)}
        changed = (each for each in wrecked if self.before.health[each] is not self.after.health[each])
        return dearest_first(self.after, changed)

    @property
    def degraded(self) -> list[int]:
        failed = {event.system for event in self.events if isinstance(event, ev.SystemFailed)}
        worse = (each for each in failed if self.before.health[each] is Health.SOUND)
        return dearest_first(self.after, (each for each in worse if self.after.health[each] is Health.DEGRADED))

    @property
    def wrecked_rooms(self) -> list[int]:
        return [event.compartment for event in self.events if isinstance(event, ev.CompartmentDestroyed)]

    @property
    def breached_rooms(self) -> list[int]:
        breached = (event.compartment for event in self.events if isinstance(event, ev.Breached))
        return [room for room in breached if room not in self.wrecked_rooms]

    @property
    def craft_lost(self) -> int:
        """Of a squadron. Craft in a ship's hangar are their own squadron's loss."""
        losses = (event for event in self.events if isinstance(event, ev.CraftLost))
        return sum(event.count for event in losses if event.ship == self.after.id)

    @property
    def filled_shield(self) -> bool:
        return any(isinstance(event, ev.ShieldStruck) and not event.held for event in self.events)

    @property
    def fallen(self) -> dict[int, int]:
        """The officers who went down, each with the compartment where they last did."""
        records = self.before.crew.officers
        places, fitness = [each.compartment for each in records], [each.fitness for each in records]
        fallen = {}
        for event in self.events:
            if isinstance(event, ev.OfficerMoved):
                places[event.officer] = event.compartment
            elif isinstance(event, ev.OfficerImperilled) and event.fitness > fitness[event.officer]:
                fitness[event.officer], fallen[event.officer] = event.fitness, places[event.officer]
        return fallen

    @property
    def toll(self) -> str:
        return self.toll_of("dead", "hurt", "stunned")

    def toll_of(self, *told: str) -> str:
        """Such as `13 dead, 12 hurt`."""
        fates: Counter[str] = Counter()
        for then, now in zip(self.before.compartments.hands, self.after.compartments.hands, strict=True):
            if then is not now:
                fates["dead"] += max(0, now.dead - then.dead)
                fates["hurt"] += max(0, now.hurt - then.hurt)
                fates["stunned"] += max(0, now.stunned - then.stunned)
        counted_before, counted_after = self.before.crew.casualties, self.after.crew.casualties
        fates["dead"] += counted_after.dead - counted_before.dead
        fates["hurt"] += max(0, counted_after.hurt - counted_before.hurt)
        return "" if self.hidden else ", ".join(f"{fates[fate]} {fate}" for fate in told if fates[fate])

    @property
    def boxes(self) -> str:
        """Under tracks, such as `2 mortal and 6 wound damage`."""
        tracks = zip(Boxes._fields, self.before.damage.boxes, self.after.damage.boxes, strict=True)
        filled = [f"{now - then} {track}" for track, then, now in tracks if now > then]
        return f"{series(filled[::-1][:2])} damage" if filled and not self.hidden else ""


def harm_in(beats: Iterable[Beat], ship: str) -> Harm | None:
    """What the hits in some beats did to a ship, if any struck it."""
    struck = [beat for beat in beats if isinstance(beat.event, ev.HitLanded) and beat.event.ship == ship]
    if not struck:
        return None
    first, last = struck[0], struck[-1]
    strikes = [strike for beat in struck for strike in strikes_in(beat.events)]
    before, after = first.before.ships[ship], last.after.ships[ship]
    return Harm(before, after, strikes, is_hidden(last.after, after, last.side))


def is_hidden(state: State, ship: Ship, side: int | None) -> bool:
    return state.terms.sensors and side not in (None, ship.side)


def dearest_first(ship: Ship, systems: Iterable[int]) -> list[int]:
    def worth(index: int) -> tuple[int, float, int]:
        system = ship.design.systems[index]
        return MAIN_SYSTEMS.index(system.kind) if is_main(ship, index) else len(MAIN_SYSTEMS), -system.size, index

    return sorted(systems, key=worth)


def is_main(ship: Ship, system: int) -> bool:
    return ship.design.systems[system].kind in MAIN_SYSTEMS


def downfall(state: State, beaten: ev.ShipBeaten, blamed: Sequence[Strike]) -> Line:
    """Such as `Beacon is DESTROYED by 4 nuclear bombs from Eel`."""
    verb, joint = _DOWNFALLS[beaten.status]
    words: Words = [called(state, beaten.ship), Span(f" {verb}", Tone.BAD)]
    if blamed:
        words += [f" {joint} ", *cause_of(state, blamed)]
    if not (blamed and beaten.status is Status.DESTROYED):
        words.append(f": {beaten.cause}")
    return line(*words)


def cause_of(state: State, strikes: Sequence[Strike]) -> Words:
    """Who hit with what, such as `Steadfast's matter beams` or `4 nuclear bombs from Eel`. The first hits are named."""
    by_weapon: dict[str, list[ev.HitLanded]] = {}
    for hit, _ in strikes:
        by_weapon.setdefault(hit.weapon, []).append(hit)
    groups = list(by_weapon.values())
    if len(groups) > _MOST_CAUSES:
        return [*_one_cause(state, groups[0]), ", among other hits"]
    first, *rest = (_one_cause(state, hits) for hits in groups)
    for cause in rest:
        if isinstance(cause[0], Span) and cause[:2] == first[:2]:  # both are one ship's guns
            del cause[:2]
    return in_series([first, *rest], ", and " if " and " in first else " and ")


def _one_cause(state: State, hits: Sequence[ev.HitLanded]) -> Words:
    weapon, attackers = in_prose(hits[0].weapon), [hit.attacker for hit in hits if hit.attacker]
    if not attackers:
        return [weapon]
    who, first = all_called(state, attackers), state.ships[attackers[0]]
    if weapon == "explosion":
        return ["the explosion of ", *who]
    if weapon == "collision":
        return ["a collision with ", *who]
    if load := next((load for _, load in first.design.loads if load.name == hits[0].weapon), None):
        return [so_many(len(hits), weapon), " laid by " if load.propulsion.kind == "mine" else " from ", *who]
    if len(set(attackers)) > 1:
        return [f"{plural(weapon)} from ", *who]
    if first.status in BEATEN:
        return [called(state, first.id), "'s last ", f"{weapon} {'shots' if len(hits) > 1 else 'shot'}"]
    return [called(state, first.id), "'s ", plural(weapon) if len(hits) > 1 else weapon]

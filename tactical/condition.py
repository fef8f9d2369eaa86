"""What a ship can do now, given its damage."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tactical.battle.ship import Health, Ship, Trouble
from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.checks import Check, Modifiers, Odds, named, odds, roll_check, total
from tactical.dice import Dice
from tactical.ships.design import Design, Kind
from tactical.ships.equipment import units_to_cover

_LEADERLESS = 2
SHAKEN_STEPS = 2
_BOARDED_STEPS = 3
_CREW_GRADE = 2
_MANNED = (Kind.WEAPON, Kind.LAUNCHER, Kind.COMMAND, Kind.SENSOR, Kind.HANGAR)
"""Ruling: these need people at them. The rest run on in a vacuum."""


@dataclass(frozen=True, slots=True)
class Guard:
    """A defense that is working."""

    row: rows.Defense
    units: int
    degraded: bool
    """A screen with a generator lost."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Condition:
    working: tuple[bool, ...]
    """For each system: whole enough, powered and manned."""
    unmanned: tuple[int, ...]
    """Systems that a breach keeps their crews from."""
    powered: bool
    steers: bool
    acceleration: float
    maneuver_class: int
    lameness: int
    """The steps that its lost engines give to attackers."""
    penalties: Modifiers
    """On all its checks."""
    guards: tuple[Guard, ...]
    capacity: int
    """Shield points that its working capacitors hold."""
    emitting: bool
    decks_destroyed: bool
    computers: tuple[int, ...]
    """Control computers that work and have the core they need."""

    def guard(self, trait: Trait) -> Guard | None:
        for guard in self.guards:
            if trait in guard.row.traits:
                return guard
        return None


def condition_of(ship: Ship) -> Condition:
    return condition_with(ship, ship.power.unpowered)


def condition_with(ship: Ship, unpowered: tuple[int, ...]) -> Condition:
    return _condition(
        ship.design,
        ship.health,
        ship.trouble,
        unpowered,
        ship.power_settings.off,
        ship.power_settings.silent,
        is_overrun(ship),
        ship.compartments.breached,
    )


def manned_systems(design: Design, compartment: int) -> list[int]:
    """Those that a breach there would stop."""
    systems = dict.fromkeys(piece.system for piece in design.compartments[compartment].pieces)
    return [system for system in systems if design.systems[system].kind in _MANNED]


def is_usable(ship: Ship, system: int) -> bool:
    """Whole enough and manned, whether or not it has power just now."""
    return ship.health[system].works and not (ship.compartments.breached and system in condition_of(ship).unmanned)


def protection(ship: Ship, round_number: int) -> list[Guard]:
    """What stands between it and an attack or a sensor: its running defenses, and any chaff."""
    guards = [guard for guard in condition_of(ship).guards if not guard.row.charges]
    chaff = ship.design.defense_with(Trait.CHAFF) if ship.expendables.chaff_until >= round_number else None
    if chaff and not any(chaff.excludes(guard.row) for guard in guards):
        guards.append(Guard(chaff, 1, degraded=False))
    return guards


def evasion_lost(ship: Ship) -> int:
    """Both the maneuver class that its trouble costs, and the steps that it gives to attackers."""
    return _evasion_lost(ship.trouble)


def _evasion_lost(trouble: Trouble) -> int:
    return max(0, trouble.rank - Trouble.SHAKEN.rank)


def is_overrun(ship: Ship) -> bool:
    """Its boarders exceed a tenth of its defence."""
    return ship.crew.boarding is not None and ship.crew.boarding.boarders > ship.crew.boarding.defence / 10


def _grades_lost(ship: Ship) -> int:
    if ship.crew.boarding is None:
        return 0
    lost = 1 - ship.crew.boarding.defence / ship.crew.boarding.full_defence
    return sum(round(lost, 6) >= share for share in (0.5, 0.75, 0.9))


def crew_score(ship: Ship) -> int:
    if ship.crew.officers and (pilot := ship.pilot) and pilot.fit:
        return pilot.skill
    score = ship.crew.score - ship.crew.inhibited - _CREW_GRADE * _grades_lost(ship)
    if ship.crew.captain_lost or condition_of(ship).decks_destroyed:
        score -= _LEADERLESS
    return score


def crew_check(dice: Dice, ship: Ship, steps: int = 0) -> Check:
    return roll_check(dice, crew_score(ship), steps + total(condition_of(ship).penalties))


def crew_odds(ship: Ship, steps: int = 0) -> Odds:
    """Of `crew_check`."""
    return odds(crew_score(ship), steps + total(condition_of(ship).penalties))


def damage_control_steps(ship: Ship) -> int:
    """The bonus of its best repair system; they do not add up."""
    return min((guard.row.damage_check_steps for guard in condition_of(ship).guards), default=0)


def computer_steps(ship: Ship, round_number: int, task: str, served: str | None = None) -> int:
    """The best bonus that its computers give to a task. Ruling: a degraded computer gives a step less."""
    if round_number in ship.damage.computers_lost_in:
        return 0
    best = 0
    for index in condition_of(ship).computers:
        system = ship.design.systems[index]
        if system.control and system.control.applies_to == task and system.serves == served:
            best = min(best, system.control.steps + (ship.health[index] is Health.DEGRADED))
    return best


def attack_penalties(ship: Ship, system: int, round_number: int) -> Modifiers:
    """What a ship's own state adds to an attack by one of its mounts or launchers."""
    return condition_of(ship).penalties + named(
        ("fire control", computer_steps(ship, round_number, "attack", ship.design.systems[system].item.id)),
        ("degraded", int(ship.health[system] is Health.DEGRADED)),
        ("shaken", SHAKEN_STEPS if system in ship.this_round.shaken or _gunner_is_shaken(ship, system) else 0),
    )


def _gunner_is_shaken(ship: Ship, system: int) -> bool:
    jolted = [ship.crew.officers[index] for index in ship.this_round.jolted]
    weapon = ship.design.systems[system].item.id
    return any(each.fit and (each.officer.serves == weapon or each is ship.pilot) for each in jolted)


def all_destroyed(ship: Ship, *kinds: Kind) -> bool:
    """Whether it had systems of these kinds and has lost every one."""
    return _none_left(ship.health, ship.design.of_kind(*kinds))


def running_defenses(design: Design, health: tuple[Health, ...], off: tuple[str, ...]) -> tuple[Guard, ...]:
    """Those that would run, given power for all."""
    return _condition(design, health, Trouble.NONE, (), off, False, False, ()).guards


class _Fit(NamedTuple):
    """Which of a design's systems matter to what."""

    stabilizers: list[int]
    radiators: list[int]
    capacitors: dict[int, int]
    """With the shield points that each holds."""
    computers: dict[int, bool]
    """With whether each needs a core."""
    defenses: list[tuple[rows.Defense, list[int]]]
    """Those with enough units to cover the hull, and the systems that make up each."""


@lru_cache(maxsize=256)
def _fit(design: Design) -> _Fit:
    systems = dict(enumerate(design.systems))
    defenses: dict[rows.Defense, list[int]] = {}
    for index, system in systems.items():
        if system.defense:
            defenses.setdefault(system.defense, []).append(index)
    return _Fit(
        stabilizers=[index for index, system in systems.items() if Trait.STABILIZES in system.item.traits],
        radiators=[index for index, system in systems.items() if system.sensor and system.sensor.radiates],
        capacitors={index: row.shield_points * systems[index].units for row in defenses for index in defenses[row]},
        computers={
            index: system.control.quality is not None
            for index, system in systems.items()
            if system.control and system.control.applies_to
        },
        defenses=[
            (row, parts)
            for row, parts in defenses.items()
            if sum(systems[index].units for index in parts) >= units_to_cover(row, design.hull)
        ],
    )


@lru_cache(maxsize=4096)
def _condition(
    design: Design,
    health: tuple[Health, ...],
    trouble: Trouble,
    unpowered: tuple[int, ...],
    off: tuple[str, ...],
    silent: bool,
    overrun: bool,
    breached: tuple[int, ...],
) -> Condition:
    def any_works(systems: Iterable[int]) -> bool:
        return any(map(works.__getitem__, systems))

    fit, works = _fit(design), [state.works for state in health]
    unmanned = tuple(system for compartment in breached for system in manned_systems(design, compartment))
    for index in (*unpowered, *unmanned):
        works[index] = False
    decks, engines, air = map(design.of_kind, (Kind.COMMAND, Kind.ENGINE, Kind.LIFE_SUPPORT))
    powered, has_core = any_works(design.of_kind(Kind.POWER_PLANT)), any_works(design.of_kind(Kind.CORE))
    decks_destroyed = _none_left(health, decks)
    # Once every deck is destroyed the crew steer from elsewhere; one that is only knocked out holds the helm.
    steers = powered and (any_works(decks) or decks_destroyed) and any_works(engines) and not _none_left(health, air)
    acceleration, class_lost = _engines(design.acceleration, [health[index] for index in engines])
    capacity = sum([points for index, points in fit.capacitors.items() if works[index]])
    guards = _guards(design, health, powered, capacity, (*off, *[design.systems[index].item.id for index in unpowered]))
    airless = bool(air) and not any_works(air)
    radiating = not silent and any_works(fit.radiators)
    return Condition(
        working=tuple(works),
        unmanned=unmanned,
        powered=powered,
        steers=steers,
        acceleration=acceleration if steers else 0,
        maneuver_class=design.hull.maneuver_class + any_works(fit.stabilizers) - class_lost - _evasion_lost(trouble),
        lameness=_lameness([health[index] for index in engines]),
        penalties=named(
            (f"ship {trouble}", trouble.rank),
            ("no life support", int(airless)),
            ("boarders", _BOARDED_STEPS if overrun else 0),
        ),
        guards=guards,
        capacity=capacity,
        emitting=powered and (radiating or any(Trait.JAMS in guard.row.traits for guard in guards)),
        decks_destroyed=decks_destroyed,
        computers=tuple(
            [index for index, needs in fit.computers.items() if powered and works[index] and (has_core or not needs)]
        ),
    )


def _none_left(health: tuple[Health, ...], systems: tuple[int, ...]) -> bool:
    return bool(systems) and all(health[index] is Health.DESTROYED for index in systems)


def _engines(acceleration: float, engines: list[Health]) -> tuple[float, int]:
    """The acceleration left, and the maneuver class lost."""
    lost = sum(not state.works for state in engines)
    if len(engines) <= 2:
        return max(0, acceleration - lost), lost
    return acceleration * (1 - lost / len(engines)), int(2 * lost >= len(engines))


def _lameness(engines: list[Health]) -> int:
    """Ruling: a ship short of engines is easier to foresee: one step, two with half lost, and three with all."""
    lost = sum(not state.works for state in engines)
    if not lost:
        return 0
    if lost == len(engines):
        return 3
    return 2 if 2 * lost >= len(engines) else 1


def _guards(
    design: Design, health: tuple[Health, ...], powered: bool, capacity: int, dark: tuple[str, ...]
) -> tuple[Guard, ...]:
    guards: list[Guard] = []
    for row, parts in _fit(design).defenses:
        if row.id in dark or (row.power and not powered):
            continue
        units, lost = sum([design.systems[i].units for i in parts]), sum([not health[i].works for i in parts])
        ended = 2 * lost >= len(parts) if row.category == "screen" else lost == len(parts)
        if ended or (Trait.ABLATIVE in row.traits and not capacity):
            continue
        # Ruling: of defenses that cannot run together, the first listed that works is the one switched on.
        if row.charges or not any(row.excludes(guard.row) for guard in guards if not guard.row.charges):
            guards.append(Guard(row, units, degraded=row.category == "screen" and lost > 0))
    return tuple(guards)

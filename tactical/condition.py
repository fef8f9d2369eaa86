"""What a ship can do now, given its damage."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import compress

from tactical.battle.ship import Health, Ship, Trouble
from tactical.catalog import rows
from tactical.checks import Check, Modifiers, named, roll_check, total
from tactical.dice import Dice
from tactical.ships.design import Design, Kind
from tactical.ships.equipment import units_to_cover

_LEADERLESS = 2
_SHAKEN_STEPS = 2
_BOARDED_STEPS = 3
_CREW_GRADE = 2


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
    """For each system: whole enough, and powered."""
    powered: bool
    steers: bool
    acceleration: float
    maneuver_class: int
    penalties: Modifiers
    """On all its checks."""
    guards: tuple[Guard, ...]
    capacity: int
    """Shield points that its working capacitors hold."""
    emitting: bool
    decks_destroyed: bool
    computers: tuple[int, ...]
    """Control computers that work and have the core they need."""

    def guard(self, trait: str) -> Guard | None:
        return next((guard for guard in self.guards if trait in guard.row.traits), None)


def condition_of(ship: Ship) -> Condition:
    return condition_with(ship, ship.power.unpowered if ship.power else ())


def condition_with(ship: Ship, unpowered: tuple[int, ...]) -> Condition:
    return _condition(
        ship.design, ship.health, ship.trouble, unpowered, ship.settings.off, ship.settings.silent, is_overrun(ship)
    )


def protection(ship: Ship, round_number: int) -> list[Guard]:
    """What stands between it and an attack or a sensor: its running defenses, and any chaff."""
    guards = [guard for guard in condition_of(ship).guards if not guard.row.charges]
    chaff = ship.design.defense_with("chaff") if ship.chaff_until >= round_number else None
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
    return ship.boarding is not None and ship.boarding.boarders > ship.boarding.defence / 10


def _grades_lost(ship: Ship) -> int:
    lost = 1 - ship.boarding.defence / ship.boarding.full_defence if ship.boarding else 0
    return sum(round(lost, 6) >= share for share in (0.5, 0.75, 0.9))


def crew_score(ship: Ship) -> int:
    return (
        ship.crew_score
        - ship.inhibited
        - _CREW_GRADE * _grades_lost(ship)
        - _LEADERLESS * (ship.captain_lost or condition_of(ship).decks_destroyed)
    )


def crew_check(dice: Dice, ship: Ship, steps: int = 0) -> Check:
    return roll_check(dice, crew_score(ship), steps + total(condition_of(ship).penalties))


def damage_control_steps(ship: Ship) -> int:
    """The bonus of its best repair system; they do not add up."""
    return min((guard.row.damage_check_steps for guard in condition_of(ship).guards), default=0)


def computer_steps(ship: Ship, round_number: int, task: str, served: str | None = None) -> int:
    """The best bonus that its computers give to a task. Ruling: a degraded computer gives a step less."""
    if round_number in ship.computers_lost_in:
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
        ("shaken", _SHAKEN_STEPS * (system in ship.shaken)),
    )


def all_destroyed(ship: Ship, *kinds: Kind) -> bool:
    """Whether it had systems of these kinds and has lost every one."""
    systems = ship.design.of_kind(*kinds)
    return bool(systems) and all(ship.health[index] is Health.DESTROYED for index in systems)


@lru_cache(maxsize=4096)
def _condition(
    design: Design,
    health: tuple[Health, ...],
    trouble: Trouble,
    unpowered: tuple[int, ...],
    off: tuple[str, ...],
    silent: bool,
    overrun: bool,
) -> Condition:
    def states(kind: Kind) -> list[Health]:
        return [health[index] for index in design.of_kind(kind)]

    def any_works(kind: Kind) -> bool:
        return any(works[index] for index in design.of_kind(kind))

    def none_left(kind: Kind) -> bool:
        return bool(states(kind)) and all(state is Health.DESTROYED for state in states(kind))

    works = tuple(state.works and index not in unpowered for index, state in enumerate(health))
    working = list(compress(design.systems, works))
    powered = any_works(Kind.POWER_PLANT)
    # Once every deck is destroyed the crew steer from elsewhere; one that is only knocked out holds the helm.
    has_helm = any_works(Kind.COMMAND) or none_left(Kind.COMMAND)
    steers = powered and has_helm and any_works(Kind.ENGINE) and not none_left(Kind.LIFE_SUPPORT)
    acceleration, class_lost = _engines(design.acceleration, states(Kind.ENGINE))
    stabilized = any("stabilizes" in system.item.traits for system in working)
    capacity = sum(system.defense.shield_points * system.units for system in working if system.defense)
    guards = _guards(design, health, powered, capacity, unpowered, off)
    airless = bool(states(Kind.LIFE_SUPPORT)) and not any_works(Kind.LIFE_SUPPORT)
    radiating = not silent and any(system.sensor and system.sensor.radiates for system in working)
    return Condition(
        working=works,
        powered=powered,
        steers=steers,
        acceleration=acceleration if steers else 0,
        maneuver_class=design.hull.maneuver_class + stabilized - class_lost - _evasion_lost(trouble),
        penalties=named(
            (f"ship {trouble}", trouble.rank), ("no life support", int(airless)), ("boarders", _BOARDED_STEPS * overrun)
        ),
        guards=guards,
        capacity=capacity,
        emitting=powered and (radiating or any("jams" in guard.row.traits for guard in guards)),
        decks_destroyed=none_left(Kind.COMMAND),
        computers=tuple(
            index
            for index, system in enumerate(design.systems)
            if system.control and system.control.applies_to and works[index]
            if powered and (system.control.quality is None or any_works(Kind.CORE))
        ),
    )


def _engines(acceleration: float, engines: list[Health]) -> tuple[float, int]:
    """The acceleration left, and the maneuver class lost."""
    lost = sum(not state.works for state in engines)
    if len(engines) <= 2:
        return max(0, acceleration - lost), lost
    return acceleration * (1 - lost / len(engines)), int(2 * lost >= len(engines))


def _guards(
    design: Design,
    health: tuple[Health, ...],
    powered: bool,
    capacity: int,
    unpowered: tuple[int, ...],
    off: tuple[str, ...],
) -> tuple[Guard, ...]:
    fitted: dict[rows.Defense, list[tuple[int, Health]]] = {}
    for system, state in zip(design.systems, health, strict=True):
        if system.defense and (powered or not system.defense.power):
            fitted.setdefault(system.defense, []).append((system.units, state))
    dark = [design.systems[index].item.id for index in unpowered]
    guards: list[Guard] = []
    for row, parts in fitted.items():
        if row.id in off or row.id in dark:
            continue
        units, lost = sum(units for units, _ in parts), sum(not state.works for _, state in parts)
        ended = 2 * lost >= len(parts) if row.category == "screen" else lost == len(parts)
        if ended or units < units_to_cover(row, design.hull) or ("ablative" in row.traits and not capacity):
            continue
        # Ruling: of defenses that cannot run together, the first listed that works is the one switched on.
        if row.charges or not any(row.excludes(guard.row) for guard in guards if not guard.row.charges):
            guards.append(Guard(row, units, degraded=row.category == "screen" and lost > 0))
    return tuple(guards)

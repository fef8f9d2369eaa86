"""The power phase: each ship's output is shared out by its priorities. Its captain is asked only about what is new."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from math import ceil

from tactical.battle import events as ev
from tactical.battle.decisions import PowerDecision
from tactical.battle.orders import PowerOrder
from tactical.battle.power import Draw, Power
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import State, Step
from tactical.catalog import rows
from tactical.condition import condition_of, condition_with
from tactical.rules.legality import own_ship, require, require_once
from tactical.ships.design import Kind, System, round_half_up

Need = tuple[tuple[int, ...], float]
"""Systems that are powered together or not at all, and what they draw."""

_DRAWS = {
    Kind.COMMAND: Draw.COMMAND,
    Kind.CORE: Draw.COMMAND,
    Kind.COMMUNICATIONS: Draw.COMMAND,
    Kind.SENSOR: Draw.SENSORS,
    Kind.LAUNCHER: Draw.LAUNCHERS,
}
_NOT_BY_SYSTEM = (Kind.WEAPON, Kind.DEFENSE, Kind.ENGINE, Kind.FTL)


def _whole(ship: Ship) -> Iterator[tuple[int, System]]:
    return ((index, system) for index, system in enumerate(ship.design.systems) if ship.health[index].works)


def output(ship: Ship) -> int:
    return round_half_up(sum(system.plant.power_per_hull * system.size for _, system in _whole(ship) if system.plant))


def storage(ship: Ship) -> int:
    """What its accumulators can hold."""
    return sum(
        s.fitting.capacity * s.units for _, s in _whole(ship) if s.fitting and s.fitting.capacity_unit == "power"
    )


def engine_draw(ship: Ship) -> float:
    """For their full acceleration."""
    return sum(system.power for _, system in _whole(ship) if system.engine)


def engine_share(ship: Ship) -> float:
    """How much of their acceleration the engines have power for."""
    draw = engine_draw(ship)
    return min(1, ship.power.engines / draw) if ship.power and draw else 1


def can_maneuver(ship: Ship) -> bool:
    return ship.power is None or ship.power.engines >= min(1, engine_draw(ship))


def drained(ship: Ship) -> dict[int, float]:
    """How short of a full charge each mount is. Weapons start hot, a point short for each barrel, or else cold."""
    if ship.power:
        return dict(ship.power.drained)
    full = {index: ship.design.systems[index].power for index in ship.design.mounts}
    return {index: full[index] if ship.cold else min(full[index], m.barrels) for index, m in ship.design.mounts.items()}


def barrels_charged(ship: Ship, mount_index: int) -> int:
    mount = ship.design.mounts[mount_index]
    short = ship.power and next((points for index, points in ship.power.drained if index == mount_index), 0)
    return mount.barrels - ceil(round(short / mount.weapon.power, 6)) if short else mount.barrels


def needs(state: State, ship: Ship) -> dict[Draw, list[Need]]:
    """What each draw asks for this round. Weapons come heaviest first."""
    design, found = ship.design, {draw: list[Need]() for draw in Draw}
    for index, system in _whole(ship):
        resting = ship.settings.silent and system.sensor is not None and system.sensor.radiates
        if system.power and system.kind not in _NOT_BY_SYSTEM and not resting:
            found[_DRAWS.get(system.kind, Draw.LIFE_SUPPORT)].append(((index,), system.power))
    compiling = ship.charge and any("halves-generator-power" in system.item.traits for _, system in _whole(ship))
    for guard in condition_with(ship, ()).guards:
        parts = tuple(index for index, system in _whole(ship) if system.defense and system.defense.id == guard.row.id)
        draw = sum(design.systems[index].power for index in parts) / (
            2 if compiling and "ablative" in guard.row.traits else 1
        )
        found[Draw.SCREEN if guard.row.one_screen_rule else Draw.DEFENSES].append((parts, draw))
    locked = [lock.mount for lock in state.locks if lock.ship == ship.id]
    found[Draw.LOCKS] = [
        ((index,), locked.count(index) * design.mounts[index].weapon.power) for index in dict.fromkeys(locked)
    ]
    charging = sorted(drained(ship).items(), key=lambda each: -design.mounts[each[0]].weapon.hull)
    found[Draw.WEAPONS] = [((index,), points) for index, points in charging if ship.health[index].works]
    if ship.starfall_ordered_in is not None:
        found[Draw.FTL] = [((index,), system.power) for index, system in _whole(ship) if system.drive]
    found[Draw.ENGINES] = [((), engine_draw(ship))]
    return found


def shared_out(state: State, ship: Ship) -> tuple[Power, dict[Draw, float]]:
    """How power would go this round by the ship's settings, and what each draw would get."""
    made = output(ship)
    stored = min(ship.power.stored if ship.power else 0, storage(ship))
    left = made + stored if made else 0
    wanted, short_of = needs(state, ship), drained(ship)
    given, unpowered = dict.fromkeys(Draw, 0.0), _standing_by(ship)
    # Ruling: once starfall is ordered, the drive comes before everything but command and life support.
    first = (Draw.COMMAND, Draw.LIFE_SUPPORT, Draw.FTL) if wanted[Draw.FTL] else ()
    for draw in dict.fromkeys((*first, *ship.settings.priority)):
        for systems, points in wanted[draw]:
            gets = min(left, points) if draw in (Draw.WEAPONS, Draw.ENGINES) or points <= left else 0
            left, given[draw] = round(left - gets, 6), round(given[draw] + gets, 6)
            if draw is Draw.WEAPONS:
                short_of[systems[0]] = round(points - gets, 6)
            elif gets < points:
                unpowered += systems
    stored = min(stored, left) if made else stored
    power = Power(
        unpowered=tuple(unpowered),
        drained=_sparse(short_of),
        engines=given[Draw.ENGINES],
        spare=max(0, left - stored),
        stored=stored,
        short=tuple(draw for draw in Draw if given[draw] < round(sum(points for _, points in wanted[draw]), 6)),
        settled=ship.power.settled if ship.power else (),
    )
    return power, given


def _standing_by(ship: Ship) -> list[int]:
    """Defenses that a rival keeps off. They get no power, so none runs for free when its rival goes down."""
    running = [guard.row for guard in condition_with(ship, ()).guards]
    idle = [row for row in rival_defenses(ship) if row not in running and row.id not in ship.settings.off]
    return [index for index, system in _whole(ship) if system.defense in idle]


def rival_defenses(ship: Ship) -> list[rows.Defense]:
    """Defenses aboard of which only some can run at once."""
    aboard = dict.fromkeys(
        system.defense for _, system in _whole(ship) if system.defense and not system.defense.charges
    )
    return list(
        dict.fromkeys(row for one, other in combinations(aboard, 2) if one.excludes(other) for row in (one, other))
    )


def _questions(state: State, ship: Ship, power: Power) -> list[str]:
    """What the captain should be shown, and has not been yet."""
    made = output(ship)
    found = [f"{draw} short at {made}" for draw in power.short] if made else []
    if rivals := rival_defenses(ship):
        condition = condition_of(ship)
        full = any("ablative" in row.traits for row in rivals) and ship.charge > condition.capacity * 0.8
        found.append(f"{len(rivals)} defenses to choose from" + ", shield nearly full" * full)
    if state.terms.sensors and any(system.sensor and system.sensor.radiates for system in ship.design.systems):
        found.append("active sensors")
    return [question for question in found if question not in power.settled]


def ask(state: State, step: Step, side: int) -> PowerDecision | None:
    fleet = state.fleet(side)
    pressing = [ship.id for ship in fleet if _questions(state, ship, shared_out(state, ship)[0])]
    ships = dict.fromkeys(pressing + [ship.id for ship in fleet if side in state.power_reviews])
    return PowerDecision(side, tuple(ships)) if ships else None


def check(state: State, decision: PowerDecision, order: PowerOrder) -> None:
    require_once((ship for ship, _ in order.settings), "A ship takes one set of power orders.")
    for ship_id, settings in order.settings:
        ship = own_ship(state, decision.side, ship_id)
        require_once(settings.first, "Each draw has one place in the list.")
        for defense in settings.off:
            aboard = any(system.defense and system.defense.id == defense for system in ship.design.systems)
            require(aboard, f"{ship.label} has no {defense} to switch off.")


def carry_out(referee: Referee, step: Step, side: int, order: PowerOrder) -> None:
    state = referee.state
    if side in state.power_reviews:
        referee.emit(ev.PowerReviewAsked(side, wanted=False))
    for ship_id, settings in order.settings:
        if settings != state.ships[ship_id].settings:
            referee.emit(ev.SettingsChanged(ship_id, settings))
    for ship in state.fleet(side):
        power, _ = shared_out(state, ship)
        power = replace(power, settled=(*power.settled, *_questions(state, ship, power)))
        if power != ship.power:
            referee.emit(ev.PowerShared(ship.id, power))


def discharge(referee: Referee, ship_id: str, barrels: dict[int, int]) -> None:
    """Weapons pay for each barrel as it fires."""
    ship = referee.state.ships[ship_id]
    short_of = drained(ship)
    for mount, count in barrels.items():
        short_of[mount] = short_of.get(mount, 0) + count * ship.design.mounts[mount].weapon.power
    if ship.power and _sparse(short_of) != ship.power.drained:
        referee.emit(ev.PowerChanged(ship_id, replace(ship.power, drained=_sparse(short_of))))


def put_by(referee: Referee) -> None:
    """At the round's end, unspent power charges weapons, and then accumulators."""
    state = referee.state
    for ship in list(state.ships.values()):
        if not (ship.active and ship.power and (ship.power.drained or storage(ship))):
            continue
        left, short_of = ship.power.spare + max(0, ship.power.engines - ship.thrust_used), drained(ship)
        for (mount,), points in needs(state, ship)[Draw.WEAPONS]:
            short_of[mount], left = round(max(0, points - left), 6), max(0, left - points)
        stored = round(min(storage(ship), ship.power.stored + left), 6)
        if (_sparse(short_of), stored) != (ship.power.drained, ship.power.stored):
            referee.emit(ev.PowerChanged(ship.id, replace(ship.power, drained=_sparse(short_of), stored=stored)))


def _sparse(short_of: dict[int, float]) -> tuple[tuple[int, float], ...]:
    return tuple(sorted((mount, points) for mount, points in short_of.items() if points))

"""Starfall: a drive that has full power for long enough takes its ship away, and the enemy may trace it."""

from collections.abc import Iterator

from tactical.battle import events as ev
from tactical.battle.orders import Act, Special
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.condition import condition_of, crew_check, crew_score
from tactical.rules.movement import tractors
from tactical.ships.design import Kind

STARFALL_ROUNDS = 2


def options(state: State, ship: Ship) -> Iterator[Special]:
    has_drive = any(ship.health[drive].works for drive in ship.design.of_kind(Kind.FTL))
    if has_drive and ship.last_resorts.starfall_ordered_in is None:
        yield Special(ship.id, Act.STARFALL)


def charge_drive(referee: Referee, ship_id: str) -> None:
    """From the round after the order. A round in which the drive cannot run starts the count again."""
    state, ship = referee.state, referee.state.ships[ship_id]
    ordered_in = ship.last_resorts.starfall_ordered_in
    if not ship.active or ordered_in is None or ordered_in >= state.round:
        return
    rounds = ship.last_resorts.starfall_rounds + 1 if _drive_runs(state, ship) else 0
    if rounds < STARFALL_ROUNDS:
        referee.emit(ev.StarfallCharged(ship.id, rounds))
    else:
        _jump(referee, ship)


def _drive_runs(state: State, ship: Ship) -> bool:
    condition = condition_of(ship)
    has_drive = any(condition.working[drive] for drive in ship.design.of_kind(Kind.FTL))
    return has_drive and condition.powered and not (tractors.is_tied(state, ship) or ship.berth.landed)


def _jump(referee: Referee, ship: Ship) -> None:
    """The best crew that can hear it makes one check to trace it."""
    listeners = [enemy for enemy in referee.state.fleet(enemy_of(ship.side)) if _hears(enemy, ship)]
    scrambler = condition_of(ship).guard(Trait.DRIVE_DETECTORS_ONLY)
    steps = scrambler.row.sensor_steps if scrambler else 0
    check = crew_check(referee.dice, max(listeners, key=crew_score), steps) if listeners else None
    referee.emit(ev.Starfell(ship.id, traced=bool(check and check.passed), check=check))
    referee.emit(ev.ShipBeaten(ship.id, Status.WITHDRAWN, "it made starfall"))


def _hears(listener: Ship, ship: Ship) -> bool:
    """By a drive detector at any range, or a mass detector within its own."""
    condition = condition_of(listener)
    sensors = (system.sensor for system, works in zip(listener.design.systems, condition.working, strict=True) if works)
    return condition.powered and any(
        Trait.FTL_EVENTS_ONLY in row.traits
        or (Trait.IGNORES_CHAFF in row.traits and row.ranges and listener.at.range_to(ship.at) <= row.ranges[-1])
        for row in sensors
        if row
    )

"""The only code that changes a battle's state. It rolls no dice and knows no rule, so old saves replay as played."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from tactical.battle import events as ev
from tactical.battle.ship import Health
from tactical.battle.state import State

E = TypeVar("E", bound=ev.Event)
T = TypeVar("T")
_APPLIERS: dict[type[ev.Event], Callable[[State, Any], None]] = {}


def apply(state: State, event: ev.Event) -> None:
    """Fold one event into the state. Some events only record dice, and change nothing."""
    if applier := _APPLIERS.get(type(event)):
        applier(state, event)


def _applies(applier: Callable[[State, E], None]) -> Callable[[State, E], None]:
    _APPLIERS[applier.__annotations__["event"]] = applier
    return applier


def _change(state: State, ship: str, **fields: Any) -> None:
    state.ships[ship] = replace(state.ships[ship], **fields)


def _change_record(state: State, ship: str, **fields: Any) -> None:
    _change(state, ship, compartments=replace(state.ships[ship].compartments, **fields))


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def _acted(state: State, ship_id: str, systems: tuple[int, ...], **fields: Any) -> None:
    ship = state.ships[ship_id]
    shaken = tuple(system for system in ship.shaken if system not in systems)
    _change(state, ship_id, fired=ship.fired + systems, shaken=shaken, hot_in=state.round, **fields)
    state.first_shot_in = state.first_shot_in or state.round


def _thin(state: State, salvo_id: str, lost: int) -> None:
    salvo = state.salvos[salvo_id]
    if lost < salvo.count:
        state.salvos[salvo_id] = replace(salvo, count=salvo.count - lost)
    else:
        del state.salvos[salvo_id]


@_applies
def _round_began(state: State, event: ev.RoundBegan) -> None:
    state.round = event.round
    for ship in list(state.ships.values()):
        if ship.moved or ship.fired or ship.shaken:
            _change(state, ship.id, moved=False, fired=(), shaken=())


@_applies
def _planned(state: State, event: ev.Planned) -> None:
    state.agenda = event.turns + state.agenda


@_applies
def _turn_began(state: State, event: ev.TurnBegan) -> None:
    state.agenda = state.agenda[1:]
    state.turn, state.waiting = event.turn, event.waiting


@_applies
def _edge_won(state: State, event: ev.EdgeWon) -> None:
    state.edge, state.flagships = event.side, event.flagships


@_applies
def _battle_ended(state: State, event: ev.BattleEnded) -> None:
    state.outcome, state.agenda, state.waiting = event.outcome, (), False


@_applies
def _moved(state: State, event: ev.Moved) -> None:
    ship = state.ships[event.ship]
    state.arrivals += 1
    state.ships[ship.id] = replace(
        ship,
        at=event.at,
        heading=event.heading,
        speed=event.speed,
        passing=event.passing,
        thrust_saved=event.thrust_saved,
        moved=True,
        shakes_off=event.shake_off,
        burned_in=state.round if event.burned else ship.burned_in,
        hot_in=state.round if event.burned else ship.hot_in,
        maneuvered_in=state.round if event.maneuvered else ship.maneuvered_in,
    )


@_applies
def _drifted(state: State, event: ev.Drifted) -> None:
    _change(state, event.ship, at=event.at)


@_applies
def _fired(state: State, event: ev.Fired) -> None:
    _acted(state, event.ship, event.mounts)
    state.hits += event.hits


@_applies
def _rounds_spent(state: State, event: ev.RoundsSpent) -> None:
    ship = state.ships[event.ship]
    left = _with(ship.rounds_left, event.load, ship.rounds_left[event.load] - event.count)
    _acted(state, ship.id, (ship.design.loads[event.load][0],), rounds_left=left)


@_applies
def _salvo_launched(state: State, event: ev.SalvoLaunched) -> None:
    state.salvos[event.salvo.id] = event.salvo
    state.salvos_launched += 1


@_applies
def _salvo_moved(state: State, event: ev.SalvoMoved) -> None:
    salvo = state.salvos[event.salvo]
    trail = (salvo.came_from, salvo.at, *event.path)
    state.salvos[salvo.id] = replace(
        salvo,
        at=trail[-1],
        came_from=trail[-2],
        heading=event.heading,
        speed=event.speed,
        arrived=event.arrived,
        maneuvered_in=state.round if event.maneuvered else salvo.maneuvered_in,
    )


@_applies
def _salvo_lost(state: State, event: ev.SalvoLost) -> None:
    del state.salvos[event.salvo]


@_applies
def _missiles_shot_down(state: State, event: ev.MissilesShotDown) -> None:
    _thin(state, event.salvo, event.count)


@_applies
def _salvo_attacked(state: State, event: ev.SalvoAttacked) -> None:
    del state.salvos[event.salvo]
    state.hits += event.hits


@_applies
def _network_deployed(state: State, event: ev.NetworkDeployed) -> None:
    _change(state, event.ship, cloud=event.points, clouds_used=state.ships[event.ship].clouds_used + 1)


@_applies
def _network_engaged(state: State, event: ev.NetworkEngaged) -> None:
    _change(state, event.ship, cloud=state.ships[event.ship].cloud - event.engaged)
    _thin(state, event.salvo, event.stopped)


@_applies
def _network_lost(state: State, event: ev.NetworkLost) -> None:
    _change(state, event.ship, cloud=0)


@_applies
def _lock_made(state: State, event: ev.LockMade) -> None:
    state.locks += (event.lock,)


@_applies
def _locks_ended(state: State, event: ev.LocksEnded) -> None:
    state.locks = tuple(lock for lock in state.locks if lock not in event.locks)


@_applies
def _dragged(state: State, event: ev.Dragged) -> None:
    at = event.path[-1] if event.path else state.ships[event.ship].at
    state.arrivals += 1
    _change(state, event.ship, at=at, speed=event.speed, passing=event.passing, pull_saved=event.pull_saved)


@_applies
def _hits_taken(state: State, event: ev.HitsTaken) -> None:
    state.hits = ()


@_applies
def _shield_struck(state: State, event: ev.ShieldStruck) -> None:
    _change(state, event.ship, charge=state.ships[event.ship].charge + event.stored)


@_applies
def _charge_lost(state: State, event: ev.ChargeLost) -> None:
    _change(state, event.ship, charge=state.ships[event.ship].charge - event.points)


@_applies
def _bled_off(state: State, event: ev.BledOff) -> None:
    _change(state, event.ship, charge=state.ships[event.ship].charge - event.points)


@_applies
def _crew_lost(state: State, event: ev.CrewLost) -> None:
    hands = state.ships[event.ship].compartments.hands
    _change_record(state, event.ship, hands=_with(hands, event.compartment, event.hands))


@_applies
def _captain_lost(state: State, event: ev.CaptainLost) -> None:
    _change(state, event.ship, captain_lost=True)


@_applies
def _systems_shaken(state: State, event: ev.SystemsShaken) -> None:
    _change(state, event.ship, shaken=tuple(dict.fromkeys(state.ships[event.ship].shaken + event.systems)))


@_applies
def _system_failed(state: State, event: ev.SystemFailed) -> None:
    _change(state, event.ship, health=_with(state.ships[event.ship].health, event.system, event.health))


@_applies
def _marked_severe(state: State, event: ev.MarkedSevere) -> None:
    _change_record(state, event.ship, severe=(*state.ships[event.ship].compartments.severe, event.system))


@_applies
def _helm_lost(state: State, event: ev.HelmLost) -> None:
    _change(state, event.ship, helm_lost_in=event.round)


@_applies
def _computers_lost(state: State, event: ev.ComputersLost) -> None:
    _change(state, event.ship, computers_lost_in=(*state.ships[event.ship].computers_lost_in[-1:], event.round))


@_applies
def _compartment_destroyed(state: State, event: ev.CompartmentDestroyed) -> None:
    lost = state.ships[event.ship].compartments.lost
    _change_record(state, event.ship, lost=_with(lost, event.compartment, True))


@_applies
def _repair_tried(state: State, event: ev.RepairTried) -> None:
    ship = state.ships[event.ship]
    if event.repaired:
        _change(state, ship.id, health=_with(ship.health, event.system, Health.SOUND))
        _change_record(state, ship.id, severe=tuple(s for s in ship.compartments.severe if s != event.system))


@_applies
def _ship_disabled(state: State, event: ev.ShipDisabled) -> None:
    _change(state, event.ship, disabled=True)


@_applies
def _ship_fleeing(state: State, event: ev.ShipFleeing) -> None:
    _change(state, event.ship, fleeing=True)


@_applies
def _ship_beaten(state: State, event: ev.ShipBeaten) -> None:
    _change(state, event.ship, status=event.status, beaten_in=state.round, cloud=0)


@_applies
def _ship_exploded(state: State, event: ev.ShipExploded) -> None:
    _change(state, event.ship, exploded=True)

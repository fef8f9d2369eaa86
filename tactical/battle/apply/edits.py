"""The register of appliers, and the edits that several of them make."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from tactical.battle import events as ev
from tactical.battle.ship import NEVER, Ship
from tactical.battle.state import State

E = TypeVar("E", bound=ev.Event)
T = TypeVar("T")
APPLIERS: dict[type[ev.Event], Callable[[State, Any], None]] = {}


def applies(applier: Callable[[State, E], None]) -> Callable[[State, E], None]:
    APPLIERS[applier.__annotations__["event"]] = applier
    return applier


def put(state: State, ship: Ship) -> None:
    state.ships[ship.id] = ship


def with_item(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def mark_fired(state: State, ship: Ship, systems: tuple[int, ...]) -> None:
    shaken = tuple(system for system in ship.this_round.shaken if system not in systems)
    this_round = ship.this_round._replace(fired=ship.this_round.fired + systems, shaken=shaken)
    put(state, ship.but(this_round, ship.weapons._replace(fired_in=state.round)))
    state.first_shot_in = state.first_shot_in or state.round


def without_countermeasures(ship: Ship) -> Ship:
    """A ship that docks or is beaten leaves its network, chaff and decoy behind."""
    return ship.but(ship.defenses._replace(cloud=0), ship.expendables._replace(decoy=None, chaff_until=NEVER))


def thin_salvo(state: State, salvo_id: str, lost: int) -> None:
    salvo = state.salvos[salvo_id]
    if lost < salvo.count:
        state.salvos[salvo_id] = replace(salvo, count=salvo.count - lost)
    else:
        del state.salvos[salvo_id]

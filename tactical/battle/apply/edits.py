"""The register of appliers, and the edits that several of them make."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from tactical.battle import events as ev
from tactical.battle.state import State

E = TypeVar("E", bound=ev.Event)
T = TypeVar("T")
APPLIERS: dict[type[ev.Event], Callable[[State, Any], None]] = {}


def applies(applier: Callable[[State, E], None]) -> Callable[[State, E], None]:
    APPLIERS[applier.__annotations__["event"]] = applier
    return applier


def change(state: State, ship: str, **fields: Any) -> None:
    state.ships[ship] = state.ships[ship].but(**fields)


def change_compartments(state: State, ship: str, **fields: Any) -> None:
    change(state, ship, compartments=replace(state.ships[ship].compartments, **fields))


def append(state: State, ship: str, field: str, *values: Any) -> None:
    change(state, ship, **{field: getattr(state.ships[ship], field) + values})


def with_item(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def mark_fired(state: State, ship_id: str, systems: tuple[int, ...], **fields: Any) -> None:
    ship = state.ships[ship_id]
    shaken = tuple(system for system in ship.shaken if system not in systems)
    change(
        state, ship_id, fired=ship.fired + systems, shaken=shaken, hot_in=state.round, fired_in=state.round, **fields
    )
    state.first_shot_in = state.first_shot_in or state.round


def thin_salvo(state: State, salvo_id: str, lost: int) -> None:
    salvo = state.salvos[salvo_id]
    if lost < salvo.count:
        state.salvos[salvo_id] = replace(salvo, count=salvo.count - lost)
    else:
        del state.salvos[salvo_id]

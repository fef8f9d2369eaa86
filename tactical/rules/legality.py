"""Tests that orders of every kind must pass."""

from collections.abc import Hashable, Iterable

from tactical.battle.orders import IllegalOrder
from tactical.battle.ship import Ship
from tactical.battle.state import State


def require(holds: object, reason: str) -> None:
    if not holds:
        raise IllegalOrder(reason)


def own_ship(state: State, side: int, ship_id: str) -> Ship:
    require(ship_id in state.ships, f"There is no ship {ship_id}.")
    ship = state.ships[ship_id]
    require(ship.side == side, f"{ship.label} is not yours.")
    require(ship.active, f"{ship.label} is out of the battle.")
    return ship


def require_once(keys: Iterable[Hashable], reason: str) -> None:
    listed = list(keys)
    require(len(dict.fromkeys(listed)) == len(listed), reason)

"""Tests that orders of every kind must pass."""

from collections.abc import Hashable, Iterable

from tactical.battle.orders import IllegalOrder
from tactical.battle.ship import Ship
from tactical.battle.state import State


def require(legal: object, reason: str) -> None:
    if not legal:
        raise IllegalOrder(reason)


def own_ship(state: State, side: int, ship_id: str) -> Ship:
    ship = state.ships.get(ship_id)
    if ship is None:
        raise IllegalOrder(f"There is no ship {ship_id}.")
    if ship.side != side:
        raise IllegalOrder(f"{ship.label} is not yours.")
    if not ship.active:
        raise IllegalOrder(f"{ship.label} is out of the battle.")
    return ship


def require_once(keys: Iterable[Hashable], reason: str) -> None:
    listed = list(keys)
    require(len(dict.fromkeys(listed)) == len(listed), reason)

"""Whether the fleets are in contact, which ends a run through quiet rounds."""

from tactical.battle.decisions import Decision, FireDecision, LaunchDecision, MoveDecision
from tactical.battle.legs import trace
from tactical.battle.orders import LaunchOrder, MoveOrder, Order
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State


def is_contact(view: State, decision: Decision, order: Order) -> bool:
    """Given the order that the captain would give."""
    if isinstance(decision, FireDecision) or view.salvos_of(enemy_of(decision.side)):
        return True
    if isinstance(decision, LaunchDecision):
        return order != LaunchOrder()
    if isinstance(decision, MoveDecision) and isinstance(order, MoveOrder):
        return any(helm.halt for helm in decision.helms) or _ends_in_range(view, order)
    return False


def _ends_in_range(view: State, order: MoveOrder) -> bool:
    for move in order.moves:
        ship = view.ships[move.ship]
        end = trace(ship.at, ship.heading, move.legs).at
        for enemy in view.fleet(enemy_of(ship.side)):
            closing = 0 if enemy.this_round.moved else enemy.speed + enemy.design.acceleration
            if end.range_to(enemy.at) - closing <= max(_reach(ship), _reach(enemy)):
                return True
    return False


def _reach(ship: Ship) -> int:
    return max((mount.weapon.ranges[-1] for mount in ship.design.mounts.values()), default=0)

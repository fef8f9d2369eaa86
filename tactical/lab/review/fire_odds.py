"""What an order to fire is worth, by the exact odds of its shots."""

from collections.abc import Sequence
from dataclasses import replace

from tactical.ai.advice.harm import FULL_SHIELD
from tactical.ai.advice.shots import ShotsOn
from tactical.ai.captain.attack_value import fight_left
from tactical.ai.chance import win_chance
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.ship import Status
from tactical.battle.state import State
from tactical.condition import condition_of
from tactical.damage import shield
from tactical.rules.fire.volleys import volleys


def gains_by_fire(view: State, side: int, orders: Sequence[FireOrder]) -> list[float]:
    """For each order. To take a tenth of a target's fight is to gain a tenth of what being rid of it would."""
    now, targets = win_chance(view, side), dict.fromkeys(shot.target for order in orders for shot in order.shots)
    stakes = {target: win_chance(_without(view, target), side) - now for target in targets}
    return [
        sum(stake * _share_taken(view, target, order.shots) for target, stake in stakes.items()) for order in orders
    ]


def _without(view: State, target: str) -> State:
    then = view.copy()
    if target in then.salvos:
        del then.salvos[target]
    else:
        then.ships[target] = replace(then.ships[target], status=Status.DESTROYED)
    return then


def _share_taken(view: State, target: str, shots: Sequence[Shot]) -> float:
    aimed = [shot for shot in shots if shot.target == target]
    if not aimed:
        return 0
    if salvo := view.salvos.get(target):
        return min(1, sum(sum(volley.chances().hits) for _, volley in volleys(view, aimed)) / salvo.count)
    ship = view.ships[target]
    whole = fight_left(view, ship) + FULL_SHIELD * shield.room(ship) / max(1, condition_of(ship).capacity)
    return min(1, ShotsOn(view, target, aimed).together.worth / whole)

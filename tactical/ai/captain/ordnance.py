"""The captain's missiles and networks."""

from collections import Counter, defaultdict

from tactical.ai.captain.worth import importance, rounds_to_arrive, salvo_gain
from tactical.battle.decisions import DeployDecision, LaunchDecision, Rack
from tactical.battle.orders import DeployOrder, Launch, LaunchOrder
from tactical.battle.state import Salvo, State
from tactical.damage import resolver_of
from tactical.rules import network
from tactical.rules.launch import SALVO, on_the_rail

_LONGEST_FLIGHT = 2
"""Rounds. Longer flights give the enemy's guns too many chances."""
_ENOUGH = 0.8
"""With this share of what beats a ship already on its way, save the rest."""
_WORTH_A_CLOUD = 0.02


def launch(view: State, decision: LaunchDecision) -> LaunchOrder:
    coming: defaultdict[str, float] = defaultdict(float)
    for salvo in view.salvos_of(decision.side):
        coming[salvo.target] += salvo_gain(view, salvo)
    used: Counter[tuple[str, int]] = Counter()
    launches = []
    for rack in decision.racks:
        spare = min(rack.left, rack.rate - used[rack.ship, rack.launcher])
        for left in range(spare, 0, -SALVO):
            best = _best_launch(view, rack, min(left, SALVO), decision.targets, coming)
            if best is None:
                break
            launches.append(best)
            coming[best.target] += salvo_gain(view, on_the_rail(view, best))
            used[rack.ship, rack.launcher] += best.count
    return LaunchOrder(tuple(launches))


def _best_launch(
    view: State, rack: Rack, count: int, targets: tuple[str, ...], coming: dict[str, float]
) -> Launch | None:
    weighed = []
    for target in targets:
        option, ship = Launch(rack.ship, rack.load, count, target), view.ships[target]
        salvo = on_the_rail(view, option)
        flights = rounds_to_arrive(view, salvo)
        wanted = coming[target] < _ENOUGH * resolver_of(view).status(ship).fight_left
        if flights and flights <= _LONGEST_FLIGHT and wanted:
            weighed.append((round(salvo_gain(view, salvo) * importance(view, ship) / flights, 9), option))
    return max(weighed, key=lambda each: each[0])[1] if weighed else None


def deploy(view: State, decision: DeployDecision) -> DeployOrder:
    """A cloud pins a ship to its course, so wait until the missiles are about to arrive."""

    def danger(ship: str) -> float:
        salvos = network.inbound(view, view.ships[ship])
        return sum(salvo_gain(view, salvo) for salvo in salvos if _may_arrive_next(view, salvo))

    return DeployOrder(tuple(ship for ship in decision.networks if danger(ship) > _WORTH_A_CLOUD))


def _may_arrive_next(view: State, salvo: Salvo) -> bool:
    target = view.ships[salvo.target]
    reach = salvo.speed + view.missiles_in(salvo).propulsion.acceleration
    return salvo.at.range_to(target.at.ahead(target.heading, target.speed)) <= reach

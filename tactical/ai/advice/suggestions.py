"""The captain's orders, less the launches and countermeasures that would be poor advice."""

from dataclasses import replace

from tactical.ai import captain
from tactical.ai.captain import defenses, ordnance
from tactical.ai.captain.helm import Helmsman
from tactical.ai.safety import is_safe
from tactical.battle.decisions import Decision, DeployDecision, LaunchDecision
from tactical.battle.orders import DeployOrder, Launch, LaunchOrder, Order
from tactical.battle.ship import Ship, ThisRound
from tactical.battle.state import State, Step, Turn
from tactical.rules.defenses import network
from tactical.rules.movement.helm import helm_of
from tactical.rules.moves import hold_course
from tactical.rules.ordnance.launch import salvos
from tactical.rules.ordnance.missiles import salvo_chances

WORTH_A_LAUNCH = 0.1
"""The least chance of a hit at which a launch is suggested."""
_WORTH_HOLDING = 0.75
"""How far holding course may fall short of the ship's best move, beyond what the cloud saves, in rounds of its fire."""


def suggest(view: State, decision: Decision) -> Order:
    match decision:
        case LaunchDecision():
            return launches(view, decision)
        case DeployDecision():
            return countermeasures(view, decision)
    return captain.decide(view, decision)


def launches(view: State, decision: LaunchDecision) -> LaunchOrder:
    order = ordnance.launch(view, decision)
    return replace(order, launches=_likely(view, order.launches))


def countermeasures(view: State, decision: DeployDecision) -> DeployOrder:
    """A cloud is suggested only if the next move's advice can be to stay in it."""
    order = defenses.deploy(view, decision)
    staying = [ship for ship in dict.fromkeys(order.networks + order.chaff) if _would_stay(view, order, ship)]
    return replace(
        order,
        networks=tuple(ship for ship in order.networks if ship in staying),
        chaff=tuple(ship for ship in order.chaff if ship in staying or not network.inbound(view, view.ships[ship])),
        launches=_likely(view, order.launches),
    )


def _likely(view: State, chosen: tuple[Launch, ...]) -> tuple[Launch, ...]:
    def is_likely(launch: Launch) -> bool:
        first = salvos(view, [launch])[0]
        return view.missiles_in(first).boards or salvo_chances(view, first).any_hit >= WORTH_A_LAUNCH

    return tuple(filter(is_likely, chosen))


def _would_stay(view: State, order: DeployOrder, ship_id: str) -> bool:
    then = view.copy()
    then.round, then.agenda = view.round + 1, (Turn(Step.MOVE_MISSILES),)
    then.ships = {key: ship.but(ThisRound()) for key, ship in view.ships.items()}
    ship = then.ships[ship_id] = _deployed(then, order, then.ships[ship_id])
    helm = helm_of(then, ship)
    if not helm.maneuvers:
        return True
    helmsman = Helmsman(then, helm)
    ends, scores, _ = helmsman.scored
    steady = (ends.turns == 0) & (ends.poses.speed == ship.speed)
    shortfall = scores.max() - scores[steady].max()
    saved = helmsman.evasion.missiles - helmsman.evasion.under_cover
    return bool(shortfall <= _WORTH_HOLDING * helmsman.unit + saved) and is_safe(then, helm, hold_course(ship))


def _deployed(view: State, order: DeployOrder, ship: Ship) -> Ship:
    if ship.id in order.networks:
        ship = ship.but(ship.defenses._replace(cloud=network.CLOUD_POINTS))
    if ship.id in order.chaff:
        ship = ship.but(ship.expendables._replace(chaff_until=view.round))
    return ship

"""The defense network: a cloud of lasers that thins incoming missiles while its ship holds course."""

from tactical.battle import events as ev
from tactical.battle.decisions import DeployDecision
from tactical.battle.orders import DeployOrder
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State, Step
from tactical.checks import Quality
from tactical.condition import condition_of, crew_check
from tactical.rules.legality import own_ship, require, require_once
from tactical.ships.equipment import units_to_cover

CLOUD_POINTS = 40
_SALVO_SURVIVORS = {Quality.ORDINARY: 2, Quality.GOOD: 1, Quality.AMAZING: 0}


def survivors(missiles: int, quality: Quality) -> int:
    """A failed check lets all through. Ruling: two or three missiles read the salvo's row."""
    if quality is Quality.FAILURE:
        return missiles
    return 0 if missiles == 1 else min(missiles, _SALVO_SURVIVORS[quality])


def deployments_left(ship: Ship) -> int:
    """Three for each full coverage of the hull, while the dispenser works."""
    dispenser = condition_of(ship).guard("network")
    if dispenser is None:
        return 0
    return (
        dispenser.row.charges * (dispenser.units // units_to_cover(dispenser.row, ship.design.hull)) - ship.clouds_used
    )


def inbound(state: State, ship: Ship) -> list[Salvo]:
    return [salvo for salvo in state.salvos.values() if salvo.target == ship.id]


def ask(state: State, step: Step, side: int) -> DeployDecision | None:
    """Networks are declared after all launches, so only a ship with missiles coming has anything to decide."""
    ready = [ship for ship in state.fleet(side) if not ship.cloud and deployments_left(ship) > 0]
    threatened = tuple(ship.id for ship in ready if inbound(state, ship))
    return DeployDecision(side, threatened) if threatened else None


def check(state: State, decision: DeployDecision, order: DeployOrder) -> None:
    require_once(order.networks, "A ship has one cloud at a time.")
    for ship_id in order.networks:
        ship = own_ship(state, decision.side, ship_id)
        require(ship_id in decision.networks, f"{ship.label} has no network to deploy now.")


def carry_out(referee: Referee, step: Step, side: int, order: DeployOrder) -> None:
    for ship in order.networks:
        referee.emit(ev.NetworkDeployed(ship, CLOUD_POINTS))


def engage(referee: Referee, salvo: Salvo) -> None:
    """A salvo meets its target's cloud, which spends a point on each missile it engages."""
    ship = referee.state.ships[salvo.target]
    if ship.cloud and condition_of(ship).powered:
        engaged = min(salvo.count, ship.cloud)
        result = crew_check(referee.dice, ship)
        referee.emit(
            ev.NetworkEngaged(ship.id, salvo.id, result, engaged, engaged - survivors(engaged, result.quality))
        )


def leave_behind(referee: Referee, ship: str, cause: str) -> None:
    if referee.state.ships[ship].cloud:
        referee.emit(ev.NetworkLost(ship, cause))

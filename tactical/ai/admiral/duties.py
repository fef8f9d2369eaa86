"""Duties that the admiral gives a ship for the fleet's sake: taking a prize, and getting away."""

from dataclasses import replace

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import BOARDING_REACH, close_to_board, errand_of, withdraw_if_beaten
from tactical.ai.captain.goals import Errand, Exit, KeepAway, Pursuit
from tactical.ai.captain.special_orders import can_take, wanted_by
from tactical.battle.decisions import FireDecision
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.rules import objectives
from tactical.rules.movement.tractors import is_held

BEATEN = 20
"""A fleet that needs so many times as long as its enemy to win saves what it can."""
_TO_RUN, _TO_ARRIVE = 0.6, 2.5


def duty_of(appraisal: Appraisal, ship: Ship) -> Errand | None:
    return (
        withdraw_if_beaten(appraisal, ship, BEATEN)
        or (None if objectives.way_out(appraisal.view, ship) else _board_what_friends_hold(appraisal, ship))
        or errand_of(appraisal, ship)
    )


def urgency_of(errand: Errand) -> float:
    """Beside the exchange of fire. A run or a chase can go round the guns, but ground and prizes lie under them."""
    return _TO_RUN if isinstance(errand, Exit | KeepAway | Pursuit) else _TO_ARRIVE


def tractors_on_the_prize(view: State, decision: FireDecision) -> FireDecision:
    """The decision with every tractor beam that can reach it kept for one ship that the fleet's troops could take."""
    beams = [gun for gun in decision.guns if view.ships[gun.ship].design.mounts[gun.mount].is_tractor]
    reached = [view.ships[target] for gun in beams for target in gun.targets]
    fleet, worth_taking = view.fleet(decision.side), {each.id for each in _worth_taking(view, decision.side)}
    prizes = [each for each in reached if each.id in worth_taking and any(_could_board(ship, each) for ship in fleet)]
    if not prizes:
        return decision
    prize = max(prizes, key=lambda each: (is_held(view, each), prizes.count(each), each.design.cost)).id
    guns = (replace(gun, targets=(prize,)) if gun in beams and prize in gun.targets else gun for gun in decision.guns)
    return replace(decision, guns=tuple(guns))


def _worth_taking(view: State, side: int) -> list[Ship]:
    return wanted_by(view, side) or view.fleet(enemy_of(side))


def _could_board(ship: Ship, target: Ship) -> bool:
    return can_take(ship, target) and ship.at.range_to(target.at) <= BOARDING_REACH


def _board_what_friends_hold(appraisal: Appraisal, ship: Ship) -> Errand | None:
    enemies = _worth_taking(appraisal.view, ship.side)
    prizes = [enemy for enemy in enemies if is_held(appraisal.view, enemy) and _could_board(ship, enemy)]
    return close_to_board(appraisal.view, ship, prizes) if prizes else None

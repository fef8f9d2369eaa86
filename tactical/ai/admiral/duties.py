"""Duties that the admiral gives a ship for the fleet's sake: taking a prize, and getting away."""

from dataclasses import replace

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import BOARDING_REACH, close_to_board, errand_of, withdraw_if_beaten
from tactical.ai.captain.goals import Errand
from tactical.ai.captain.special_orders import can_take
from tactical.battle.decisions import FireDecision
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.rules import objectives
from tactical.rules.movement.tractors import is_held

BEATEN = 20
"""A fleet that needs so many times as long as its enemy to win saves what it can."""


def duty_of(appraisal: Appraisal, ship: Ship) -> Errand | None:
    return (
        withdraw_if_beaten(appraisal, ship, BEATEN)
        or (None if objectives.way_out(appraisal.view, ship) else _board_what_friends_hold(appraisal, ship))
        or errand_of(appraisal, ship)
    )


def tractors_on_the_prize(view: State, decision: FireDecision) -> FireDecision:
    """The decision with every tractor beam that can reach it kept for one ship that the fleet's troops could take."""
    beams = [gun for gun in decision.guns if view.ships[gun.ship].design.mounts[gun.mount].is_tractor]
    reached = [view.ships[target] for gun in beams for target in gun.targets]
    prizes = [each for each in reached if any(_could_board(ship, each) for ship in view.fleet(decision.side))]
    if not prizes:
        return decision
    prize = max(prizes, key=lambda each: (is_held(view, each), prizes.count(each), each.design.cost)).id
    guns = (replace(gun, targets=(prize,)) if gun in beams and prize in gun.targets else gun for gun in decision.guns)
    return replace(decision, guns=tuple(guns))


def _could_board(ship: Ship, target: Ship) -> bool:
    return can_take(ship, target) and ship.at.range_to(target.at) <= BOARDING_REACH


def _board_what_friends_hold(appraisal: Appraisal, ship: Ship) -> Errand | None:
    enemies = appraisal.fleets[enemy_of(ship.side)]
    prizes = [enemy for enemy in enemies if is_held(appraisal.view, enemy) and _could_board(ship, enemy)]
    return close_to_board(appraisal.view, ship, prizes) if prizes else None

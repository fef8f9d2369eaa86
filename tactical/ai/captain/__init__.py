"""The captain: weighs every choice by the real odds. It also suggests a person's orders."""

from tactical.ai.captain import defenses, fire, helm, ordnance, power, repairs, special_orders
from tactical.ai.captain.appraisal import Appraisal
from tactical.battle.decisions import (
    Decision,
    DeployDecision,
    FireDecision,
    LaunchDecision,
    MoveDecision,
    PowerDecision,
    SpecialDecision,
)
from tactical.battle.orders import MoveOrder, Order
from tactical.battle.state import State


def decide(view: State, decision: Decision) -> Order:
    match decision:
        case SpecialDecision():
            return special_orders.give(view, decision)
        case PowerDecision():
            return power.settle(view, decision)
        case MoveDecision():
            appraisal = Appraisal(view)
            moves = tuple(next(helm.Helmsman(view, each, appraisal).moves()) for each in decision.helms)
            return MoveOrder(moves, review_power=wants_review(view, decision.side))
        case FireDecision():
            return fire.fire(view, decision)
        case LaunchDecision():
            return ordnance.launch(view, decision)
        case DeployDecision():
            return defenses.deploy(view, decision)
    return repairs.choose(view, decision)


def wants_review(view: State, side: int) -> bool:
    """Whether to stop at the special orders and power phases, which otherwise pass by themselves."""
    return power.wants_review(view, side) or special_orders.wants_to_split(view, side)

"""The admiral: a captain that also weighs the enemy's replies and the next round, and works its ships as one fleet."""

from tactical.ai import captain
from tactical.ai.admiral import duties, saturation
from tactical.ai.admiral.formation import Formation
from tactical.battle.decisions import Decision, FireDecision, LaunchDecision, MoveDecision
from tactical.battle.orders import MoveOrder, Order
from tactical.battle.state import State


def decide(view: State, decision: Decision) -> Order:
    match decision:
        case MoveDecision():
            moves = Formation(view, decision).moves()
            return MoveOrder(moves, review_power=captain.wants_review(view, decision.side))
        case FireDecision():
            decision = duties.tractors_on_the_prize(view, decision)
        case LaunchDecision():
            decision = saturation.timed(view, decision)
    return captain.decide(view, decision)

"""The admiral: a captain that also weighs jinks, replies and the rounds to come, and works its ships as one fleet."""

from dataclasses import replace

from tactical.ai import captain
from tactical.ai.admiral import duties, ramming, saturation
from tactical.ai.admiral.formation import Formation
from tactical.ai.admiral.worth import AdmiralsAppraisal
from tactical.battle.decisions import Decision, FireDecision, LaunchDecision, MoveDecision, SpecialDecision
from tactical.battle.orders import MoveOrder, Order
from tactical.battle.state import State


def decide(view: State, decision: Decision) -> Order:
    match decision:
        case MoveDecision():
            formation = Formation(view, decision)
            return MoveOrder(formation.moves(formation.plan()), review_power=captain.wants_review(view, decision.side))
        case FireDecision():
            order = captain.fire.fire(view, duties.tractors_on_the_prize(view, decision), AdmiralsAppraisal(view))
            # A ram is a special order, which a sound ship is offered only if it asks.
            return replace(order, review_power=bool(ramming.rams(view, decision.side)))
        case LaunchDecision():
            return saturation.launch(view, decision)
        case SpecialDecision():
            return captain.special_orders.give(view, decision, besides=ramming.rams(view, decision.side))
    return captain.decide(view, decision)

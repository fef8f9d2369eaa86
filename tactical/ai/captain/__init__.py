"""The captain: weighs every choice by the real odds. It also suggests a person's orders."""

from tactical.ai.captain import guns, helm, ordnance
from tactical.battle.decisions import Decision, DeployDecision, FireDecision, LaunchDecision, MoveDecision
from tactical.battle.orders import MoveOrder, Order, RepairOrder
from tactical.battle.state import State


def decide(view: State, decision: Decision) -> Order:
    match decision:
        case MoveDecision():
            return MoveOrder(tuple(helm.Helmsman(view, each).plans(1)[0].move for each in decision.helms))
        case FireDecision():
            return guns.fire(view, decision)
        case LaunchDecision():
            return ordnance.launch(view, decision)
        case DeployDecision():
            return ordnance.deploy(view, decision)
    return RepairOrder()

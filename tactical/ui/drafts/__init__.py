"""Drafts: a person's order while it is being made. Each opens with the captain's suggestion."""

from typing import Any

from tactical.battle.decisions import (
    Decision,
    DeployDecision,
    FireDecision,
    LaunchDecision,
    MoveDecision,
    PowerDecision,
    SpecialDecision,
)
from tactical.battle.state import State
from tactical.play.standing_orders import StandingOrders
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.drafts.launch import LaunchDraft
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.drafts.power import PowerDraft
from tactical.ui.drafts.repair import RepairDraft
from tactical.ui.drafts.special_orders import SpecialDraft


def draft_for(view: State, decision: Decision, standing: StandingOrders) -> Draft[Any, Any]:
    match decision:
        case MoveDecision():
            return MoveDraft(view, decision)
        case FireDecision():
            return FireDraft(view, decision, standing)
        case LaunchDecision() | DeployDecision():
            return LaunchDraft(view, decision)
        case SpecialDecision():
            return SpecialDraft(view, decision, standing)
        case PowerDecision():
            return PowerDraft(view, decision)
    return RepairDraft(view, decision)

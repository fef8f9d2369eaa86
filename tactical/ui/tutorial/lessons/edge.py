"""Lesson 4: move first and be outflanked, feint for the edge, and then move second by a plan."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tactical.battle import events as ev
from tactical.battle import legs
from tactical.battle.decisions import Decision, FireDecision, Helm, MoveDecision
from tactical.battle.orders import Move, MoveOrder, Order
from tactical.battle.state import State
from tactical.report.wording import counted
from tactical.rules.movement.helm import courses_for
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.drafts.plan_table import harm_cell
from tactical.ui.tutorial.aiming import bears_on, open_fire
from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import PUPIL, Advice, Lesson, advice, among
from tactical.ui.tutorial.steering import hold, put_away_a_roll

_RAIDER = "1"
_TAILING_RANGE = 3


class Edge(Lesson):
    id = "edge"
    title = "The edge and plans"
    about = "Feint to move second, see what threatens you, and choose among plans."
    goals = ("feint", "plan")
    moral = "With the edge you pick the range and the arcs. The log keeps all that happens, and {log} opens it."
    moral_points_at = (Feature.LOG,)
    introduces = (Feature.EDGE, Feature.CHECK, Feature.STUDY, Feature.DANGER, Feature.PLANS, Feature.LOG)
    opens_with_the_edge = 1 - PUPIL

    def __init__(self) -> None:
        super().__init__()
        self._plans: list[MoveOrder] = []
        """Those on offer, if the pupil has the edge."""
        self._under_way: set[str] = set()
        """Goals that are met once the round's fire has been seen."""
        self._fired: dict[str, ev.Fired] = {}

    def asks(self, state: State, decision: Decision) -> bool:
        return isinstance(decision, MoveDecision)

    def scripted_order(self, state: State, decision: Decision) -> Order | None:
        if isinstance(decision, FireDecision):
            return open_fire(state, decision)
        if isinstance(decision, MoveDecision) and state.edge != PUPIL:
            return MoveOrder((_outflanking(state, decision.helms[0]),))
        return None

    def prepare(self, draft: Draft[Any, Any]) -> None:
        assert isinstance(draft, MoveDraft)
        hold(draft)
        self._plans = [MoveOrder((plan.move,)) for plan in draft.plans if draft.view.edge == PUPIL]

    def advise(self, draft: Draft[Any, Any]) -> Advice:
        assert isinstance(draft, MoveDraft)
        if cancel := put_away_a_roll(draft):
            return cancel
        if self._plans and "plan" not in self.met:
            return self._on_planning(draft)
        if "feint" not in self.met and draft.adviser.helm.may_feint:
            return _on_feinting(draft)
        why = "You cannot feint two rounds running."
        if draft.view.edge != PUPIL:
            why = "It has the edge again. Each round without it betters your odds."
        return advice(why, "commit", "to fly on", Feature.EDGE)

    def _on_planning(self, draft: MoveDraft) -> Advice:
        if Feature.STUDY not in self.looked_at:
            why = "The edge is yours, so it has had to move first."
            return advice(why, "study", "to study it", Feature.EDGE, Feature.STUDY)
        if Feature.DANGER not in self.looked_at:
            why = "Now the outlines are its arcs, and the rings its next move."
            return advice(why, "danger", "to see the danger", Feature.DANGER)
        if draft.order() not in self._plans:
            why = (
                "Shaded hexes are where it can hurt you; + is better than your plot, and - worse. "
                "Each plan shows the harm that you would deal and take."
            )
            return advice(why, "suggest", "for a plan", Feature.PLANS)
        exchange = draft.outlook.of_move(draft.plot.whole)
        why = (
            f"This one deals {harm_cell(exchange.deal.likely)} of what beats a ship, and takes "
            f"{harm_cell(exchange.take.likely)}. {{suggest}} tries the next. The choice is yours."
        )
        return advice(why, "commit", "to fly it", Feature.PLANS)

    def note_order(self, order: Order) -> None:
        assert isinstance(order, MoveOrder)
        if order in self._plans:
            self._under_way.add("plan")
        if any(move.check == "feint" for move in order.moves):
            self._under_way.add("feint")

    def observe(self, events: Sequence[ev.Event], state: State) -> None:
        self._fired |= {fired.ship: fired for fired in among(events, ev.Fired)}
        if state.outcome or (among(events, ev.RoundBegan) and state.round > 1):
            self.met |= self._under_way
            self.news = [_shots("You", self._fired.get("A")), _shots("It", self._fired.get(_RAIDER))]
            self._fired = {}


def _outflanking(state: State, helm: Helm) -> Move:
    """Out of the pupil's arcs and onto its tail, as nearly as may be."""
    pupil, raider = state.ships["A"], state.ships[_RAIDER]

    def faults(move: Move) -> tuple[int, ...]:
        _, at, heading = legs.trace(raider.at, raider.heading, move.legs)
        there = replace(raider, at=at, heading=heading)
        astray = (
            abs(at.range_to(pupil.at) - _TAILING_RANGE) + abs(move.speed - pupil.speed) + (heading != pupil.heading)
        )
        return at == pupil.at, bears_on(state, pupil, there), not bears_on(state, there, pupil), astray

    moves = (Move(_RAIDER, speed, plot) for speed in helm.speeds for plot in courses_for(raider, helm, speed).legs)
    return min(moves, key=faults)


def _shots(who: str, fired: ev.Fired | None) -> str:
    if fired is None:
        return f"{who} had no shot."
    return f"{who} scored {counted(len(fired.hits), 'hit')}."


def _on_feinting(draft: MoveDraft) -> Advice:
    move = draft.plot.whole
    if not move.speed:
        return advice("A feint needs some speed.", "more", "to speed up")
    if move.check == "feint":
        return advice("A feint betters your odds of the edge next round.", "commit", "to fly it", Feature.CHECK)
    if move.check:
        why = "Your helm can try one trick: a jink to dodge, a push for more turns, or a feint."
        return advice(why, "check", "for the feint", Feature.CHECK)
    why = "Raider 1 has the edge (top bar), so it moves after seeing your move. Your guns will fire by themselves."
    if draft.view.edge == PUPIL:
        why = "The edge is rolled afresh each round. Try to keep it."
    return advice(why, "check", "to fight for the edge", Feature.EDGE)

"""Lesson 1: fly to three beacons. Each is laid from where the ship then is, so none is ever out of reach."""

from collections.abc import Sequence
from typing import Any

from tactical.battle import events as ev
from tactical.battle import legs
from tactical.battle.decisions import Decision, MoveDecision
from tactical.battle.legs import Leg, Legs
from tactical.battle.state import State
from tactical.report.wording import counted
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import Advice, Lesson, advice, among
from tactical.ui.tutorial.steering import Wish, hold, steer, uses

_PLOTS = {"speed": (4, ()), "turn": (4, (Leg.FORWARD, Leg.TURN_RIGHT)), "roll": (2, (Leg.ROLL_RIGHT,))}
"""The speed and the first legs that reach each goal's beacon."""
_NEEDS: dict[str | None, Legs] = {"turn": legs.TURNS, "roll": legs.ROLLS}
_WHY = {
    "speed": "You are A, and your move will end at (A). A ship must fly its whole speed. End on the beacon ◆.",
    "turn": "Speed is points to spend: 1 for a hex, 2 for a hex and a turn. This bar marks your plot, at the right.",
    "roll": "A roll slips one hex sideways, for 1 point. Slow down, and roll to ◆.",
    None: "Speed changes only so much in a round. Get back to an easier speed: end on ◆.",
}


class Moving(Lesson):
    id = "moving"
    title = "Moving"
    about = "Fly a frigate to three beacons: change speed, turn and roll."
    goals = ("speed", "turn", "roll")
    moral = "Faster ships get fewer turns. A click on a ○ plots the way there. 1 marks another ship, even off screen."

    def __init__(self) -> None:
        super().__init__()
        self.goal: str | None = None
        """What the beacon is for. None if the ship must first change speed."""

    def asks(self, state: State, decision: Decision) -> bool:
        return isinstance(decision, MoveDecision)

    def prepare(self, draft: Draft[Any, Any]) -> None:
        assert isinstance(draft, MoveDraft)
        hold(draft)
        ship, helm = draft.ship, draft.advisers["A"].helm
        if helm.halt:  # a push has stopped the move to plot it again, and the beacon stands
            return
        goal = next(goal for goal in self.goals if goal not in self.met)
        speed, first = _PLOTS[goal]
        speed += goal == "speed" and ship.speed == speed
        self.goal = goal if speed in helm.speeds and legs.maneuvers(first) <= helm.maneuvers else None
        if self.goal is None:
            speed, first = min(helm.speeds, key=lambda each: abs(each - speed)), ()
        self.beacon = legs.trace(ship.at, ship.heading, legs.straight_on(first, speed)).at

    def advise(self, draft: Draft[Any, Any]) -> Advice:
        assert isinstance(draft, MoveDraft)
        points_at = (Feature.PLOT,) if self.goal == "turn" else ()
        wish = Wish(_WHY[self.goal], lambda ship: ship.at == self.beacon, points_at)
        way = steer(draft, [wish], _NEEDS.get(self.goal, ()))
        return way or advice("This plot misses ◆. Fly it, and there will be a new beacon.", "commit", "to go on")

    def observe(self, events: Sequence[ev.Event], state: State) -> None:
        ship = state.ships["A"]
        moves = [moved for moved in among(events, ev.Moved) if moved.ship == "A"]
        if self.beacon is None or ship.motion.halt or not moves:
            return
        if off := ship.at.range_to(self.beacon):
            self.news = [f"You ended {counted(off, 'hex', 'hexes')} off. Here is a new beacon."]
        elif not uses(moves[-1].legs, _NEEDS.get(self.goal, ())):
            self.news = [f"On the beacon, but with no {self.goal}. Try another."]
        else:
            self.news = ["On the beacon."]
            self.met |= {self.goal} if self.goal else set()
        self.beacon = None

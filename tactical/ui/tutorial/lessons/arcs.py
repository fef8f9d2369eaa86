"""Lesson 2: turn a broadside onto a hulk, fire, and close to short range."""

from collections.abc import Sequence
from typing import Any

from tactical.battle import events as ev
from tactical.battle.decisions import Decision, FireDecision, MoveDecision
from tactical.battle.orders import Shot
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.report.wording import percent
from tactical.rules.fire.gunnery import why_not
from tactical.rules.fire.modifiers import range_band
from tactical.rules.fire.volleys import volleys
from tactical.rules.sight import sight
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.tutorial.aiming import aim, hold_fire
from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import Advice, Lesson, advice, among
from tactical.ui.tutorial.steering import Wish, hold, steer

_EASY_SPEED = 3


def _gun(ship: Ship) -> int:
    return next(iter(ship.design.mounts))


def _band(state: State, ship: Ship) -> int | None:
    """The range band of the hulk, if the gun can fire on it."""
    seen = sight(state.terms.chart, ship, state.ships["1"])
    if not seen.range or why_not(state, ship, _gun(ship), state.ships["1"], seen):
        return None
    return range_band(ship.design.mounts[_gun(ship)].weapon, seen.range)


class Arcs(Lesson):
    id = "arcs"
    title = "Arcs and fire"
    about = "Bring a broadside to bear, read its odds, and close the range."
    goals = ("fire", "close", "hit")
    moral = "End each move with the enemy in your arcs. In any step, {help} works out every number on screen."
    introduces = (Feature.CONTACTS, Feature.ODDS)

    def asks(self, state: State, decision: Decision) -> bool:
        return isinstance(decision, MoveDecision | FireDecision)

    def prepare(self, draft: Draft[Any, Any]) -> None:
        if isinstance(draft, MoveDraft):
            hold(draft)
        elif isinstance(draft, FireDraft):
            hold_fire(draft)

    def advise(self, draft: Draft[Any, Any]) -> Advice:
        if isinstance(draft, MoveDraft):
            return self._on_moving(draft)
        assert isinstance(draft, FireDraft)
        why = "Guns fire after all have moved. Each mount has a row: PS is port and starboard."
        if "fire" in self.met:
            why = "Beside the hulk is your chance to hit it."
        if aiming := aim(draft, "1", why, *(() if "fire" in self.met else (Feature.ORDERS,))):
            return aiming
        ((_, volley),) = volleys(draft.view, [each for each in draft.choices.values() if isinstance(each, Shot)])
        why = (
            f"{percent(volley.chances().any_hit)} to hit. Each barrel rolls a d20, plus a die that grows with the "
            f"difficulty, and needs {volley.score} or less."
        )
        if "fire" in self.met:
            why = "The lower the roll, the better the hit: Ordinary, Good or Amazing."
        return advice(why, "commit", "to fire", Feature.ODDS)

    def _on_moving(self, draft: MoveDraft) -> Advice:
        view, hulk = draft.view, draft.view.ships["1"]
        closing = "fire" in self.met and "close" not in self.met
        why = "Your gun fires only to port or starboard, in the outlined hexes. End your move with hulk 1 inside."
        points_at: tuple[Feature, ...] = ()
        if closing:
            why = "Nearer is easier: close to short range. Contacts give each enemy's range, arc and hull."
            points_at = (Feature.CONTACTS,)
        gap, slow = draft.ship.at.range_to(hulk.at), max(_EASY_SPEED, draft.advisers["A"].helm.slowest)
        far = "That shot is not on this round. Come round toward the hulk, slowly."
        wishes = [
            Wish(why, lambda ship: _band(view, ship) in ((0,) if closing else (0, 1, 2)), points_at),
            Wish(far, lambda ship: ship.speed <= slow and 0 < ship.at.range_to(hulk.at) < gap - 1),
            Wish(far, lambda ship: ship.speed <= slow and _coming_round(draft.ship, ship, hulk)),
        ]
        stuck = advice("No shot is in sight this round. {back} can start the lesson again.", "commit", "to fly on")
        return steer(draft, wishes) or stuck

    def observe(self, events: Sequence[ev.Event], state: State) -> None:
        ship = state.ships["A"]
        for fired in among(events, ev.Fired):
            checks = [roll.check for roll in fired.rolls]
            hits = sum(check.passed for check in checks)
            rolled = " and ".join(str(check.control + check.situation) for check in checks)
            self.news = [f"You rolled {rolled}: {hits} of {len(checks)} hit."]
            short = range_band(ship.design.mounts[_gun(ship)].weapon, ship.at.range_to(state.ships["1"].at)) == 0
            self.met |= {goal for goal, done in (("fire", True), ("close", short), ("hit", hits)) if done}
        if among(events, ev.RoundBegan) and state.round > 1 and not self.news:
            hulk = state.ships["1"]
            reason = why_not(state, ship, _gun(ship), hulk, sight(state.terms.chart, ship, hulk))
            self.news = [f"No shot: {reason}."] if reason else []


def _coming_round(before: Ship, after: Ship, hulk: Ship) -> bool:
    def hexsides_off(ship: Ship) -> int:
        turn = (ship.at.heading_to(hulk.at).hexside - ship.heading.hexside) % 6
        return min(turn, 6 - turn)

    return after.at != hulk.at and hexsides_off(after) < max(1, hexsides_off(before))

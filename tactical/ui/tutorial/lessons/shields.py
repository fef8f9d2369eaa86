"""Lesson 3: wreck a bare hulk's compartments, and then fill and breach a drone's shield."""

from collections.abc import Sequence
from typing import Any

from tactical.battle import events as ev
from tactical.battle.decisions import Decision, FireDecision
from tactical.battle.orders import Order
from tactical.battle.state import State
from tactical.damage import shield
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.tutorial.aiming import aim, hold_fire, open_fire
from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import Advice, Lesson, advice, among

_HULK, _DRONE = "1", "2"


class Shields(Lesson):
    id = "shields"
    title = "Damage and shields"
    about = "Wreck a hulk's compartments, then fill a drone's shield until it fails."
    goals = ("harm", "fill", "pierce")
    moral = "Your own shield fills these capacitors, and sheds a tenth a round. So mass your fire."
    moral_points_at = (Feature.SHIELD,)
    introduces = (Feature.HULL, Feature.TARGET, Feature.HARM, Feature.SUMMARY, Feature.SHIELD)

    def asks(self, state: State, decision: Decision) -> bool:
        return isinstance(decision, FireDecision)

    def scripted_order(self, state: State, decision: Decision) -> Order | None:
        if isinstance(decision, FireDecision) and "harm" in self.met:
            return open_fire(state, decision)
        return None

    def prepare(self, draft: Draft[Any, Any]) -> None:
        assert isinstance(draft, FireDraft)
        if "fill" not in self.met:
            hold_fire(draft)

    def advise(self, draft: Draft[Any, Any]) -> Advice:
        assert isinstance(draft, FireDraft)
        ships = draft.view.ships
        if "harm" not in self.met and ships[_HULK].active:
            why = "A ship is compartments: ■ sound, ◧ damaged, × wrecked. Wreck a third, or fell half its crew, to win."
            plan = "Its deck plan shows where a hit may land. Above that is the harm to expect, and what a hit may do."
            return aim(draft, _HULK, why, Feature.HULL) or advice(
                plan, "commit", "to fire", Feature.TARGET, Feature.HARM
            )
        if not ("fill" in self.met or draft.prompt() or draft.order().shots):
            why = "After each round comes its gravest news. {sheet} opens any ship's sheet."
            return advice(why, "right", "to aim", Feature.SUMMARY)
        why = "Drone 2's shield can take no more, so any hit lands."
        if room := shield.room(ships[_DRONE]):
            why = f"Its shield can soak up {room} points, and then hits land. Figures in brackets are shield points."
        aiming = aim(draft, _DRONE, "Now try drone 2, which has a shield.", Feature.CONTACTS)
        return aiming or advice(why, "commit", "to fire", Feature.HARM)

    def observe(self, events: Sequence[ev.Event], state: State) -> None:
        if any(fired.ship == "A" and not fired.hits for fired in among(events, ev.Fired)):
            self.news.insert(0, "Every barrel missed. Dice do that.")
        for ship in dict.fromkeys(hit.ship for hit in among(events, ev.HitLanded)):
            stored = sum(struck.stored for struck in among(events, ev.ShieldStruck) if struck.ship == ship)
            landed = any(located.ship == ship for located in among(events, ev.HitLocated))
            if ship == "A":
                continue
            if stored:
                self.news.append(f"Its shield took {stored}, and {'failed' if landed else 'held'}.")
            done = {"fill": ship == _DRONE, "pierce": ship == _DRONE and landed}
            self.met |= {goal for goal in done if done[goal]}

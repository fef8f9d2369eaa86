"""Lesson 3: wreck a bare hulk's compartments, and then fill and breach a drone's shield."""

from collections.abc import Sequence
from typing import Any

from tactical.battle import events as ev
from tactical.battle.decisions import Decision, FireDecision
from tactical.battle.orders import FireOrder, Order, Shot
from tactical.battle.state import State
from tactical.damage import shield
from tactical.report.deck_plan.marks import DAMAGED, LOST, SOUND, mark
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.tutorial.aiming import aim, hold_fire
from tactical.ui.tutorial.lesson import Advice, Lesson, advice, among

_HULK, _DRONE = "1", "2"


class Shields(Lesson):
    id = "shields"
    title = "Damage and shields"
    about = "Wreck a hulk's compartments, then fill a drone's shield until it fails."
    goals = ("harm", "fill", "breach")
    moral = "Mass your fire: a shield bleeds off a tenth a round. A third wrecked, or half the crew down, beats a ship."

    def asks(self, state: State, decision: Decision) -> bool:
        return isinstance(decision, FireDecision)

    def enemy_order(self, state: State, decision: Decision) -> Order | None:
        if isinstance(decision, FireDecision) and "harm" in self.met:
            return FireOrder(tuple(Shot(gun.ship, gun.mount, "A") for gun in decision.guns))
        return None

    def prepare(self, draft: Draft[Any, Any]) -> None:
        assert isinstance(draft, FireDraft)
        if "fill" not in self.met:
            hold_fire(draft)

    def advise(self, draft: Draft[Any, Any]) -> Advice:
        assert isinstance(draft, FireDraft)
        ships = draft.view.ships
        if "harm" not in self.met and ships[_HULK].active:
            why = "A ship is a set of compartments, each with its own crew and systems. Aim at hulk 1."
            odds = (
                "A hit is Ordinary, Good or Amazing, and the better, the more harm. Under those odds is the chance "
                "that it breaks a system, hurts crew or wrecks a compartment."
            )
            return aim(draft, _HULK, why) or advice(odds, "commit", "to fire")
        if not ({"sheet"} & self.pages_read or "fill" in self.met or draft.prompt() or draft.order().shots):
            why = "Sheets show ■ sound, ◧ damaged and × wrecked. There, {right} turns to the hulk and {back} returns."
            return advice(why, "sheet", "for the sheets")
        room = shield.room(ships[_DRONE])
        why = (
            f"Drone 2's shield stores hits, and sheds a little each round. It has room for {room}; the rest lands."
            if room
            else "Drone 2's shield can take no more, so any hit lands."
        )
        return aim(draft, _DRONE, why) or advice(why, "commit", "to fire")

    def observe(self, events: Sequence[ev.Event], state: State) -> None:
        if any(fired.ship == "A" and not fired.hits for fired in among(events, ev.Fired)):
            self.news.insert(0, "Every barrel missed. Dice do that.")
        for ship in dict.fromkeys(hit.ship for hit in among(events, ev.HitLanded)):
            stored = sum(struck.stored for struck in among(events, ev.ShieldStruck) if struck.ship == ship)
            landed = any(located.ship == ship for located in among(events, ev.HitLocated))
            if ship == "A":
                if stored:
                    self.news.append(f"Your own shield took {stored}.")
                continue
            marks = [mark(state.ships[ship], at) for at in range(len(state.ships[ship].design.compartments))]
            harm = f"{marks.count(DAMAGED)} damaged, {marks.count(LOST)} wrecked."
            if stored:
                self.news.insert(0, f"Its shield took {stored}" + (f" and failed: {harm}" if landed else ", and held."))
            else:
                self.news.insert(0, f"{state.ships[ship].name}'s compartments: {harm}")
            done = {"harm": set(marks) != {SOUND}, "fill": ship == _DRONE, "breach": ship == _DRONE and landed}
            self.met |= {goal for goal in done if done[goal]}

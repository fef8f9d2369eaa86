"""Lesson 7: lock on to a corvette, launch, and drag it out of the network that it raises."""

from collections.abc import Sequence
from typing import Any

from tactical.battle import events as ev
from tactical.battle.decisions import Decision, DeployDecision, FireDecision, LaunchDecision
from tactical.battle.orders import DeployOrder, Order
from tactical.battle.state import State
from tactical.report.wording import counted
from tactical.rules.movement import tractors
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.drafts.launch import LaunchDraft
from tactical.ui.look.text import Command
from tactical.ui.tutorial.aiming import choose, hold_fire, hold_launches, unaimed
from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import Advice, Lesson, advice, among


def _pull(state: State) -> float:
    return sum(pull.acceleration for pull in tractors.pulls_on(state, "1"))


class Tractors(Lesson):
    id = "tractors"
    title = "Tractor beams"
    about = "Drag a corvette out of its network, just as your missiles arrive."
    goals = ("lock", "drag", "strike")
    moral = (
        "Beaten ships add to the score. In a real battle, steps open with suggested orders, routine ones pass by "
        "themselves, and {back} opens a menu."
    )
    moral_points_at = introduces = (Feature.SCORE,)

    def asks(self, state: State, decision: Decision) -> bool:
        if isinstance(decision, LaunchDecision):
            return _pull(state) >= 1 and not state.salvos
        return isinstance(decision, FireDecision) and not state.salvos

    def scripted_order(self, state: State, decision: Decision) -> Order | None:
        return DeployOrder(decision.networks) if isinstance(decision, DeployDecision) else None

    def prepare(self, draft: Draft[Any, Any]) -> None:
        if isinstance(draft, FireDraft):
            hold_fire(draft)
        elif isinstance(draft, LaunchDraft):
            hold_launches(draft)

    def advise(self, draft: Draft[Any, Any]) -> Advice:
        if isinstance(draft, LaunchDraft):
            why = "It will raise a network, but the beams ~ will drag it out before your missiles arrive."
            return choose(draft, draft.launch_rows[0], why, "to aim a salvo") or advice(why, "commit", "to launch")
        assert isinstance(draft, FireDraft)
        why = "Tractors do no damage. Each barrel that hits locks on, and pulls the smaller ship."
        if draft.prompt():
            return (
                Advice(why, Command("contact", "1"), "for its mark")
                if unaimed(draft, "1")
                else advice(why, "back", "to cancel")
            )
        if unaimed(draft, "1"):
            return advice(why, "all_on_one", "to aim all at one ship")
        if draft.order().shots:
            return advice("A held ship is easy to hit, and shoots badly. Neither of you can jink.", "commit", "to fire")
        return advice("No free barrel can fire on it now.", "commit", "to go on")

    def observe(self, events: Sequence[ev.Event], state: State) -> None:
        if among(events, ev.Fired):
            pull = f"a pull of {counted(_pull(state), 'hex', 'hexes')} a round"
            if _pull(state) < 1:
                pull += ", too weak"
            self.news.append(f"{counted(len(state.locks), 'lock')}: {pull}.")
            self.met |= {"lock"} if state.locks else set()
        for event in events:
            match event:
                case ev.NetworkLost():
                    self.met.add("drag")
                    self.news.append("Dragged from its network.")
                case ev.NetworkEngaged():
                    self.news.append(f"Its network stopped {event.stopped} of {event.engaged}.")
                case ev.SalvoAttacked():
                    self.met |= {"strike"} if "drag" in self.met else set()
                    self.news.append(f"{len(event.hits)} of {counted(len(event.rolls), 'missile')} hit.")
                case ev.LocksEnded() if "drag" not in self.met:
                    self.news.append(f"{counted(len(event.locks), 'lock')} gone: {event.cause}.")

    def spoiled(self, state: State) -> str:
        ship, corvette = state.ships["A"], state.ships["1"]
        if ship.at == corvette.at and not state.salvos:
            return "The corvette is in your own hex, and can be dragged no further."
        if not (any(ship.weapons.rounds_left) or state.salvos):
            return "Your missiles are spent."
        return super().spoiled(state)

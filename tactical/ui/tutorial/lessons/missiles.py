"""Lesson 4: trade salvos with a picket, and meet its missiles with a gun and a network."""

from collections.abc import Sequence
from typing import Any

from tactical.battle import events as ev
from tactical.battle.decisions import Decision, DeployDecision, FireDecision, LaunchDecision, MoveDecision
from tactical.battle.orders import Launch, LaunchOrder, Order
from tactical.battle.state import State
from tactical.report.wording import counted
from tactical.rules.defenses import network
from tactical.rules.flights import SALVO
from tactical.rules.moves import hold_course
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.fire import FireDraft
from tactical.ui.drafts.launch import LaunchDraft
from tactical.ui.drafts.launch_rows import ExpendableRow
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.tutorial.aiming import aim, choose, hold_fire, hold_launches
from tactical.ui.tutorial.lesson import PUPIL, Advice, Lesson, advice
from tactical.ui.tutorial.steering import hold


class Missiles(Lesson):
    id = "missiles"
    title = "Missiles and networks"
    about = "Launch a salvo, and live through one behind a gun and a defense network."
    goals = ("launch", "deploy", "hold")
    moral = "A network pins you to one course, so a salvo is also a way to make an enemy predictable."

    def asks(self, state: State, decision: Decision) -> bool:
        match decision:
            case LaunchDecision():
                return "launch" not in self.met
            case DeployDecision():
                return bool(decision.networks)
            case FireDecision():
                arrived = [salvo.id for salvo in state.salvos.values() if salvo.arrived]
                return any(target in arrived for gun in decision.guns for target in gun.targets)
        return isinstance(decision, MoveDecision) and state.ships["A"].defenses.cloud > 0

    def enemy_order(self, state: State, decision: Decision) -> Order | None:
        if isinstance(decision, LaunchDecision) and not state.salvos_of(decision.side):
            rack = decision.racks[0]
            return LaunchOrder((Launch(rack.ship, rack.load, min(SALVO, rack.left), "A"),))
        return None

    def prepare(self, draft: Draft[Any, Any]) -> None:
        if isinstance(draft, MoveDraft):
            hold(draft)
        elif isinstance(draft, FireDraft):
            hold_fire(draft)
        elif isinstance(draft, LaunchDraft):
            hold_launches(draft)

    def advise(self, draft: Draft[Any, Any]) -> Advice:
        if isinstance(draft, MoveDraft):
            return _on_moving(draft)
        if isinstance(draft, FireDraft):
            salvo = next(target for gun in draft.guns.values() for target in gun.targets if target in draft.view.salvos)
            why = "They have arrived, but guns fire first. A missile is hard to hit, and any hit destroys it."
            return aim(draft, salvo, why) or advice(why, "commit", "to fire")
        assert isinstance(draft, LaunchDraft)
        if draft.deploying:
            launch_row = next(launch_row for launch_row in draft.launch_rows if isinstance(launch_row, ExpendableRow))
            why = "Missiles are coming for you: « on the map. A defense network is a cloud of lasers that thins them."
            return choose(draft, launch_row, why, "to deploy it") or advice(why, "commit", "to go on")
        why = "Missiles reach far beyond guns, and need no arc. They fly from next round, and strike when they arrive."
        return choose(draft, draft.launch_rows[0], why, "to aim a salvo") or advice(why, "commit", "to launch")

    def observe(self, events: Sequence[ev.Event], state: State) -> None:
        for event in events:
            match event:
                case ev.SalvoLaunched(salvo) if salvo.side == PUPIL and not salvo.counter:
                    self.met.add("launch")
                    self.news.append(f"{counted(salvo.count, 'missile')} away.")
                case ev.NetworkDeployed():
                    self.met.add("deploy")
                    self.news.append("Your network ≈ is up.")
                case ev.NetworkLost():
                    self.news.append("You left your network behind.")
                case ev.NetworkEngaged():
                    self.met.add("hold")
                    self.news.append(f"Your network stopped {event.stopped} of {event.engaged}.")
                case ev.Fired():
                    self.news.append("Your laser hit." if event.hits else "Your laser missed.")
                case ev.SalvoAttacked() if event.rolls and event.rolls[0].target in state.ships:
                    whom = "you" if event.rolls[0].target == "A" else "the picket"
                    self.news.append(f"{len(event.hits) or 'None'} hit {whom}.")

    def spoiled(self, state: State) -> str:
        ship = state.ships["A"]
        if "hold" not in self.met and ship.active and not (ship.defenses.cloud or network.deployments_left(ship)):
            return "You have no network left to deploy."
        if "launch" not in self.met and not any(ship.weapons.rounds_left):
            return "You have no missile left to launch at the picket."
        return super().spoiled(state)


def _on_moving(draft: MoveDraft) -> Advice:
    move, steady = draft.plot.whole, hold_course(draft.ship)
    if draft.prompt():
        return advice("A roll or a loop would leave your network behind.", "back", "to cancel it")
    if (move.speed, move.legs, move.check) != (steady.speed, steady.legs, None):
        return advice("Any change of speed or course, or a jink, leaves a network behind.", "hold", "to hold course")
    why = "The cloud drifts with you only while you keep your speed and course, as this plot does."
    return advice(why, "commit", "to fly on")

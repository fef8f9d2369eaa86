"""Lesson 5: trade salvos with a picket. Keep a network against its missiles, and jink against its gun."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tactical.battle import events as ev
from tactical.battle.decisions import Decision, DeployDecision, FireDecision, LaunchDecision, MoveDecision
from tactical.battle.orders import FireOrder, Launch, LaunchOrder, Move, MoveOrder, Order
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
from tactical.ui.drafts.plan_table import harm_cell
from tactical.ui.tutorial.aiming import aim, choose, hold_fire, hold_launches, open_fire
from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import PUPIL, Advice, Lesson, advice
from tactical.ui.tutorial.steering import hold, put_away_a_roll


class Missiles(Lesson):
    id = "missiles"
    title = "Missiles and jinks"
    about = "Launch a salvo, then choose between a defense network and a jink."
    goals = ("launch", "hold", "jink")
    moral = "A network pins you to one course, so a salvo is also a way to make an enemy predictable."

    def __init__(self) -> None:
        super().__init__()
        self._has_weighed_a_jink = self._has_jinked = False

    def asks(self, state: State, decision: Decision) -> bool:
        match decision:
            case LaunchDecision():
                return "launch" not in self.met
            case DeployDecision():
                return bool(decision.networks) and "hold" not in self.met
            case FireDecision():
                arrived = [salvo.id for salvo in state.salvos.values() if salvo.arrived]
                return any(target in arrived for gun in decision.guns for target in gun.targets)
        return isinstance(decision, MoveDecision) and (state.ships["A"].defenses.cloud > 0 or "hold" in self.met)

    def scripted_order(self, state: State, decision: Decision) -> Order | None:
        if decision.side == PUPIL:
            return None
        if isinstance(decision, FireDecision) and state.round > 1:
            return FireOrder(tuple(shot for shot in open_fire(state, decision).shots if shot.target == "A"))
        if isinstance(decision, LaunchDecision) and not (state.salvos_of(decision.side) or "hold" in self.met):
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
            return put_away_a_roll(draft) or (_on_jinking(draft) if "hold" in self.met else self._on_keeping(draft))
        if isinstance(draft, FireDraft):
            salvo = next(target for gun in draft.guns.values() for target in gun.targets if target in draft.view.salvos)
            why = "Guns fire before missiles strike, and any hit destroys one."
            return aim(draft, salvo, why) or advice(why, "commit", "to fire")
        assert isinstance(draft, LaunchDraft)
        if draft.deploying:
            launch_row = next(launch_row for launch_row in draft.launch_rows if isinstance(launch_row, ExpendableRow))
            why = "«4 is a salvo, and its dotted track gives the round when it arrives. A defense network thins it."
            return choose(draft, launch_row, why, "to deploy one", Feature.STATUS) or advice(
                why, "commit", "to go on", Feature.STATUS
            )
        why = "Missiles outreach guns, and need no arc. They fly from next round."
        return choose(draft, draft.launch_rows[0], why, "to aim a salvo") or advice(why, "commit", "to launch")

    def _on_keeping(self, draft: MoveDraft) -> Advice:
        move, steady = draft.plot.whole, hold_course(draft.ship)
        if move.check == "jink":
            self._has_weighed_a_jink = True
            why = (
                f"A jink loses the network, and you would take {_take(draft, move)}. "
                f"Keeping it, you take {_take(draft, steady)}."
            )
            return advice(why, "hold", "to hold course", Feature.PLANS)
        if (move.speed, move.legs, move.check) != (steady.speed, steady.legs, None):
            return advice("Any change of speed or course leaves a network behind.", "hold", "to hold course")
        if "jink" in draft.adviser.helm.checks_at(move.speed) and not self._has_weighed_a_jink:
            why = "A jink makes you harder to hit for a round. Would that be better?"
            return advice(why, "check", "to see", Feature.CHECK)
        return advice("The network stays only while you keep your speed and course.", "commit", "to fly on")

    def note_order(self, order: Order) -> None:
        if isinstance(order, MoveOrder):
            self._has_jinked = any(move.check == "jink" for move in order.moves)

    def observe(self, events: Sequence[ev.Event], state: State) -> None:
        for event in events:
            match event:
                case ev.SalvoLaunched(salvo) if salvo.side == PUPIL and not salvo.counter:
                    self.met.add("launch")
                case ev.NetworkDeployed():
                    self.news.append("Your network ≈ is up.")
                case ev.ManeuverChecked(ship="A") if self._has_jinked:
                    self.news.append(f"Your jink gave +{event.jink}." if event.jink else "Your jink failed.")
                case ev.RoundBegan() if self._has_jinked:
                    self._has_jinked = False
                    self.met.add("jink")
                case ev.NetworkLost() if "hold" not in self.met:
                    self.news.append("You left your network behind.")
                case ev.NetworkEngaged():
                    self.met.add("hold")
                    self.news.append(f"Your network stopped {event.stopped} of {event.engaged}.")
                case ev.SalvoAttacked() if event.rolls and event.rolls[0].target == "1":
                    self.news.append(f"{len(event.hits) or 'None'} of yours hit.")
                case ev.Fired(ship="1") if self._has_jinked:
                    self.news.append(f"{len(event.hits)} of its {counted(len(event.rolls), 'shot')} hit.")

    def spoiled(self, state: State) -> str:
        ship = state.ships["A"]
        if "hold" not in self.met and ship.active and not (ship.defenses.cloud or network.deployments_left(ship)):
            return "You have no network left to deploy."
        if "launch" not in self.met and not any(ship.weapons.rounds_left):
            return "You have no missile left to launch at the picket."
        return super().spoiled(state)


def _take(draft: MoveDraft, move: Move) -> str:
    return harm_cell(draft.outlook.of_move(move).take.likely)


def _on_jinking(draft: MoveDraft) -> Advice:
    move, helm = draft.plot.whole, draft.adviser.helm
    if not helm.may_jink:
        return advice("You cannot jink this round.", "commit", "to fly on")
    if not move.speed:
        return advice("A jink needs some speed.", "more", "to speed up")
    if move.check != "jink":
        return advice("Only its guns are left, and a network does nothing against guns.", "check", "to jink")
    plain = _take(draft, replace(move, check=None))
    why = f"You take {_take(draft, move)}, and not {plain}. You cannot jink two rounds running."
    return advice(why, "commit", "to fly it", Feature.PLANS)

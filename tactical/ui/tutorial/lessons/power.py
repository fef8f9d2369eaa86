"""Lesson 6: in a damaged ship, give up the guns' power to get away, and then choose what to repair."""

from collections.abc import Sequence
from typing import Any

from tactical.battle import events as ev
from tactical.battle.decisions import Decision, FireDecision, MoveDecision, PowerDecision, RepairDecision
from tactical.battle.orders import Breach, Order
from tactical.battle.power import Draw, PowerSettings
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.damage.repairs import WORK_TO_RESTORE
from tactical.report.wording import counted
from tactical.rules.power import sharing
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.drafts.power import PowerDraft
from tactical.ui.drafts.repair import RepairDraft
from tactical.ui.tutorial.aiming import bears_on, open_fire
from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import Advice, Lesson, advice
from tactical.ui.tutorial.steering import Wish, hold, put_away_a_roll, steer

_PICKET = "1"


def _is_clear(state: State, ship: Ship) -> bool:
    picket = state.ships[_PICKET]
    return ship.at != picket.at and not bears_on(state, picket, ship)


class Power(Lesson):
    id = "power"
    title = "Power and repairs"
    about = "Share out too little power, and choose what your crew repairs first."
    goals = ("escape", "repair")
    moral = "Your choices of power and repairs stand. You are asked again only when something new goes wrong."
    reviews_power = True

    def asks(self, state: State, decision: Decision) -> bool:
        if isinstance(decision, RepairDecision):
            return "repair" not in self.met
        return isinstance(decision, PowerDecision | MoveDecision) and "escape" not in self.met

    def scripted_order(self, state: State, decision: Decision) -> Order | None:
        return open_fire(state, decision) if isinstance(decision, FireDecision) and "escape" not in self.met else None

    def prepare(self, draft: Draft[Any, Any]) -> None:
        if isinstance(draft, PowerDraft):
            draft.choices["A"] = PowerSettings()
        elif isinstance(draft, MoveDraft):
            hold(draft)
        elif isinstance(draft, RepairDraft):
            draft.do_row(next((row for row, job in enumerate(draft.parties["A"].systems) if isinstance(job, int)), 0))

    def advise(self, draft: Draft[Any, Any]) -> Advice:
        if isinstance(draft, PowerDraft):
            return _on_power(draft)
        if isinstance(draft, RepairDraft):
            return _on_repairs(draft)
        assert isinstance(draft, MoveDraft)
        away = Wish(
            "Leave its arc, and watch take fall to 0%.", lambda ship: _is_clear(draft.view, ship), (Feature.PLANS,)
        )
        stuck = advice("You cannot get clear this round, so you trade fire.", "commit", "to go on")
        return steer(draft, [away]) or put_away_a_roll(draft) or stuck

    def observe(self, events: Sequence[ev.Event], state: State) -> None:
        for event in events:
            match event:
                case ev.Moved(ship="A") if "escape" not in self.met and _is_clear(state, state.ships["A"]):
                    self.met.add("escape")
                    self.news.append("You are clear.")
                case ev.Fired(ship="1"):
                    self.news.append(f"It scored {counted(len(event.hits), 'hit')}.")
                case ev.SealTried(ship="A", sealed=True):
                    self.met.add("repair")
                    self.news.append("Sealed, and manned again.")
                case ev.RepairTried(ship="A", repaired=True):
                    self.met.add("repair")
                    self.news.append("Mended.")
                case ev.RepairTried(ship="A") if event.work:
                    self.news.append(f"Work done: {event.work} of {WORK_TO_RESTORE}.")
                case ev.SealTried(ship="A") | ev.RepairTried(ship="A"):
                    self.news.append("The repair failed.")


def _on_power(draft: PowerDraft) -> Advice:
    power, _ = sharing.shared_out(draft.view, draft.planned)
    if set(power.short) <= {Draw.WEAPONS} or draft.planned.power_settings.priority[-2:] == (Draw.WEAPONS, Draw.FTL):
        return advice("Now you can move, but your guns go short.", "commit", "to go on", Feature.ORDERS)
    if draft.choices["A"] != PowerSettings():
        return advice("That leaves more than your guns short.", "undo", "to undo it", Feature.ORDERS)
    if draft.lines[draft.row] is Draw.ENGINES:
        why = "Picket 1 has you in its sights. Stay and shoot, or put the engines first and run?"
        return advice(why, "left", "to raise them", Feature.ORDERS)
    why = "Power is served top first, and too little is left for the engines."
    if Draw.ENGINES not in draft.lines:
        return advice("Your engines are out.", "commit", "to go on")
    return advice(why, "up", "for the engines", Feature.ORDERS)


def _on_repairs(draft: RepairDraft) -> Advice:
    if isinstance(draft.choices["A"], Breach):
        why = "A breach leaves its guns unmanned, but one success seals it."
        return advice(why, "commit", "to seal it", Feature.ORDERS)
    why = "Your crew does one job a round. A knocked-out system takes several."
    if any(isinstance(job, Breach) for job in draft.parties["A"].systems):
        return advice(why, "down", "for the breach", Feature.ORDERS)
    return advice(why, "commit", "to work on it", Feature.ORDERS)

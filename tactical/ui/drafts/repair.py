"""The draft of a repair step."""

from tactical.battle.decisions import RepairDecision
from tactical.battle.orders import Job, RepairOrder
from tactical.battle.state import State
from tactical.checks import named, odds, total
from tactical.condition import condition_of, crew_score, damage_control_steps
from tactical.report.officers import repair_help
from tactical.report.repair_jobs import job_name, job_outlook, job_stakes, job_state
from tactical.report.wording import counted, listed, percent
from tactical.ui.board.panels.column import Orders
from tactical.ui.drafts.draft import Draft
from tactical.ui.look.text import Hint, clickable, spread, wrapped


class RepairDraft(Draft[str, Job]):
    def __init__(self, view: State, decision: RepairDecision) -> None:
        self.parties = {party.ship: party for party in decision.parties}
        super().__init__(view, self.parties, {ship: party.systems[0] for ship, party in self.parties.items()})

    def order(self) -> RepairOrder:
        return RepairOrder(tuple(self.choices.items()))

    def row_count(self) -> int:
        return len(self.parties[self.ship_id].systems)

    def do_select(self, ship: str) -> None:
        self.ship_id, self.row = ship, self.parties[ship].systems.index(self.choices[ship])

    def do_row(self, row: int) -> None:
        self.row, self.choices[self.ship_id] = row, self.parties[self.ship_id].systems[row]

    def do_suggest(self, _: object) -> None:
        self.do_row(0)

    def panel(self, width: int) -> Orders:
        view, ship, party, job = self.view, self.ship, self.parties[self.ship_id], self.choices[self.ship_id]
        texts = (
            spread(job_name(ship, each), (f" {job_state(view, ship, each)} ", "warning"), width - 1)
            for each in party.systems
        )
        modifiers = condition_of(ship).penalties + named(("damage control", damage_control_steps(ship)))
        chance = percent(odds(crew_score(ship), total(modifiers)).success)
        checks = f"{counted(party.checks, 'check')} at {chance} ({listed(modifiers)}), on the marked job first."
        checks += repair_help(view, ship, job)
        stakes = f"{job_outlook(view, ship, job)} {job_stakes(ship, job)}"
        return Orders(
            title="REPAIR",
            corner=self.progress,
            rows=self.selectable_rows(texts, width),
            selected=self.row,
            notes=[
                *wrapped(clickable(stakes, "help", "repair"), width - 1),
                *wrapped(clickable((checks, "dim"), "help", "repair"), width - 1),
            ],
        )

    def hints(self) -> list[Hint]:
        return [Hint("↑↓", "job", "up down")]

"""The draft of a repair step."""

from tactical.battle.decisions import RepairDecision
from tactical.battle.orders import RepairOrder
from tactical.battle.ship import Health
from tactical.battle.state import State
from tactical.checks import named, odds, total
from tactical.condition import condition_of, crew_score, damage_control_steps
from tactical.report.wording import counted, listed, percent
from tactical.ui.board.panels.column import Orders
from tactical.ui.drafts.draft import Draft
from tactical.ui.look.text import Hint, clickable, spread, wrapped


class RepairDraft(Draft[str, int | str]):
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

    def _job(self, job: int | str) -> tuple[str, str]:
        if isinstance(job, str):
            return f"{job.title()} track", f"{getattr(self.ship.damage.boxes, job)} boxes"
        return self.ship.design.systems[job].name, "out" if self.ship.health[job] is Health.OUT else "degraded"

    def panel(self, width: int) -> Orders:
        ship, party = self.ship, self.parties[self.ship_id]
        texts = (spread(name, (f" {state} ", "warning"), width - 1) for name, state in map(self._job, party.systems))
        modifiers = condition_of(ship).penalties + named(("damage control", damage_control_steps(ship)))
        chance = percent(odds(crew_score(ship), total(modifiers)).success)
        note = f"{counted(party.checks, 'check')} at {chance} ({listed(modifiers)}), on the marked job first."
        return Orders(
            title="REPAIR",
            corner=self.progress,
            rows=self.selectable_rows(texts, width),
            selected=self.row,
            notes=wrapped(clickable((note, "dim"), "help", "repair"), width - 1),
        )

    def hints(self) -> list[Hint]:
        return [Hint("↑↓", "job", "up down")]

"""The end screen: who won, over the review and the after-action report."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text

from tactical.battle.setup import enemy_of
from tactical.play.seats import Seat
from tactical.report.outcome import standing
from tactical.saves.loading import Save
from tactical.ui.board.report import Report
from tactical.ui.look.text import COUNTERS, Command, Hint, centred, row, wrapped
from tactical.ui.navigation import Quit, Rematch, ReplayBattle, ShowMenu
from tactical.ui.replay.spoiler import REPORT_SPOILS, SpoilerWarning
from tactical.ui.review.reviewer import KEYS, Reviewer
from tactical.ui.widgets.page import Page


class ResultScreen(Page):
    OWN_KEYS: ClassVar[dict[str, str]] = {"e": "export", "r": "replay", "m": "menu", "n": "rematch", "s": "swap"} | KEYS
    WIDEST = Report.WIDEST

    def __init__(self, seat: Seat, sides: Sequence[int]) -> None:
        """The `sides` are all those that were commanded at this keyboard."""
        self.seat, self.sides, self.record = seat, list(sides), seat.record()
        super().__init__(self.record.header.setup.terms.name, [self._write], opened_by="back")
        self.report = Report(self.record.header, self.record.records, self.record.path)
        self.sealed = seat.sealed
        self.reviewer = Reviewer(self, self.record, sides, may_retry=not (seat.guest or seat.for_keeps))

    def on_mount(self) -> None:
        if not self.sealed:
            self.reviewer.start()

    def hints(self) -> list[Hint]:
        if self.seat.for_keeps:
            looking = [Hint("↑↓", "report", "up down"), Hint("r", "replay", "replay"), Hint("e", "export", "export")]
            return [Hint("Enter", "debrief", "accept"), *looking, Hint("Esc", "map", "back")]
        return [
            Hint("Enter", "report", "accept") if self.sealed else Hint("↑↓", "report", "up down"),
            Hint("n", "rematch", "rematch"),
            Hint("s", "swap", "swap"),
            Hint("r", "replay", "replay"),
            Hint("e", "export", "export"),
            Hint("m", "menu", "menu"),
            Hint("Esc", "map", "back"),
            Hint("q", "quit", "quit"),
        ]

    def obey(self, command: Command) -> None:
        self.report.message = ""
        if self.reviewer.obey(command):
            return
        match command.name:
            case "quit":
                self.post_message(Quit(self))
            case "menu":
                self.post_message(ShowMenu(self))
            case "accept" if self.seat.for_keeps:
                self.post_message(ShowMenu(self))
            case "rematch" | "swap":
                self.post_message(Rematch(self, swapped=command.name == "swap"))
            case "replay":
                self.post_message(ReplayBattle(self, self.record))
            case "accept" | "export" if self.sealed:
                self.app.push_screen(SpoilerWarning(self.sealed, REPORT_SPOILS, self._unseal))
            case "export":
                self.report.export()
            case "commit":  # the Space that fought the battle must not scroll its result away
                pass
            case _:
                super().obey(command)

    def redraw(self) -> None:
        super().redraw()
        self.report.draw_message(self)

    def _unseal(self) -> None:
        self.sealed = ""
        self.reviewer.start()
        self.rewrite()

    def _write(self, width: int) -> list[Text]:
        if self.sealed:
            held = wrapped(f"{self.sealed} The report would give its secrets away, so it is held back.", width)
            told = [row(), *wrapped((f"{standing(self.record.state)}.", "strong"), width), row(), *held, row()]
            report = [centred(each, width) for each in told]
        else:
            report = self.report.rows(width, self.size.height, self.reviewer.rows(width, self.size.height))
        saved = wrapped((self.seat.where_saved(), "dim"), width)
        trouble = wrapped((self.seat.save_trouble, "bad"), width) if self.seat.save_trouble else []
        won = [centred(each, width) for each in wrapped((self.seat.win_notice, "good"), width) if each]
        return [row(), centred(result_banner(self.record, self.sides), width), *won, *trouble, *report, *saved]


def result_banner(record: Save, sides: Sequence[int]) -> Text:
    """For whoever commanded those sides."""
    outcome = record.state.outcome
    assert outcome is not None
    if outcome.winner is None:
        return row((f"    {' '.join('DRAW')}    ", "current"))
    loser = enemy_of(outcome.winner)
    result, whose = ("DEFEAT", loser) if list(sides) == [loser] else ("VICTORY", outcome.winner)
    title = " ".join(result)
    if name := record.header.names[whose]:
        title += f"    for {name}"
    return row((f"    {title}    ", COUNTERS[outcome.winner]))

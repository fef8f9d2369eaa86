"""A guest's end screen: who won, over the review and the after-action report."""

from typing import ClassVar

from rich.text import Text

from tactical.hosting.table import Place
from tactical.ui.battle.result import result_banner
from tactical.ui.board.report import Report
from tactical.ui.look.text import Command, Hint, centred, row
from tactical.ui.navigation import Quit
from tactical.ui.review.reviewer import KEYS, Reviewer
from tactical.ui.widgets.page import Page


class GuestResult(Page):
    OWN_KEYS: ClassVar[dict[str, str]] = KEYS
    WIDEST = Report.WIDEST

    def __init__(self, place: Place) -> None:
        self.seat, self.record = place.seat, place.seat.record()
        super().__init__(self.record.header.setup.terms.name, [self._write], opened_by="back")
        self.report = Report(self.record.header, self.record.records, self.record.path)
        self.reviewer = Reviewer(self, self.record, self.seat.sides, may_retry=False, work_out=place.review.work_out)

    def on_mount(self) -> None:
        self.reviewer.start()

    def hints(self) -> list[Hint]:
        return [Hint("↑↓", "report", "up down"), Hint("Esc", "map and chat", "back"), Hint("q", "leave", "quit")]

    def obey(self, command: Command) -> None:
        if command.name == "quit":
            self.post_message(Quit(self))
        # The Space that fought the battle must not scroll its result away.
        elif command.name != "commit" and not self.reviewer.obey(command):
            super().obey(command)

    def _write(self, width: int) -> list[Text]:
        banner = result_banner(self.record, self.seat.sides)
        review = self.reviewer.rows(width, self.size.height)
        return [row(), centred(banner, width), *self.report.rows(width, self.size.height, review)]

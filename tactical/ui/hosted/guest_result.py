"""A guest's end screen: who won, over the after-action report."""

from rich.text import Text

from tactical.play.seats import Seat
from tactical.ui.battle.result import result_banner
from tactical.ui.board.report import Report
from tactical.ui.look.text import Command, Hint, centred, row
from tactical.ui.navigation import Quit
from tactical.ui.widgets.page import Page


class GuestResult(Page):
    WIDEST = Report.WIDEST

    def __init__(self, seat: Seat) -> None:
        self.seat, self.record = seat, seat.record()
        super().__init__(self.record.header.setup.terms.name, [self._write], opened_by="back")
        self.report = Report(self.record.header, self.record.records, self.record.path)

    def hints(self) -> list[Hint]:
        return [Hint("↑↓", "report", "up down"), Hint("Esc", "map and chat", "back"), Hint("q", "leave", "quit")]

    def obey(self, command: Command) -> None:
        if command.name == "quit":
            self.post_message(Quit(self))
        elif command.name != "commit":  # the Space that fought the battle must not scroll its result away
            super().obey(command)

    def _write(self, width: int) -> list[Text]:
        banner = result_banner(self.record, self.seat.sides)
        return [row(), centred(banner, width), *self.report.rows(width, self.size.height)]

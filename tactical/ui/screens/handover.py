"""The screen between two players who have secrets from each other."""

from textual.app import ComposeResult

from tactical.ui.rows import Rows
from tactical.ui.screens.base import CommandScreen
from tactical.ui.text import COUNTERS, Command, centred, clickable, row


class Handover(CommandScreen):
    """Only `y` dismisses it, so that the last player's repeated Space or Enter cannot."""

    def __init__(self, side_name: str, side: int) -> None:
        super().__init__()
        self.side_name, self.side = side_name, side

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "body")

    def obey(self, command: Command) -> None:
        if command.name == "yes":
            self.dismiss()
        elif command.name == "quit":
            self.app.exit()

    def redraw(self) -> None:
        rows = [
            row((f"  Pass to {self.side_name}  ", COUNTERS[self.side])),
            row(),
            clickable(row("Press ", ("y", "key"), " when only they can see the screen."), "yes"),
        ]
        self.rows("body").show(
            [row()] * (self.size.height // 2 - 2) + [centred(each, self.size.width) for each in rows]
        )

"""What the shipyard's screens share: a title, a list beside a pane, a note under both, and the keys."""

from collections.abc import Sequence
from typing import TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from tactical.ui.look.text import Command, Hint, Part, cell, row, spread, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.lists import leap
from tactical.ui.widgets.rows import Rows

T = TypeVar("T")


class Frame(CommandScreen):
    DEFAULT_CSS = """
    Frame #list { height: 100%; }
    Frame #pane { width: 1fr; height: 100%; }
    """
    NOTE_ROWS = 3

    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0
        self.message: Text | None = None
        """Stands above the note until the next command."""
        self._top = 0

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "top")
        with Horizontal(id="middle"):
            yield Rows(self.palette, "list")
            yield Rows(self.palette, "pane")
        yield Rows(self.palette, "note")
        yield Rows(self.palette, "keys")

    @property
    def room(self) -> int:
        """Rows in the list and the pane."""
        return max(1, self.size.height - self.NOTE_ROWS - 3)

    def on_screen_resume(self) -> None:
        self.redraw()

    def say(self, message: str, style: str = "good") -> None:
        self.message = row((message, style))

    def moves_cursor(self, command: Command, count: int) -> bool:
        """Obey a command that moves along a list so long, and say whether it was one. A second click is not."""
        if command.name == "row" and isinstance(command.value, int) and command.value != self.cursor:
            self.cursor = command.value
        elif by := leap(command.name, self.room):
            self.cursor += by
        else:
            return False
        self.cursor = max(0, min(self.cursor, count - 1))
        return True

    def scrolled(self, rows: Sequence[T], at: int, room: int, below: int = 0) -> list[T]:
        """The list moves only when it must, to keep one row in sight and so many below it."""
        self._top = max(self._top, at + below + 1 - room)
        self._top = max(0, min(self._top, at if at > 1 else 0, len(rows) - room))
        return list(rows[self._top : self._top + room])

    def show(
        self,
        title: Part,
        standing: Part,
        listed: Sequence[Text],
        list_width: int,
        pane: Sequence[Text],
        note: Sequence[Part],
        hints: Sequence[Hint],
    ) -> None:
        width = self.size.width
        parts = [self.message, *note] if self.message else note
        lines = [line for part in parts for line in wrapped(part, width - 2)]
        height = max(self.NOTE_ROWS, len(wrapped(self.message, width - 2)) if self.message else 0)
        self.rows("list").styles.width = list_width
        self.rows("note").styles.height = height + 1
        self.rows("top").show([spread(row((" SHIPYARD ", "current"), " ", title), row(standing, " "), width)])
        self.rows("list").show(listed)
        padded = [*pane, *[row()] * self.room][: self.room]
        self.rows("pane").show([row(("│ ", "rule"), each) for each in padded])
        self.rows("note").show([row(("─" * width, "rule")), *(row(" ", cell(each, width - 1)) for each in lines)])
        self.rows("keys").show([keys_bar(hints, width)])

"""What the shipyard's screens share: a title, a list beside a pane, a note under both, and the keys."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Region

from tactical.ui.look.text import Hint, Part, cell, row, spread, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows


class Frame(CommandScreen):
    BADGE = "SHIPYARD"
    NOTE_ROWS = 3

    def __init__(self, choices: ChoiceList | None = None) -> None:
        super().__init__()
        self.choices = choices or ChoiceList(wraps=False)
        self.message: Text | None = None
        """Stands above the note until the next command."""
        self._pane_shown: list[Text] = []

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "top")
        with Horizontal(id="middle"):
            with Vertical(id="left"):
                yield from self.above_list()
                yield self.choices
            yield Rows(self.palette, "pane")
        yield Rows(self.palette, "note")
        yield Rows(self.palette, "keys")

    def above_list(self) -> ComposeResult:
        return ()

    @property
    def room(self) -> int:
        """Rows in the list and the pane."""
        return max(1, self.size.height - self.NOTE_ROWS - 3)

    def on_screen_resume(self) -> None:
        if not self.cramped:
            self.redraw()

    def say(self, message: str, style: str = "good") -> None:
        self.message = row((message, style))

    def reveal(self, below: int) -> None:
        """Scroll until so many rows under the cursor are in sight, or as many as fit."""
        rows = Region(0, self.choices.highlighted or 0, 1, min(below + 1, self.choices.size.height))
        self.choices.scroll_to_region(rows, animate=False, immediate=True)

    def show(
        self,
        title: Part,
        standing: Part,
        list_width: int,
        pane: Sequence[Text],
        note: Sequence[Part],
        hints: Sequence[Hint],
    ) -> None:
        """The list's width takes in its scroll bar."""
        width = self.size.width
        message = wrapped(self.message, width - 2) if self.message else []
        lines = [*message, *(line for part in note for line in wrapped(part, width - 2))]
        self.query_one("#left").styles.width = list_width
        self.rows("note").styles.height = max(self.NOTE_ROWS, len(message)) + 1
        self.rows("top").show([spread(row((f" {self.BADGE} ", "current"), " ", title), row(standing, " "), width)])
        padded = [*pane[: self.room], *[row()] * (self.room - len(pane))]
        if padded != self._pane_shown:
            self._pane_shown = padded
            self.rows("pane").show([row(("│ ", "rule"), each) for each in padded])
        self.rows("note").show([row(("─" * width, "rule")), *(row(" ", cell(each, width - 1)) for each in lines)])
        self.rows("keys").show([keys_bar(hints, width)])

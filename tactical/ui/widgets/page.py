"""A page of text over the battle: a ship's sheet, the whole log, the result."""

from collections.abc import Callable, Sequence

from rich.text import Text

from tactical.ui.look.text import Command, Hint, row, spread
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.lists import leap

Writer = Callable[[int], Sequence[Text]]
"""Writes a page for a width."""


class Page(CommandScreen):
    """Esc closes it, or the key that opened it; never Enter or Space, whose repeat would then commit an order."""

    WIDEST = 110
    ROWS = ("top", "body", "keys")

    def __init__(
        self,
        title: str,
        writers: Sequence[Writer],
        opened_by: str,
        first: int = 0,
        at_end: bool = False,
        turns_to: str = "other ships",
    ) -> None:
        super().__init__()
        self.heading, self.writers, self.opened_by, self.number = title, writers, opened_by, first
        self.turns_to = turns_to
        self.top = 10**9 if at_end else 0
        self._written: dict[tuple[int, int], Sequence[Text]] = {}

    def hints(self) -> list[Hint]:
        turning = [Hint("←→", self.turns_to, "left right")] if len(self.writers) > 1 else []
        return [
            *turning,
            Hint("↑↓", "scroll", "up down"),
            Hint("PgUp", "back", "page_up"),
            Hint("PgDn", "on", "page_down"),
            Hint("Esc", "close", "back"),
        ]

    def obey(self, command: Command) -> None:
        page = self.size.height - 3
        turns = {"left": -1, "right": 1, "previous_ship": -1, "next_ship": 1}
        if command.name in ("back", "quit", self.opened_by):
            self.dismiss()
        elif command.name in turns and len(self.writers) > 1:
            self.number, self.top = (self.number + turns[command.name]) % len(self.writers), 0
        elif command.name == "page" and isinstance(command.value, int):
            self.number, self.top = command.value, 0
        else:
            self.top += page if command.name == "commit" else leap(command.name, page)

    def rewrite(self) -> None:
        """For a page whose text has changed."""
        self._written.clear()
        self.redraw()

    def redraw(self) -> None:
        width, height = self.size.width, self.size.height - 2
        key = (self.number, max(20, min(width - 2, self.WIDEST)))
        if key not in self._written:
            self._written[key] = self.writers[self.number](key[1])
        rows = self._written[key]
        self.top = max(0, min(self.top, len(rows) - height))
        place = f"lines {self.top + 1}-{self.top + height} of {len(rows)} " if len(rows) > height else ""
        self.rows("top").show([spread((f" {self.heading} ", "current"), (place, "dim"), width)])
        self.rows("body").show([row(" ", each) for each in rows[self.top : self.top + height]])
        self.rows("keys").show([keys_bar(self.hints(), width)])

    def wheel(self, by: int, over: str | None) -> None:
        self.top += 3 * by
        self.redraw()

"""A question with a few answers. Esc gives none of them."""

from collections.abc import Callable
from typing import NamedTuple

from tactical.ui.look.text import Command, Hint, clickable, heading, row, selectable, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar

_WIDTH = 64


class Answer(NamedTuple):
    label: str
    take: Callable[[], object] = lambda: None


class Question(CommandScreen):
    """The first answer should be one that loses nothing."""

    def __init__(self, topic: str, asks: str, *answers: Answer) -> None:
        super().__init__()
        self.topic, self.asks, self.answers, self.cursor = topic, asks, answers, 0

    def obey(self, command: Command) -> None:
        match command:
            case Command("up" | "down" as way, _):
                self.cursor = (self.cursor + (1 if way == "down" else -1)) % len(self.answers)
            case Command("back", _):
                self.dismiss()
            case Command("accept" | "answer", clicked):
                self.dismiss()
                self.answers[clicked if isinstance(clicked, int) else self.cursor].take()

    def redraw(self) -> None:
        width, height = self.size
        inner = max(20, min(_WIDTH, width - 2))
        answers = (
            clickable(selectable(row(" ", answer.label), number == self.cursor, inner), "answer", number)
            for number, answer in enumerate(self.answers)
        )
        rows = [heading(self.topic, "", inner), row(), *wrapped(self.asks, inner), row(), *answers]
        rows = [row()] * ((height - len(rows)) // 3) + rows
        self.rows("body").show([row(" " * ((width - inner) // 2), each) for each in rows])
        hints = [Hint("↑↓", "choose", "up down"), Hint("Enter", "go", "accept"), Hint("Esc", "go back", "back")]
        self.rows("keys").show([keys_bar(hints, width)])

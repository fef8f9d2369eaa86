"""A question with a few answers. Esc gives none of them."""

from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical

from tactical.ui.look.text import Command, Hint, heading, row, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows

_WIDTH = 64
_HINTS = Hint("↑↓", "choose", "up down"), Hint("Enter", "go", "accept"), Hint("Esc", "go back", "back")


class Answer(NamedTuple):
    label: str
    take: Callable[[], object] = lambda: None


class Question(CommandScreen):
    """The first answer should be one that loses nothing."""

    def __init__(self, topic: str, asks: str, *answers: Answer) -> None:
        super().__init__()
        self.topic, self.asks, self.answers = topic, asks, answers
        self.choices = ChoiceList(one_click=True)

    def compose(self) -> ComposeResult:
        yield Vertical(Rows(self.palette, "asks"), self.choices, id="around")
        yield Rows(self.palette, "keys")

    def on_mount(self) -> None:
        rows = [heading(self.topic, "", _WIDTH), row(), *wrapped(self.asks, _WIDTH), row()]
        self.rows("asks").styles.height = len(rows)
        self.rows("asks").show(rows)
        self.choices.show([row(" ", answer.label) for answer in self.answers])

    def obey(self, command: Command) -> None:
        if command.name == "back":
            self.dismiss()
        elif command.name in ("accept", "row"):
            self.dismiss()
            self.answers[self.choices.cursor].take()
        else:
            self.choices.obey(command)

    def redraw(self) -> None:
        self.rows("keys").show([keys_bar(_HINTS, self.size.width)])

"""Choosing who plays a side that a save gives to a player's own bot, or to one that this release lacks."""

from collections.abc import Callable

from textual.app import ComposeResult

from tactical.ai import BOTS, HUMAN
from tactical.files.words import one_line, printable
from tactical.ui.look.text import Command, Hint, heading, row, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows

_PLAYERS = (*BOTS, HUMAN)
_LONGEST_NAME = 40


class StandInScreen(CommandScreen):
    def __init__(self, missing: str, side_name: str, chosen: Callable[[str], None]) -> None:
        super().__init__()
        self._missing, self._side_name, self._chosen = one_line(printable(missing))[:_LONGEST_NAME], side_name, chosen
        self.choices = ChoiceList()

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "question")
        yield self.choices
        yield Rows(self.palette, "keys")

    def obey(self, command: Command) -> None:
        if command.name in ("accept", "row"):
            self._chosen(_PLAYERS[self.choices.cursor])
        elif command.name in ("back", "quit"):
            self.leave()
        else:
            self.choices.obey(command)

    def redraw(self) -> None:
        width = self.size.width
        why = ", which this version of Tactical does not have."
        if self._missing.endswith(".py"):
            why = ". A save never runs code: to go on with that bot, name its file with tactical resume --bot."
        said = (
            f"This save gives {self._side_name} to a bot called '{self._missing}'{why} "
            "Who should play that side from here on?"
        )
        rows = [heading("UNKNOWN BOT", "", width), row(), *(row(" ", each) for each in wrapped(said, width - 2)), row()]
        self.rows("question").show(rows)
        self.rows("question").styles.height = len(rows)
        self.choices.show([row(" a person at this keyboard" if each == HUMAN else f" the {each}") for each in _PLAYERS])
        hints = [Hint("↑↓", "choose", "up down"), Hint("Enter", "go on", "accept"), Hint("Esc", "back", "back")]
        self.rows("keys").show([keys_bar(hints, width)])

"""Choosing who plays a scenario."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from tactical.battle.setup import Setup
from tactical.ui.look.text import Command, Hint
from tactical.ui.menu.chooser import Choice, Chooser
from tactical.ui.menu.players import Players


class ScenarioSetUp(Chooser):
    goes = "begin"

    def __init__(self, setup: Setup, players: Players, about: Callable[[int, int], list[Text]]) -> None:
        """`about` describes the battle, in a width and a height."""
        super().__init__()
        self.setup, self.players, self._about = setup, players, about
        self.title_shown = setup.terms.name.upper()

    def first_choice(self) -> int:
        return next(number for number, choice in enumerate(self.choices()) if choice.typed or choice.take)

    def choices(self) -> list[Choice]:
        begin = partial(self.players.begin, self, self.setup)
        return [*self.players.choices(self.setup.terms.sides), Choice(("Begin the battle", "strong"), take=begin)]

    def detail(self, width: int, height: int) -> list[Text]:
        return self._about(width, height)

    def own_hints(self) -> list[Hint]:
        return [] if self.choices()[self.list.cursor].take else [Hint("Space", "begin", "commit")]

    def obey(self, command: Command) -> None:
        if command.name == "commit":
            self.players.begin(self, self.setup)
        else:
            super().obey(command)

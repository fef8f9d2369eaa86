"""The player's own scenarios, for the lists that offer them."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rich.text import Text

from tactical.ai.chance import win_chance
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.battle.view import view_for
from tactical.files.finding import FileError
from tactical.files.forms import Document
from tactical.files.words import one_line, printable
from tactical.scenarios.loading import Scenario, read_scenario
from tactical.scenarios.own import own_scenarios
from tactical.ui.look.text import heading, paragraphs, row
from tactical.ui.menu.briefing import briefing, odds_bar
from tactical.ui.menu.chooser import Choice, Chooser
from tactical.ui.menu.players import Players
from tactical.ui.menu.scenario_set_up import ScenarioSetUp

_SECTION = "Your own"
_READ_AT_ONCE = 8
_FORECAST = "A forecast, from what both sides can see"


class OwnScenario:
    """Its ships are built only once it is looked at, and again whenever its file changes."""

    def __init__(self, path: Path) -> None:
        self.path, self.name, self.error = path, _name_in(path), ""
        self._scenario: Scenario | None = None
        self._read_at: int | None = None

    def scenario(self, afresh: bool = False) -> Scenario | None:
        """None if it has an error."""
        changed_at = 0
        with suppress(OSError):
            changed_at = self.path.stat().st_mtime_ns
        if afresh or changed_at != self._read_at:
            self._read_at = changed_at
            try:
                self._scenario, self.error = read_scenario(Document.read(self.path)), ""
                self.name = self._scenario.setup.terms.name
            except FileError as error:
                self._scenario, self.error = None, self._shortened(str(error))
        return self._scenario

    def choice(self, take: Callable[[Setup], object]) -> Choice:
        def take_if_sound() -> None:
            if found := self.scenario(afresh=True):  # a ship's file may have changed
                take(found.setup)

        if self.error:
            return Choice((self.name, "bad"), take=take_if_sound, value=("error", "bad"), section=_SECTION)
        return Choice(self.name, take=take_if_sound, section=_SECTION)

    def about(self, width: int, height: int) -> list[Text]:
        if (found := self.scenario()) is None:
            errors = paragraphs([(line, "bad") for line in self.error.splitlines()], width)
            remedy = paragraphs([(printable(f"Mend {self.path}, and press Enter."), "dim")], width)
            return [heading(printable(self.path.name), "", width), *errors[: height - len(remedy) - 2], row(), *remedy]
        warnings = paragraphs([(self._shortened(each), "warning") for each in found.notices], width)[: height // 3]
        return [*about_setup(found.setup, printable(self.path.name), width, height - len(warnings)), *warnings]

    def _shortened(self, said: str) -> str:
        return said.replace(f"{self.path.parent}{os.sep}", "")


def listed_scenarios() -> list[OwnScenario]:
    """By name. The first few are read at once, so that an error shows in the list."""
    found = sorted((OwnScenario(path) for path in own_scenarios().values()), key=lambda each: each.name.casefold())
    for each in found[:_READ_AT_ONCE]:
        each.scenario()
    return found


def _name_in(path: Path) -> str:
    with suppress(FileError):
        if (name := Document.read(path).root.child("name")) and isinstance(name.value, str):
            return one_line(name.value)
    return printable(path.name)


def about_setup(setup: Setup, note: str, width: int, height: int) -> list[Text]:
    """The player has yet to take a side, so the forecast keeps the secrets of both."""
    chance = round(win_chance(view_for(view_for(State.opening(setup), 0), 1), 0), 2)
    odds = [*odds_bar(setup.terms.sides, (chance, 1 - chance), width), *paragraphs([(_FORECAST, "dim")], width)]
    return briefing(setup, note, odds, width, height)


def set_up_against(screen: Chooser, opponent: str, setup: Setup) -> None:
    players = Players(opponent, damage=setup.terms.damage)

    def about(width: int, height: int) -> list[Text]:
        return about_setup(players.under_their_model(setup), "", width, height)

    screen.app.push_screen(ScenarioSetUp(setup, players, about))

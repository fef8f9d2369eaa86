"""The application: which screen is up, and how it starts and ends."""

import asyncio
import os
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from typing import ClassVar

from rich.console import Console
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from tactical.ai import BOTS
from tactical.battle.decisions import Decision
from tactical.battle.events import Record
from tactical.battle.orders import Order
from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.dice import fresh_seed
from tactical.storage.journal import Game, new_game, resumed_game
from tactical.storage.save_format import Header
from tactical.storage.saves import Save
from tactical.ui.palette import Palette, palette_for
from tactical.ui.screens.battle import BattleScreen
from tactical.ui.screens.menu import Menu
from tactical.ui.screens.replay import ReplayScreen
from tactical.ui.thinking import start_thinker

Opening = Header | Save | None
"""A new battle, a saved one, or the menu."""


class Tactical(App[None]):
    CSS_PATH = "app.tcss"
    TITLE = "Tactical"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self, palette: Palette, opening: Opening = None, watch: bool = False, thinker: Executor | None = None
    ) -> None:
        super().__init__(ansi_color=not palette.tinted)
        self.palette, self.opening, self.watching, self.thinker = palette, opening, watch, thinker
        self.game: Game | None = None

    def on_mount(self) -> None:
        match self.opening:
            case Header():
                self._begin(self.opening)
            case Save() if self.watching:
                self.watch_replay(self.opening.header.setup, self.opening.records, self.opening.notice)
            case Save():
                self.resume_battle(self.opening)
            case None:
                self.show_menu()

    def show_menu(self) -> None:
        self._only(Menu())

    def start_battle(
        self, setup: Setup, players: tuple[str, str], seed: int | None = None, names: tuple[str, str] = ("", "")
    ) -> None:
        self._begin(Header(players=players, names=names, seed=fresh_seed() if seed is None else seed, setup=setup))

    def _begin(self, header: Header) -> None:
        self.game = new_game(header)
        self._only(BattleScreen(self.game, header.setup.terms.briefing, resumed=False))

    def resume_battle(self, save: Save) -> None:
        self.game = resumed_game(save)
        self._only(BattleScreen(self.game, save.notice, resumed=True))

    def watch_replay(self, setup: Setup, records: list[Record], notice: str = "") -> None:
        self.push_screen(ReplayScreen(setup, records, notice))

    def leave(self, screen: Screen[None]) -> None:
        """Go back to whatever opened a screen, which may be the shell."""
        if len(self.screen_stack) > 2:
            screen.dismiss()
        else:
            self.exit()

    async def think(self, bot: str, view: State, decision: Decision) -> Order:
        """A bot's order. If its process has died, a thread gives the same one."""
        with suppress(BrokenExecutor):
            return await asyncio.get_running_loop().run_in_executor(self.thinker, BOTS[bot], view, decision)
        return await asyncio.to_thread(BOTS[bot], view, decision)

    def _only(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)


def run(opening: Opening, watch: bool) -> int:
    """Run the game until the player leaves, and return the exit status."""
    palette = palette_for(Console().color_system, no_colour=bool(os.environ.get("NO_COLOR")))
    with start_thinker() as thinker:
        app = Tactical(palette, opening, watch, thinker)
        app.run()
    if (game := app.game) and game.battle.state.outcome is None:
        print(game.journal.trouble or f"Saved in {game.journal.path}\nContinue with: tactical resume")
    return app.return_code or 0

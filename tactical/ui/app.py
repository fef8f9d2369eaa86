"""The application: which screen is up, and the settings that all screens share.

The engine is slow to import and the menu does not need it, so each screen is imported when it is opened.
"""

import asyncio
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from rich.console import Console
from textual import on
from textual.binding import Binding, BindingType
from textual.screen import Screen

from tactical.play.thinking import Thinker, decide
from tactical.ui.keyboard.repeats import REPEAT_SECONDS
from tactical.ui.look.palette import Palette
from tactical.ui.navigation import OpenSettings, Quit, ReplayBattle, Request, ResumeBattle, ShowMenu, StartBattle
from tactical.ui.terminal import ending_on_signals, report_crash, terminal_palette
from tactical.ui.widgets.base_app import BaseApp
from tactical.ui.widgets.base_screen import CommandScreen

if TYPE_CHECKING:
    from tactical.battle.decisions import Decision
    from tactical.battle.orders import Order
    from tactical.battle.setup import Setup
    from tactical.battle.state import State
    from tactical.play.games import Game
    from tactical.saves.loading import Save
    from tactical.saves.save_format import Header

Opening: TypeAlias = "Header | Save | None"
"""A new battle, a saved one, or the menu."""


class Tactical(BaseApp):
    TITLE = "Tactical"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self, palette: Palette, opening: Opening = None, watch: bool = False, thinker: Thinker | None = None
    ) -> None:
        """The palette is the one that suits the terminal. With no thinker, bots think in a thread."""
        super().__init__(palette)
        # Each palette names colours of its own depth, and nothing should convert them.
        self.console = Console(
            file=self.console.file, color_system="truecolor", force_terminal=True, legacy_windows=False
        )
        self.opening, self.watching, self.thinker = opening, watch, thinker
        self.game: Game | None = None
        self.repeat_seconds = REPEAT_SECONDS
        """For so long after a key has dismissed something, it counts as repeated, and commits nothing."""
        self._floor = 1
        """How many screens stay under a battle."""

    def on_mount(self) -> None:
        if self.opening is None:
            self.show_menu()
        else:
            self._open(self.opening)
        self.call_after_refresh(self._get_ready)

    def _open(self, opening: "Header | Save") -> None:
        from tactical.saves.loading import Save

        if not isinstance(opening, Save):
            self._begin(opening)
        elif self.watching:
            from tactical.ui.replay.screen import ReplayScreen

            self.push_screen(ReplayScreen(opening))
        else:
            self.resume_battle(opening)

    def _get_ready(self) -> None:
        """While the player reads the first screen."""
        if self.preferences.trouble and isinstance(self.screen, CommandScreen):
            self.screen.announce(self.preferences.trouble)
        if self.thinker and not self.watching:
            self.thinker.wake()
            Thread(target=import_module, args=["tactical.ui.battle.screen"]).start()

    @on(Request)
    def _grant(self, request: Request) -> None:
        if request.asker is not self.screen:
            return
        match request:
            case StartBattle():
                self.start_battle(request.setup, request.players, request.seed, request.names, request.over)
            case ResumeBattle():
                self.resume_battle(request.save)
            case ReplayBattle():
                from tactical.ui.replay.screen import ReplayScreen

                self.push_screen(ReplayScreen(request.save))
            case OpenSettings():
                from tactical.ui.menu.settings import SettingsScreen

                self.push_screen(SettingsScreen())
            case ShowMenu():
                self.show_menu()
            case Quit():
                self.stop_playing()

    def show_menu(self) -> None:
        """Or whatever a battle was started over."""
        from tactical.ui.menu.main import Menu

        if self._floor > 1:
            self.stop_playing()
        else:
            self._only(Menu())

    def start_battle(
        self,
        setup: "Setup",
        players: tuple[str, str],
        seed: int | None = None,
        names: tuple[str, str] = ("", ""),
        over: bool = False,
    ) -> None:
        """A battle that is started `over` the present screens comes back to them."""
        from tactical.dice import fresh_seed
        from tactical.saves.save_format import Header

        if over:
            self._floor = len(self.screen_stack)
        self._begin(Header(players=players, names=names, seed=fresh_seed() if seed is None else seed, setup=setup))

    def _begin(self, header: "Header") -> None:
        from tactical.play.games import new_game
        from tactical.ui.battle.screen import BattleScreen

        self.game = new_game(header)
        self._only(BattleScreen(self.game, header.setup.terms.briefing, resumed=False))

    def resume_battle(self, save: "Save") -> None:
        from tactical.play.games import resumed_game
        from tactical.ui.battle.screen import BattleScreen

        self.game = resumed_game(save)
        self._only(BattleScreen(self.game, save.notice, resumed=True))

    def leave(self, screen: Screen[None]) -> None:
        """Go back to whatever opened a screen, which may be the shell."""
        if len(self.screen_stack) > 2:
            screen.dismiss()
        else:
            self.exit()

    def stop_playing(self) -> None:
        """Quit a battle: to the screens that it was started over, or else to the shell."""
        if self._floor == 1:
            self.exit()
        else:
            self._clear()
            self._floor = 1

    async def think(self, bot: str, view: "State", decision: "Decision") -> "Order":
        if self.thinker:
            return await self.thinker.order(bot, view, decision)
        return await asyncio.to_thread(decide, bot, view, decision)

    def _only(self, screen: Screen[None]) -> None:
        self._clear()
        self.push_screen(screen)

    def _clear(self) -> None:
        while len(self.screen_stack) > self._floor:
            self.pop_screen()


def run(opening: Opening, watch: bool) -> int:
    """Run the game until the player leaves, and return the exit status."""
    thinker = Thinker()
    app = Tactical(terminal_palette(), opening, watch, thinker)
    try:
        with ending_on_signals(app):
            app.run()
    finally:
        thinker.stop()
    if app.crash:
        report_crash(app.crash)
    if (game := app.game) and game.battle.state.outcome is None:
        print(game.journal.farewell())
    return 1 if app.crash else app.return_code or 0

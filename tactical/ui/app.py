"""The application: which screen is up, and the game that is being played.

The engine is slow to import and the menu does not need it, so each screen is imported when it is opened.
"""

import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import replace
from functools import partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from textual import on
from textual.binding import Binding, BindingType

from tactical.play.thinking import Thinker
from tactical.ui.look.palette import Palette
from tactical.ui.navigation import (
    FightForKeeps,
    HostBattle,
    OpenRun,
    OpenSettings,
    Quit,
    Rematch,
    ReplayBattle,
    Request,
    ResumeBattle,
    ShowMenu,
    StartBattle,
)
from tactical.ui.terminal import ending_on_signals, report_crash, terminal_palette
from tactical.ui.widgets.base_app import BaseApp
from tactical.ui.widgets.base_screen import CommandScreen

if TYPE_CHECKING:
    from tactical.campaign.run_file import RunFile
    from tactical.play.games import Game
    from tactical.saves.loading import Save
    from tactical.saves.save_format import Header
    from tactical.ui.hosted.hosting import Hosting

Opening: TypeAlias = "Header | Save | Hosting | RunFile | None"
"""A new battle, a saved one, a hosted one, a campaign's run, or the menu."""
_BRANCHED = "This is a new battle from that point, with fresh dice. The original is kept as it was."


class Tactical(BaseApp):
    TITLE = "Tactical"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self, palette: Palette, opening: Opening = None, watch: bool = False, thinker: Thinker | None = None
    ) -> None:
        """The palette is the one that suits the terminal. With no thinker, bots think in a thread."""
        super().__init__(palette)
        self.opening, self.watching, self.thinker = opening, watch, thinker
        self.game: Game | None = None
        self.hosting: Hosting | None = None
        self._floor = 1
        """How many screens stay under a battle."""

    def on_mount(self) -> None:
        if self.opening is None:
            self._show_menu()
        else:
            self._open(self.opening)
        self.call_after_refresh(self._get_ready)

    async def on_unmount(self) -> None:
        if self.hosting:
            self.hosting.reception.close()
            await self.hosting.reception.closed()

    def _open(self, opening: "Header | Save | Hosting | RunFile") -> None:
        from tactical.saves.loading import Save
        from tactical.saves.save_format import Header

        if isinstance(opening, Header):
            self._begin(opening)
        elif not isinstance(opening, Save):
            from tactical.campaign.run_file import RunFile

            if isinstance(opening, RunFile):
                self._show_run(opening)
            else:
                self._host(opening)
        elif self.watching:
            self._replay(opening)
        elif any(opening.header.tickets):
            self._offer_to_host(opening)
        else:
            self._resume(opening, opening.header.players)

    def _get_ready(self) -> None:
        """While the player reads the first screen."""
        if self.preferences.trouble and isinstance(self.screen, CommandScreen):
            self.screen.announce(self.preferences.trouble)
        if self.thinker and not self.watching:
            self.thinker.wake()
            Thread(target=import_module, args=["tactical.ui.battle.screen"]).start()

    @on(Request)
    def _grant(self, request: Request) -> None:
        if self.is_ending or request.asker is not self.screen:
            return
        match request:
            case StartBattle():
                self._leave_battle(partial(self._start, request))
            case FightForKeeps():
                self._fight_for_keeps(request)
            case OpenRun():
                self._open_run(request)
            case HostBattle():
                self._start_hosting(request)
            case Rematch() if self.hosting:
                self._leave_battle(partial(self._host_again, self.hosting, request.swapped), rematch=True)
            case ResumeBattle() if any(request.save.header.tickets) and not request.here:
                self._offer_to_host(request.save)
            case Rematch() if self.game and not self.game.for_keeps:
                header = self.game.header
                again = StartBattle(request.asker, header.setup, header.players, names=header.names)
                if request.swapped:
                    again.players, again.names = header.players[::-1], header.names[::-1]
                self._leave_battle(partial(self._start, again))
            case ResumeBattle():
                self._leave_battle(partial(self._resume, request.save, request.save.header.players))
            case ReplayBattle():
                self._replay(request.save)
            case OpenSettings():
                from tactical.ui.menu.settings import SettingsScreen

                self.push_screen(SettingsScreen())
            case ShowMenu() | Quit() if self._floor > 1:
                self._leave_battle(self._back_to_the_floor)
            case ShowMenu():
                self._leave_battle(self._show_menu)
            case Quit():
                self._leave_battle(self.exit)

    async def action_quit(self) -> None:
        """Ctrl+C and Ctrl+Q."""
        self._leave_battle(self.exit)

    def _leave_battle(self, go_on: Callable[[], None], rematch: bool = False) -> None:
        """Every way out of a battle comes through here. The player is warned if a guest is still in it."""
        if self.hosting:
            self.hosting.ask_before_leaving(self, partial(self._leave_once_saved, go_on), rematch)
        else:
            self._leave_once_saved(go_on)

    def _leave_once_saved(self, go_on: Callable[[], None]) -> None:
        """If the disk has not taken it all, the player is warned."""
        journal = self.game.journal if self.game else None
        if journal and journal.refusal:
            journal.write()
        if not (journal and journal.refusal):
            go_on()
            return
        from tactical.ui.battle.unsaved import UnsavedWarning

        if not isinstance(self.screen, UnsavedWarning):
            self.push_screen(UnsavedWarning(journal, go_on))

    def _show_menu(self) -> None:
        from tactical.ui.menu.main import Menu

        self._clear()
        self.push_screen(Menu())

    def _back_to_the_floor(self) -> None:
        self._clear()
        self._floor = 1

    def _start(self, request: StartBattle) -> None:
        from tactical.dice import fresh_seed
        from tactical.saves.save_format import Header

        if request.over:
            self._floor = len(self.screen_stack)
        seed = fresh_seed() if request.seed is None else request.seed
        self._begin(Header(players=request.players, names=request.names, seed=seed, setup=request.setup))

    def _begin(self, header: "Header") -> None:
        from tactical.play.games import new_game

        self._clear()
        header = replace(header, unaided=self.preferences.settings.suggestions != "always")
        self._sit_down(new_game(header, self.thinker), header.setup.terms.briefing, resumed=False)

    def _resume(self, save: "Save", players: tuple[str, str]) -> None:
        """First the player chooses a stand-in for each bot that this release lacks."""
        from tactical.play.games import resumed_game, unplayable_sides
        from tactical.ui.battle.stand_in import StandInScreen

        if not (sides := unplayable_sides(players)):
            self._clear()
            notice = _BRANCHED if save.content is None and save.header.origins else save.notice
            self._sit_down(resumed_game(save, self.thinker, players), notice, resumed=True)
            return
        side = sides[0]

        def chosen(player: str) -> None:
            self.pop_screen()
            self._resume(save, (players[0], player) if side else (player, players[1]))

        self.push_screen(StandInScreen(players[side], save.header.setup.terms.sides[side], chosen))

    def _sit_down(self, game: "Game", notice: str, resumed: bool) -> None:
        from tactical.play.seats import seats_at_one_keyboard
        from tactical.ui.battle.screen import BattleScreen

        self.game = game
        self.push_screen(BattleScreen(seats_at_one_keyboard(game), notice, resumed))

    def _open_run(self, request: OpenRun) -> None:
        from tactical.campaign.run_file import RunFile
        from tactical.files.finding import FileError

        try:
            self._show_run(RunFile(request.path))
        except FileError as error:
            if isinstance(self.screen, CommandScreen):
                self.screen.announce(str(error))

    def _show_run(self, file: "RunFile") -> None:
        from tactical.ui.campaign.sector_map import SectorMap

        self.push_screen(SectorMap(file))

    def _fight_for_keeps(self, request: FightForKeeps) -> None:
        from tactical.play.games import game_for_keeps

        self._floor, resumed = len(self.screen_stack), request.save is not None
        self._sit_down(game_for_keeps(request.journal, request.save, self.thinker), request.notice, resumed)

    def _offer_to_host(self, save: "Save") -> None:
        from tactical.ui.hosted.set_up import HostSetUp

        self.push_screen(HostSetUp(save))

    def _start_hosting(self, request: HostBattle) -> None:
        from tactical.files.finding import FileError
        from tactical.ui.hosted.hosting import Hosting

        try:
            hosting = Hosting(
                request.opening, request.players, request.names, request.address, request.port, self.thinker
            )
        except FileError as error:
            if isinstance(self.screen, CommandScreen):
                self.screen.announce(str(error))
            return
        self._clear()
        self._host(hosting)

    def _host(self, hosting: "Hosting") -> None:
        hosting.reception.open()
        self.hosting, self.game = hosting, hosting.game
        self.push_screen(hosting.hosts_screen())

    def _host_again(self, hosting: "Hosting", swapped: bool) -> None:
        self.hosting = None  # so that its guests stay
        self._clear()
        hosting.rematch(swapped)
        self.hosting, self.game = hosting, hosting.game
        self.push_screen(hosting.hosts_screen())

    def _replay(self, save: "Save") -> None:
        from tactical.ui.replay.screen import ReplayScreen

        self.push_screen(ReplayScreen(save))

    def _clear(self) -> None:
        """Close the game, and every screen above the floor."""
        while len(self.screen_stack) > self._floor:
            self.pop_screen()
        if self.hosting:
            self.hosting.reception.close()
            self.hosting = None
        if self.game:
            self.game.close()
            self.game = None


def run(opening: Opening, watch: bool, thinker: Thinker | None = None) -> int:
    """Run the game until the player leaves, and return the exit status."""
    thinker = thinker or Thinker()
    app = Tactical(terminal_palette(), opening, watch, thinker)
    try:
        # A guest's app that ends after this one would put back the streams that it found, which are this one's.
        with ending_on_signals(app), redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
            app.run()
    finally:
        thinker.stop()
    if app.crash:
        report_crash(app.crash)
    if app.hosting:
        app.hosting.say_farewell()
    elif (game := app.game) and game.for_keeps and game.journal and not game.journal.refusal:
        print("The run is saved. Continue with: tactical campaign play")
    elif (game := app.game) and game.journal and (game.battle.state.outcome is None or game.journal.refusal):
        print(game.journal.farewell())
    return 1 if app.crash else app.return_code or 0

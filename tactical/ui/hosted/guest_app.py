"""A guest's app. It holds their place at the table, and can open nothing but what is listed here."""

import io
from functools import partial
from typing import Any, ClassVar

from rich.console import Console
from textual import events, on
from textual.binding import Binding, BindingType

from tactical.hosting import limits
from tactical.hosting.line import Line
from tactical.hosting.table import Place
from tactical.settings.options import Settings
from tactical.ui.board.log import LogPage
from tactical.ui.help.screen import HelpScreen
from tactical.ui.hosted.chat import ChatScreen
from tactical.ui.hosted.guest_result import GuestResult
from tactical.ui.hosted.menu import HostedMenu
from tactical.ui.hosted.screen import HostedScreen
from tactical.ui.hosted.ssh_driver import SshDriver
from tactical.ui.look.palette import Palette, palette_for
from tactical.ui.menu.settings import SettingsScreen
from tactical.ui.navigation import OpenSettings, Quit, Request
from tactical.ui.review.on_the_map import TurningPointScreen
from tactical.ui.widgets.base_app import BaseApp
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.page import Page
from tactical.ui.widgets.preferences import UnsavedPreferences

SCREENS: dict[type[CommandScreen], tuple[str, ...]] = {
    HostedScreen: ("chat",),
    HostedMenu: (),
    ChatScreen: (),
    Page: (),
    LogPage: (),
    HelpScreen: (),
    SettingsScreen: (),
    GuestResult: ("on_the_map",),
    TurningPointScreen: ("compare",),
}
"""These classes exactly, each with the commands of its `OWN_KEYS` that a guest may give. Nothing that is listed may
read or write a file, or show more than the guest's seat gives."""


class GuestApp(BaseApp):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, place: Place, line: Line, settings: Settings) -> None:
        palette = _palette_of(line)
        super().__init__(palette, UnsavedPreferences(palette, settings))
        self.place, self.battle = place, HostedScreen(place, partial(GuestResult, place))
        self.driver_class = partial(SshDriver, line)  # type: ignore[assignment]
        self.leave_the_streams_alone()

    def on_mount(self) -> None:
        self.push_screen(self.battle)

    def push_screen(self, screen: Any, *arguments: Any, **options: Any) -> Any:
        if type(screen) in SCREENS:
            return super().push_screen(screen, *arguments, **options)
        if isinstance(self.screen, CommandScreen):
            self.screen.announce("Only the host can open that.")
        return None

    def allows(self, screen: Any, command: str) -> bool:
        return command in SCREENS[type(screen)] or command not in screen.OWN_KEYS.values()

    @on(Request)
    def _grant(self, request: Request) -> None:
        if self.is_ending or request.asker is not self.screen:
            return
        if isinstance(request, OpenSettings):
            self.push_screen(SettingsScreen())
        elif isinstance(request, Quit):
            self.exit()

    async def on_event(self, event: events.Event) -> None:
        """On a slow host, even keys within the limit could pile up."""
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if not (is_input and len(self._input) >= limits.KEYS.at_once):
            await super().on_event(event)


def _palette_of(line: Line) -> Palette:
    environment = line.environment
    colours = Console(file=io.StringIO(), force_terminal=True, legacy_windows=False, _environ=environment).color_system
    return palette_for(colours, no_colour=bool(environment.get("NO_COLOR")))

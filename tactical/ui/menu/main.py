"""The menu. It is the first thing drawn, so it imports a screen, or reads a file, only when that is chosen."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tactical.campaign.folders import last_played, unfinished_runs
from tactical.saves.folders import has_unfinished_save, own_saves
from tactical.ui.look.text import Command, Hint, cell, centred, row
from tactical.ui.navigation import OpenRun, Quit, ResumeBattle
from tactical.ui.tutorial.progress import passed_lessons
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList, Heading, ListRow
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows

_WIDTH = 72
_LABEL = 14
_SPACED_FROM = 44
"""On a screen this tall, the doors have gaps between them."""
_TITLE = (
    "▀█▀ ▄▀▀▄ ▄▀▀▀ ▀█▀ █ ▄▀▀▀ ▄▀▀▄ █   ",
    " █  █▄▄█ █     █  █ █    █▄▄█ █   ",
    " █  █  █ ▀▄▄▄  █  █ ▀▄▄▄ █  █ █▄▄▄",
)
_HINTS = (
    Hint("↑↓", "choose", "up down"),
    Hint("Enter", "go", "accept"),
    Hint("q", "quit", "quit"),
    Hint("?", "help", "help"),
)


class Door(NamedTuple):
    label: str
    about: str
    screen: str = ""
    """What makes the screen behind it, as `module:name` under `tactical.ui`."""
    shortcut: str = ""
    """The command that opens it from anywhere in the list."""


_CONTINUE = Door("Continue", "Go back to your last battle or campaign.")
_QUIT = Door("Quit", "Battles save themselves as they go.", shortcut="quit")
_TUTORIAL = Door("Tutorial", "Learn to fly and fight in seven short lessons.", "tutorial.lessons_screen:Lessons")
_PLAYING = (
    _TUTORIAL,
    Door("Scenarios", "Set battles, each built round one idea.", "menu.scenarios:ScenarioList"),
    Door("Campaign", "Seven battles with one fleet, whose scars last.", "campaign.campaigns:CampaignList"),
    Door("Skirmish", "A fresh, fair battle, or two fleets of your choosing.", "menu.skirmish:SkirmishScreen"),
    Door("Hot-seat", "Two players at this keyboard.", "menu.scenarios:HotSeatList"),
    Door("Host", "Play a friend who is elsewhere. They need only ssh.", "hosted.host_list:HostList"),
    Door("Replays", "Watch a saved battle, or take command part-way.", "menu.saves:SavesBrowser"),
    Door("Shipyard", "Design a ship of your own, and try it.", "shipyard.screen:Shipyard"),
)
_LOOKING_UP = (
    Door("Equipment", "Every weapon, defense and sensor.", "help.reference:reference_pages", "reference"),
    Door("Settings", "Colours, animation and keys.", "menu.settings:SettingsScreen", "settings"),
    Door("Help", "The round, the keys and the map.", "help.screen:HelpScreen", "help"),
    _QUIT,
)


def _doors() -> list[Door]:
    doors = [*_PLAYING, *_LOOKING_UP]
    return [_CONTINUE, *doors] if has_unfinished_save() or any(unfinished_runs()) else doors


class Menu(CommandScreen):
    def __init__(self) -> None:
        super().__init__()
        self.list = ChoiceList(one_click=True)
        self.doors = _doors()

    def compose(self) -> ComposeResult:
        yield Horizontal(Vertical(Rows(self.palette, "title"), self.list, id="page"))
        yield Rows(self.palette, "keys")

    def on_mount(self) -> None:
        has_played = self.doors[0] is _TUTORIAL and (passed_lessons() or own_saves())
        self.list.show(self._listed(), cursor=1 if has_played else 0)

    def on_screen_resume(self) -> None:
        """A save may have been made or deleted meanwhile."""
        chosen, self.doors = self.doors[self.list.cursor], _doors()
        self.list.show(self._listed(), self.doors.index(chosen) if chosen in self.doors else 0)
        self.redraw()

    def obey(self, command: Command) -> None:
        if command.name in ("accept", "commit", "right", "row"):
            self._open(self.doors[self.list.cursor])
        elif door := next((each for each in self.doors if each.shortcut == command.name), None):
            self._open(door)
        else:
            self.list.obey(command)

    def redraw(self) -> None:
        width, height = self.size
        self.list.show(self._listed())
        title = [centred(row((line, "first_side")), _WIDTH) for line in _TITLE]
        title += [centred(row(("Starship combat on a hex map", "dim")), _WIDTH), row()]
        above = [row()] * ((height - 1 - len(title) - len(self.list.rows)) * 2 // 5)
        self.rows("title").styles.height = len(above) + len(title)
        self.rows("title").show(above + title)
        self.rows("keys").show([keys_bar(_HINTS, width)])

    def _listed(self) -> Sequence[ListRow]:
        rows: list[ListRow] = []
        for door in self.doors:
            if door is _LOOKING_UP[0] or self.size.height >= _SPACED_FROM:
                rows.append(Heading())
            rows.append(partial(self._row, door))
        return rows

    def _row(self, door: Door, width: int) -> Text:
        tone = "text" if door is self.doors[self.list.cursor] else "dim"
        return row(" ", cell((door.label, "strong"), _LABEL), (door.about, tone))

    def _open(self, door: Door) -> None:
        if door is _QUIT:
            self.post_message(Quit(self))
        elif door is _CONTINUE:
            self._continue()
        else:
            module, name = door.screen.split(":")
            self.app.push_screen(getattr(import_module(f"tactical.ui.{module}"), name)())

    def _continue(self) -> None:
        """If no save will open, the browser says why."""
        from tactical.saves.loading import latest_unfinished
        from tactical.ui.menu.saves import SavesBrowser

        save, run = latest_unfinished(), next(unfinished_runs(), None)
        if run and (save is None or last_played(run) > save.path.stat().st_mtime_ns):
            self.post_message(OpenRun(self, run))
        elif save:
            self.post_message(ResumeBattle(self, save))
        else:
            self.app.push_screen(SavesBrowser())

"""The menu. It is the first thing drawn, so it imports a screen, or reads a file, only when that is chosen."""

from importlib import import_module
from typing import NamedTuple

from textual.app import ComposeResult

from tactical.saves.folders import has_unfinished_save, own_saves
from tactical.ui.look.text import Command, Hint, cell, centred, clickable, row, selectable
from tactical.ui.tutorial.progress import passed_lessons
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows

_WIDTH = 72
_LABEL = 14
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


_CONTINUE = Door("Continue", "Go back to your last battle.")
_QUIT = Door("Quit", "Battles save themselves as they go.", shortcut="quit")
_TUTORIAL = Door("Tutorial", "Learn to fly and fight in five short lessons.", "tutorial.lessons_screen:Lessons")
_PLAYING = (
    _TUTORIAL,
    Door("Scenarios", "Set battles, each built round one idea.", "menu.scenarios:ScenarioList"),
    Door("Skirmish", "A fresh, fair battle, or two fleets of your choosing.", "menu.skirmish:SkirmishScreen"),
    Door("Hot-seat", "Two players at this keyboard.", "menu.scenarios:HotSeatList"),
    Door("Replays", "Watch a saved battle, or take command part-way.", "menu.saves:SavesBrowser"),
    Door("Shipyard", "Design a ship of your own, and try it.", "shipyard.screen:Shipyard"),
)
_LOOKING_UP = (
    Door("Equipment", "Every weapon, defense and sensor.", "help.reference:reference_pages", "reference"),
    Door("Settings", "Colours, animation and keys.", "menu.settings:SettingsScreen", "settings"),
    Door("Help", "The round, the keys and the map.", "help.screen:HelpScreen", "help"),
    _QUIT,
)


class Menu(CommandScreen):
    def __init__(self) -> None:
        super().__init__()
        self.doors: list[Door] = []
        self._list_doors()
        self.selected = int(self.doors[0] is _TUTORIAL and bool(passed_lessons() or own_saves()))

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "body")
        yield Rows(self.palette, "keys")

    def on_screen_resume(self) -> None:
        """A save may have been made or deleted meanwhile."""
        chosen = self.doors[self.selected]
        self._list_doors()
        self.selected = self.doors.index(chosen) if chosen in self.doors else 0
        self.redraw()

    def obey(self, command: Command) -> None:
        match command:
            case Command("up" | "down" as way):
                self.selected = (self.selected + (1 if way == "down" else -1)) % len(self.doors)
            case Command("home" | "end" as way):
                self.selected = 0 if way == "home" else len(self.doors) - 1
            case Command("accept" | "commit" | "right"):
                self._open(self.doors[self.selected])
            case Command("row", int(number)):
                self.selected = number
                self._open(self.doors[number])
            case Command(name):
                for door in self.doors:
                    if door.shortcut == name:
                        self._open(door)

    def redraw(self) -> None:
        width, height = self.size
        rows = [centred(row((line, "first_side")), _WIDTH) for line in _TITLE]
        rows += [centred(row(("Starship combat on a hex map", "dim")), _WIDTH), row()]
        for number, door in enumerate(self.doors):
            chosen = number == self.selected
            line = row(" ", cell((door.label, "strong"), _LABEL), (door.about, "text" if chosen else "dim"))
            rows += [row()] * (door is _LOOKING_UP[0] or height >= 44)
            rows.append(clickable(selectable(line, chosen, _WIDTH), "row", number))
        above = [row()] * ((height - 1 - len(rows)) * 2 // 5)
        self.rows("body").show([*above, *(row(" " * ((width - _WIDTH) // 2), each) for each in rows)])
        self.rows("keys").show([keys_bar(_HINTS, width)])

    def _list_doors(self) -> None:
        self.doors = [*[_CONTINUE] * has_unfinished_save(), *_PLAYING, *_LOOKING_UP]

    def _open(self, door: Door) -> None:
        if door is _QUIT:
            self.app.exit()
        elif door is _CONTINUE:
            self._continue()
        else:
            module, name = door.screen.split(":")
            self.app.push_screen(getattr(import_module(f"tactical.ui.{module}"), name)())

    def _continue(self) -> None:
        """If no save will open, the browser says why."""
        from tactical.saves.loading import latest_unfinished
        from tactical.ui.menu.saves import SavesBrowser

        if save := latest_unfinished():
            self.tactical.resume_battle(save)
        else:
            self.app.push_screen(SavesBrowser())

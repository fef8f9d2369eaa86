"""The settings: how the game looks, suggestions, and which key gives which command. Each change is saved at once."""

from dataclasses import replace
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tactical.files.finding import FileError
from tactical.settings.options import CHOICES, DEFAULT_KEYS, NAMED_KEYS, Settings
from tactical.ui.keyboard import keys
from tactical.ui.look.text import Command, Hint, cell, clickable, row, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList, Heading
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows

_WIDTH = 76
_ABOUT = {
    "suggestions": "Whether each step opens with the captain's orders, shows them when you ask, or never does. A win "
    "without any is marked as unaided.",
    "colours": "Auto follows the terminal, and NO_COLOR. If the colours look wrong, try fewer.",
    "glyphs": "ASCII suits a font that lacks the arrows and blocks, or draws them double width.",
    "animation": "How long moves, shots and explosions take. Any key skips them.",
    "zoom": "Auto fits the map to each step. Any other choice holds until you zoom.",
}
_COMMANDS = {
    "commit": "Commit the step; play or pause",
    "accept": "Accept; choose",
    "next_ship": "Next ship",
    "previous_ship": "Previous ship",
    "suggest": "Next suggestion",
    "undo": "Undo",
    "up": "Up; plot a hex ahead",
    "down": "Down; take a step back",
    "left": "Left; turn to port",
    "right": "Right; turn to starboard",
    "more": "More; faster",
    "less": "Fewer; slower",
    "hold": "Hold course, or hold fire",
    "erase": "Take a step back",
    "roll": "Roll",
    "loop": "Loop",
    "check": "Jink or push",
    "sling": "A planet's free turn",
    "half": "Side to lie on, in an enemy's hex",
    "facing": "Guns to face, in an enemy's hex",
    "shake_off": "Fight a tractor, or submit",
    "mode": "Fire mode",
    "all_on_one": "Aim the ship at one target",
    "fleet_on_one": "Aim the fleet at one target",
    "power": "Stop at every step until the next power phase",
    "stop_always": "Stop at every phase",
    "hand_over": "Hand a ship to its captain",
    "run_on": "Run on to contact",
    "yes": "Yes",
    "zoom_in": "Zoom in",
    "zoom_out": "Zoom out",
    "centre": "Centre the map",
    "cursor": "Hex cursor",
    "arcs": "Show another mount's arcs",
    "danger": "Shade the map by danger",
    "study": "Study the next enemy",
    "sheet": "Ship sheets",
    "log": "Log",
    "reference": "Equipment",
    "viewpoint": "Whose view, in a replay",
    "step_back": "Back an event",
    "step_on": "On an event",
    "round_back": "Back a round",
    "round_on": "On a round",
    "page_up": "Back a page",
    "page_down": "On a page",
    "home": "To the start",
    "end": "To the end",
    "settings": "Settings",
    "help": "Help",
    "quit": "Save and quit",
}
_RESET = "reset"
_LINES = [*CHOICES, *DEFAULT_KEYS, _RESET]
_SAMPLE = (
    *((" A↗", "first_counter"), "   ", ("↙1 ", "second_counter")),
    *(("  «4", "second_side"), ("  ~ ~", "tractor"), ("  ≈", "network"), ("  ○", "good")),
    *(("  ■■", "sound"), ("◧", "warning"), ("×", "bad"), ("  ███▒", "first_side"), ("····", "dim")),
)


class SettingsScreen(CommandScreen):
    def __init__(self) -> None:
        super().__init__()
        self.list = ChoiceList(wraps=False, one_click=True)
        self.listening = False
        """For the key to give the highlighted command."""
        self.message = ""

    def compose(self) -> ComposeResult:
        yield Rows(self.palette, "top")
        yield Horizontal(Vertical(self.list, Rows(self.palette, "foot"), id="page"))
        yield Rows(self.palette, "keys")

    def on_mount(self) -> None:
        before = self.settings
        self.preferences.reread()
        if self.settings != before:
            self.restyle_every_screen()
        self.message = self.preferences.trouble

    @property
    def line(self) -> str:
        return _LINES[self.list.cursor]

    def on_key(self, event: events.Key) -> None:
        if self.listening and not self.cramped:
            event.prevent_default().stop()
            key = keys.key_pressed(event.key, event.character)
            if key in NAMED_KEYS or len(key) == 1:
                self._give(self.line, key)
            elif key != "escape":
                self.message = "Not every terminal passes that key on. Choose a plain one."
            self.listening = False
            self.redraw()

    def obey(self, command: Command) -> None:
        self.message, was_listening, self.listening = "", self.listening, False
        match command:
            case Command("choice", str(value)):
                self._choose(value)
            case Command("left" | "right" as name) if self.line in CHOICES:
                self._cycle(1 if name == "right" else -1)
            case Command("row") if self.line not in CHOICES:
                self._open()
            case Command("accept" | "commit"):
                self._open()
            case Command("erase") if self.line in DEFAULT_KEYS:
                self._give(self.line, DEFAULT_KEYS[self.line])
            case Command("back" | "quit" | "settings") if not was_listening:
                self.leave()
            case _:
                self.list.obey(command)

    def _open(self) -> None:
        if self.line in CHOICES:
            self._cycle(1)
        elif self.line == _RESET:
            self._keep(replace(self.settings, keys={}), "Every command is on its default key.")
        else:
            self.listening = True

    def _cycle(self, by: int) -> None:
        choices = CHOICES[self.line]
        self._choose(choices[(choices.index(getattr(self.settings, self.line)) + by) % len(choices)])

    def _choose(self, value: str) -> None:
        self._keep(replace(self.settings, **{self.line: value}))  # type: ignore[arg-type]

    def _give(self, command: str, key: str) -> None:
        now = {each: self.preferences.keys.key_of(each) for each in DEFAULT_KEYS}
        rival = next((each for each, held in now.items() if held == key and each != command), None)
        said = f"'{_COMMANDS[rival]}' had that key, and takes {keys.spelled(now[command])}." if rival else ""
        now |= {command: key} | ({rival: now[command]} if rival else {})
        changed = {each: held for each, held in now.items() if held != DEFAULT_KEYS[each]}
        self._keep(replace(self.settings, keys=changed), said)

    def _keep(self, settings: Settings, said: str = "") -> None:
        try:
            kept = self.preferences.keep(settings)
        except FileError as error:
            self.message = f"{error} They hold until you quit."
        else:
            self.message = f"The file as you wrote it is kept as {kept.name}." if kept else said
        self.restyle_every_screen()

    def redraw(self) -> None:
        self.set_focus(None if self.listening else self.list)  # the list would take its own keys
        *look, suggestions = (self._choice_row(setting) for setting in CHOICES)
        sample = Heading(row("  ", cell(("Sample", "dim"), 13), *_SAMPLE))
        commands = [partial(self._key_row, command) for command in DEFAULT_KEYS]
        reset = row(" Put every key back to its default")
        self.list.show(
            [Heading("LOOK"), *look, sample, Heading("PLAY"), suggestions, Heading("KEYS"), *commands, reset]
        )
        foot = wrapped((self.message, "warning") if self.message else (self._about(), "dim"), _WIDTH - 2)[:5]
        self.rows("foot").styles.height = 1 + max(2, len(foot))
        self.rows("foot").show([row(("─" * _WIDTH, "rule")), *(row("  ", each) for each in foot)])
        self.rows("top").show([row((" SETTINGS ", "current"))])
        self.rows("keys").show([keys_bar(self._hints(), self.size.width)])

    def _choice_row(self, setting: str) -> Text:
        now = getattr(self.settings, setting)
        choices = (
            clickable((f"[{each}]", "key") if each == now else (f" {each} ", "dim"), "choice", each)
            for each in CHOICES[setting]
        )
        return row(" ", cell(setting.capitalize(), 12), row(" ").join(choices))

    def _key_row(self, command: str, width: int) -> Text:
        key = (self.preferences.keys.label(command), "key")
        if self.listening and command == self.line:
            key = ("press a key", "current")
        changed = f"default {keys.spelled(DEFAULT_KEYS[command])}" if command in self.settings.keys else ""
        return row(" ", cell(key, 13), cell(_COMMANDS[command], 40), (changed, "dim"))

    def _about(self) -> str:
        if self.line in DEFAULT_KEYS:
            return f"A key that is taken is swapped. This command is kept as '{self.line}' {self.preferences.where}"
        return _ABOUT.get(self.line, f"The settings are kept {self.preferences.where}")

    def _hints(self) -> list[Hint]:
        if self.listening:
            return [Hint("Esc", "keep the present key", "back")]
        if self.line in CHOICES:
            changing = [Hint("←→", "change", "left right")]
        elif self.line == _RESET:
            changing = [Hint("Enter", "put them back", "accept")]
        else:
            changing = [Hint("Enter", "change the key", "accept"), Hint("Backspace", "default", "erase")]
        return [Hint("↑↓", "choose", "up down"), *changing, Hint("Esc", "close", "back")]

"""The player's settings, kept in a YAML file that may be edited by hand."""

from dataclasses import dataclass, field
from pathlib import Path

from tactical.files.home import home_folder

VERSION = 1
CHOICES = {
    "colours": ("auto", "true", "256", "16", "none"),
    "glyphs": ("unicode", "ascii"),
    "animation": ("normal", "fast", "off", "slow"),
    "zoom": ("auto", "overview", "tactical", "close"),
    "suggestions": ("always", "on-request", "never"),
}
"""The first of each is the default."""
NAMED_KEYS = (
    *("space", "enter", "tab", "shift+tab", "backspace", "delete", "insert", "home", "end", "pageup", "pagedown"),
    *("up", "down", "left", "right"),
    *(f"f{number}" for number in range(1, 13)),
)
"""A command's key is one of these, or any one character."""
DEFAULT_KEYS = {
    "commit": "space",
    "accept": "enter",
    "next_ship": "tab",
    "previous_ship": "shift+tab",
    "suggest": "n",
    "undo": "u",
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "more": "+",
    "less": "-",
    "hold": "h",
    "erase": "backspace",
    "roll": "r",
    "loop": "o",
    "check": "j",
    "sling": "g",
    "half": "d",
    "facing": "f",
    "shake_off": "k",
    "mode": "m",
    "all_on_one": "t",
    "fleet_on_one": "T",
    "power": "w",
    "stop_always": "p",
    "hand_over": "H",
    "run_on": "R",
    "yes": "y",
    "zoom_in": "z",
    "zoom_out": "Z",
    "centre": "c",
    "cursor": "x",
    "arcs": "a",
    "danger": "!",
    "study": "s",
    "sheet": "i",
    "log": "l",
    "reference": "e",
    "viewpoint": "v",
    "step_back": ",",
    "step_on": ".",
    "round_back": "[",
    "round_on": "]",
    "page_up": "pageup",
    "page_down": "pagedown",
    "home": "home",
    "end": "end",
    "settings": "S",
    "help": "?",
    "quit": "q",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    colours: str = "auto"
    glyphs: str = "unicode"
    animation: str = "normal"
    zoom: str = "auto"
    suggestions: str = "always"
    keys: dict[str, str] = field(default_factory=dict)
    """The commands that are not on their default keys."""


def settings_path() -> Path:
    return home_folder() / "settings.yaml"

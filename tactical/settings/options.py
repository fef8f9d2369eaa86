"""The player's settings, kept in a YAML file that may be edited by hand."""

import os
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from shutil import copyfile

from tactical.files.finding import FileError
from tactical.files.home import home_folder

VERSION = 1
CHOICES = {
    "colours": ("auto", "true", "256", "16", "none"),
    "glyphs": ("unicode", "ascii"),
    "animation": ("normal", "fast", "off", "slow"),
    "zoom": ("auto", "overview", "tactical", "close"),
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
    "yes": "y",
    "zoom_in": "z",
    "zoom_out": "Z",
    "centre": "c",
    "cursor": "x",
    "arcs": "a",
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
    keys: dict[str, str] = field(default_factory=dict)
    """The commands that are not on their default keys."""


def settings_path() -> Path:
    return home_folder() / "settings.yaml"


def load_settings() -> tuple[Settings, list[str]]:
    """All that can be used of the file, and what is wrong with the rest."""
    try:
        settings_path().stat()
    except OSError:
        return Settings(), []
    from tactical.settings.settings_file import read_settings  # slow to import, and the menu is waiting

    return read_settings(settings_path())


def save_settings(settings: Settings) -> Path | None:
    """If the file held anything that this would lose, such as a comment or a slip, the path of a copy is returned."""
    path, kept = settings_path(), None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not _holds(path, _written(load_settings()[0])):
            names = (path.with_stem(f"settings-old-{number}") for number in count(1))
            kept = copyfile(path, next(name for name in names if not name.exists()))
        linked = Path(os.path.realpath(path))
        (fresh := linked.with_suffix(".new")).write_bytes(_written(settings))
        fresh.replace(linked)
    except OSError as error:
        raise FileError(f"Cannot save the settings in {path.parent}: {error.strerror}.") from None
    return kept


def _holds(path: Path, content: bytes) -> bool:
    return path.stat().st_size == len(content) and path.read_bytes() == content


def _written(settings: Settings) -> bytes:
    import yaml

    notes = [f"# {name}: {', '.join(choices)}\n" for name, choices in CHOICES.items()]
    notes.append("# keys: a command and its key, such as `undo: backspace`. The settings screen lists the commands.\n")
    values = {"version": VERSION, **asdict(settings)}
    return ("".join(notes) + yaml.safe_dump(values, sort_keys=False, allow_unicode=True)).encode()

"""Which key gives which command. All are plain keys that every terminal and tmux pass on."""

from collections.abc import Mapping

from tactical.ui.text import Command

_KEYS = {
    "enter": "accept",
    "space": "commit",
    "tab": "next_ship",
    "shift+tab": "previous_ship",
    "escape": "back",
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "backspace": "erase",
    "pageup": "page_up",
    "pagedown": "page_down",
    "home": "home",
    "end": "end",
    "+": "more",
    "=": "more",
    "-": "less",
    "n": "suggest",
    "u": "undo",
    "r": "roll",
    "o": "loop",
    "f": "facing",
    "d": "half",
    "k": "shake_off",
    "j": "check",
    "g": "sling",
    "T": "fleet_on_one",
    "w": "power",
    "e": "reference",
    "m": "mode",
    "h": "hold",
    "t": "all_on_one",
    "y": "yes",
    "z": "zoom_in",
    "Z": "zoom_out",
    "c": "centre",
    "x": "cursor",
    "a": "arcs",
    "i": "sheet",
    "l": "log",
    "p": "stop_always",
    "v": "viewpoint",
    ",": "step_back",
    ".": "step_on",
    "[": "round_back",
    "]": "round_on",
    "?": "help",
    "q": "quit",
}


def command_for(key: str, character: str | None, own: Mapping[str, str] = {}) -> Command:
    """The command carries the character too, for a prompt that is reading a ship's mark."""
    typed = character if character and character.isprintable() else None
    keys = _KEYS | dict(own)
    return Command(keys.get(key) or keys.get(typed or "") or keys.get((typed or "").lower(), "unbound"), typed)

"""Which key gives which command. All are plain keys that every terminal and tmux pass on.

Screens name keys as they come by default. A player's remapping only ever swaps two keys, on every screen at once,
so no command can be left without a key or share one.
"""

from collections.abc import Mapping

from tactical.settings.options import DEFAULT_KEYS
from tactical.ui.look.text import Command

_LABELS = {
    "escape": "Esc",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}
_COMMANDS = {key: command for command, key in DEFAULT_KEYS.items()} | {"=": "more", "escape": "back"}
_pressed_for: dict[str, str] = {}
"""For each default key that has been swapped, the key to press now."""


def remap(chosen: Mapping[str, str]) -> None:
    """Give commands the keys chosen for them. Whatever had such a key takes the one that is freed."""
    _pressed_for.clear()
    for command, key in chosen.items():
        default, displaced = DEFAULT_KEYS[command], _stands_for(key)
        _pressed_for[displaced], _pressed_for[default] = _pressed_for.get(default, default), key


def _stands_for(pressed: str) -> str:
    return next((default for default, key in _pressed_for.items() if key == pressed), pressed)


def key_of(command: str) -> str:
    return _pressed_for.get(DEFAULT_KEYS[command], DEFAULT_KEYS[command])


def key_pressed(key: str, character: str | None) -> str:
    """A key as the settings name it: its character if it prints one."""
    return character if character and character.isprintable() and key != "space" else key


def command_for(key: str, character: str | None, own: Mapping[str, str] = {}, remapped: bool = True) -> Command:
    """The command carries the character too, for a prompt that is reading a ship's mark."""
    pressed, commands = key_pressed(key, character), _COMMANDS | dict(own)
    meant = (_stands_for(each) if remapped else each for each in (pressed, pressed.lower()))
    typed = character if character and character.isprintable() else None
    return Command(next((commands[each] for each in meant if each in commands), "unbound"), typed)


def spelled(key: str) -> str:
    """`Space` for `space`, and `↑` for `up`."""
    return _LABELS.get(key, key.title() if len(key) > 1 else key)


def label(command: str) -> str:
    """The key that gives a command now, as it is written on screen."""
    return spelled("escape" if command == "back" else key_of(command))


def relabelled(default: str) -> str:
    """What to press now for the key that is written like this by default. It serves a screen's own keys too."""
    return next((spelled(now) for key, now in _pressed_for.items() if spelled(key) == default), default)

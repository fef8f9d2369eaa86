"""Which key gives which command. All are plain keys that every terminal and tmux pass on.

Screens name keys as they come by default. A player's remapping only ever swaps two keys, on every screen at once,
so no command can be left without a key or share one.
"""

from collections.abc import Callable, Mapping
from contextvars import ContextVar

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


class KeyMap:
    """One player's keys."""

    def __init__(self, chosen: Mapping[str, str] = {}) -> None:
        """Commands take the keys chosen for them. Whatever had such a key takes the one that is freed."""
        self._swaps: dict[str, str] = {}
        """For each default key that has been swapped, the key to press now."""
        for command, key in chosen.items():
            default, displaced = DEFAULT_KEYS[command], self._stands_for(key)
            self._swaps[displaced], self._swaps[default] = self._swaps.get(default, default), key

    def _stands_for(self, pressed: str) -> str:
        return next((default for default, key in self._swaps.items() if key == pressed), pressed)

    def key_of(self, command: str) -> str:
        return self._swaps.get(DEFAULT_KEYS[command], DEFAULT_KEYS[command])

    def command_for(self, key: str, character: str | None, own: Mapping[str, str] = {}) -> Command:
        """The command carries the character too, for a prompt that is reading a ship's mark."""
        pressed, commands = key_pressed(key, character), _COMMANDS | dict(own)
        meant = (self._stands_for(each) for each in (pressed, pressed.lower()))
        typed = character if character and character.isprintable() else None
        return Command(next((commands[each] for each in meant if each in commands), "unbound"), typed)

    def label(self, command: str) -> str:
        """The key that gives a command, as it is written on screen."""
        return spelled("escape" if command == "back" else self.key_of(command))

    def relabelled(self, default: str) -> str:
        """What to press for the key that is written like this by default. It serves a screen's own keys too."""
        return next((spelled(now) for key, now in self._swaps.items() if spelled(key) == default), default)


players_keys: ContextVar[Callable[[], KeyMap]] = ContextVar("players_keys", default=KeyMap)
"""Each app sets this for its own tasks, so text names the keys of the player that it is being written for."""


def label(command: str) -> str:
    return players_keys.get()().label(command)


def relabelled(default: str) -> str:
    return players_keys.get()().relabelled(default)


def key_pressed(key: str, character: str | None) -> str:
    """A key as the settings name it: its character if it prints one."""
    return character if character and character.isprintable() and key != "space" else key


def spelled(key: str) -> str:
    """`Space` for `space`, and `↑` for `up`."""
    return _LABELS.get(key, key.title() if len(key) > 1 else key)

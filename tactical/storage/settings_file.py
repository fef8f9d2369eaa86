"""Reading the settings file."""

from pathlib import Path

from tactical.reading.files import FileError, read_bytes
from tactical.reading.tree import Node, parse
from tactical.reading.words import slug, unknown
from tactical.storage.settings import CHOICES, DEFAULT_KEYS, NAMED_KEYS, VERSION, Settings

_ALSO = {"colors": "colours", "truecolor": "true", "truecolour": "true", "true-colour": "true", "true-color": "true"}
_KEYS_ALSO = {"pgup": "pageup", "pgdn": "pagedown", "return": "enter", "shifttab": "shift+tab", "del": "delete"}
_KEYS_ALSO |= {"↑": "up", "↓": "down", "←": "left", "→": "right", " ": "space"}


class _Problem(Exception):
    """A node, and what is wrong with it."""


def read_settings(path: Path) -> Settings:
    try:
        return _settings(parse(read_bytes(path, megabytes=1), path))
    except _Problem as problem:
        node, cause = problem.args
        raise FileError(f"{path}:{node.line}: {cause}") from None


def _settings(root: Node) -> Settings:
    entries = _entries(root)
    version = entries.pop("version", None)
    if version and _text(version) != str(VERSION):
        raise _Problem(version, f"this game reads version {VERSION} of the settings, not {_text(version)[:20]}.")
    keys = _keys(entries.pop("keys")) if "keys" in entries else {}
    chosen = {}
    for written, node in entries.items():
        name, value = _ALSO.get(written, written), slug(_text(node))
        if name not in CHOICES:
            raise _Problem(node, unknown("setting", name, [*CHOICES, "keys"]))
        chosen[name] = _ALSO.get(value, value)
        if chosen[name] not in CHOICES[name]:
            raise _Problem(node, unknown(name, value, CHOICES[name]))
    return Settings(**chosen, keys=keys)


def _keys(listed: Node) -> dict[str, str]:
    commands: dict[str, str] = {}
    for command, node in _entries(listed).items():
        if command not in DEFAULT_KEYS:
            raise _Problem(node, unknown("command", command, DEFAULT_KEYS))
        key = _text(node) if len(_text(node)) == 1 else slug(_text(node)).replace("-", "")
        key = _KEYS_ALSO.get(key, key)
        if key not in NAMED_KEYS and not (len(key) == 1 and key.isprintable()):
            raise _Problem(node, unknown("key", _text(node), NAMED_KEYS))
        if key in commands:
            raise _Problem(node, f"'{key}' is given to both {commands[key]} and {command}.")
        commands[key] = command
    return {command: key for key, command in commands.items()}


def _entries(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict | None):
        raise _Problem(node, "expected keys and values.")
    return {key: child for key, child in (node.value or {}).items() if child.value is not None}


def _text(node: Node) -> str:
    if not isinstance(node.value, str):
        raise _Problem(node, "expected one word. Put punctuation in quotes.")
    return node.value

"""Reading the settings file. A slip costs only its own line."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tactical.files.finding import FileError, read_bytes
from tactical.files.tree import Node, parse
from tactical.files.words import slug, unknown
from tactical.settings.options import CHOICES, DEFAULT_KEYS, NAMED_KEYS, VERSION, Settings

_NAMES_ALSO = {"colors": "colours", "colour": "colours", "color": "colours", "animations": "animation"}
_CHOICES_ALSO = {
    "colours": dict.fromkeys(("truecolor", "truecolour", "true-color", "true-colour", "24-bit"), "true")
    | dict.fromkeys(("off", "no", "false"), "none"),
    "animation": dict.fromkeys(("none", "no", "false"), "off") | dict.fromkeys(("on", "yes", "true"), "normal"),
}
_KEYS_ALSO = {"pgup": "pageup", "pgdn": "pagedown", "return": "enter", "shifttab": "shift+tab", "del": "delete"}
_KEYS_ALSO |= {"↑": "up", "↓": "down", "←": "left", "→": "right", " ": "space"}


class _Problem(Exception):
    """A node, and what is wrong with it."""


def read_settings(path: Path) -> tuple[Settings, list[str]]:
    problems: list[_Problem] = []
    settings = Settings()
    try:
        with _noting(problems):
            content = read_bytes(path, megabytes=1)
            if any(line.partition(b"#")[0].strip() for line in content.removeprefix(BOM_UTF8).splitlines()):
                settings = _settings(parse(content, path), problems)
    except FileError as error:
        return settings, [str(error)]
    located = sorted((node.line, cause) for node, cause in (problem.args for problem in problems))
    return settings, [f"{path}:{line}: {cause}" for line, cause in located]


@contextmanager
def _noting(problems: list[_Problem]) -> Iterator[None]:
    try:
        yield
    except _Problem as problem:
        problems.append(problem)


def _settings(root: Node, problems: list[_Problem]) -> Settings:
    entries = _entries(root)
    version = entries.pop("version", None)
    if version and _text(version) != str(VERSION):
        raise _Problem(version, f"this game reads version {VERSION} of the settings, not {_text(version)[:20]}.")
    chosen, keys = dict[str, str](), dict[str, str]()
    for written, node in entries.items():
        with _noting(problems):
            if (name := _NAMES_ALSO.get(written, written)) == "keys":
                keys = _keys(node, problems)
            else:
                chosen[name] = _choice(name, node)
    return Settings(**chosen, keys=keys)


def _choice(name: str, node: Node) -> str:
    if name not in CHOICES:
        raise _Problem(node, unknown("setting", name, [*CHOICES, "keys"]))
    value = slug(_text(node))
    value = _CHOICES_ALSO.get(name, {}).get(value, value)
    if value not in CHOICES[name]:
        raise _Problem(node, unknown(name, value, CHOICES[name]))
    return value


def _keys(listed: Node, problems: list[_Problem]) -> dict[str, str]:
    commands: dict[str, str] = {}
    for command, node in _entries(listed).items():
        with _noting(problems):
            if command not in DEFAULT_KEYS:
                raise _Problem(node, unknown("command", command, DEFAULT_KEYS))
            if (key := _key(node)) in commands:
                raise _Problem(node, f"'{key}' is given to both {commands[key]} and {command}.")
            commands[key] = command
    return {command: key for key, command in commands.items()}


def _key(node: Node) -> str:
    key = _text(node) if len(_text(node)) == 1 else slug(_text(node)).replace("-", "")
    key = _KEYS_ALSO.get(key, key)
    if key not in NAMED_KEYS and not (len(key) == 1 and key.isprintable()):
        raise _Problem(node, unknown("key", _text(node), NAMED_KEYS))
    return key


def _entries(node: Node) -> dict[str, Node]:
    if not isinstance(node.value, dict | None):
        raise _Problem(node, "expected keys and values.")
    return {key: child for key, child in (node.value or {}).items() if child.value is not None}


def _text(node: Node) -> str:
    if not isinstance(node.value, str):
        raise _Problem(node, "expected one word. Put punctuation in quotes.")
    return node.value

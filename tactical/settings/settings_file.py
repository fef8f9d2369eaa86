"""Reading the settings file. A slip costs only its own line."""

import re
from collections.abc import Iterator
from pathlib import Path

from tactical.files.finding import FileError, read_bytes
from tactical.files.tree import Node, parse_text, text_of
from tactical.files.words import slug, unknown
from tactical.settings.options import CHOICES, DEFAULT_KEYS, NAMED_KEYS, VERSION, Settings

_NAMES_ALSO = {"colors": "colours", "colour": "colours", "color": "colours", "animations": "animation"}
_CHOICES_ALSO = {
    "suggestions": dict.fromkeys(("on", "yes", "true"), "always")
    | dict.fromkeys(("off", "no", "none", "false"), "never")
    | dict.fromkeys(("request", "ask"), "on-request"),
    "colours": dict.fromkeys(("truecolor", "truecolour", "true-color", "true-colour", "24-bit"), "true")
    | dict.fromkeys(("off", "no", "false"), "none"),
    "animation": dict.fromkeys(("none", "no", "false"), "off") | dict.fromkeys(("on", "yes", "true"), "normal"),
}
_KEYS_ALSO = {"pgup": "pageup", "pgdn": "pagedown", "return": "enter", "shifttab": "shift+tab", "del": "delete"}
_KEYS_ALSO |= {"↑": "up", "↓": "down", "←": "left", "→": "right", " ": "space"}
_BARE_SIGN = re.compile(r"^(?P<command> *\w[\w -]*: +)(?P<sign>[^\w\s])(?= *$| +#)", re.MULTILINE)
"""Most signs mean something to YAML, but as all that follows a command one can only be its key."""
_MOST_LINES = 1000
"""A longer file is not settings with a slip in them."""


class _Slip(Exception):
    """What is wrong with one setting."""


def read_settings(path: Path) -> tuple[Settings, list[str]]:
    """All that can be used of the file, and what is wrong with the rest, in line order."""
    reader = _Reader(path)
    try:
        settings = reader.settings(read_bytes(path, megabytes=1))
    except FileError as error:
        return Settings(), [str(error)]
    return settings, [problem for _, problem in sorted(reader.problems)]


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[tuple[int, str]] = []
        self.values: dict[str, str] = {}
        """By setting or command: none has the name of the other."""
        self.lines: dict[str, int] = {}

    def settings(self, content: bytes) -> Settings:
        for root in self.trees(content):
            for name, node in self.entries(root):
                try:
                    self.take(_NAMES_ALSO.get(name, name), node)
                except _Slip as slip:
                    self.note(node.line, str(slip))
        chosen = {name: value for name, value in self.values.items() if name in CHOICES}
        return Settings(**chosen, keys={name: key for name, key in self.values.items() if name in DEFAULT_KEYS})

    def note(self, line: int, cause: str) -> None:
        self.problems.append((line, f"{self.path}:{line}: {cause}"))

    def trees(self, content: bytes) -> list[Node]:
        """The whole file or, if that is not good YAML, each line that is."""
        try:
            root = self.parsed("\n".join(text_of(content, self.path).splitlines()))
        except FileError:
            if len(content.splitlines()) > _MOST_LINES:
                raise
            return list(self.line_by_line(content))
        return [root] if root else []

    def parsed(self, text: str) -> Node | None:
        return parse_text(_BARE_SIGN.sub(_quoted, text), self.path)

    def line_by_line(self, content: bytes) -> Iterator[Node]:
        try:
            lines = [line.encode() for line in text_of(content, self.path).splitlines()]
        except FileError:
            lines = content.splitlines()  # so that a stray byte spoils one line
        for number, line in enumerate(lines[:_MOST_LINES], 1):
            try:
                text = text_of(line, self.path, number).replace("\t", " ").strip()
                if root := self.parsed("\n" * (number - 1) + text):
                    yield root
            except FileError as error:  # it may name the line after, where the parser gave up
                cause = re.sub(r"^:\d+: ", "", str(error).removeprefix(str(self.path)))
                self.note(number, cause)

    def entries(self, root: Node) -> Iterator[tuple[str, Node]]:
        """Settings and commands alike, so that a slip in the indentation loses neither."""
        if not isinstance(root.value, dict):
            self.note(root.line, "expected keys and values, with a space after each colon, such as zoom: close.")
            return
        for name, node in root.value.items():
            if name != "keys":
                yield name, node
            elif node.value is not None:
                yield from self.entries(node)

    def take(self, name: str, node: Node) -> None:
        if name == "version":
            self.check_version(node)
            return
        if name not in CHOICES and name not in DEFAULT_KEYS:
            raise _Slip(unknown("setting or command", name, [*CHOICES, "keys", *DEFAULT_KEYS]))
        value = _choice(name, _text(name, node)) if name in CHOICES else _key(_text(name, node))
        if self.values.get(name, value) != value:
            raise _Slip(f"{name} is set twice. Line {self.lines[name]} is used, which has '{self.values[name]}'.")
        for other, key in self.values.items():
            if key == value and other != name and {name, other} <= DEFAULT_KEYS.keys():
                raise _Slip(f"'{key}' is given to both {other} and {name}.")
        self.values[name] = value
        self.lines.setdefault(name, node.line)

    def check_version(self, node: Node) -> None:
        """A later version may mean other things by the same words, so none of it is used."""
        written = _text("version", node).removesuffix(".0")[:20]
        cause = f"this game reads version {VERSION} of the settings, not {written}."
        if written.isdecimal() and int(written) > VERSION:
            raise FileError(f"{self.path}:{node.line}: {cause}")
        if written != str(VERSION):
            raise _Slip(cause)


def _quoted(bare: re.Match[str]) -> str:
    if slug(bare["command"].strip(": ")).replace("-", "_") not in DEFAULT_KEYS:
        return bare[0]
    sign = bare["sign"].replace("'", "''")
    return f"{bare['command']}'{sign}'"


def _text(name: str, node: Node) -> str:
    if node.value is None:
        raise _Slip(f"{name} has no value, so it keeps its default.")
    if not isinstance(node.value, str):
        raise _Slip(f"expected one word for {name}. Put punctuation in quotes.")
    return node.value


def _choice(name: str, written: str) -> str:
    value = _CHOICES_ALSO.get(name, {}).get(slug(written), slug(written))
    if value not in CHOICES[name]:
        raise _Slip(unknown(name, value, CHOICES[name]))
    return value


def _key(written: str) -> str:
    key = written if len(written) == 1 else slug(written).replace("-", "")
    key = _KEYS_ALSO.get(key, key)
    if key not in NAMED_KEYS and not (len(key) == 1 and key.isprintable()):
        raise _Slip(f"{unknown('key', written, NAMED_KEYS)} A key is one character, or a name such as space or f2.")
    return key

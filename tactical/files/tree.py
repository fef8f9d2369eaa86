"""YAML as a tree of text, lists and mappings that remembers its line numbers.

Every scalar stays text, so a ship called `No` or `007` keeps its name; a form says what is a number.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from yaml.reader import Reader, ReaderError

from tactical.files.finding import FileError
from tactical.files.syntax import cut_at_a_hash, syntax_problem
from tactical.files.words import printable, slug

MOST_VALUES = 200_000
MOST_CHARACTERS = 2_000_000
DEEPEST = 20
MOST_SHOWN = 20
"""Problems of one file."""
_PLAIN_TAG = re.compile("tag:yaml.org,2002:(str|int|float|bool|seq|map)")
_NOTHING = ("", "~", "null", "Null", "NULL")
LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
"""PyYAML has no C loader where pip had to build it without libyaml, as on a Python that is newer than its wheels."""
_FREE_TEXT = ("name", "role", "briefing", "ships")
"""The keys whose values may well have a # in them."""


@dataclass(frozen=True, slots=True)
class Node:
    line: int
    value: "str | list[Node] | dict[str, Node] | None"
    values: int = 1
    characters: int = 0
    depth: int = 0
    """These three measure the node with its aliases written out."""

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: child.plain() for key, child in self.value.items()}
        if isinstance(self.value, list):
            return [child.plain() for child in self.value]
        return self.value

    def child(self, key: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            return self.value.get(str(key))
        if isinstance(self.value, list) and isinstance(key, int):
            return self.value[key] if key < len(self.value) else None
        return None


def text_of(content: bytes, path: Path, first_line: int = 1) -> str:
    """Decoded as YAML is, and without the no-break spaces that come with text copied from a web page."""
    try:
        text: str = Reader(content).prefix(len(content))
    except ReaderError as error:
        if error.encoding == "unicode":  # the position counts characters, and not bytes
            line = content.decode(errors="replace").count("\n", 0, error.position)
        else:
            line = content.count(b"\n", 0, error.position)
        cause = f"not plain UTF-8 text ({error.reason}). Save it as UTF-8."
        raise FileError(f"{path}:{first_line + line}: {cause}") from None
    return text.removesuffix("\0").removeprefix("\ufeff").replace("\N{NO-BREAK SPACE}", " ")


def parse(content: bytes, path: Path) -> Node:
    root = parse_text(text_of(content, path), path)
    if root is None:
        raise FileError(f"{path}: the file is empty.")
    return root


def parse_text(text: str, path: Path) -> Node | None:
    """None if it has only comments and blank lines."""
    try:
        return _Parser(text, path).document()
    except yaml.MarkedYAMLError as error:
        raise FileError(syntax_problem(error, text, path)) from None


def tree_of(content: object, path: Path) -> Node:
    """Of values that a program made. Nobody typed them, so no text in them is taken for a slip."""
    made: dict[int, Node] = {}

    def node(value: object) -> Node:
        if id(value) in made:
            return made[id(value)]
        if isinstance(value, dict):
            made[id(value)] = _collection(path, 1, {key: node(each) for key, each in value.items()})
        elif isinstance(value, list | tuple):
            made[id(value)] = _collection(path, 1, [node(each) for each in value])
        else:
            made[id(value)] = Node(1, None if value is None else str(value), characters=len(str(value)))
        return made[id(value)]

    return node(content)


def _collection(path: Path, line: int, value: list[Node] | dict[str, Node]) -> Node:
    children = list(value.values()) if isinstance(value, dict) else value
    values = 1 + sum(child.values for child in children)
    characters = sum(child.characters for child in children)
    depth = 1 + max((child.depth for child in children), default=0)
    _keep_to_limits(path, line, values, characters, depth)
    if isinstance(value, list):
        value = [child for child in value if child.value is not None]
    return Node(line, value, values, characters, depth)


def _keep_to_limits(path: Path, line: int, values: int, characters: int, depth: int) -> None:
    if depth > DEEPEST:
        raise FileError(f"{path}:{line}: nested deeper than the limit of {DEEPEST} levels.")
    if values > MOST_VALUES or characters > MOST_CHARACTERS:
        raise FileError(f"{path}:{line}: expands past the limit of 2 MB or {MOST_VALUES:,} values.")


def _as_meant(scalar: Any) -> str:
    """Without the curly quotes and the minus sign that a word processor puts in."""
    text = printable(scalar.value)
    if scalar.style or text.isascii():
        return text
    if quoted := re.fullmatch("[“„”]([^“”]*)[”“]|‘([^‘]*)’", text):
        return quoted[1] or quoted[2] or ""
    return re.sub(r"^[−–](?=\d+$)", "-", text)


class _Parser:
    def __init__(self, text: str, path: Path) -> None:
        self.events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self.lines = text.splitlines()
        self.cut_short: list[str] = []
        self.path = path
        self.anchors: dict[str, Node] = {}
        self.values_read = 0

    def document(self) -> Node | None:
        roots = (self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent))
        written = (root for root in roots if root.value is not None)
        root = next(written, None)
        if second := next(written, None):
            raise self.refusal(second.line, "a second document starts here. Keep one to a file")
        if self.cut_short:
            raise FileError(*self.cut_short[:MOST_SHOWN])
        return root

    def refusal(self, line: int, cause: str) -> FileError:
        return FileError(f"{self.path}:{line}: {cause}.")

    def node(self, event: Any, depth: int, key: str = "", verbatim: bool = False) -> Node:
        line = event.start_mark.line + 1
        self.values_read += 1
        _keep_to_limits(self.path, line, self.values_read, 0, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(line, f"nothing above is marked &{event.anchor}")
            return self.anchors[event.anchor]
        if event.tag and not _PLAIN_TAG.fullmatch(event.tag):
            raise self.refusal(line, "a value that starts with ! is a YAML tag, and none is read. Put it in quotes")
        if isinstance(event, yaml.ScalarEvent):
            blank = not event.style and event.value in (_NOTHING[:1] if verbatim else _NOTHING)
            node = Node(line, None if blank else _as_meant(event), characters=len(event.value))
            if key in _FREE_TEXT and not event.style:
                self.look_for_a_hash(key, event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = _collection(self.path, line, [self.node(entry, depth + 1, key) for entry in self.entries()])
        else:
            node = _collection(self.path, line, self.mapping(depth + 1))
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def look_for_a_hash(self, key: str, scalar: Any) -> None:
        end = scalar.end_mark
        after = self.lines[end.line][end.column : end.column + 200] if end.line < len(self.lines) else ""
        if cause := cut_at_a_hash(scalar.value, after):
            self.cut_short.append(f"{self.path}:{end.line + 1}: {key}: {cause}")

    def entries(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def mapping(self, depth: int) -> dict[str, Node]:
        own: dict[str, Node] = {}
        for event in self.entries():
            written = self.node(event, depth, verbatim=True)
            if not isinstance(written.value, str):
                raise self.refusal(written.line, "a key must be a word")
            key = slug(written.value).replace("-", "_")
            if key in own:
                raise self.refusal(written.line, f"repeated key '{key}' (first on line {own[key].line})")
            child = self.node(next(self.events), depth, key, verbatim=key == "name")
            own[key] = Node(written.line, child.value, child.values, child.characters, child.depth)
        merged = own.pop("<<", None)
        if merged is None:
            return own
        for source in merged.value if isinstance(merged.value, list) else [merged]:
            if not isinstance(source.value, dict):
                raise self.refusal(merged.line, "'<<' takes the alias of a mapping")
            own = source.value | own
        return own

"""YAML as a tree of text, lists and mappings that remembers its line numbers.

Every scalar stays text, so a ship called `No` or `007` keeps its name; a form says what is a number.
"""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from tactical.files.finding import FileError
from tactical.files.syntax import syntax_problem
from tactical.files.words import printable, slug

MOST_VALUES = 200_000
MOST_CHARACTERS = 2_000_000
DEEPEST = 20
_PLAIN_TAG = re.compile("tag:yaml.org,2002:(str|int|float|bool|seq|map)")
_NOTHING = ("", "~", "null", "Null", "NULL")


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
            return [child.plain() for child in self.value if child.value is not None]
        return self.value

    def child(self, key: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            return self.value.get(str(key))
        if isinstance(self.value, list) and isinstance(key, int):
            entries = [child for child in self.value if child.value is not None]
            return entries[key] if key < len(entries) else None
        return None


def parse(content: bytes, path: Path) -> Node:
    if not content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        content = content.replace("\N{NO-BREAK SPACE}".encode(), b" ")  # it comes with text copied from a web page
    try:
        return _Parser(yaml.parse(content, Loader=yaml.CBaseLoader), path).document()
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        raise FileError(f"{path}:{line}: not plain UTF-8 text ({error.reason}). Save it as UTF-8.") from None
    except yaml.MarkedYAMLError as error:
        raise FileError(syntax_problem(error, content, path)) from None


def _as_meant(scalar: Any) -> str:
    """Without the curly quotes and the minus sign that a word processor puts in."""
    text = printable(scalar.value)
    if scalar.style or text.isascii():
        return text
    if quoted := re.fullmatch("[“„”]([^“”]*)[”“]|‘([^‘]*)’", text):
        return quoted[1] or quoted[2] or ""
    return re.sub(r"^[−–](?=\d+$)", "-", text)


class _Parser:
    def __init__(self, events: Iterator[Any], path: Path) -> None:
        self.events = events
        self.path = path
        self.anchors: dict[str, Node] = {}
        self.values_read = 0

    def document(self) -> Node:
        roots = (self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent))
        written = (root for root in roots if root.value is not None)
        root = next(written, None)
        if root is None:
            raise FileError(f"{self.path}: the file is empty.")
        if second := next(written, None):
            raise self.refusal(second.line, "a second document starts here. Keep one to a file")
        return root

    def refusal(self, line: int, cause: str) -> FileError:
        return FileError(f"{self.path}:{line}: {cause}.")

    def node(self, event: Any, depth: int, verbatim: bool = False) -> Node:
        line = event.start_mark.line + 1
        self.values_read += 1
        self.keep_to_limits(line, self.values_read, 0, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(line, f"nothing above is marked &{event.anchor}")
            return self.anchors[event.anchor]
        if event.tag and not _PLAIN_TAG.fullmatch(event.tag):
            raise self.refusal(line, "a value that starts with ! is a YAML tag, and none is read. Put it in quotes")
        if isinstance(event, yaml.ScalarEvent):
            blank = not event.style and event.value in (_NOTHING[:1] if verbatim else _NOTHING)
            node = Node(line, None if blank else _as_meant(event), characters=len(event.value))
        else:
            node = self.collection(event, line, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def collection(self, event: Any, line: int, depth: int) -> Node:
        value: list[Node] | dict[str, Node]
        if isinstance(event, yaml.SequenceStartEvent):
            value = children = [self.node(entry, depth + 1) for entry in self.entries()]
        else:
            value = self.mapping(depth + 1)
            children = list(value.values())
        values = 1 + sum(child.values for child in children)
        characters = sum(child.characters for child in children)
        below = 1 + max((child.depth for child in children), default=0)
        self.keep_to_limits(line, values, characters, below)
        return Node(line, value, values, characters, below)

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
            child = self.node(next(self.events), depth, verbatim=key == "name")
            own[key] = Node(written.line, child.value, child.values, child.characters, child.depth)
        merged = own.pop("<<", None)
        if merged is None:
            return own
        for source in merged.value if isinstance(merged.value, list) else [merged]:
            if not isinstance(source.value, dict):
                raise self.refusal(merged.line, "'<<' takes the alias of a mapping")
            own = source.value | own
        return own

    def keep_to_limits(self, line: int, values: int, characters: int, depth: int) -> None:
        if depth > DEEPEST:
            raise self.refusal(line, f"nested deeper than the limit of {DEEPEST} levels")
        if values > MOST_VALUES or characters > MOST_CHARACTERS:
            raise self.refusal(line, f"expands past the limit of 2 MB or {MOST_VALUES:,} values")

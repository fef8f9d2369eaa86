"""Changing one value in the text of a YAML file, and leaving every other character as its author typed it.

Round-trip libraries lay the whole file out afresh, and drop the comments near an entry that is removed.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from tactical.files.forms import Place
from tactical.files.tree import LOADER
from tactical.files.words import slug


@dataclass(slots=True)
class Span:
    """Where a value lies in the text."""

    start: int
    end: int
    label_start: int = 0
    """Where its key or its hyphen begins. An entry of a bracketed list has neither."""
    shape: type = str
    bracketed: bool = False
    parts: dict[str | int, "Span"] = field(default_factory=dict)
    is_alias: bool = False

    @property
    def holds_alias(self) -> bool:
        return self.is_alias or any(part.holds_alias for part in self.parts.values())


class YamlText:
    """No change drops a comment. Keys and list positions are those that `tactical.files.tree` reads."""

    def __init__(self, text: str) -> None:
        self._read(text if text.endswith("\n") else f"{text}\n")

    def span(self, place: Place) -> Span:
        found = self._root
        for key in place:
            found = found.parts[key]
        return found

    def comments(self, start: int = 0, end: int | None = None) -> list[str]:
        return re.findall("#.*", self._outside_scalars[start:end])

    def set_value(self, place: Place, written: str) -> None:
        span = self.span(place)
        gap = " " if span.start == span.end and self.text[span.start - 1] != " " else ""
        self._overwrite(span.start, span.end, [gap + written], span.label_start)

    def rewrite(self, place: Place, lines: list[str]) -> None:
        """The lines take the place of the key or the hyphen too."""
        span = self.span(place)
        self._overwrite(span.label_start, span.end, lines, span.label_start)

    def insert_before(self, place: Place, lines: list[str]) -> None:
        start = self.span(place).label_start
        gap = ", " if self.span(place[:-1]).bracketed else self._new_line(start)
        self._splice(start, start, self._new_line(start).join(lines) + gap)

    def insert_after(self, place: Place, lines: list[str]) -> None:
        span = self.span(place)
        new_line, end = self._new_line(span.label_start), self._line_end(span.end)
        if not self.span(place[:-1]).bracketed:
            deeper_comments = re.match(f"({new_line} +#.*)*", self.text[end:])
            end += deeper_comments.end() if deeper_comments else 0
            self._splice(end, end, new_line + new_line.join(lines))
        elif not self._has_own_lines(span):
            self._splice(span.end, span.end, f", {lines[0]}")
        elif "," in self._uncommented[span.end : end]:
            self._splice(end, end, f"{new_line}{lines[0]},")
        else:
            self._splice(span.end, end, f",{self.text[span.end : end]}{new_line}{lines[0]}")

    def remove(self, place: Place) -> None:
        """What has a comment becomes a comment itself, so that the remark is neither lost nor left on a neighbour."""
        span = self.span(place)
        start, end = span.label_start, self._line_end(span.end)
        if self.span(place[:-1]).bracketed and not self._has_own_lines(span):
            self._remove_from_brackets(span)
        elif self.comments(start, end):
            indent = self._new_line(start)
            self._splice(start, end, "# " + re.sub(f"{indent}(?! *#)", f"{indent}# ", self.text[start:end]))
        elif self._has_own_lines(span):
            self._splice(self._line_start(start), end + 1, "")
        else:  # the first key after a hyphen, where the next moves up
            self._splice(start, len(self.text) - len(self.text[end:].lstrip()), "")

    def _remove_from_brackets(self, span: Span) -> None:
        start, end = span.label_start, span.end
        if comma := re.match(r" *,( *(?=[^\s#]))?", self.text[end:]):
            end += comma.end()
        elif comma := re.search(r", *\Z", self._uncommented[:start]):
            start = comma.start()
        self._overwrite(start, end, [""], span.label_start)

    def _overwrite(self, start: int, end: int, lines: list[str], indent_as: int) -> None:
        """The comments that lay in between go on lines of their own, above."""
        above = self._line_start(start)
        indent = " " * (len(self.text[above:start]) - len(self.text[above:start].lstrip()))
        comments = "".join(f"{indent}{comment}\n" for comment in self.comments(start, end))
        self._splice(above, end, comments + self.text[above:start] + self._new_line(indent_as).join(lines))

    def _has_own_lines(self, span: Span) -> bool:
        before = self.text[self._line_start(span.label_start) : span.label_start]
        return not before.strip() and self._uncommented[span.end : self._line_end(span.end)].strip() in ("", ",")

    def _line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def _line_end(self, position: int) -> int:
        return self.text.index("\n", position)

    def _new_line(self, indent_as: int) -> str:
        return "\n" + " " * (indent_as - self._line_start(indent_as))

    def _splice(self, start: int, end: int, written: str) -> None:
        self._read(self.text[:start] + written + self.text[end:])

    def _read(self, text: str) -> None:
        self.text = text
        spaced = text.replace("\N{NO-BREAK SPACE}", " ")
        events = list(yaml.parse(spaced, Loader=LOADER))
        characters = list(spaced)
        for event in events:
            if isinstance(event, yaml.ScalarEvent):
                start, end = _extent(event)
                characters[start:end] = "x" * (end - start)
        self._outside_scalars = "".join(characters)
        self._uncommented = re.sub("#.*", lambda comment: " " * len(comment[0]), self._outside_scalars)
        rest = iter(events)
        self._root = self._span(next(event for event in rest if isinstance(event, yaml.MappingStartEvent)), rest)

    def _span(self, event: Any, rest: Iterator[Any]) -> Span:
        start, end = _extent(event)
        if not isinstance(event, yaml.CollectionStartEvent):
            end = start + len(self.text[start:end].rstrip())
            return Span(start, end, start, is_alias=isinstance(event, yaml.AliasEvent))
        shape = dict if isinstance(event, yaml.MappingStartEvent) else list
        span = Span(start, end, start, shape, bool(event.flow_style))
        while not isinstance(event := next(rest), yaml.CollectionEndEvent):
            part = self._span(next(rest) if shape is dict else event, rest)
            span.end = part.end
            if shape is dict:
                part.label_start = _extent(event)[0]
                span.parts[slug(getattr(event, "value", "")).replace("-", "_")] = part
            elif part.end > part.start:
                if not span.bracketed:
                    part.label_start = self._uncommented.rfind("-", 0, part.start)
                span.parts[len(span.parts)] = part
        if span.bracketed:
            span.end = _extent(event)[1]
        return span


def _extent(event: Any) -> tuple[int, int]:
    return event.start_mark.index, event.end_mark.index

"""Version 2 of the asciicast format: a header, and then a line of JSON for each burst of output or marker."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache

from rich.cells import split_graphemes
from rich.color import Color
from rich.style import Style
from textual.strip import Strip

from tactical.files.words import one_line, printable

_CLEAR, _HIDE_CURSOR, _SHOW_CURSOR, _PLAIN = "\x1b[2J", "\x1b[?25l", "\x1b[?25h", "\x1b[0m"
_Codes = tuple[str, str, str]
"""What selects a style's attributes, its ink and its paper."""
_Cell = tuple[str, _Codes]
"""The second half of a wide character has no text."""


class Asciicast:
    """Each picture is written as the cells that differ from the one before."""

    def __init__(self, size: tuple[int, int], title: str) -> None:
        self.seconds = 0.0
        width, self._height = size
        header = {"version": 2, "width": width, "height": self._height, "title": _label(title)}
        self._lines = [json.dumps(header | {"env": {"TERM": "xterm-256color"}})]
        self._shown: dict[int, tuple[Strip, list[_Cell]]] = {}
        self._codes: _Codes | None = None
        self._add("o", _HIDE_CURSOR + _CLEAR)

    def show(self, picture: Sequence[Strip], seconds: float) -> None:
        if output := "".join(each for y, strip in enumerate(picture) for each in self._redrawn(y, strip)):
            self._add("o", output)
        self.seconds += seconds

    def mark(self, label: str) -> None:
        self._add("m", _label(label))

    def finished(self) -> str:
        """The terminal that plays it is left as it was found."""
        self._add("o", f"{_PLAIN}\x1b[{self._height};1H{_SHOW_CURSOR}\r\n")
        return "\n".join(self._lines) + "\n"

    def _add(self, kind: str, text: str) -> None:
        self._lines.append(json.dumps([round(self.seconds, 3), kind, text], ensure_ascii=False))

    def _redrawn(self, y: int, strip: Strip) -> Iterator[str]:
        old_strip, old = self._shown.get(y, (None, []))
        if strip == old_strip:
            return
        cells, cursor = _cells(strip), None
        self._shown[y] = strip, cells
        for x, (text, codes) in enumerate(cells):
            if not text or (x < len(old) and old[x] == cells[x]):
                continue
            if x != cursor:
                yield f"\x1b[{y + 1};{x + 1}H"
            yield self._restyled(codes) + text
            cursor = x + 1  # players differ on what is wide, so after a wide character the cursor is placed again

    def _restyled(self, codes: _Codes) -> str:
        was, self._codes = self._codes, codes
        if was and was[0] == codes[0]:
            needed = [code for code, old in zip(codes, was, strict=True) if code != old]
        else:
            needed = list(codes)
        return f"\x1b[{';'.join(needed)}m" if needed else ""


def _label(text: str) -> str:
    return one_line(printable(text))


def _cells(strip: Strip) -> list[_Cell]:
    cells: list[_Cell] = []
    for segment in strip:
        text, codes = segment.text, _codes_of(segment.style or Style.null())
        cells += [(each, codes) for each in _by_cell(text)]
    return cells


@lru_cache(maxsize=16384)
def _by_cell(text: str) -> list[str]:
    return [each for start, end, width in split_graphemes(text)[0] for each in (text[start:end], "")[:width]]


@lru_cache(maxsize=4096)
def _codes_of(style: Style) -> _Codes:
    attributes = {"1": style.bold, "2": style.dim, "3": style.italic, "4": style.underline, "7": style.reverse}
    ink, paper = style.color or Color.default(), style.bgcolor or Color.default()
    return (
        ";".join(["0", *(code for code, is_on in attributes.items() if is_on)]),
        ";".join(ink.get_ansi_codes()),
        ";".join(paper.get_ansi_codes(foreground=False)),
    )

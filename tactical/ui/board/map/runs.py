"""A row of the map as runs of one look, which it hands to the terminal with the least work."""

from functools import cache
from operator import add
from typing import Any

from rich.console import Console
from rich.segment import Segment
from rich.style import Style

from tactical.ui.widgets.rows import WholeStrip

BOLD, REVERSE, UNDERLINE = 1, 2, 4
INK, PAPER = 0xFFF << 16, 0xFFF << 4
"""A look is one number: its ink, its paper, and its marks in the lowest bits."""
_COLOURS: list[str] = []
_RESET = "\x1b[0m"


@cache
def as_paper(colour: str) -> int:
    _COLOURS.append(colour)
    return len(_COLOURS) - 1 << 4


def as_ink(colour: str) -> int:
    return as_paper(colour) << 12


@cache
def _style(look: int) -> Style:
    return Style(
        color=_COLOURS[look >> 16],
        bgcolor=_COLOURS[(look & PAPER) >> 4],
        bold=bool(look & BOLD),
        reverse=bool(look & REVERSE),
        underline=bool(look & UNDERLINE),
    )


@cache
def _escape_code(look: int) -> str:
    return _style(look).render(" ").partition(" ")[0]


class Runs(WholeStrip):
    """Each character is one cell. Building an ordinary strip costs more than painting its row, so that is put off
    until something other than drawing it whole needs one.
    """

    def __init__(self, texts: list[str], looks: list[int], width: int) -> None:
        self.texts, self.looks, self.width, self._built = texts, looks, width, False

    def __getattr__(self, name: str) -> Any:
        if not self._built:
            self._built = True
            super().__init__(self.segments_from(0), self.width)
        return object.__getattribute__(self, name)

    @property
    def cell_length(self) -> int:
        return self.width

    def render(self, console: Console) -> str:
        return _RESET.join(map(add, map(_escape_code, self.looks), self.texts)) + _RESET

    def segments_from(self, x: int) -> list[Segment]:
        segments = []
        for text, look in zip(self.texts, self.looks, strict=True):
            if rest := text[max(0, x) :]:
                segments.append(Segment(rest, _style(look)))
            x -= len(text)
        return segments

    def with_glyph(self, x: int, glyph: str, look: int) -> "Runs":
        texts, looks, run = self.texts.copy(), self.looks.copy(), 0
        while x >= len(texts[run]):
            x, run = x - len(texts[run]), run + 1
        texts[run : run + 1] = texts[run][:x], glyph, texts[run][x + 1 :]
        looks[run:run] = looks[run], look
        return Runs(texts, looks, self.width)

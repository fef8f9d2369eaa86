"""A grid of cells in NumPy layers, turned into as few segments as its colours allow."""

from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rich.segment import Segment
from rich.style import Style

BOLD, REVERSE, UNDERLINE = 1, 2, 4
Mask = NDArray[np.bool_]
_COLOURS: list[str] = []


@cache
def _number(colour: str) -> int:
    _COLOURS.append(colour)
    return len(_COLOURS) - 1


@cache
def _style(ink: int, paper: int, marks: int) -> Style:
    return Style(
        color=_COLOURS[ink],
        bgcolor=_COLOURS[paper],
        bold=bool(marks & BOLD),
        reverse=bool(marks & REVERSE),
        underline=bool(marks & UNDERLINE),
    )


class Canvas:
    def __init__(self, width: int, height: int, ink: str, paper: str) -> None:
        self.width, self.height = width, height
        self.glyphs = np.full((height, width), " ")
        self._inks = np.full((height, width), _number(ink))
        self._papers = np.full((height, width), _number(paper))
        self._space = _number(paper)
        self._marks = np.zeros((height, width), int)

    def tint(self, where: Mask, paper: str, ink: str) -> None:
        self._papers[where], self._inks[where] = _number(paper), _number(ink)

    def stamp(self, where: Mask, glyph: str, ink: str) -> None:
        self.glyphs[where], self._inks[where] = glyph, _number(ink)

    def write(self, x: int, y: int, text: str, ink: str, paper: str | None = None, marks: int = 0) -> None:
        """Whatever falls outside is dropped."""
        for column, glyph in enumerate(text, x):
            if 0 <= column < self.width and 0 <= y < self.height:
                if self.glyphs[y, column] == "▄":  # a planet's shading would drown the glyph
                    self._papers[y, column] = self._space
                self.glyphs[y, column], self._inks[y, column], self._marks[y, column] = (
                    glyph,
                    _number(ink),
                    marks,
                )
                if paper:
                    self._papers[y, column] = _number(paper)

    def pixel(self, x: int, half_row: int, colour: str) -> None:
        """Colour half a cell."""
        y, lower = divmod(half_row, 2)
        if not (0 <= x < self.width and 0 <= y < self.height):
            return
        if self.glyphs[y, x] != "▄":
            self.glyphs[y, x], self._inks[y, x] = "▄", self._papers[y, x]
        (self._inks if lower else self._papers)[y, x] = _number(colour)

    def segments(self, y: int) -> list[Segment]:
        inks, papers, marks = self._inks[y], self._papers[y], self._marks[y]
        changes = np.flatnonzero(np.diff(inks) | np.diff(papers) | np.diff(marks)) + 1
        text = "".join(self.glyphs[y].tolist())
        return [
            Segment(text[start:end], _style(int(inks[start]), int(papers[start]), int(marks[start])))
            for start, end in pairwise([0, *changes.tolist(), self.width])
        ]

"""A grid of cells in NumPy layers, turned into as few segments as its colours allow."""

from copy import copy
from functools import cache

import numpy as np
from numpy.typing import NDArray
from rich.segment import Segment
from rich.style import Style

from tactical.hexes import Ints
from tactical.ui.glyphs import ASCII
from tactical.ui.palette import Palette

BOLD, REVERSE, UNDERLINE = 1, 2, 4
Mask = NDArray[np.bool_]
_HALF = "▄"
_COLOURS: list[str] = []


@cache
def _number(colour: str) -> int:
    _COLOURS.append(colour)
    return len(_COLOURS) - 1


@cache
def _style(look: int) -> Style:
    return Style(
        color=_COLOURS[look >> 16],
        bgcolor=_COLOURS[look >> 4 & 0xFFF],
        bold=bool(look & BOLD),
        reverse=bool(look & REVERSE),
        underline=bool(look & UNDERLINE),
    )


class Canvas:
    def __init__(self, width: int, height: int, palette: Palette) -> None:
        self.width, self.height = width, height
        self.glyphs = np.full((height, width), " ")
        self._ascii, self._space = palette.ascii, _number(palette.space)
        self._inks = np.full((height, width), _number(palette.grid), np.int32)
        self._papers = np.full((height, width), self._space, np.int32)
        self._marks = np.zeros((height, width), np.int32)

    def line(self, y: int) -> "Canvas":
        """A copy of one row."""
        line = copy(self)
        line.height, line.glyphs = 1, self.glyphs[y : y + 1].copy()
        line._inks, line._papers, line._marks = (
            layer[y : y + 1].copy() for layer in (self._inks, self._papers, self._marks)
        )
        return line

    def tint(self, where: Mask, paper: str, ink: str) -> None:
        np.putmask(self._papers, where, _number(paper))
        np.putmask(self._inks, where, _number(ink))

    def stamp(self, where: Mask, glyph: str, ink: str) -> None:
        self.glyphs[where], self._inks[where] = glyph, _number(ink)

    def write(self, x: int, y: int, text: str, ink: str, paper: str | None = None, marks: int = 0) -> None:
        """Whatever falls outside is dropped."""
        if not 0 <= y < self.height:
            return
        for column, glyph in enumerate(text, x):
            if 0 <= column < self.width:
                cell = y, column
                if paper:
                    self._papers[cell] = _number(paper)
                elif self.glyphs[cell] == _HALF:  # a planet's shading would drown the glyph
                    self._papers[cell] = self._space
                self.glyphs[cell], self._inks[cell], self._marks[cell] = glyph, _number(ink), marks

    def pixels(self, xs: Ints, half_rows: Ints, shades: Ints, colours: tuple[str, ...]) -> None:
        """Colour halves of cells, each with the colour that its shade picks."""
        inside = (xs >= 0) & (xs < self.width) & (half_rows >= 0) & (half_rows < 2 * self.height)
        xs, (ys, lower) = xs[inside], np.divmod(half_rows[inside], 2)
        numbers = np.array([_number(colour) for colour in colours])[shades[inside]]
        self._inks[ys, xs] = np.where(self.glyphs[ys, xs] == _HALF, self._inks[ys, xs], self._papers[ys, xs])
        self.glyphs[ys, xs] = _HALF
        for layer, half in ((self._papers, lower == 0), (self._inks, lower == 1)):
            layer[ys[half], xs[half]] = numbers[half]

    def rows(self) -> list[list[Segment]]:
        looks = (self._inks << 16 | self._papers << 4 | self._marks).ravel()
        begins = np.ones(looks.size, bool)
        begins[1:], begins[:: self.width] = looks[1:] != looks[:-1], True
        starts = np.flatnonzero(begins)
        text = self.glyphs.ravel().view(f"U{looks.size}").item()
        text = text.translate(ASCII) if self._ascii else text
        rows: list[list[Segment]] = [[] for _ in range(self.height)]
        ends = [*starts[1:].tolist(), looks.size]
        for start, end, look in zip(starts.tolist(), ends, looks[starts].tolist(), strict=True):
            rows[start // self.width].append(Segment(text[start:end], _style(look)))
        return rows

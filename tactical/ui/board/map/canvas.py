"""A grid of cells in NumPy layers, turned into as few runs as its colours allow."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tactical.hexes import Ints
from tactical.ui.board.map.runs import BOLD, INK, PAPER, Runs, as_ink, as_paper
from tactical.ui.look.glyphs import ASCII
from tactical.ui.look.palette import Palette

Mask = NDArray[np.bool_]
_HALF = "▄"
_HALF_CODE, _BLANK_CODE = ord(_HALF), ord(" ")


class Picture(NamedTuple):
    """Half cells of colour, made ready to be pasted many times."""

    looks: Ints
    clear: Ints
    """The bits of each look that are left to what is behind."""
    drawn: Mask

    @classmethod
    def of(cls, shades: Ints, colours: tuple[str, ...]) -> Self:
        """A shade for each half row and column, which picks a colour, or is -1 for none."""
        papers = np.array([*map(as_paper, colours), 0], np.int32)[shades]
        clear = np.where(shades < 0, PAPER, 0).astype(np.int32)
        return cls(
            papers[::2] | papers[1::2] << 12, clear[::2] | clear[1::2] << 12, (shades[::2] >= 0) | (shades[1::2] >= 0)
        )


class Canvas:
    def __init__(self, width: int, height: int, palette: Palette) -> None:
        self.width, self.height = width, height
        self.glyphs = np.full((height, width), " ")
        self._ascii, self._space = palette.ascii, as_paper(palette.space)
        self._looks = np.full((height, width), as_ink(palette.grid) | self._space, np.int32)
        # NumPy is slow to reach a single cell, so words are written through plain views of the same memory.
        self._code_at = self.glyphs.view(np.uint32).ravel().data
        self._look_at = self._looks.ravel().data

    def lay(self, looks: Ints, chosen: Ints) -> None:
        """Give each cell the look that it has chosen."""
        looks.take(chosen, out=self._looks, mode="clip")

    def tint(self, where: Mask, paper: str, ink: str) -> None:
        np.putmask(self._looks, where, as_ink(ink) | as_paper(paper))

    def stamp(self, where: Mask, glyph: str, ink: str) -> None:
        self.glyphs[where], self._looks[where] = glyph, self._looks[where] & PAPER | as_ink(ink)

    def sprinkle(self, cells: Iterable[int], glyph: str, ink: str) -> None:
        """Of these cells, counted along the rows, mark the ones that are blank."""
        code_at, look_at, code, look = self._code_at, self._look_at, ord(glyph), as_ink(ink)
        for cell in cells:
            if code_at[cell] == _BLANK_CODE:
                code_at[cell], look_at[cell] = code, look_at[cell] & PAPER | look

    def dot(self, cells: Iterable[tuple[int, int]], glyph: str, ink: str, marks: int = 0) -> None:
        """Put one glyph in many cells, on whatever colour is behind each."""
        code_at, look_at, code, look = self._code_at, self._look_at, ord(glyph), as_ink(ink) | marks
        for x, y in cells:
            if 0 <= x < self.width and 0 <= y < self.height:
                cell = y * self.width + x
                code_at[cell], look_at[cell] = code, look_at[cell] & PAPER | look

    def write(self, x: int, y: int, text: str, ink: str, paper: str | None = None, marks: int = 0) -> None:
        """Whatever falls outside is dropped."""
        if not 0 <= y < self.height:
            return
        code_at, look_at, start = self._code_at, self._look_at, y * self.width
        look, end = as_ink(ink) | marks, start + self.width
        for cell, glyph in enumerate(text, start + x):
            if start <= cell < end:
                look_at[cell] = look | (as_paper(paper) if paper else self._paper_at(cell))
                code_at[cell] = ord(glyph)

    def shows(self, x: int, y: int, glyph: str) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height and self._code_at[y * self.width + x] == ord(glyph)

    def _paper_at(self, cell: int) -> int:
        """A planet's shading would drown a glyph."""
        return self._space if self._code_at[cell] == _HALF_CODE else self._look_at[cell] & PAPER

    def pixels(self, xs: Ints, half_rows: Ints, shades: Ints, colours: tuple[str, ...]) -> None:
        """Colour halves of cells, each with the colour that its shade picks."""
        inside = (xs >= 0) & (xs < self.width) & (half_rows >= 0) & (half_rows < 2 * self.height)
        half_rows, glyphs, looks = half_rows[inside], self.glyphs.ravel(), self._looks.ravel()
        cells, lower = half_rows // 2 * self.width + xs[inside], half_rows % 2 == 1
        papers = np.array([as_paper(colour) for colour in colours])[shades[inside]]
        whole = cells[glyphs[cells] != _HALF]
        behind = looks[whole] & PAPER
        glyphs[whole], looks[whole] = _HALF, behind | behind << 12
        looks[cells[lower]] = looks[cells[lower]] & PAPER | papers[lower] << 12
        looks[cells[~lower]] = looks[cells[~lower]] & INK | papers[~lower]

    def paste(self, x: int, y: int, picture: Picture) -> None:
        """A picture that lies wholly inside, with its top left corner here."""
        window = slice(y, y + len(picture.looks)), slice(x, x + picture.looks.shape[1])
        behind = self._looks[window] & PAPER
        np.copyto(self._looks[window], picture.looks | (behind | behind << 12) & picture.clear, where=picture.drawn)
        np.copyto(self.glyphs[window], _HALF, where=picture.drawn)

    def rows(self) -> list[Runs]:
        cells = self._looks.ravel()
        begins = np.ones(cells.size, bool)
        begins[1:], begins[:: self.width] = cells[1:] != cells[:-1], True
        starts = np.flatnonzero(begins)
        text = self.glyphs.ravel().view(f"U{cells.size}").item()
        text = text.translate(ASCII) if self._ascii else text
        texts = [text[start:end] for start, end in pairwise([*starts.tolist(), cells.size])]
        looks, firsts = cells[starts].tolist(), starts.searchsorted(np.arange(0, cells.size + 1, self.width)).tolist()
        return [Runs(texts[first:last], looks[first:last], self.width) for first, last in pairwise(firsts)]

    def overwritten(self, row: Runs, x: int, y: int, glyph: str, ink: str) -> Runs:
        """A finished row with one bold glyph written over it. The canvas stays as it is."""
        if not 0 <= x < self.width:
            return row
        return row.with_glyph(x, glyph, as_ink(ink) | self._paper_at(y * self.width + x) | BOLD)

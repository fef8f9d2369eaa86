"""A sheet of cells to write and rule on."""

from collections import defaultdict
from itertools import groupby

from rich.cells import split_graphemes
from rich.text import Text

WALL = "dim"
_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_JOINTS = " │││─╯╮┤─╰╭├─┴┬┼"
"""By the sum of the ways that walls leave a cell."""


class Canvas:
    """What is written covers any wall beneath it."""

    def __init__(self) -> None:
        self._written: dict[tuple[int, int], tuple[str, str]] = {}
        self._walls: dict[tuple[int, int], int] = defaultdict(int)

    def write(self, x: int, y: int, *parts: tuple[str, str]) -> None:
        for text, style in parts:
            for start, end, cells in split_graphemes(text)[0]:
                self._written[x, y] = text[start:end], style
                for covered in range(1, cells):
                    self._written[x + covered, y] = "", style
                x += cells

    def wall_across(self, left: int, right: int, y: int) -> None:
        for x in range(left, right):
            self._walls[x, y] |= _RIGHT
            self._walls[x + 1, y] |= _LEFT

    def wall_down(self, x: int, top: int, bottom: int) -> None:
        for y in range(top, bottom):
            self._walls[x, y] |= _DOWN
            self._walls[x, y + 1] |= _UP

    def box(self, left: int, top: int, right: int, bottom: int) -> None:
        for y in (top, bottom):
            self.wall_across(left, right, y)
        for x in (left, right):
            self.wall_down(x, top, bottom)

    def rows(self, width: int) -> list[Text]:
        """All that is drawn, in the middle of this width."""
        cells = {at: (_JOINTS[ways], WALL) for at, ways in self._walls.items()} | self._written
        left, right = min(x for x, _ in cells), max(x for x, _ in cells)
        start = left - max(0, width - (right - left + 1)) // 2
        rows = []
        for y in range(min(y for _, y in cells), max(y for _, y in cells) + 1):
            line = (cells.get((x, y), (" ", "")) for x in range(start, min(right + 1, start + width)))
            runs = groupby(line, key=lambda cell: cell[1])
            rows.append(Text.assemble(*(("".join(glyph for glyph, _ in run), style) for style, run in runs)))
            rows[-1].rstrip()
        return rows

"""Where hexes fall on the screen, at each zoom."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from itertools import pairwise

import numpy as np

from tactical.hexes import CENTRE, Heading, Hex, Ints

Cell = tuple[int, int]
_MARGIN = 3, 1
_LABEL = 3
"""More room on the right, for the odds beside a target."""
INSIDE, ANCHOR = 0, 1
OUTLINE = np.array([" ", " ", "\\", "/", "_"])
"""By a cell's part in its hex: inside it, its anchor, or its north-east, south-east or south side."""
BEYOND = (CENTRE, CENTRE, *map(CENTRE.ahead, (Heading.NE, Heading.SE, Heading.S)))
"""For each part, the step to the hex on its far side."""


@dataclass(frozen=True, eq=False)
class Zoom:
    across: int
    down: int
    """From one hex to the next, in cells."""
    tile: tuple[tuple[int, int, str], ...]
    """The cells that a hex owns: where each row starts from its anchor, and its part of the outline."""

    def anchor(self, place: Hex) -> Cell:
        return self.across * place.q, self.down * place.r + self.down * place.q // 2

    @cached_property
    def pattern(self) -> tuple[Ints, Ints, Ints]:
        """One repeat of the map, two columns by one row: each cell's hex, and its part in that hex."""
        q, r, parts = np.zeros((3, self.down, 2 * self.across), np.int64)
        for place in CENTRE.within(3):
            x, y = self.anchor(place)
            for dx, dy, glyph in ((start + i, dy, g) for start, dy, row in self.tile for i, g in enumerate(row)):
                if 0 <= x + dx < 2 * self.across and 0 <= y + dy < self.down:
                    cell = y + dy, x + dx
                    q[cell], r[cell] = place
                    parts[cell] = ANCHOR if dx == dy == 0 else OUTLINE.tolist().index(glyph)
        return q, r, parts


OVERVIEW = Zoom(2, 1, ((-1, 0, "  "),))
TACTICAL = Zoom(4, 2, ((-1, 0, "   \\"), (-1, 1, "___/")))
CLOSE = Zoom(7, 4, ((-2, -1, "     \\"), (-3, 0, "       \\"), (-3, 1, "       /"), (-2, 2, "_____/")))
ZOOMS_BY_NAME = {"overview": OVERVIEW, "tactical": TACTICAL, "close": CLOSE}
ZOOMS = tuple(ZOOMS_BY_NAME.values())


@lru_cache(maxsize=8)
def _tiled(zoom: Zoom, width: int, height: int) -> tuple[Ints, Ints, Ints]:
    """The pattern over a widget and one repeat more, so that a window on it serves wherever the camera is."""
    pairs, x = np.divmod(np.arange(width + 2 * zoom.across), 2 * zoom.across)
    rows, y = np.divmod(np.arange(height + zoom.down), zoom.down)
    q, r, parts = (each[y][:, x].copy() for each in zoom.pattern)
    return q + 2 * pairs, r - pairs + rows[:, None], parts


@lru_cache(maxsize=256)
def _line(across: int, down: int, middle: float) -> list[Cell]:
    """The cells on the way to an offset. Most lines join neighbouring hexes, so the same few come up all the time."""
    steps = max(abs(across), abs(down))
    return [(round(across * step / steps), round(down * step / steps + middle)) for step in range(1, steps)]


@dataclass(frozen=True)
class Camera:
    zoom: Zoom
    left: int
    top: int
    width: int
    height: int

    def cell(self, place: Hex) -> Cell:
        q, r = place  # `Zoom.anchor`, less a call: every mark on the map comes through here
        zoom = self.zoom
        return zoom.across * q - self.left, zoom.down * r + zoom.down * q // 2 - self.top

    def line(self, start: Hex, end: Hex, rows_per_cell: int = 1) -> list[Cell]:
        """The cells between two hexes, or with two rows to a cell, the half cells."""
        (x0, y0), (x1, y1) = self.cell(start), self.cell(end)
        middle = 0 if self.zoom is OVERVIEW else rows_per_cell - 0.51
        return [(x0 + x, y0 * rows_per_cell + y) for x, y in _line(x1 - x0, (y1 - y0) * rows_per_cell, middle)]

    def route(self, path: Sequence[Hex]) -> list[Cell]:
        """The cells along a path, from just after its first hex."""
        return [cell for start, end in pairwise(path) for cell in (*self.line(start, end), self.cell(end))]

    def hex_at(self, x: int, y: int) -> Hex:
        q, r, _ = self.cells
        return Hex(q.item(y, x), r.item(y, x))

    @cached_property
    def cells(self) -> tuple[Ints, Ints, Ints]:
        """The zoom's pattern, laid over the whole widget."""
        (pairs, x), (rows, y) = divmod(self.left, 2 * self.zoom.across), divmod(self.top, self.zoom.down)
        q, r, parts = _tiled(self.zoom, self.width, self.height)
        window = slice(y, y + self.height), slice(x, x + self.width)
        return q[window] + 2 * pairs, r[window] + (rows - pairs), parts[window].copy()

    def is_near(self, place: Hex, hexes: int) -> bool:
        """Whether anything within so many hexes of a place may be on screen."""
        (x, y), across, down = self.cell(place), (hexes + 1) * self.zoom.across, (hexes + 1) * self.zoom.down
        return -across <= x < self.width + across and -down <= y < self.height + down

    def holds(self, places: Sequence[Hex]) -> bool:
        side, end = _MARGIN
        cells = map(self.cell, places)
        return all(
            side <= x < self.width - side - _LABEL and end <= y < self.height - end - (self.zoom.down > 1)
            for x, y in cells
        )

    def centred(self, places: Sequence[Hex], zoom: Zoom) -> "Camera":
        xs, ys = zip(*map(zoom.anchor, places), strict=True)
        left, top = (min(xs) + max(xs) + 1 + _LABEL - self.width) // 2, (min(ys) + max(ys) + 2 - self.height) // 2
        return replace(self, zoom=zoom, left=left, top=top)

    def panned_to(self, place: Hex) -> "Camera":
        """Moved as little as shows a hex."""
        if self.holds([place]):
            return self
        (x, y), (side, end) = self.cell(place), _MARGIN
        inside_x, inside_y = (
            min(max(x, side + 2), self.width - side - _LABEL - 3),
            min(max(y, end + 1), self.height - end - 3),
        )
        return replace(self, left=self.left + x - inside_x, top=self.top + y - inside_y)

    def fitted(self, needed: Sequence[Hex], wanted: Sequence[Hex], zooms: Sequence[Zoom]) -> "Camera":
        """The first zoom that holds what is needed, and as much else as it can. It stays put where that serves."""
        for zoom in zooms:
            shown = list(needed)
            if not self.centred(shown, zoom).holds(shown):
                continue
            for place in wanted:
                if self.centred([*shown, place], zoom).holds([*shown, place]):
                    shown.append(place)
            return self if self.zoom is zoom and self.holds(shown) else self.centred(shown, zoom)
        return reduce(Camera.panned_to, reversed(needed[:2]), self.centred(needed, zooms[-1]))

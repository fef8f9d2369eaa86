"""Where a mount can fire, and at which range: a faint tint for each band, and a line round it."""

from functools import cache, lru_cache

import numpy as np

from tactical.battle.setup import Chart
from tactical.hexes import QUADRANTS, ZERO_ARCS, Hex, Ints, length, quadrant
from tactical.rules.terrain import is_blocked
from tactical.ui.board.map.camera import ANCHOR, BEYOND, OUTLINE, OVERVIEW, Camera
from tactical.ui.board.map.canvas import Canvas
from tactical.ui.board.map.runs import as_ink, as_paper
from tactical.ui.board.map.scene import Arcs
from tactical.ui.look.palette import Band, Palette

BAND_GLYPHS = "+:-"
NO_BAND, _UNSIGHTED = 3, 4
"""The second is added to a band until the line of sight has been traced."""
_RIM = 2
"""Hexes out of range round the table, so that a cell on its edge still has a neighbour."""


def paint_range_bands(canvas: Canvas, camera: Camera, palette: Palette, chart: Chart, arcs: Arcs) -> None:
    inks = palette.enemy_bands if arcs.hostile else palette.bands
    bands, beyond = range_bands(camera, chart, arcs)
    parts = camera.cells[2]
    if not palette.tinted:
        for band, glyph in enumerate(BAND_GLYPHS):
            canvas.stamp((bands == band) & (parts == ANCHOR), glyph, inks[band].line)
        return
    if camera.zoom is OVERVIEW:  # it has no hexsides to draw a line along
        inks = tuple(Band(band.grid, band.line, band.line) for band in inks)
    canvas.lay(_looks(inks, palette.space, palette.grid), bands * (NO_BAND + 1) + beyond)
    if not palette.shaded:
        np.copyto(canvas.glyphs, OUTLINE.take(parts), where=bands != beyond)


@cache
def _looks(inks: tuple[Band, ...], space: str, grid: str) -> Ints:
    """For each pair of bands that meet at a cell. The nearer of the two colours the line between them."""
    inks = (*inks, Band(space, grid, grid))
    return np.array(
        [
            as_paper(own.tint) | as_ink(own.grid if band == beyond else inks[min(band, beyond)].line)
            for band, own in enumerate(inks)
            for beyond in range(len(inks))
        ],
        np.int32,
    )


def range_bands(camera: Camera, chart: Chart, arcs: Arcs) -> tuple[Ints, Ints]:
    """The band of each cell's hex, and of the hex on the far side if the cell is part of a hexside."""
    q, r, parts = camera.cells
    table = _band_table(chart, arcs)
    size, middle = len(table), len(table) // 2
    across = np.minimum(np.maximum(q - (arcs.at.q - middle), 0), size - 2)
    down = np.minimum(np.maximum(r - (arcs.at.r - middle), 1), size - 2)
    own = across * size + down
    beyond = own + np.array([step.q * size + step.r for step in BEYOND]).take(parts)
    return _sighted(chart, arcs, table, own), _sighted(chart, arcs, table, beyond)


def _sighted(chart: Chart, arcs: Arcs, table: Ints, index: Ints) -> Ints:
    """A line of sight is slow to trace, so each waits until its hex is on screen."""
    bands, middle = table.take(index), len(table) // 2
    if bands.max() < _UNSIGHTED:
        return bands
    for each in np.unique(index[bands >= _UNSIGHTED]).tolist():
        across, down = divmod(each, len(table))
        blocked = is_blocked(chart, arcs.at, Hex(arcs.at.q + across - middle, arcs.at.r + down - middle))
        table[across, down] = NO_BAND if blocked else table[across, down] - _UNSIGHTED
    return table.take(index)


@lru_cache(maxsize=16)
def _band_table(chart: Chart, arcs: Arcs) -> Ints:
    """The band at each offset from the mount, which is in the middle."""
    ranges = arcs.mount.weapon.ranges
    span = ranges[-1] + _RIM + 1
    q, r = np.mgrid[-span : span + 1, -span : span + 1]
    distance = length(q, r)
    covered = np.array([arc in arcs.mount.arcs for arc in QUADRANTS])[quadrant(q, r, arcs.heading.hexside)]
    covered[distance == 0] = any(half in arcs.mount.arcs for half in ZERO_ARCS)
    covered &= (distance <= ranges[-1]) & (length(q + arcs.at.q, r + arcs.at.r) <= chart.radius)
    bands = np.searchsorted(ranges, distance) + (_UNSIGHTED if chart.cover else 0)
    return np.where(covered, bands, NO_BAND)

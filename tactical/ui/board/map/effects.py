"""Beams, trails and blasts: in half cells of colour where the palette has them, and otherwise in glyphs."""

from itertools import pairwise
from math import ceil

import numpy as np

from tactical.hexes import Ints
from tactical.ui.board.map.camera import CLOSE, OVERVIEW, Camera
from tactical.ui.board.map.canvas import Canvas
from tactical.ui.board.map.runs import BOLD
from tactical.ui.board.map.scene import Effect, Trail
from tactical.ui.look.palette import Palette

_LABEL_FROM = 0.55
_REACH = {"shield": 4, "burst": 5, "blast": 11}
"""In cells, at the tactical zoom."""


def paint_effect(canvas: Canvas, camera: Camera, palette: Palette, effect: Effect) -> None:
    side = palette.sides[effect.side]
    if effect.kind in ("beam", "tractor"):
        line = camera.line(effect.start, effect.end, rows_per_cell=2)
        drawn = np.array(line[: ceil(len(line) * min(1, effect.progress / _LABEL_FROM))], int).reshape(-1, 2)
        at_the_tip = (np.arange(len(drawn)) >= len(drawn) - 3).astype(int)
        colours = (palette.tractor if effect.kind == "tractor" else side, palette.bright)
        _dots(canvas, palette, drawn[:, 0], drawn[:, 1], at_the_tip, colours, "~" if effect.kind == "tractor" else "*")
    elif effect.kind == "shield":
        _dots(canvas, palette, *_shell(camera, effect, thickness=0.5), (palette.bright, side, side), "o")
    elif effect.kind != "word":
        shell = _shell(camera, effect, thickness=2 if effect.kind == "blast" else 1)
        _dots(canvas, palette, *shell, (palette.bright, palette.warning, palette.bad), "*")


def paint_label(canvas: Canvas, camera: Camera, palette: Palette, effect: Effect) -> None:
    """What came of it, above the hex."""
    if effect.label and (effect.progress >= _LABEL_FROM or effect.kind not in ("beam", "tractor")):
        (x, y), text = camera.cell(effect.end), f" {effect.label} "
        x = max(0, min(x - len(text) // 2, canvas.width - len(text))) if 0 <= x < canvas.width else canvas.width
        ink = palette.dim if effect.label == "miss" else palette.bright
        canvas.write(x, y - 1 - (camera.zoom is CLOSE), text, ink, palette.space, BOLD)


def paint_trail(canvas: Canvas, camera: Camera, palette: Palette, trail: Trail) -> None:
    for start, end in pairwise(trail.path):
        for x, y in camera.line(start, end):
            canvas.write(x, y, "·", palette.sides[trail.side], marks=BOLD)


def _shell(camera: Camera, effect: Effect, thickness: float) -> tuple[Ints, Ints, Ints]:
    """A ring that widens and cools. Fire is ragged, by a fixed pattern: the dice are for play."""
    radius = _REACH[effect.kind] * camera.zoom.across / 4 * (0.45 + 0.55 * effect.progress)
    span = ceil(radius + thickness)
    down, across = np.mgrid[-span : span + 1, -span : span + 1]
    behind = radius - np.hypot(across, down - 0.5)
    lit = np.abs(behind) <= thickness
    if effect.kind != "shield":
        lit &= (across * 7 + down * down * 3 + across * down) % 5 >= 3.5 * effect.progress
    x, y = camera.cell(effect.end)
    shades = np.clip(3 * effect.progress + behind[lit] / 2, 0, 2).astype(int)
    return x + across[lit], 2 * y + (camera.zoom is not OVERVIEW) + down[lit], shades


def _dots(
    canvas: Canvas, palette: Palette, xs: Ints, half_rows: Ints, shades: Ints, colours: tuple[str, ...], glyph: str
) -> None:
    if palette.shaded:
        canvas.pixels(xs, half_rows, shades, colours)
        return
    for x, half_row, shade in zip(xs.tolist(), half_rows.tolist(), shades.tolist(), strict=True):
        canvas.write(x, half_row // 2, glyph, colours[shade], marks=BOLD)

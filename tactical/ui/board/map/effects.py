"""Shots, trails and explosions: in half cells of colour where the palette has them, and otherwise in glyphs."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

import numpy as np

from tactical.hexes import Ints, length
from tactical.ui.board.map.camera import ANCHOR, CLOSE, OVERVIEW, Camera
from tactical.ui.board.map.canvas import Canvas
from tactical.ui.board.map.runs import BOLD
from tactical.ui.board.map.scene import Effect, Trail
from tactical.ui.look.palette import Palette

_LANDS_AT = 0.55
"""How far through its effect a shot arrives."""
_SLUGS, _SLUG_GAP, _TORPEDO_TAIL = 4, 3, 9


class _Explosion(NamedTuple):
    reach: int
    """In cells, at the tactical zoom."""
    thickness: float
    lights: int
    """How many hexes away its light falls."""
    glyph: str


_EXPLOSIONS = {
    "shield": _Explosion(4, 0.5, 0, "o"),
    "burst": _Explosion(4, 1, 1, "*"),
    "warhead": _Explosion(6, 1.5, 2, "%"),
    "pulse": _Explosion(8, 0.5, 0, "~"),
    "nuclear": _Explosion(9, 0.6, 4, "@"),
    "blast": _Explosion(11, 2, 5, "*"),
}


class _Brush(NamedTuple):
    canvas: Canvas
    camera: Camera
    palette: Palette

    def dots(self, points: Ints, shades: Ints, colours: tuple[str, ...], glyph: str) -> None:
        """Each point is a column and a half row."""
        if self.palette.shaded:
            self.canvas.pixels(points[:, 0], points[:, 1], shades, colours)
            return
        for (x, half_row), shade in zip(points.tolist(), shades.tolist(), strict=True):
            self.canvas.write(x, half_row // 2, glyph, colours[shade], marks=BOLD)

    def flown(self, effect: Effect, rows_per_cell: int = 2) -> Ints:
        """The line of fire, as far as the shot has got."""
        line = self.camera.line(effect.start, effect.end, rows_per_cell)
        return np.array(line[: ceil(len(line) * min(1, effect.progress / _LANDS_AT))], int).reshape(-1, 2)


def _beam(brush: _Brush, effect: Effect) -> None:
    """It is there all at once, and bright pulses run along it."""
    line = brush.flown(effect._replace(progress=1))
    pulses = (np.arange(len(line)) - int(24 * effect.progress)) % 8 < 3
    brush.dots(line, pulses.astype(int), (brush.palette.sides[effect.side], brush.palette.bright), "=")


def _slugs(brush: _Brush, effect: Effect) -> None:
    for number, (x, y) in enumerate(brush.flown(effect, rows_per_cell=1)[::-_SLUG_GAP][:_SLUGS].tolist()):
        brush.canvas.write(x, y, "•", brush.palette.warning if number else brush.palette.bright, marks=BOLD)


def _torpedo(brush: _Brush, effect: Effect) -> None:
    """A ball of fire with a tail that cools."""
    palette, tail = brush.palette, brush.flown(effect)[::-1][:_TORPEDO_TAIL]
    colours = (palette.bright, palette.good, palette.sound)
    brush.dots(tail, 1 + (np.arange(len(tail)) > _TORPEDO_TAIL // 2), colours, "-")
    if len(tail) and palette.shaded:
        brush.dots(
            tail[0] + np.array([(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)]), np.array([1, 1, 1, 1, 0]), colours, ""
        )
    elif len(tail):
        brush.dots(tail[:1], np.zeros(1, int), colours, "O")


def _field(brush: _Brush, effect: Effect) -> None:
    """A tractor, or any other weapon that is neither beam nor shot, ripples."""
    line = brush.flown(effect)
    line[:, 1] += np.rint(np.sin(np.arange(len(line)) * 0.9 - 14 * effect.progress)).astype(int)
    colour = brush.palette.tractor if effect.kind == "tractor" else brush.palette.network
    brush.dots(line, np.zeros(len(line), int), (colour,), "~")


_SHOTS: dict[str, Callable[[_Brush, Effect], None]] = {
    "beam": _beam,
    "slugs": _slugs,
    "torpedo": _torpedo,
    "tractor": _field,
    "field": _field,
}


def paint_effect(canvas: Canvas, camera: Camera, palette: Palette, effect: Effect) -> None:
    if shot := _SHOTS.get(effect.kind):
        shot(_Brush(canvas, camera, palette), effect)
    elif explosion := _EXPLOSIONS.get(effect.kind):
        _explode(_Brush(canvas, camera, palette), effect, explosion)


def paint_light(canvas: Canvas, camera: Camera, palette: Palette, effect: Effect) -> None:
    """An explosion lights the hexes round it, the nearest most, and fades."""
    explosion = _EXPLOSIONS.get(effect.kind)
    if explosion is None or not explosion.lights:
        return
    q, r, parts = camera.cells
    nearness = 1 - length(q - effect.end.q, r - effect.end.r) / (explosion.lights + 1)
    brightness = np.ceil(nearness * (1 - 0.7 * effect.progress) * len(palette.glow))
    if not palette.tinted:
        canvas.stamp((brightness > 1) & (parts == ANCHOR), "'", palette.warning)
        return
    for level, (tint, grid) in enumerate(palette.glow, 1):
        canvas.tint(brightness == level, tint, grid)


def paint_label(canvas: Canvas, camera: Camera, palette: Palette, effect: Effect) -> None:
    """What came of it, above the hex."""
    if effect.label and (effect.progress >= _LANDS_AT or effect.kind not in _SHOTS):
        (x, y), text = camera.cell(effect.end), f" {effect.label} "
        x = max(0, min(x - len(text) // 2, canvas.width - len(text))) if 0 <= x < canvas.width else canvas.width
        ink = palette.dim if effect.label == "miss" else palette.bright
        canvas.write(x, y - (2 if camera.zoom is CLOSE else 1), text, ink, palette.space, BOLD)


def paint_trail(canvas: Canvas, camera: Camera, palette: Palette, trail: Trail) -> None:
    canvas.dot(camera.route(trail.path), "·", palette.sides[trail.side], BOLD)


def _explode(brush: _Brush, effect: Effect, explosion: _Explosion) -> None:
    """A ring that widens and cools. Fire is ragged, by a fixed pattern: the dice are for play."""
    camera, palette = brush.camera, brush.palette
    radius = explosion.reach * camera.zoom.across / 4 * (0.45 + 0.55 * effect.progress)
    span = ceil(radius + explosion.thickness)
    down, across = np.mgrid[-span : span + 1, -span : span + 1]
    distance = np.hypot(across, down - 0.5)
    lit = np.abs(radius - distance) <= explosion.thickness
    colours = (palette.bright, palette.warning, palette.bad)
    if effect.kind == "shield":
        colours = (palette.bright, palette.sides[effect.side], palette.sides[effect.side])
    elif effect.kind == "pulse":
        colours = (palette.bright, palette.network, palette.network)
    elif effect.kind == "nuclear":  # a clean shock wave, round a fireball that shrinks
        colours = (palette.bright, palette.bright, palette.warning)
        lit |= distance <= 0.6 * radius * (1 - effect.progress)
    else:
        lit &= (across * 7 + down * down * 3 + across * down) % 5 >= 3.5 * effect.progress
    x, y = camera.cell(effect.end)
    points = np.stack([x + across[lit], 2 * y + (camera.zoom is not OVERVIEW) + down[lit]], axis=1)
    shades = np.clip(3 * effect.progress + (radius - distance[lit]) / 2, 0, 2).astype(int)
    brush.dots(points, shades, colours, explosion.glyph)

"""The map's lower layers: the grid, shading, stars, clouds, objectives and terrain."""

from functools import lru_cache
from random import Random

import numpy as np

from tactical.battle.setup import Chart, Terrain, enemy_of
from tactical.battle.state import State
from tactical.hexes import CENTRE, Hex, length
from tactical.ui.board.map.camera import ANCHOR, CLOSE, OUTLINE, OVERVIEW, Camera, Zoom
from tactical.ui.board.map.canvas import Canvas, Picture
from tactical.ui.board.map.effects import paint_light
from tactical.ui.board.map.range_bands import paint_range_bands
from tactical.ui.board.map.scene import Danger, Overlay
from tactical.ui.look.palette import Palette

DANGER_GLYPHS = ".:!#"
_SUNLIGHT = (-0.55, -0.5, 0.67)
_CELLS_TO_A_STAR = 170


def paint_backdrop(canvas: Canvas, camera: Camera, palette: Palette, state: State, overlay: Overlay) -> None:
    chart = state.terms.chart
    _grid(canvas, camera, palette, chart)
    if overlay.danger:
        _danger(canvas, camera, palette, overlay.danger)
    elif overlay.arcs:
        paint_range_bands(canvas, camera, palette, chart, overlay.arcs)
    if palette.shaded:
        canvas.sprinkle(_stars(canvas.width, canvas.height), ".", palette.star)
    _clouds(canvas, camera, palette, state, tinted=not overlay.danger)
    if overlay.effect:
        paint_light(canvas, camera, palette, overlay.effect)
    if state.terms.objectives:
        _objectives(canvas, camera, palette, state)
    for each in chart.terrain:
        if not camera.is_near(each.at, each.radius + 1):
            continue
        if each.type == "planet":
            _planet(canvas, camera, palette, each)
        else:
            _rubble(canvas, camera, palette, each)


def _grid(canvas: Canvas, camera: Camera, palette: Palette, chart: Chart) -> None:
    q, r, parts = camera.cells
    if palette.shaded and camera.zoom is not OVERVIEW:
        OUTLINE.take(parts, out=canvas.glyphs, mode="clip")
    elif camera.zoom is OVERVIEW:
        canvas.glyphs[(parts == ANCHOR) & (q % 2 == 0) & ((r + q // 2) % 2 == 0)] = "·"
    else:
        canvas.glyphs[parts == ANCHOR] = "·"
    corners = (camera.hex_at(x, y) for x in (0, -1) for y in (0, -1))
    if any(CENTRE.range_to(each) >= chart.radius - 1 for each in corners):
        np.putmask(canvas.glyphs, length(q, r) > chart.radius, " ")


@lru_cache(maxsize=4)
def _stars(width: int, height: int) -> list[int]:
    """They keep their cells as the map pans, which makes them seem far away."""
    return Random(0).sample(range(width * height), width * height // _CELLS_TO_A_STAR)


def _danger(canvas: Canvas, camera: Camera, palette: Palette, danger: Danger) -> None:
    q, r, parts = camera.cells
    places, of_cell = np.unique(q + 1j * r, return_inverse=True)
    levels = np.array(danger([Hex(int(each.real), int(each.imag)) for each in places.tolist()]))
    by_cell = levels[of_cell].reshape(q.shape)
    beside_anchor = np.roll(parts == ANCHOR, -1, axis=1)  # the anchor is left for the mark of a hex in reach
    beside_anchor[:, -1] = False
    for level, (tint, ink) in enumerate(palette.danger, 1):
        if palette.tinted:
            canvas.tint(by_cell == level, tint, ink)
        else:
            canvas.stamp((by_cell == level) & beside_anchor, DANGER_GLYPHS[level - 1], ink)


def _clouds(canvas: Canvas, camera: Camera, palette: Palette, state: State, tinted: bool) -> None:
    q, r, _ = camera.cells
    for ship in state.ships.values():
        chaff = ship.expendables.chaff_until >= state.round
        if not ((ship.defenses.cloud or chaff) and camera.is_near(ship.at, 2)):
            continue
        if ship.defenses.cloud and tinted:
            canvas.tint(length(q - ship.at.q, r - ship.at.r) <= 1, *palette.cloud)
        for place in ship.at.within(1):
            if place != ship.at:
                canvas.write(*camera.cell(place), "≈" if ship.defenses.cloud else "░", palette.network)


def _objectives(canvas: Canvas, camera: Camera, palette: Palette, state: State) -> None:
    (q, r, parts), chart = camera.cells, state.terms.chart
    grounds = {(each.side, each.at, each.radius) for each in state.terms.objectives if each.type == "hold"}
    for objective in state.terms.objectives:
        ink = palette.sides[objective.side]
        if objective.type == "hold":
            marked = length(q - objective.at.q, r - objective.at.r) == objective.radius
            ink = palette.text if (enemy_of(objective.side), objective.at, objective.radius) in grounds else ink
        elif objective.edge:
            corner = CENTRE.ahead(objective.edge, chart.radius)
            marked = (length(q, r) == chart.radius) & (length(q - corner.q, r - corner.r) < chart.radius / 2)
        else:
            continue
        canvas.stamp(marked & (parts == ANCHOR), "◆", ink)


def _rubble(canvas: Canvas, camera: Camera, palette: Palette, terrain: Terrain) -> None:
    if camera.zoom is OVERVIEW:
        picture = ["%" if terrain.type == "debris" else "●"]
    elif terrain.type == "debris":
        picture = [",.%,.", ".%,.%"] if camera.zoom is CLOSE else [".%,"]
    else:
        picture = ["▄███▄", "▀██▀▀"] if camera.zoom is CLOSE else ["▄█▄", "▀█▀"]
    for place in terrain.at.within(terrain.radius):
        x, y = camera.cell(place)
        for row, text in enumerate(picture, y):
            canvas.write(x - len(text) // 2, row, text, palette.rock)


def _planet(canvas: Canvas, camera: Camera, palette: Palette, planet: Terrain) -> None:
    if not palette.shaded:
        q, r, _ = camera.cells
        canvas.stamp(
            length(q - planet.at.q, r - planet.at.r) <= planet.radius,
            "#" if palette.ascii else "▒",
            palette.planet[len(palette.planet) // 2],
        )
        return
    x, y = camera.cell(planet.at)
    across, down = (planet.radius + 1) * camera.zoom.across, (planet.radius + 1) * camera.zoom.down + 1
    columns = range(max(-across, -x), min(across + 1, canvas.width - x))
    rows = range(max(-down, -y), min(down + 1, canvas.height - y))
    if columns and rows:
        canvas.paste(x + columns[0], y + rows[0], _sphere(planet.radius, camera.zoom, columns, rows, palette.planet))


@lru_cache(maxsize=32)
def _sphere(radius: int, zoom: Zoom, columns: range, rows: range, tones: tuple[str, ...]) -> Picture:
    """Part of a lit and belted ball, measured from its hex's anchor."""
    half_row, x = np.mgrid[2 * rows.start : 2 * rows.stop, columns.start : columns.stop]
    across = x / ((radius + 0.65) * zoom.across)
    down = (half_row - (0.5 if zoom is OVERVIEW else 1.5)) / ((radius + 0.3) * 2 * zoom.down)
    depth = 1 - (across**2 + down**2)
    light = np.tensordot(_SUNLIGHT, [across, down, np.sqrt(np.maximum(depth, 0))], axes=1)
    belts = 0.09 * np.sin(9 * (down + 0.45 * across))
    shades = np.clip((0.15 + 0.75 * light + belts * (light > 0)) * len(tones), 0, len(tones) - 1).astype(int)
    return Picture.of(np.where(depth >= 0, shades, -1), tones)

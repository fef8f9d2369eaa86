"""The map's lower layers: range tints, clouds, the grid and terrain."""

from functools import lru_cache

import numpy as np

from tactical.battle.setup import Chart, Terrain, enemy_of
from tactical.battle.state import State
from tactical.hexes import CENTRE, QUADRANTS, ZERO_ARCS, Hex, Ints, length, quadrant
from tactical.rules.terrain import is_blocked
from tactical.ui.board.map.camera import CLOSE, OVERVIEW, Camera, Zoom
from tactical.ui.board.map.canvas import Canvas, Mask
from tactical.ui.board.map.scene import Arcs
from tactical.ui.look.palette import Palette

BAND_GLYPHS = "+:-"
_NO_BAND, _UNSIGHTED = 3, 4
"""The second is added to a band until the line of sight has been traced."""
_SUNLIGHT = (-0.55, -0.5, 0.67)


def paint_backdrop(canvas: Canvas, camera: Camera, palette: Palette, state: State, arcs: Arcs | None) -> None:
    q, r, outline, anchors = camera.cells
    chart = state.terms.chart
    corners = (camera.hex_at(x, y) for x in (0, -1) for y in (0, -1))
    on_map = all(CENTRE.range_to(each) < chart.radius - 1 for each in corners) or length(q, r) <= chart.radius
    if palette.shaded and camera.zoom is not OVERVIEW:
        np.copyto(canvas.glyphs, outline, where=on_map)
    else:
        sparse = (q % 2 == 0) & ((r + q // 2) % 2 == 0) if camera.zoom is OVERVIEW else True
        canvas.glyphs[on_map & anchors & sparse] = "·"
    for band, cells in enumerate(range_bands(camera, chart, arcs) if arcs else ()):
        cells &= on_map
        canvas.tint(cells, *palette.bands[band])
        if not palette.tinted:
            canvas.stamp(cells & anchors, BAND_GLYPHS[band], palette.bands[band][1])
    for ship in state.ships.values():
        if ship.defenses.cloud:
            cloud = length(q - ship.at.q, r - ship.at.r) <= 1
            canvas.tint(cloud, *palette.cloud)
            canvas.stamp(cloud & anchors, "≈", palette.network)
        elif ship.expendables.chaff_until >= state.round:
            canvas.stamp((length(q - ship.at.q, r - ship.at.r) == 1) & anchors, "░", palette.network)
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
        canvas.stamp(marked & anchors, "◆", ink)
    for each in chart.terrain:
        if each.type == "planet":
            _planet(canvas, camera, palette, each)
        else:
            _rubble(canvas, camera, palette, each)


def range_bands(camera: Camera, chart: Chart, arcs: Arcs) -> list[Mask]:
    """The cells that a mount can fire on at short, medium and long range."""
    q, r, _, _ = camera.cells
    table = _band_table(chart, arcs)
    edge = len(table) // 2
    index = (q - (arcs.at.q - edge)).clip(0, 2 * edge) * len(table) + (r - (arcs.at.r - edge)).clip(0, 2 * edge)
    bands = table.take(index)
    if bands.max() >= _UNSIGHTED:  # a line of sight is slow to trace, so each waits until its hex is on screen
        for each in np.unique(index[bands >= _UNSIGHTED]).tolist():
            across, down = divmod(each, len(table))
            blocked = is_blocked(chart, arcs.at, Hex(arcs.at.q + across - edge, arcs.at.r + down - edge))
            table[across, down] = _NO_BAND if blocked else table[across, down] - _UNSIGHTED
        bands = table.take(index)
    return [bands == band for band in range(_NO_BAND)]


@lru_cache(maxsize=16)
def _band_table(chart: Chart, arcs: Arcs) -> Ints:
    """The band at each offset from the mount, which is in the middle. The rim is out of range."""
    ranges = arcs.mount.weapon.ranges
    q, r = np.mgrid[-ranges[-1] - 1 : ranges[-1] + 2, -ranges[-1] - 1 : ranges[-1] + 2]
    distance = length(q, r)
    covered = np.array([arc in arcs.mount.arcs for arc in QUADRANTS])[quadrant(q, r, arcs.heading.hexside)]
    covered[distance == 0] = any(half in arcs.mount.arcs for half in ZERO_ARCS)
    bands = np.searchsorted(ranges, distance) + (_UNSIGHTED if chart.cover else 0)
    return np.where(covered & (distance <= ranges[-1]), bands, _NO_BAND)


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
        q, r, _, _ = camera.cells
        canvas.stamp(
            length(q - planet.at.q, r - planet.at.r) <= planet.radius,
            "#" if palette.ascii else "▒",
            palette.planet[len(palette.planet) // 2],
        )
        return
    x, y = camera.cell(planet.at)
    zoom, cells = camera.zoom, (planet.radius + 1) * camera.zoom.across
    half_rows = (planet.radius + 1) * 2 * zoom.down + 2
    seen = (
        range(max(-cells, -x), min(cells + 1, canvas.width - x)),
        range(max(-half_rows, -2 * y), min(half_rows + 1, 2 * (canvas.height - y))),
    )
    across, down, shades = _sphere(planet.radius, zoom, *seen, len(palette.planet))
    canvas.pixels(x + across, 2 * y + down, shades, palette.planet)


@lru_cache(maxsize=32)
def _sphere(radius: int, zoom: Zoom, columns: range, half_rows: range, tones: int) -> tuple[Ints, Ints, Ints]:
    """The half cells of a lit and belted ball, from its hex's anchor, and the shade of each."""
    half_row, x = np.meshgrid(np.array(half_rows, int), np.array(columns, int))
    across = x / ((radius + 0.65) * zoom.across)
    down = (half_row - (0.5 if zoom is OVERVIEW else 1.5)) / ((radius + 0.3) * 2 * zoom.down)
    inside = across**2 + down**2 <= 1
    across, down = across[inside], down[inside]
    light = np.dot(_SUNLIGHT, [across, down, np.sqrt(1 - (across**2 + down**2))])
    belts = 0.09 * np.sin(9 * (down + 0.45 * across))
    shades = np.clip((0.15 + 0.75 * light + belts * (light > 0)) * tones, 0, tones - 1)
    return x[inside], half_row[inside], shades.astype(int)

"""The map's lower layers: range tints, clouds, the grid and terrain."""

from functools import lru_cache

import numpy as np

from tactical.battle.setup import Chart, Terrain
from tactical.battle.state import State
from tactical.hexes import CENTRE, QUADRANTS, ZERO_ARCS, Hex, Ints, length, quadrant
from tactical.rules.terrain import is_blocked
from tactical.ui.map.camera import CLOSE, OVERVIEW, Camera
from tactical.ui.map.canvas import Canvas, Mask
from tactical.ui.map.scene import Arcs
from tactical.ui.palette import Palette

_BAND_GLYPHS = "+:-"
_UNKNOWN = -1
_SUNLIGHT = (-0.55, -0.5, 0.67)


def paint_backdrop(canvas: Canvas, camera: Camera, palette: Palette, state: State, arcs: Arcs | None) -> None:
    q, r, outline, anchors = camera.cells
    chart = state.terms.chart
    on_map = length(q, r) <= chart.radius
    if palette.shaded and camera.zoom is not OVERVIEW:
        np.copyto(canvas.glyphs, outline, where=on_map)
    else:
        sparse = (q % 2 == 0) & ((r + q // 2) % 2 == 0) if camera.zoom is OVERVIEW else True
        canvas.glyphs[on_map & anchors & sparse] = "·"
    for band, cells in enumerate(range_bands(camera, chart, arcs) if arcs else ()):
        canvas.tint(cells & on_map, *palette.bands[band])
        if not palette.tinted:
            canvas.stamp(cells & on_map & anchors, _BAND_GLYPHS[band], palette.bands[band][1])
    for ship in state.ships.values():
        if ship.cloud:
            cloud = length(q - ship.at.q, r - ship.at.r) <= 1
            canvas.tint(cloud, *palette.cloud)
            canvas.stamp(cloud & anchors, "≈", palette.network)
        elif ship.chaff_until >= state.round:
            canvas.stamp((length(q - ship.at.q, r - ship.at.r) == 1) & anchors, "░", palette.network)
    for objective in state.terms.objectives:
        if objective.type == "hold":
            marked = length(q - objective.at.q, r - objective.at.r) == objective.radius
        elif objective.edge:
            corner = CENTRE.ahead(objective.edge, chart.radius)
            marked = (length(q, r) == chart.radius) & (length(q - corner.q, r - corner.r) < chart.radius / 2)
        else:
            continue
        canvas.stamp(marked & anchors, "◆", palette.sides[objective.side])
    for each in chart.terrain:
        if each.type == "planet":
            _planet(canvas, camera, palette, each)
        else:
            _rubble(canvas, camera, palette, each)


def range_bands(camera: Camera, chart: Chart, arcs: Arcs) -> list[Mask]:
    """The cells that a mount can fire on at short, medium and long range."""
    q, r, _, _ = camera.cells
    q, r = q - arcs.at.q, r - arcs.at.r
    distance, ranges = length(q, r), arcs.mount.weapon.ranges
    covered = np.array([arc in arcs.mount.arcs for arc in QUADRANTS])[quadrant(q, r, arcs.heading.hexside)]
    bears = np.where(distance == 0, any(half in arcs.mount.arcs for half in ZERO_ARCS), covered) & (
        distance <= ranges[-1]
    )
    if chart.cover:
        bears[bears] = _in_sight(chart, arcs.at, ranges[-1], q[bears], r[bears])
    return [bears & (distance > near) & (distance <= far) for near, far in zip((-1, *ranges), ranges, strict=False)]


def _in_sight(chart: Chart, at: Hex, reach: int, q: Ints, r: Ints) -> Mask:
    sight = _sight_from(chart, at, reach)
    unknown = sight[q, r] == _UNKNOWN
    for across, down in set(zip(q[unknown].tolist(), r[unknown].tolist(), strict=True)):
        sight[across, down] = not is_blocked(chart, at, Hex(at.q + across, at.r + down))
    return sight[q, r].astype(bool)


@lru_cache(maxsize=64)
def _sight_from(chart: Chart, at: Hex, reach: int) -> Ints:
    """By offset, with negative ones counted from the end. It is filled in as hexes come on screen."""
    return np.full((2 * reach + 1,) * 2, _UNKNOWN)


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
    zoom, (centre_x, centre_y) = camera.zoom, camera.cell(planet.at)
    wide, high = (planet.radius + 0.65) * zoom.across, (planet.radius + 0.3) * 2 * zoom.down
    middle = 2 * centre_y + (0.5 if zoom is OVERVIEW else 1.5)
    half_row, x = np.meshgrid(_near(middle, high, 2 * canvas.height), _near(centre_x, wide, canvas.width))
    across, down = (x - centre_x) / wide, (half_row - middle) / high
    inside = across**2 + down**2 <= 1
    across, down = across[inside], down[inside]
    light = np.dot(_SUNLIGHT, [across, down, np.sqrt(1 - (across**2 + down**2))])
    belts = 0.09 * np.sin(9 * (down + 0.45 * across))
    shades = np.clip((0.15 + 0.75 * light + belts * (light > 0)) * len(palette.planet), 0, len(palette.planet) - 1)
    canvas.pixels(x[inside], half_row[inside], shades.astype(int), palette.planet)


def _near(middle: float, reach: float, limit: int) -> Ints:
    return np.arange(max(0, int(middle - reach)), min(limit, int(middle + reach) + 2))

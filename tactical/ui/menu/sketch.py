"""A battle's opening position, scaled to fit any space."""

from math import ceil, hypot

from rich.text import Text

from tactical.battle.setup import Setup
from tactical.hexes import Hex
from tactical.report.lines import SIDE_TONES
from tactical.ui.look.text import ARROWS, row

_FEWEST_ROWS = 5
_TERRAIN = {"debris": ("%", "dim"), "asteroid": ("●", "dim"), "planet": ("▒", "dim")}
_TALL = 2
"""A row is about this many columns high."""


def sketch(setup: Setup, width: int, height: int) -> list[Text]:
    """Nothing, if there is too little room. Later marks cover earlier ones."""
    terms = setup.terms
    areas = [(each.at, each.radius, ("+", "good")) for each in terms.objectives if each.type == "hold"]
    areas += [(each.at, each.radius, _TERRAIN[each.type]) for each in terms.chart.terrain]
    areas += [(each.at, 0, ("¤", SIDE_TONES[each.side].value)) for each in setup.minefields]
    ships = [ship for ship in setup.ships if not (ship.carrier or ship.arrives_in)]
    places = [ship.at for ship in ships] + [place for at, radius, _ in areas for place in at.within(radius)]
    if height < _FEWEST_ROWS or not places:
        return []
    xs, ys = zip(*map(_point, places), strict=True)
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    scale = min(1, (width - 3) / max(1, across), (height - 1) / max(1, down))
    tall = min(height, ceil(down * scale) + 3)
    left, top = (width - across * scale) / 2, (tall - 1 - down * scale) / 2

    def cell_of(place: Hex) -> tuple[int, int]:
        x, y = _point(place)
        return int(left + (x - min(xs)) * scale), round(top + (y - min(ys)) * scale)

    cells = [[("·" if (x + 3 * y) % 6 == 0 and y % 2 == 0 else " ", "rule") for x in range(width)] for y in range(tall)]
    for at, radius, mark in areas:
        (column, line), reach = cell_of(at), radius and (radius + 0.3) * scale
        for y in range(max(0, line - ceil(reach)), min(tall, line + ceil(reach) + 1)):
            for x in range(width):
                if hypot((x - column) / _TALL, y - line) <= reach:
                    cells[y][x] = mark
    for ship in ships:
        column, line = cell_of(ship.at)
        column += cells[line][column][0] in ARROWS.values()
        cells[line][column] = (ARROWS[ship.heading], SIDE_TONES[ship.side].value)
    return [row(*line) for line in cells]


def _point(place: Hex) -> tuple[float, float]:
    """In columns and rows, where a step north is one row."""
    return _TALL * 0.866 * place.q, place.r + place.q / 2

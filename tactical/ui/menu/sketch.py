"""A battle's opening position, scaled to fit any space."""

from math import ceil

from rich.text import Text

from tactical.battle.setup import Setup
from tactical.hexes import Hex
from tactical.report.wording import SIDE_TONES
from tactical.ui.text import ARROWS, row

_FEWEST_ROWS = 5
_TERRAIN = {"debris": ("%", "dim"), "asteroid": ("●", "dim"), "planet": ("▒", "dim")}
_ASPECT = 1.73
"""Columns for each step of q, where a step of r takes one row."""


def sketch(setup: Setup, width: int, height: int) -> list[Text]:
    """Nothing, if there is too little room. Later marks cover earlier ones."""
    terms = setup.terms
    held = [place for each in terms.objectives if each.type == "hold" for place in each.at.within(each.radius)]
    marks = [(place, ("+", "good")) for place in held]
    marks += [(place, _TERRAIN[each.type]) for each in terms.chart.terrain for place in each.at.within(each.radius)]
    ships = [ship for ship in setup.ships if not (ship.carrier or ship.arrives_in)]
    marks += [(ship.at, (ARROWS[ship.heading], SIDE_TONES[ship.side].value)) for ship in ships]
    if height < _FEWEST_ROWS or not marks:
        return []
    xs, ys = zip(*(_point(place) for place, _ in marks), strict=True)
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    scale = min(1, (width - 3) / max(1, across), (height - 1) / max(1, down))
    tall, left = min(height, ceil(down * scale) + 3), (width - across * scale) / 2
    top = (tall - 1 - down * scale) / 2
    cells = [[("·" if (x + 3 * y) % 6 == 0 and y % 2 == 0 else " ", "rule") for x in range(width)] for y in range(tall)]
    for (_, mark), x, y in zip(marks, xs, ys, strict=True):
        line, column = cells[round(top + (y - min(ys)) * scale)], int(left + (x - min(xs)) * scale)
        if mark == _TERRAIN["planet"]:
            line[column + 1] = mark
        elif mark[0] in ARROWS.values() and line[column][0] in ARROWS.values():
            column += 1
        line[column] = mark
    return [row(*line) for line in cells]


def _point(place: Hex) -> tuple[float, float]:
    return _ASPECT * place.q, place.r + place.q / 2

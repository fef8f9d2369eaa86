"""A ship's shape at the close zoom, by its class and heading."""

from functools import cache

from tactical.catalog.rows import Hull, ShipClass
from tactical.hexes import CENTRE, Heading

_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""By which quarters of a cell are filled: 1 and 2 are the upper pair, and 4 and 8 the lower."""

# Each shape is drawn heading north and north-east. A mark is a quarter of a cell, and twice as tall as it is wide.
_SHAPES = {
    "small": """
        ..............  ..............
        ......##......  ........####..
        .....####.....  ...#######....
        ....##..##....  .....###......
        ..............  ..............
        ..............  ..............
    """,
    "light": """
        ......##......  ..............
        ......##......  .........####.
        .....####.....  ....#######...
        ....######....  .########.....
        ...##....##...  ....###.......
        ..............  ..............
    """,
    "medium": """
        ......##......  ...........###
        .....####.....  .......######.
        .....####.....  ..##########..
        ....######....  #########.....
        ..##########..  ..#####.......
        ..##..##..##..  ....##........
    """,
    "heavy": """
        ......##......  .........#####
        ....######....  ....#########.
        ...########...  .###########..
        ...########...  ##########....
        .############.  .########.....
        .###..##..###.  ...####.......
    """,
    "station": """
        ....######....  ....######....
        ..##..##..##..  ..##..##..##..
        .############.  .############.
        .############.  .############.
        ..##..##..##..  ..##..##..##..
        ....######....  ....######....
    """,
}


@cache
def silhouette(hull: Hull, heading: Heading) -> list[str]:
    """Three rows of seven cells."""
    shape = "station" if hull.category == "station" else min(hull.ship_class, ShipClass.HEAVY).value
    marks = _SHAPES[shape].split()[0 if heading in (Heading.N, Heading.S) else 1 :: 2]
    if heading in (Heading.SE, Heading.S, Heading.SW):
        marks.reverse()
    if heading in (Heading.SW, Heading.NW):
        marks = [line[::-1] for line in marks]
    return [
        "".join(_quarters(upper[x : x + 2] + lower[x : x + 2]) for x in range(0, len(upper), 2))
        for upper, lower in zip(marks[::2], marks[1::2], strict=True)
    ]


def bow(shape: list[str], heading: Heading) -> tuple[int, int]:
    """The column and row of its foremost cell."""
    q, r = CENTRE.ahead(heading)
    filled = ((x, y) for y, line in enumerate(shape) for x, glyph in enumerate(line) if glyph != " ")
    return max(filled, key=lambda cell: (q * cell[0] + (2 * r + q) * cell[1], -abs(cell[0] - len(shape[0]) // 2)))


def _quarters(marks: str) -> str:
    return _QUARTERS[sum(1 << place for place, mark in enumerate(marks) if mark == "#")]

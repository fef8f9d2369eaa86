"""The sheet's pictures, as lines in a fixed font."""

from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from tactical.hexes import Arc
from tactical.report.sheet.parts import Budget, FireDiagram, Plan, TickBoxes

_GROUP = 5
_MOST_BOXES = 200
_ZONE_WIDTH = 14
_MIDDLE = 16
_FLANK = 29


def bar(budget: Budget, width: int) -> str:
    filled = round(width * budget.share)
    return "█" * filled + "·" * (width - filled)


def boxes(tally: TickBoxes) -> str:
    """In fives, or as a figure if there are too many to cross off."""
    if tally.count > _MOST_BOXES:
        return f"{tally.count:,}"
    return " ".join("□" * min(_GROUP, left) for left in range(tally.count, 0, -_GROUP))


def arc_lines(diagram: FireDiagram, arc: Arc) -> list[str]:
    return [f"{barrels} x {name}" for name, barrels in diagram.arcs[arc].items()]


def fire_lines(diagram: FireDiagram, width: int) -> list[str]:
    """The ship in the middle, bow up, and in each arc the barrels that bear there."""
    flank = max(8, min(_FLANK, (width - _MIDDLE) // 2))
    width = 2 * flank + _MIDDLE

    def listed(arc: Arc) -> list[str]:
        return [f"{arc.upper()}: {diagram.barrels(arc)}", *arc_lines(diagram, arc)]

    def wedge(lines: list[str], edges: str) -> list[str]:
        """From the ship outward, between edges that spread."""
        narrowest = max(_MIDDLE, *(cell_len(line) + 4 - 4 * depth for depth, line in enumerate(lines)))
        spans = (min(width, narrowest + 4 * depth) for depth in range(len(lines)))
        return [
            _centred(edges[0] + _centred(line, span - 2) + edges[1], width)
            for line, span in zip(lines, spans, strict=True)
        ]

    ship = ["▲", "own hex", f"{diagram.barrels(Arc.ZERO_PORT):>3} │ {diagram.barrels(Arc.ZERO_STARBOARD):<3}"]
    abeam = [
        " " * (flank - cell_len(port)) + _cut(port, flank) + _centred(middle, _MIDDLE) + _cut(starboard, flank)
        for port, middle, starboard in zip_longest(listed(Arc.PORT), ship, listed(Arc.STARBOARD), fillvalue="")
    ]
    ahead = wedge(["", *reversed(listed(Arc.FORWARD))], "\\/")
    return [line.rstrip() for line in (*reversed(ahead), *abeam, *wedge(["", *listed(Arc.AFT)], "/\\"))]


def plan_lines(plan: Plan, width: int) -> list[str]:
    columns = max(zone.column for zone in plan.zones) + 1
    span = max(10, min(_ZONE_WIDTH, width // columns))
    cells: dict[tuple[int, int], str] = {}
    for zone in plan.zones:
        count, inner = zone.compartments.count, span - 3
        marks = "□" * count if count <= inner else f"{count} x □"
        cells[zone.row, zone.column] = f"┌{_centred(f'{zone.name} {zone.load}', inner, '─')}┐ "
        cells[zone.row + 1, zone.column] = f"└{_centred(marks, inner, '─')}┘ "
    rows = range(max(row for row, _ in cells) + 1)
    return ["".join(cells.get((row, column), " " * span) for column in range(columns)).rstrip() for row in rows]


def _cut(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


def _centred(text: str, width: int, fill: str = " ") -> str:
    text = _cut(f" {text} " if text and cell_len(text) + 2 <= width else text, width)
    spare = width - cell_len(text)
    return fill * (spare // 2) + text + fill * (spare - spare // 2)

"""The plan in full: bow up, with the name, systems and people of each compartment."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.report.deck_plan.canvas import WALL, Canvas
from tactical.report.deck_plan.labels import label
from tactical.report.deck_plan.marks import Mark
from tactical.ships.deck_plan import Footprint, footprints
from tactical.ships.design import Design

_WIDEST, _NARROWEST = 32, 6
_FAIRING_ROWS = 3
_PORT_SLOPE, _STARBOARD_SLOPE = "_.-'", "'-._"


def full_plan(
    design: Design, width: int, ship: Ship | None, marks: Sequence[Mark], figures: Mapping[int, float]
) -> list[Text]:
    layout = design.layout
    span = max(_NARROWEST, min(_WIDEST, (width - 1) // len({zone.column for zone in layout.zones})))
    labels = [label(design, ship, index, each, figures.get(index, 0), span - 3) for index, each in enumerate(marks)]
    used = {compartment.zone for compartment in design.compartments}
    empty = [zone for zone in layout.zone_names if zone not in used]
    labels += [[[(f"{zone} empty"[: span - 3], "dim")]] for zone in empty]
    plan = [*design.footprints, *footprints(layout, empty)]
    y = _rows_of_bulkheads(plan, [max(2, len(lines)) for lines in labels])
    canvas = Canvas()
    for place, (title, *lines) in zip(plan, labels, strict=True):
        left, top = place.column * span, y[place.fore]
        canvas.box(left, top, left + span, y[place.aft])
        canvas.write(left + 1, top, (" ", ""), *title, (" ", ""))
        for number, line in enumerate(lines, 1):
            canvas.write(left + 2, top + number, *line)
    for column in {place.column for place in plan}:
        fore = min(y[place.fore] for place in plan if place.column == column)
        aft = max(y[place.aft] for place in plan if place.column == column)
        _fairing(canvas, column, span, fore)
        if abs(column) < 2:
            _nozzles(canvas, column * span, span, aft)
    return canvas.rows(width)


def _rows_of_bulkheads(plan: Sequence[Footprint], heights: Sequence[int]) -> dict[Fraction, int]:
    """Each is as far forward as the labels allow. They keep their order, so what touches here touches in battle."""
    ending: dict[Fraction, list[tuple[Fraction, int]]] = {end: [] for each in plan for end in (each.fore, each.aft)}
    for place, height in zip(plan, heights, strict=True):
        ending[place.aft].append((place.fore, height))
    rows: dict[Fraction, int] = {}
    row = -1
    for bulkhead in sorted(ending):
        row = rows[bulkhead] = max([row + 1, *(rows[fore] + height for fore, height in ending[bulkhead])])
    return rows


def _fairing(canvas: Canvas, column: int, span: int, fore: int) -> None:
    """The bow comes to a point on the keel, and each flank slopes in toward it."""
    run = span - 1 if column else (span - 1) // 2
    rows = max(1, min(_FAIRING_ROWS, run // len(_PORT_SLOPE), fore if column else _FAIRING_ROWS))
    left, right = column * span + 1, (column + 1) * span
    for row in range(rows):
        start, end = run * row // rows, run * (row + 1) // rows
        if column <= 0:
            slope = _PORT_SLOPE[-(end - start) :].rjust(end - start, "_")
            canvas.write(left + start, fore - 1 - row, (slope, WALL))
        if column >= 0:
            slope = _STARBOARD_SLOPE[: end - start].ljust(end - start, "_")
            canvas.write(right - end, fore - 1 - row, (slope, WALL))


def _nozzles(canvas: Canvas, left: int, span: int, aft: int) -> None:
    nozzles = "  ".join(["/___\\"] * max(1, span // 10))
    canvas.write(left + (span + 1 - len(nozzles)) // 2, aft + 1, (nozzles, WALL))

"""The plan in a few rows: bow to the right, port on top, and a mark for each compartment."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from rich.text import Text

from tactical.report.deck_plan.canvas import WALL, Canvas
from tactical.report.deck_plan.marks import BEST_FIRST, Mark
from tactical.ships.deck_plan import ZONE_DEPTH
from tactical.ships.design import Design

_LONGEST_ZONE, _SHORTEST_ZONE = 8, 2
_ENDS = 3
"""Cells for the exhaust, the stern and the point of the bow."""


def compact_plan(design: Design, width: int, marks: Sequence[Mark], figures: Mapping[int, float]) -> list[Text]:
    zones = design.layout.zones
    depth = max(zone.row for zone in zones) + ZONE_DEPTH
    span = max(_SHORTEST_ZONE, min(_LONGEST_ZONE, (width - _ENDS) * ZONE_DEPTH // depth))
    length = span * depth // ZONE_DEPTH
    canvas, beam = Canvas(), [0] * length
    aboard: dict[str, list[int]] = {zone.name: [] for zone in zones}
    for index, compartment in enumerate(design.compartments):
        aboard[compartment.zone].append(index)
    starts = {(length - (zone.row + ZONE_DEPTH) * span // ZONE_DEPTH, zone.column): zone.name for zone in zones}
    for (left, column), name in starts.items():
        for x in range(left, left + span):
            beam[x] = max(beam[x], abs(column))
        stern_first = aboard[name][::-1]
        share = sum(figures.get(index, 0) for index in stern_first)
        inside = _zone([marks[index] for index in stern_first], share, span - 1)
        canvas.write(left + 1 + (span - 1 - sum(len(text) for text, _ in inside)) // 2, column, *inside)
        if (left - span, column) in starts:
            canvas.write(left, column, ("│", WALL))
    _outline(canvas, beam)
    return canvas.rows(width)


def _zone(marks: list[Mark], share: float, room: int) -> list[Mark]:
    """A figure stands beside the marks if both fit, and otherwise in their place."""
    if not share:
        return _thinned(marks, room)
    figure = f"{share:.0%}" if len(f"{share:.0%}") <= room else f"{share * 100:.0f}"[:room]
    if room - len(figure) < 2:
        return [(figure, "strong")]
    return [*_thinned(marks, room - len(figure) - 1), (f" {figure}", "strong")]


def _thinned(marks: list[Mark], room: int) -> list[Mark]:
    """Where there are more than fit, each cell shows the most telling of a run of them."""

    def telling(mark: Mark) -> int:
        return BEST_FIRST.index(mark) if mark in BEST_FIRST else len(BEST_FIRST)

    if len(marks) <= room:
        return marks
    cuts = [cell * len(marks) // room for cell in range(room + 1)]
    return [max(marks[start:end], key=telling) for start, end in pairwise(cuts)]


def _outline(canvas: Canvas, beam: Sequence[int]) -> None:
    """`beam` has, for each cell from the stern, how many rows of zones lie to either side of the keel."""
    runs, x = [], 0
    for reach, run in groupby(beam):
        length = len(list(run))
        runs.append((x, x + length, reach + 1))
        x += length
    for side, slope in ((-1, "\\"), (1, "/")):
        for left, right, edge in runs:
            canvas.wall_across(left, right, side * edge)
        for (_, step, before), (_, _, after) in pairwise(runs):
            canvas.wall_down(step, *sorted((side * before, side * after)))
        canvas.write(x, side, (slope, WALL))
    canvas.wall_down(0, -1, 1)
    canvas.write(-1, 0, ("≡", WALL))
    canvas.write(x + 1, 0, (">", WALL))
    widest = max(edge for *_, edge in runs)
    if widest > 1 and x - runs[-1][0] > len("port"):
        canvas.write(x - 2, -widest, ("port", "dim"))
        canvas.write(x - 2, widest, ("stbd", "dim"))

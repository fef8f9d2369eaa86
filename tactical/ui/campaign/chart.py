"""The sector's missions as a chart: a column for each battle, and the routes between them."""

from collections.abc import Sequence
from itertools import pairwise

from rich.text import Text

from tactical.campaign.form import LANES
from tactical.campaign.missions import missions_at, on_offer
from tactical.campaign.run import Mission, Run
from tactical.campaign.setting import Kind
from tactical.ui.look.text import at_most, cell, clickable, row

_JUNCTION = 3
"""Cells between two columns."""
_WIDEST_COLUMN = 32


def sector_missions(run: Run) -> list[list[Mission]]:
    """For each battle of the present sector. Those that were fought are as they were."""
    stages = run.campaign.stages
    columns = [missions_at(run, number) for number, stage in enumerate(stages) if stage.sector == run.stage.sector]
    fought = {(each.sortie.mission.stage, each.sortie.mission.lane): each.sortie.mission for each in run.history}
    return [[fought.get((each.stage, each.lane), each) for each in column] for column in columns]


def chart(run: Run, columns: Sequence[Sequence[Mission]], chosen: Mission, width: int, gap: int) -> list[Text]:
    """Each mission takes two rows, with a gap of so many between the lanes."""
    each_width = min(_WIDEST_COLUMN, width // len(columns))
    open_now = [] if run.over or run.sortie else on_offer(run)
    tall = 2 + gap
    rows = [row(" " * ((width - each_width * len(columns)) // 2))] * (LANES * tall - gap)
    for number, column in enumerate(columns):
        onward = columns[number + 1] if number + 1 < len(columns) else ()
        cells = [row()] * len(rows)
        lines = _lines_of(column, tall)
        for mission, line in zip(column, lines, strict=True):
            place, detail = _node(run, mission, mission in open_now, mission == chosen, each_width - _JUNCTION)
            if onward:
                place = row(place, " ", ("─" * each_width, "rule"))[
                    : each_width - _JUNCTION + len(place) - place.cell_len
                ]
            cells[line], cells[line + 1] = (
                clickable(each, "mission", mission.stage * LANES + mission.lane) for each in (place, detail)
            )
        joins = _junction(lines, _lines_of(onward, tall), len(rows))
        rows = [
            row(before, cell(here, each_width - _JUNCTION), (join, "rule"))
            for before, here, join in zip(rows, cells, joins, strict=True)
        ]
    return rows


def _lines_of(column: Sequence[Mission], tall: int) -> list[int]:
    return [lane * tall for lane in {0: (), 1: (1,), 2: (0, 2), 3: (0, 1, 2)}[len(column)]]


def _junction(left: Sequence[int], right: Sequence[int], height: int) -> list[str]:
    """Between two full columns, routes cross only to the next lane. Any others share a trunk."""
    joins = [" " * _JUNCTION] * height
    if len(left) == len(right) == LANES:
        for line in left:
            joins[line] = "── "
        for upper, lower in pairwise(left):
            joins[(upper + lower + 1) // 2] = " ╳ "
    elif right:
        top, bottom = min(*left, *right), max(*left, *right)
        for line in range(top, bottom + 1):
            ends = (line in left, line in right, line > top, line < bottom)
            joins[line] = f"{'─' if line in left else ' '}{_CORNERS[ends]}{'─' if line in right else ' '}"
    return joins


_CORNERS = {
    (left, right, up, down): glyph
    for (left, right), glyphs in {
        (False, False): "   │",
        (True, False): "─┐┘┤",
        (False, True): "─┌└├",
        (True, True): "─┬┴┼",
    }.items()
    for (up, down), glyph in zip(((False, False), (False, True), (True, False), (True, True)), glyphs, strict=True)
}


def _node(run: Run, mission: Mission, is_open: bool, is_chosen: bool, width: int) -> tuple[Text, Text]:
    taken = next((each for each in run.history if each.sortie.mission == mission), None)
    under_way = run.sortie is not None and (run.sortie.mission.stage, run.sortie.mission.lane) == (
        mission.stage,
        mission.lane,
    )
    kind = "" if mission.kind is Kind.FINALE else mission.kind.value
    if taken:
        won = taken.result == "won"
        mark, tone, detail = (
            ("✓", "good") if won else ("✕", "bad"),
            "text",
            row((f"{kind} {taken.result}".strip(), "dim")),
        )
    elif mission.stage <= run.fought and not (is_open or under_way):
        mark, tone, detail = ("·", "dim"), "dim", row()
    else:
        near = is_open or under_way
        mark, tone = ("◆", "first_side") if near else ("○", "dim"), "strong" if near else "text"
        pay = f" {mission.pay}" if mission.pay else ""
        detail = row(
            (kind + pay, "text" if near else "dim"), (" rival" if kind else "rival", "bad") if mission.rival else ""
        )
    place = at_most(
        row(("►", "strong") if is_chosen else mark, " ", (mission.place, "current" if is_chosen else tone)), width - 1
    )
    return place, at_most(row("  ", detail), width)

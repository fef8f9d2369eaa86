"""The sector's missions as a chart: a column for each battle, and the routes between them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from rich.text import Text

from tactical.campaign.form import LANES
from tactical.campaign.missions import missions_at
from tactical.campaign.run import Mission, Run
from tactical.campaign.setting import Kind
from tactical.dice import SeededDice
from tactical.ui.look.text import at_most, cell, clickable, row

_JUNCTION = 4
"""Cells between two columns."""
_WIDEST_COLUMN = 36
_CROSSINGS = {2: ("╲╱", "╱╲"), 3: ("╲ ╱", " ╳ ", "╱ ╲")}
"""By the rows between two lanes."""
_TRUNK = ("   │", "─┐┘┤", "─┌└├", "─┬┴┼")
"""By whether a route joins from the left and the right, and then by whether the trunk goes on down and up."""
_STARS = 1 / 28


def sector_missions(run: Run) -> list[list[Mission]]:
    """For each battle of the present sector. Those that were taken are as they were."""
    stages = run.campaign.stages
    columns = [missions_at(run, number) for number, stage in enumerate(stages) if stage.sector == run.stage.sector]
    sorties = [*(each.sortie for each in run.history), *([run.sortie] if run.sortie else [])]
    taken = {(each.mission.stage, each.mission.lane): each.mission for each in sorties}
    return [[taken.get((each.stage, each.lane), each) for each in column] for column in columns]


def chart(
    run: Run,
    columns: Sequence[Sequence[Mission]],
    threats: Mapping[Mission, Text],
    chosen: Mission,
    width: int,
    gap: int,
) -> list[Text]:
    """Each mission takes two rows, with a gap of so many between the lanes. Those with a threat can be reached."""
    each_width, tall = min(_WIDEST_COLUMN, (width + _JUNCTION) // len(columns)), 2 + gap
    inner, sky = each_width - _JUNCTION, SeededDice(columns[0][0].stage)
    margin = (width + _JUNCTION - each_width * len(columns)) // 2
    rows = [_stars(sky, margin) for _ in range(LANES * tall - gap)]
    for column, onward in pairwise([*columns, ()]):
        cells, lines = [_stars(sky, inner) for _ in rows], _lines_of(column, tall)
        for mission, line in zip(column, lines, strict=True):
            place, detail = _node(run, mission, threats.get(mission), mission == chosen, inner)
            if onward:
                place = row(place, " ", ("─" * (inner - place.cell_len - 1), "dim"))
            for offset, each in enumerate((place, detail)):
                cells[line + offset] = clickable(each, "mission", mission.stage * LANES + mission.lane)
        joins = _junction(lines, _lines_of(onward, tall), len(rows))
        rows = [
            row(before, cell(here, inner), (join.ljust(_JUNCTION if onward else 0), "dim"))
            for before, here, join in zip(rows, cells, joins, strict=True)
        ]
    return [row(each, _stars(sky, width - each.cell_len)) for each in rows]


def _stars(sky: SeededDice, width: int) -> Text:
    return row(("".join("·" if sky.fraction() < _STARS else " " for _ in range(width)), "rule"))


def _lines_of(column: Sequence[Mission], tall: int) -> list[int]:
    return [lane * tall for lane in {0: (), 1: (1,), 2: (0, 2), 3: (0, 1, 2)}[len(column)]]


def _junction(left: Sequence[int], right: Sequence[int], height: int) -> list[str]:
    """Between two full columns, routes cross only to the next lane. Any others share a trunk."""
    joins = [""] * height
    if len(left) == len(right) == LANES:
        for upper, lower in pairwise(left):
            joins[upper : lower + 1] = ["───", *_CROSSINGS[lower - upper - 1], "───"]
    elif right:
        top, bottom = min(*left, *right), max(*left, *right)
        for line in range(top, bottom + 1):
            glyph = _TRUNK[(line in left) + 2 * (line in right)][(line < bottom) + 2 * (line > top)]
            joins[line] = f"{'─' if line in left else ' '}{glyph}{'─' if line in right else ' '}"
    return joins


def _node(run: Run, mission: Mission, threat: Text | None, is_chosen: bool, width: int) -> tuple[Text, Text]:
    result = next((each.result for each in run.history if each.sortie.mission == mission), None)
    kind = "" if mission.kind is Kind.FINALE else mission.kind.value
    offer = " ".join(filter(None, (kind, str(mission.pay or ""))))
    rival = row(" " if offer else "", ("rival" if len(offer) + 8 <= width else "!", "bad")) if mission.rival else ""
    if result:
        mark, tone = ("✓", "good") if result == "won" else ("✕", "bad"), "text"
        detail = row((f"{kind} {result}".strip(), "dim"))
    elif threat:
        mark, tone, detail = ("◆", "first_side"), "strong", row(offer, rival)
        if detail.cell_len + threat.cell_len + 3 <= width:
            detail = row(detail, " ", threat)
    elif mission.stage <= run.fought:
        mark, tone, detail = ("·", "dim"), "dim", row()
    else:
        mark, tone, detail = ("○", "dim"), "text", row((offer, "dim"), rival)
    place = row(("►", "strong") if is_chosen else mark, " ", (mission.place, "current" if is_chosen else tone))
    return at_most(place, width - 1), at_most(row("  ", detail), width)

"""The editor's list, drawn."""

from rich.text import Text

from tactical.report.sheet.contents import remark_on
from tactical.report.sheet.parts import Remark
from tactical.ships.loading import Survey
from tactical.ui.look.text import cell, clickable, heading, row, selectable, spread
from tactical.ui.shipyard.drafting.editing import Editing
from tactical.ui.shipyard.drafting.fields import Field, Role
from tactical.ui.shipyard.drafting.inputs import FreeText
from tactical.ui.shipyard.drafting.ship_fields import SECTIONS

_LABEL = 15
_COLUMNS = {"Space": 6, "Power": 7, "Cost": 8}
_ROOM_FOR_COST = 64


def listing(editing: Editing, width: int) -> list[tuple[Field | None, Text]]:
    """Each row with its line. A heading has none."""
    columns = tuple(_COLUMNS)[: 3 if width >= _ROOM_FOR_COST else 2]
    rows: list[tuple[Field | None, Text]] = [(None, heading("Ship", "", width))]
    section = ""
    for number, line in enumerate(editing.fields):
        if line.section != section:
            section = line.section
            titles = (
                row(*(cell((title, "dim"), _COLUMNS[title], right=True) for title in columns), " ")
                if line.figures
                else row()
            )
            rows.append((None, row(heading(SECTIONS[section][0], "", width - titles.cell_len), titles)))
        selected = number == editing.cursor
        text = row(_mark(remarks_at(editing.ship.survey, line)), _field(line, editing, columns, selected, width - 3))
        rows.append((line, clickable(selectable(text, selected, width), "row", number)))
    return rows


def remarks_at(survey: Survey, line: Field) -> list[Remark]:
    """The problems that lie in a line. A section's own lie in its last."""
    found = [
        remark_on(survey, problem)
        for problem in survey.problems
        if (problem.place if line.role is Role.ADDER else problem.place[: len(line.place)]) == line.place
    ]
    return sorted(found, key=lambda remark: not remark.illegal)


def _mark(remarks: list[Remark]) -> tuple[str, str]:
    return (" ", "text") if not remarks else ("×", "bad") if remarks[0].illegal else ("!", "warning")


def _field(line: Field, editing: Editing, columns: tuple[str, ...], selected: bool, width: int) -> Text:
    indent = "    " * (len(line.place) > 2)
    if line.role is Role.ADDER:
        return row((f"{indent}+ {line.label}", "key"))
    if line.role is Role.ENTRY:
        arcs = (f" {line.shown}" * bool(line.shown), "dim")
        figures = (cell(dict(line.figures)[title], _COLUMNS[title], right=True) for title in columns)
        return spread(
            row(("▾ " if line.place == editing.opened else "▸ ", "dim"), line.label), row(arcs, *figures), width
        )
    label = cell((f"{indent}{line.label}", "dim"), _LABEL)
    if not selected or isinstance(line.input, FreeText):
        return row(label, "  ", line.shown)
    shown = row((line.shown, "strong"))
    shown.truncate(max(1, width - _LABEL - 4), overflow="ellipsis")
    return row(label, clickable(("◄ ", "key"), "left"), shown, clickable((" ►", "key"), "right"))

"""The rows of the editor's list."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from tactical.report.sheet.contents import remark_on
from tactical.report.sheet.parts import Remark
from tactical.ships.loading import Survey
from tactical.ui.look.text import cell, clickable, heading, row, spread
from tactical.ui.shipyard.drafting.editing import Editing
from tactical.ui.shipyard.drafting.fields import Field, Role
from tactical.ui.shipyard.drafting.inputs import FreeText
from tactical.ui.shipyard.drafting.ship_fields import TITLES
from tactical.ui.widgets.choice_list import Heading, ListRow

_LABEL = 16
VALUE_COLUMN = _LABEL + 4
_COLUMNS = {"Space": 6, "Power": 7, "Cost": 8, "Hits": 7, "Skill": 6}
_ROOM_FOR_COST = 64


def field_rows(editing: Editing, width: int, has_arrows: Callable[[int], bool]) -> list[ListRow]:
    """`has_arrows` is asked about a field's number as its row is drawn."""
    rows: list[ListRow] = [Heading("Ship")]
    section = ""
    for number, field in enumerate(editing.fields):
        columns = tuple(title for title, _ in field.figures if title != "Cost" or width >= _ROOM_FOR_COST)
        if field.section != section:
            section = field.section
            rows.append(_heading(TITLES[section], columns, width))
        rows.append(partial(_row, field, editing, columns, partial(has_arrows, number)))
    return rows


def remarks_at(survey: Survey, field: Field) -> list[Remark]:
    """The problems that lie in a field. A section's own lie in its last."""
    found = [
        remark_on(survey, problem)
        for problem in survey.problems
        if (problem.place if field.role is Role.ADDER else problem.place[: len(field.place)]) == field.place
    ]
    return sorted(found, key=lambda remark: not remark.illegal)


def _heading(title: str, columns: tuple[str, ...], width: int) -> Heading:
    if not columns:
        return Heading(title)
    titles = row(*(cell((column, "dim"), _COLUMNS[column], right=True) for column in columns), " ")
    return Heading(row(heading(title, "", width - titles.cell_len), titles))


def _row(field: Field, editing: Editing, columns: tuple[str, ...], has_arrows: Callable[[], bool], width: int) -> Text:
    """One click is enough to open equipment, or to add some."""
    mark = _mark(remarks_at(editing.ship.survey, field))
    indent = "    " if len(field.place) > 2 else ""
    match field.role:
        case Role.ADDER:
            return clickable(cell(row(mark, (f"{indent}+ {field.label}", "key")), width), "row")
        case Role.ENTRY:
            return clickable(row(mark, _equipment(field, field.place == editing.opened, columns, width - 2)), "row")
    label = row(mark, cell((f"{indent}{field.label}", "dim"), _LABEL))
    if not has_arrows() or isinstance(field.input, FreeText):
        return row(label, "  ", field.shown)
    shown = row((field.shown, "strong"))
    shown.truncate(max(1, width - _LABEL - 6), overflow="ellipsis")
    return row(label, clickable(("◄ ", "key"), "left"), shown, clickable((" ►", "key"), "right"))


def _mark(remarks: list[Remark]) -> tuple[str, str]:
    if not remarks:
        return " ", "text"
    return ("×", "bad") if remarks[0].illegal else ("!", "warning")


def _equipment(field: Field, is_open: bool, columns: tuple[str, ...], width: int) -> Text:
    arcs = f" {field.shown}" if field.shown else ""
    figures = (cell(dict(field.figures)[title], _COLUMNS[title], right=True) for title in columns)
    return spread(row(("▾ " if is_open else "▸ ", "dim"), field.label), row((arcs, "dim"), *figures), width)

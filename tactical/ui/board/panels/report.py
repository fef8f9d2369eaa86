"""An after-action report as rows."""

from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text

from tactical.battle.setup import SIDES
from tactical.report.after_action import AfterAction
from tactical.report.debrief import Chart, Table, charts_of, tables_of
from tactical.report.lines import line
from tactical.report.wording import side_name
from tactical.ui.look.text import cell, heading, row, told, wrapped

_GAP, _ABREAST_FROM = 2, 160
_NAME_WIDTH, _FIGURE_WIDTH = 26, 10


def report_rows(report: AfterAction, width: int, chart_height: int) -> list[Text]:
    sections = [chart_rows(report, chart, width, chart_height) for chart in charts_of(report)]
    for tables in tables_of(report):
        if width < _ABREAST_FROM:
            sections += [_table(table, width) for table in tables]
        elif tables:
            sections.append(_abreast([_table(table, width // 2 - _GAP) for table in tables], width // 2))
    return [each for section in sections for each in (*section, row())]


def _abreast(columns: list[list[Text]], width: int) -> list[Text]:
    return [row(*(cell(part, width) for part in parts)) for parts in zip_longest(*columns, fillvalue=row())]


def chart_rows(report: AfterAction, chart: Chart, width: int, height: int) -> list[Text]:
    """The two sides beside each other, on one scale."""
    half = width // 2
    drawn = [[line(side_name(report.state, side)), *chart.drawn(side, (half - _GAP, height))] for side in SIDES]
    columns = [[row(" ", told(each)) for each in lines] for lines in drawn]
    return [heading(chart.title, chart.note, width), *_abreast(columns, half)]


def _table(table: Table, width: int) -> list[Text]:
    """Figures stand at the right, and the last column of words wraps in what is left."""
    cells = [[told(line(each)) for each in written] for written in table.rows]
    figures = [
        max(_FIGURE_WIDTH, *(each + _GAP for each in (cell_len(name), *(row[n].cell_len for row in cells))))
        for n, name in enumerate(table.columns)
    ][table.words :]
    widest = max(cell_len(table.columns[0]), *(row[0].cell_len for row in cells))
    names = [min(_NAME_WIDTH, _GAP + widest, width // 3)] * (table.words - 1)
    widths = [*names, max(1, width - 1 - sum(names) - sum(figures)), *figures]
    rows = [heading(table.title, "", width)]
    for texts in [[row((name, "dim")) for name in table.columns], *cells]:
        columns = [wrapped(text, widths[n]) if n == table.words - 1 else [text] for n, text in enumerate(texts)]
        for parts in zip_longest(*columns, fillvalue=row()):
            rows.append(row(" ", *(cell(part, widths[n], right=n >= table.words) for n, part in enumerate(parts))))
    return rows + [row(" ", each) for each in wrapped((table.note, "dim"), width - 1) if table.note]

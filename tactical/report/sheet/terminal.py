"""The record sheet as rows of text, for the shell and the shipyard. Styles are the palette's names."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text
from rich.theme import Theme

from tactical.report.deck_plan import deck_plan
from tactical.report.sheet.drawings import bar, boxes, fire_lines, plan_lines
from tactical.report.sheet.parts import Budget, DeckPlan, FireDiagram, Part, Plan, Remark, Sheet, Table, TickBoxes

SHELL_THEME = Theme({"strong": "bold", "rule": "dim", "good": "cyan", "warning": "yellow", "bad": "red"})
_WRAPPER = Console()
_GAP = 2
_NARROWEST = 4


def sheet_rows(sheet: Sheet, width: int) -> list[Text]:
    rows = [*_wrapped(sheet.name, width, "strong"), *(_wrapped(sheet.role, width, "dim") if sheet.role else ()), Text()]
    rows += [*_facts(sheet, width), Text(), *(_budget(budget, width) for budget in sheet.budgets)]
    if sheet.remarks:
        rows += [
            Text(),
            _title("Problems", width),
            *(row for each in sheet.remarks for row in remark_rows(each, width)),
        ]
    return rows + [row for part in sheet.parts for row in (Text(), *part_rows(part, width))]


def sheet_text(sheet: Sheet, width: int) -> str:
    return "".join(f"{row.plain.rstrip()}\n" for row in sheet_rows(sheet, width))


def part_rows(part: Part, width: int) -> list[Text]:
    if isinstance(part, FireDiagram):
        return [_title(part.title, width), *map(Text, fire_lines(part, width))]
    match part:
        case DeckPlan():
            drawn = deck_plan(part.design, width, full=True)
        case Plan():
            drawn = [Text(line) for line in plan_lines(part, width)]
        case Table():
            drawn = list(_table(part, width))
    return [_title(part.title, width), *drawn, *(_wrapped(part.legend, width, "dim") if part.legend else ())]


def _budget(budget: Budget, width: int) -> Text:
    unit = f" {budget.unit}" if width >= 72 else ""
    drawn = bar(budget, max(5, min(24, width - 36)))
    style = budget.tone
    return Text.assemble(f"{budget.name} ", (drawn, style), f" {budget.figures}{unit}, ", (budget.margin, style))


def remark_rows(remark: Remark, width: int) -> list[Text]:
    mark, style = ("×", "bad") if remark.illegal else ("!", "warning")
    lines = _wrapped(remark.text, width - 2, style)
    return [Text.assemble(("  " if number else f"{mark} ", style), line) for number, line in enumerate(lines)]


def _facts(sheet: Sheet, width: int) -> list[Text]:
    rows: list[Text] = []
    for title, fact in sheet.facts:
        text = Text.assemble((f"{title} ", "dim"), fact)
        if rows and rows[-1].cell_len + 3 + text.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], "   ", text)
        else:
            rows += text.wrap(_WRAPPER, width)
    return rows


def _title(title: str, width: int) -> Text:
    return Text.assemble(("─ ", "rule"), (title, "strong"), (" " + "─" * (width - cell_len(title) - 3), "rule"))


def _table(table: Table, width: int) -> Iterator[Text]:
    cells = [[boxes(cell) if isinstance(cell, TickBoxes) else cell for cell in row] for row in table.rows]
    widths = _widths([list(table.columns), *cells], width)
    for style, row in [("dim", list(table.columns)), *(("", row) for row in cells)]:
        wrapped = [_wrapped(cell, room, style) for cell, room in zip(row, widths, strict=True)]
        # What runs on in the first column is set in, so that it does not pass for another row.
        wrapped[0][1:] = [Text.assemble(" ", more) for more in wrapped[0][1:]]
        for number in range(max(map(len, wrapped))):
            line = Text()
            for lines, room in zip(wrapped, widths, strict=True):
                shown = lines[number] if number < len(lines) else Text()
                line += Text.assemble(shown, " " * (room + _GAP - shown.cell_len))
            line.rstrip()
            yield line


def _widths(rows: list[list[str]], width: int) -> list[int]:
    """Narrow the widest column until all fit, and break a word only when no space is left to break at."""
    columns = list(zip(*rows, strict=True))
    widths = [min(width, max(map(cell_len, column))) for column in columns]
    words = [max(cell_len(word) for cell in column for word in cell.split() or [""]) for column in columns]
    for least in (words, [_NARROWEST] * len(widths)):
        while sum(widths) + _GAP * (len(widths) - 1) > width:
            loose = [index for index, room in enumerate(widths) if room > least[index]]
            if not loose:
                break
            widths[max(loose, key=widths.__getitem__)] -= 1
    return widths


def _wrapped(text: str, width: int, style: str = "") -> list[Text]:
    whole = Text.assemble((text, style))
    lines = [whole] if whole.cell_len <= width else list(whole.wrap(_WRAPPER, max(1, width)))
    for line in lines:
        line.rstrip()
    return lines

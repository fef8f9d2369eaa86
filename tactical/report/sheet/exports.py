"""The record sheet as a file: Markdown, or one HTML page that needs nothing else and prints well."""

from collections.abc import Iterable
from html import escape
from itertools import pairwise
from pathlib import Path

from rich.text import Text

from tactical.hexes import QUADRANTS, Arc
from tactical.report import markdown
from tactical.report.deck_plan import deck_plan
from tactical.report.sheet.drawings import arc_lines, bar, boxes, fire_lines, plan_lines
from tactical.report.sheet.parts import Budget, DeckPlan, FireDiagram, Part, Plan, Sheet, Table, TickBoxes

_WIDTH, _PAGE_WIDTH = 80, 112
_UNBROKEN = 24
"""A cell of so few letters keeps to one line."""


def sheet_markdown(sheet: Sheet) -> str:
    blocks = [
        markdown.heading(sheet.name),
        markdown.escaped(sheet.role),
        markdown.bullets(f"{title}: {fact}" for title, fact in sheet.facts),
        markdown.drawing(f"{b.name} {bar(b, 24)} {b.figures} {b.unit}, {b.margin}" for b in sheet.budgets),
    ]
    if sheet.remarks:
        blocks += [markdown.heading("Problems", 2), markdown.bullets(sheet.remarks)]
    for part in sheet.parts:
        blocks.append(markdown.heading(part.title, 2))
        match part:
            case FireDiagram():
                blocks.append(markdown.drawing(fire_lines(part, _WIDTH)))
            case DeckPlan():
                drawn = (row.plain for row in deck_plan(part.design, _WIDTH, full=True))
                blocks += [markdown.drawing(drawn), markdown.escaped(part.legend)]
            case Plan():
                blocks += [markdown.drawing(plan_lines(part, _WIDTH)), markdown.escaped(part.legend)]
            case Table():
                rows = ([_cell(cell) for cell in row] for row in part.rows)
                blocks += [markdown.table(part.columns, rows), markdown.escaped(part.legend)]
    return markdown.document(*blocks)


def sheet_html(sheet: Sheet) -> str:
    style = Path(__file__).with_name("sheet.css").read_text(encoding="utf-8")
    facts = (_nest("div", [_tag("dt", title), _tag("dd", fact)]) for title, fact in sheet.facts)
    remarks = [_tag("li", each, "bad" if each.illegal else "warning") for each in sheet.remarks]
    head = [
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        _tag("title", sheet.name),
        _nest("style", [style]),
    ]
    body = [
        _nest("header", [_tag("h1", sheet.name), _tag("p", sheet.role), _nest("dl", facts)]),
        _nest("div", map(_budget, sheet.budgets), "budgets"),
        *([_nest("section", [_tag("h2", "Problems"), _nest("ul", remarks)])] if remarks else []),
        *(_nest("section", [_tag("h2", part.title), *_part(part)]) for part in sheet.parts),
    ]
    return f'<!DOCTYPE html>\n<html lang="en">\n{_nest("head", head)}\n{_nest("body", body)}\n</html>\n'


EXPORTS = {".md": sheet_markdown, ".html": sheet_html}


def _cell(cell: str | TickBoxes) -> str:
    return boxes(cell) if isinstance(cell, TickBoxes) else cell


def _tag(name: str, text: object, kind: str = "") -> str:
    """Text enters the page only here."""
    return f"{_opening(name, kind)}{escape(str(text))}</{name}>"


def _nest(name: str, inside: Iterable[str], kind: str = "", style: str = "") -> str:
    return "\n".join([_opening(name, kind, style), *inside, f"</{name}>"])


def _opening(name: str, kind: str, style: str = "") -> str:
    attributes = [f' {key}="{value}"' for key, value in (("class", kind), ("style", style)) if value]
    return f"<{name}{''.join(attributes)}>"


def _budget(budget: Budget) -> str:
    drawn = _nest("div", [_nest("div", [], style=f"width: {budget.share:.1%}")], f"bar {budget.tone}")
    return "\n".join([_tag("b", budget.name), drawn, _tag("span", f"{budget.figures} {budget.unit}, {budget.margin}")])


def _part(part: Part) -> list[str]:
    match part:
        case FireDiagram():
            return [_fire(part)]
        case DeckPlan():
            drawn = _deck_plan(part)
        case Plan():
            drawn = _plan(part)
        case Table():
            drawn = _table(part)
    drawn = _nest("div", [drawn], "wide")
    return [drawn, _tag("p", part.legend, "legend")] if part.legend else [drawn]


def _table(table: Table) -> str:
    head = _nest("tr", (_tag("th", column) for column in table.columns))
    rows = (_nest("tr", (_tag("td", _cell(cell), _kind(cell)) for cell in row)) for row in table.rows)
    return _nest("table", [_nest("thead", [head]), _nest("tbody", rows)])


def _kind(cell: str | TickBoxes) -> str:
    if isinstance(cell, TickBoxes):
        return "boxes"
    return "short" if len(cell) <= _UNBROKEN else ""


def _fire(diagram: FireDiagram) -> str:
    def listed(arc: Arc) -> list[str]:
        title = _tag("b", f"{arc.title()}: {diagram.barrels(arc)}")
        return [title, *(_tag("div", line) for line in arc_lines(diagram, arc))]

    own_hex = f"{diagram.barrels(Arc.ZERO_PORT)} port, {diagram.barrels(Arc.ZERO_STARBOARD)} starboard"
    ship = _nest("div", [_tag("div", "▲", "bow"), _tag("b", "Own hex"), _tag("div", own_hex)], "ship")
    return _nest("div", [*(_nest("div", listed(arc), arc.value) for arc in QUADRANTS), ship], "fire")


def _deck_plan(plan: DeckPlan) -> str:
    def marked_up(row: Text) -> str:
        cuts = sorted({0, len(row), *(end for span in row.spans for end in (span.start, span.end))})
        styles = {span.start: str(span.style) for span in row.spans}
        return "".join(_tag("span", row.plain[start:end], styles.get(start, "")) for start, end in pairwise(cuts))

    return _nest("pre", map(marked_up, deck_plan(plan.design, _PAGE_WIDTH, full=True)), "deck-plan")


def _plan(plan: Plan) -> str:
    zones = (
        _nest(
            "div",
            [_tag("b", zone.name), _tag("span", zone.load), _tag("div", boxes(zone.compartments), "boxes")],
            style=f"grid-area: {zone.row + 1} / {zone.column + 1} / span 2",
        )
        for zone in plan.zones
    )
    return _nest("div", zones, "plan")

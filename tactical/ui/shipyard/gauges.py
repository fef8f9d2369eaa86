"""How a design stands, at a glance: its budget, its arcs and its problems."""

from rich.text import Text

from tactical.hexes import BOW_TO_STERN
from tactical.report.sheet.contents import budgets, remark_on, remarks
from tactical.report.sheet.drawings import bar, fire_lines, plan_lines
from tactical.report.sheet.equipment import fire_diagram
from tactical.report.sheet.parts import Budget
from tactical.report.sheet.structure import zone_plan
from tactical.report.sheet.terminal import remark_rows
from tactical.report.wording import counted, credits
from tactical.ships.design import Design
from tactical.ships.loading import Survey
from tactical.ui.look.text import centred, clickable, flowed, heading, row, spread
from tactical.ui.shipyard.drafting.duel import rating_of

_ROOMY = 56


def standing(survey: Survey) -> Text:
    illegal = [remark.illegal for remark in remarks(survey)]
    errors, warnings = illegal.count(True), illegal.count(False)
    if errors:
        return row((f"Illegal: {counted(errors, 'error')}", "bad"))
    if warnings:
        return row(("Legal", "good"), (f", {counted(warnings, 'warning')}", "warning"))
    return row(("Legal", "good"))


def gauges(survey: Survey, width: int, height: int, fix_key: str = "") -> list[Text]:
    """The problems always get their room first. The diagrams grow into what is left."""
    design = survey.design
    top = [line for budget in budgets(design) for line in _gauge(budget, width)]
    figures = {
        "Rating": "-" if survey.errors else rating_of(survey),
        "Cost": credits(design.cost),
        "Accel": f"{design.acceleration:g}",
        "Maneuver": design.maneuver_class,
    }
    top += flowed((row((f"{title} ", "dim"), str(figure)) for title, figure in figures.items()), width)
    problems = problem_rows(survey, width, fix_key)
    spare = height - len(top) - len(problems)
    arcs = [heading("Barrels that bear", "", width), *_small_arcs(design, width)]
    if width >= _ROOMY and len(full := fire_lines(fire_diagram(design), width)) < spare:
        arcs[1:] = map(row, full)
    drawn = plan_lines(zone_plan(design), width)
    indent = " " * ((width - max(map(len, drawn))) // 2)
    plan = [
        heading("Zones", f"{design.hull.zone_limit} hull points each", width),
        *(row(indent, each) for each in drawn),
    ]
    rows = [*top, *arcs, *problems]
    if len(rows) > height:
        return cut_short(rows, height)
    if len(rows) + len(plan) <= height and max(map(len, drawn)) <= width:
        rows += plan
    return rows


def cut_short(rows: list[Text], height: int) -> list[Text]:
    if len(rows) <= height:
        return rows
    return [*rows[: height - 1], clickable(("… the sheet has the rest", "key"), "sheet")]


def space_gauge(design: Design, width: int) -> list[Text]:
    """Its figures, without the bar."""
    space, *_ = budgets(design)
    return _gauge(space, width)[:1]


def margins(survey: Survey) -> Text:
    """The budget in one line."""
    return row(
        *(row(f"{each.name} ", (each.margin, each.tone), "   ") for each in budgets(survey.design)), standing(survey)
    )


def problem_rows(survey: Survey, width: int, fix_key: str) -> list[Text]:
    """Errors come first, and each problem that the key would fix says so."""
    fixable = {remark_on(survey, problem) for problem in survey.problems if problem.lack}
    rows = []
    for remark in remarks(survey):
        lines = remark_rows(remark, width)
        if fix_key and remark in fixable:
            offer = clickable(row((fix_key, "key"), (" fixes this", "dim")), "fix")
            if lines[-1].cell_len + offer.cell_len < width:
                lines[-1] = row(lines[-1], " ", offer)
            else:
                lines.append(row("  ", offer))
        rows += lines
    return [heading("Problems", "", width), *(rows or [row(("None.", "good"))])]


def _gauge(budget: Budget, width: int) -> list[Text]:
    style = budget.tone
    figures = spread(row((f"{budget.name} ", "strong"), budget.figures), (budget.margin, style), width)
    return [figures, row((bar(budget, width), style))]


def _small_arcs(design: Design, width: int) -> list[Text]:
    diagram = fire_diagram(design)
    fore, port, starboard, aft = (
        (f"{diagram.barrels(arc):^3}", "strong" if diagram.barrels(arc) else "dim") for arc in BOW_TO_STERN
    )
    lines = [
        row(("     \\ ", "dim"), fore, (" /     ", "dim")),
        row(("port ", "dim"), port, " ▲ ", starboard, (" stbd", "dim")),
        row(("     / ", "dim"), aft, (" \\     ", "dim")),
    ]
    return [centred(line, width) for line in lines]

"""The deck plan beside the editor's list, with one compartment marked."""

from collections.abc import Iterator

from rich.text import Text

from tactical.files.forms import Place
from tactical.report.deck_plan import deck_plan
from tactical.report.deck_plan.marks import Mark
from tactical.report.wording import toughness_of
from tactical.ships.design import Design
from tactical.ships.loading import Survey
from tactical.ui.look.text import Part, at_most, flowed, heading, paragraphs, row
from tactical.ui.shipyard.drafting.compartment_fields import hit_chances, percent, space_cost
from tactical.ui.shipyard.drafting.holdings import laid_out
from tactical.ui.shipyard.drafting.zone_names import spoken_zone
from tactical.ui.shipyard.gauges import cut_short, problem_rows, space_gauge

PLAN_SECTIONS = ("compartments", "officers")
_CHOSEN: Mark = ("◆", "key")
_DESIGNED: Mark = ("■", "text")
_LEAST_FULL_ROWS, _LEAST_FULL_WIDTH = 10, 40


def chosen_compartment(survey: Survey, place: Place) -> int | None:
    """The one that a field describes, or in which its officer is."""
    design, entries = survey.design, getattr(survey.form, str(place[0]))
    number = int(place[1]) if len(place) > 1 else len(entries)
    if number >= len(entries):
        return None
    if place[0] == "compartments":
        return laid_out(survey, number)
    return design.officers[number].compartment if design.officers else None


def plan_pane(survey: Survey, width: int, height: int, place: Place, fix_key: str = "") -> list[Text]:
    """The summary, and then as much of the full plan as there is room for."""
    rows = plan_summary(survey, width, height, place, fix_key)
    spare = height - len(rows) - 1
    if spare >= _LEAST_FULL_ROWS and width >= _LEAST_FULL_WIDTH:
        rows += [heading("Deck plan", "bow up", width), *full_plan_near(survey, width, spare, place)]
    return rows


def plan_summary(survey: Survey, width: int, height: int, place: Place, fix_key: str) -> list[Text]:
    design, chosen = survey.design, chosen_compartment(survey, place)
    rows = [*space_gauge(design, width), *deck_plan(design, width, marks=_marks(design, chosen))]
    kept = len(rows) + 1  # the figures give way to problems, but the drawing and the name do not
    problems = problem_rows(survey, width, fix_key) if survey.problems else []
    if chosen is None:
        yours = sum(each.designed for each in design.compartments)
        rows.append(row(_DESIGNED, f" {yours} yours  ", f"□ {len(design.compartments) - yours} automatic"))
    else:
        rows += [at_most(row(_CHOSEN, " ", (design.compartments[chosen].name, "strong")), width)]
        rows += paragraphs(_facts(design, chosen, width), width)
    return cut_short([*rows[: max(kept, height - len(problems))], *problems], height)


def full_plan_near(survey: Survey, width: int, height: int, place: Place) -> list[Text]:
    """All of it, or else the part round the chosen compartment."""
    design = survey.design
    rows = deck_plan(design, width, full=True, marks=_marks(design, chosen_compartment(survey, place)))
    marked = next((number for number, each in enumerate(rows) if _CHOSEN[0] in each.plain), 0)
    top = max(0, min(marked - height // 3, len(rows) - height))
    return rows[top : top + height]


def _marks(design: Design, chosen: int | None) -> dict[int, Mark]:
    marks = {index: _DESIGNED for index, each in enumerate(design.compartments) if each.designed}
    if chosen is not None:
        marks[chosen] = _CHOSEN
    return marks


def _facts(design: Design, index: int, width: int) -> Iterator[Part]:
    compartment, chances = design.compartments[index], hit_chances(design, index)
    load = f"{round(compartment.load, 2):g}"
    yield _fact("Zone", spoken_zone(compartment.zone))
    if compartment.designed:
        yield _fact("Holds", f"{load} of {round(compartment.size, 2):g}, {compartment.crew} crew")
        yield _fact("Space", f"+{space_cost(compartment):g}, empty or plating")
    else:
        yield _fact("Holds", f"{load}, {compartment.crew} crew")
    yield _fact("Tough", toughness_of(compartment))
    shares = (f"{aspect.replace('-', '/')} {percent(share)}" for aspect, share in chances.items())
    yield from flowed([("Hit from", "dim"), *shares], width)


def _fact(title: str, figures: str) -> Text:
    return row((f"{title:<6}", "dim"), figures)

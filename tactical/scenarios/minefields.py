"""The mines that a scenario lays before the battle."""

from collections.abc import Iterator

from tactical import catalog
from tactical.battle.setup import SIDES, Chart, Minefield
from tactical.files.forms import Place
from tactical.hexes import Hex
from tactical.scenarios.form import MOST_MARKERS, MinefieldForm, ScenarioForm
from tactical.ships.design import PATTERN, Load


def read_minefields(
    form: ScenarioForm, chart: Chart, edition: catalog.Edition
) -> tuple[tuple[Minefield, ...], list[tuple[Place, str]]]:
    """One for each marker, in order of place, so that their numbers do not tell the dummies."""
    laid, problems = list[Minefield](), list[tuple[Place, str]]()
    for side in SIDES:
        for index, each in enumerate(form.sides[side].minefields):
            place, mine = ("sides", side, "minefields", index), _mine(each, edition)
            problems += [((*place, key), cause) for key, cause in _problems(each, mine, chart)]
            hexes = [at for at in Hex(*each.at).within(each.radius) if chart.holds(at)]
            laid += [Minefield(side=side, at=at, mine=mine, dummy=each.dummy) for at in hexes * each.patterns]
            if len(laid) > MOST_MARKERS:
                return (), [*problems, (place, f"past the limit of {MOST_MARKERS} patterns of mines in all.")]
    return tuple(sorted(laid, key=lambda each: (each.at, each.side))), problems


def _mine(form: MinefieldForm, edition: catalog.Edition) -> Load:
    return Load(
        propulsion=form.casing or edition.of(catalog.PROPULSION)["mine-medium"],
        warhead=form.warhead or edition.of(catalog.WARHEADS)["mrb"],
        guidance=form.guidance or edition.of(catalog.GUIDANCE)["mass-homing"],
        count=PATTERN,
    )


def _problems(form: MinefieldForm, mine: Load, chart: Chart) -> Iterator[tuple[str, str]]:
    if not chart.holds(Hex(*form.at)):
        yield "at", f"{list(form.at)} is off the map, whose radius is {chart.radius}."
    if mine.propulsion.kind != "mine":
        yield "casing", f"{mine.propulsion.name} is no mine. Use mine-light, mine-medium or mine-heavy."
    elif mine.warhead.size > mine.propulsion.max_warhead:
        yield "warhead", f"{mine.warhead.name} is too large for a {mine.propulsion.name}. Change either."
    elif mine.boards:
        yield "warhead", "a mine carries no boarders. Pick another warhead."

"""A ship's deck plan as rows of text. Styles are the palette's names."""

from collections.abc import Mapping

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.report.deck_plan.compact import compact_plan
from tactical.report.deck_plan.full import full_plan
from tactical.report.deck_plan.marks import AS_BUILT, Mark, mark
from tactical.ships.design import Design


def deck_plan(
    design: Design,
    width: int,
    ship: Ship | None = None,
    *,
    full: bool = False,
    marks: Mapping[int, Mark] = {},
    figures: Mapping[int, float] = {},
) -> list[Text]:
    """The plan of a design as built or, given a ship of that design, as it stands in battle.

    A compact plan lies with its bow to the right, and has a mark for each compartment. A full one stands with its bow
    up, and has their names, systems and people. By compartment, `marks` replace the usual ones, and `figures` are
    shares of 1 to show as percentages.
    """
    shown = [marks.get(index) or (mark(ship, index) if ship else AS_BUILT) for index in range(len(design.compartments))]
    if full:
        return full_plan(design, width, ship, shown, figures)
    return compact_plan(design, width, shown, figures)

"""A ship's compartments in the side column: as a count, or on its plan."""

from collections import Counter
from collections.abc import Mapping

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.report.deck_plan import deck_plan
from tactical.report.deck_plan.marks import BREACHED, DAMAGED, LOST, SOUND, Mark, mark
from tactical.ui.look.text import row


def tally(ship: Ship) -> Text:
    marks = Counter(mark(ship, index) for index in range(len(ship.design.compartments)))
    shown = (SOUND, DAMAGED, BREACHED, LOST) if marks[BREACHED] else (SOUND, DAMAGED, LOST)
    return row(*(row(each, f"{marks[each]} ") for each in shown))


def diagram(ship: Ship, width: int, marks: Mapping[int, Mark] = {}, figures: Mapping[int, float] = {}) -> list[Text]:
    return deck_plan(ship.design, width, ship, marks=marks, figures=figures)

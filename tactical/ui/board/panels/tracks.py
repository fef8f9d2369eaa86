"""A ship's damage under the tracks resolver: four tracks of boxes, and its systems zone by zone."""

from math import ceil

from rich.text import Text

from tactical.battle.ship import Boxes, Ship
from tactical.damage.boxes import lengths
from tactical.ui.look.text import row

_STYLES = ("dim", "warning", "bad", "bad")


def tally(ship: Ship) -> Text:
    return row(
        *(
            row((f"{name[0]}", style), f"{held} ")
            for name, held, style in zip(Boxes._fields, ship.damage.boxes, _STYLES, strict=True)
        )
    )


def diagram(ship: Ship, width: int) -> list[Text]:
    rows = []
    for name, held, length, style in zip(
        Boxes._fields, ship.damage.boxes, lengths(ship.design.hull), _STYLES, strict=True
    ):
        cells = min(length, width - 19)
        filled = min(cells, ceil(cells * held / length))
        rows.append(
            row(
                (f" {name.title():<9}", "dim"),
                ("×" * filled, style),
                ("■" * (cells - filled), "sound"),
                f" {held}/{length}",
            )
        )
    return rows

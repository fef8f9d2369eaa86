"""Sharing the side column's rows among its sections."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rich.text import Text

from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.report.story import Beat
from tactical.ui.board.panels import log
from tactical.ui.board.panels.contacts import contacts
from tactical.ui.board.panels.objectives import objective_rows
from tactical.ui.board.panels.ship import WIDE, summary
from tactical.ui.look.text import heading, row
from tactical.ui.widgets.lists import window

_FEWEST_ROWS = 3
_FEWEST_LOG_ROWS = 4


@dataclass(slots=True, kw_only=True)
class Orders:
    """The section for the step in hand: a table, and notes on its selected row."""

    title: str
    corner: str = ""
    columns: Text | None = None
    rows: list[Text] = field(default_factory=list)
    selected: int = 0
    notes: list[Text] = field(default_factory=list)


def side_column(
    state: State,
    ship: Ship,
    orders: Orders | None,
    beats: Sequence[Beat] | None,
    viewer: int | None,
    size: tuple[int, int],
) -> list[Text]:
    """The orders come first, then the ship, the contacts and the log. Without beats there is no log."""
    width, height = size
    needed = 0 if orders is None else 3 + min(len(orders.rows), 6) + len(orders.notes)
    rows = summary(state, ship, viewer, width, with_diagram=width >= WIDE)
    if len(rows) + needed + _FEWEST_ROWS > height:
        rows = summary(state, ship, viewer, width, with_diagram=False)
    if orders:
        rows += _orders(orders, width, height - len(rows))
    rows += objective_rows(state, viewer, width)[: max(0, height - len(rows) - _FEWEST_ROWS)]
    spare = height - len(rows) - (0 if beats is None else _FEWEST_LOG_ROWS)
    room = min(height - len(rows), max(_FEWEST_ROWS, min(spare, height // 4 + 1)))
    rows += contacts(state, ship, viewer, (width, room))
    if beats is not None and height - len(rows) > 1:
        rows += log.tail(beats, width, height - len(rows))
    return rows


def second_column(
    state: State, ship: Ship, aim: Hex | None, beats: Sequence[Beat], viewer: int | None, size: tuple[int, int]
) -> list[Text]:
    """The enemy that is aimed at, or else the nearest, and the log."""
    (width, height), near = size, aim or ship.at
    target = min(state.fleet(enemy_of(ship.side)), key=lambda enemy: near.range_to(enemy.at), default=None)
    rows = summary(state, target, viewer, width, with_diagram=True) if target else []
    return rows + log.tail(beats, width, height - len(rows))


def _orders(orders: Orders, width: int, height: int) -> list[Text]:
    columns = [orders.columns] if orders.columns else []
    room = max(_FEWEST_ROWS, min(height - 1 - len(columns) - len(orders.notes), height * 2 // 3))
    corner = f"row {orders.selected + 1}/{len(orders.rows)}" if len(orders.rows) > room else orders.corner
    top = [heading(orders.title, corner, width), *columns]
    gap = [row()] if width >= WIDE and orders.notes and orders.rows else []
    return [
        *top,
        *orders.rows[window(len(orders.rows), orders.selected, room)],
        *gap,
        *(row(" ", n) for n in orders.notes),
    ]

"""Sharing the side column's rows among its sections."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.report.beat import Beat
from tactical.report.deck_plan.marks import Mark
from tactical.ui.board.panels import log
from tactical.ui.board.panels.contacts import contacts
from tactical.ui.board.panels.objectives import objective_rows
from tactical.ui.board.panels.ship import WIDE, summary
from tactical.ui.board.panels.target import target_rows
from tactical.ui.look.text import heading, row
from tactical.ui.widgets.lists import window

_FEWEST_ROWS = 3
_FEWEST_LOG_ROWS = 4
_CONTACT_ROWS = 6
_FEWEST_ENEMY_ROWS, _ENEMY_ROWS = 2, 9


@dataclass(slots=True, kw_only=True)
class Orders:
    """The section for the step in hand: a table, and notes on its selected row."""

    title: str
    corner: str = ""
    columns: Text | None = None
    rows: list[Text] = field(default_factory=list)
    selected: int = 0
    notes: list[Text] = field(default_factory=list)


class Regarded(NamedTuple):
    """An enemy that has a section of its own."""

    ship: Ship
    shot_from: Hex | None
    """If it is being aimed at."""


def side_column(
    state: State,
    ship: Ship,
    orders: Orders | None,
    beats: Sequence[Beat] | None,
    viewer: int | None,
    size: tuple[int, int],
    enemy: Regarded | None = None,
    marks: Mapping[int, Mark] = {},
) -> list[Text]:
    """Rows go first to the ship and its orders, then the enemy, the contacts, the objectives and last the log.

    Without beats there is no log. The ship's own plan gives way to the enemy's.
    """
    width, height = size
    needed = 0 if orders is None else 3 + min(len(orders.rows), 6) + len(orders.notes)
    if enemy:
        needed += _ENEMY_ROWS + _FEWEST_LOG_ROWS
    rows = summary(state, ship, viewer, width, with_diagram=width >= WIDE, marks=marks)
    if len(rows) + needed + _FEWEST_ROWS > height:
        rows = summary(state, ship, viewer, width, with_diagram=False)
    if orders:
        rows += _orders(orders, width, height - len(rows) - (_FEWEST_ENEMY_ROWS if enemy else 0))
    if enemy:
        rows += target_rows(state, *enemy, (width, height - len(rows)))
    rows += objective_rows(state, viewer, width)[: max(0, height - len(rows) - _FEWEST_ROWS)]
    spare = height - len(rows)
    wanted = max(_CONTACT_ROWS, min(spare - (0 if beats is None else _FEWEST_LOG_ROWS), height // 3))
    rows += contacts(state, ship, viewer, (width, min(spare, wanted)))
    if beats is not None and height - len(rows) >= _FEWEST_ROWS:
        rows += log.tail(beats, width, height - len(rows))
    return rows


def second_column(
    state: State, ship: Ship, enemy: Regarded | None, beats: Sequence[Beat], viewer: int | None, size: tuple[int, int]
) -> list[Text]:
    """The enemy that is aimed at or studied, or else the nearest, and the log."""
    width, height = size
    if enemy and enemy.shot_from:
        rows = target_rows(state, *enemy, size)
    else:
        shown = enemy.ship if enemy else next(iter(state.enemies_of(ship)), None)
        rows = summary(state, shown, viewer, width, with_diagram=True) if shown else []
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

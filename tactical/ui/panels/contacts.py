"""The other ships, as they lie from the selected one."""

from math import ceil

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.damage import resolver_of
from tactical.report.wording import SHORT_ARCS, SIDE_TONES
from tactical.rules.sight import sight
from tactical.ui.panels.ship import WIDE
from tactical.ui.text import ARROWS, cell, clickable, heading, row

_BAR = 6


def contacts(state: State, ship: Ship, width: int) -> list[Text]:
    """Enemies in action, nearest first."""
    wide = width >= WIDE
    enemies = sorted(state.fleet(1 - ship.side), key=lambda enemy: ship.at.range_to(enemy.at))
    rows = [heading("CONTACTS", "range arc hull" if wide else "range", width)]
    for enemy in enemies:
        seen = sight(state.terms.chart, ship, enemy)
        name = cell(
            (f"{ARROWS[enemy.heading]}{enemy.label}", SIDE_TONES[enemy.side].value),
            width - (24 if wide else 16),
        )
        lies = row((f" v{enemy.speed:<2}", "dim"), f"{seen.range:>3} ", cell(SHORT_ARCS[seen.arcs[0]], 7))
        rows.append(clickable(row(" ", name, lies, _fight_left(state, enemy) if wide else ""), "contact", enemy.id))
    return rows


def _fight_left(state: State, ship: Ship) -> Text:
    whole = ceil(_BAR * resolver_of(state).status(ship).fight_left)
    flag = ("≈", "network") if ship.cloud else " "
    return row(("■" * whole, "warning" if ship.disabled else "sound"), ("□" * (_BAR - whole), "dim"), flag)

"""The other ships, as they lie from the selected one."""

from math import ceil

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.damage import resolver_of
from tactical.report.lines import SIDE_TONES
from tactical.report.wording import SHORT_ARCS
from tactical.rules.sensors.tracking import is_tracked
from tactical.rules.sight import sight
from tactical.ui.board.panels.ship import WIDE
from tactical.ui.look.text import ARROWS, cell, clickable, heading, row, spread

_BAR = 6


def contacts(state: State, ship: Ship, viewer: int | None, size: tuple[int, int]) -> list[Text]:
    """Enemies in action, nearest first, as many as fit."""
    width, height = size
    wide, ours = width >= WIDE, viewer in (None, ship.side)
    enemies = state.enemies_of(ship)
    if not (listed := enemies[: max(0, height - 1)]):
        return []
    title = "CONTACTS" if ours else "YOUR SHIPS"
    if len(listed) < len(enemies):
        title += f" {len(listed)}/{len(enemies)}"
    rows = [clickable(heading(title, "range arc hull" if wide else "range", width), "sheet")]
    for enemy in listed:
        seen = sight(state.terms.chart, ship, enemy)
        untracked = ours and not is_tracked(state, ship.side, enemy.id)
        lies = row(
            (f" v{enemy.speed:<2}", "dim"),
            f" {seen.range:>2} ",
            cell(("no track", "warning") if untracked else SHORT_ARCS[seen.arcs[0]], 8),
        )
        figures = row(lies, row(" ", _fight_left(state, enemy)) if wide else "")
        name = (f" {ARROWS[enemy.heading]}{enemy.label}", SIDE_TONES[enemy.side].value)
        rows.append(clickable(spread(name, figures, width), "contact", enemy.id))
    return rows


def _fight_left(state: State, ship: Ship) -> Text:
    whole = max(1, ceil(_BAR * resolver_of(state).status(ship).fight_left))
    flag = ("≈", "network") if ship.defenses.cloud else " "
    return row(("■" * whole, "warning" if ship.disabled else "sound"), ("□" * (_BAR - whole), "dim"), flag)

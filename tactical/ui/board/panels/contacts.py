"""The other ships, as they lie from the selected one, and what each has lost."""

from math import ceil

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.damage import resolver_of
from tactical.hexes import Arc
from tactical.report.lines import SIDE_TONES
from tactical.report.wording import SHORT_ARCS
from tactical.rules.sensors.tracking import is_tracked
from tactical.ui.board.panels.losses import has_shield, losses, shield_left
from tactical.ui.board.panels.ship import WIDE
from tactical.ui.look.text import ARROWS, cell, clickable, flowed, heading, row, spread, wrapped

_BAR, _NARROW_BAR = 5, 3


def contacts(state: State, ship: Ship, viewer: int | None, size: tuple[int, int]) -> list[Text]:
    """Enemies in action, nearest first, as many as fit. In a crowd, their losses take at most a third of the rows."""
    width, height = size
    ours, enemies, room = viewer in (None, ship.side), state.enemies_of(ship), max(0, height - 1)
    if not (listed := enemies[:room]):
        return []
    notes = {enemy.id: loss_rows(enemy, width, indent=3) for enemy in listed}
    while len(listed) > ceil(room * 2 / 3) and sum(1 + len(notes[enemy.id]) for enemy in listed) > room:
        listed.pop()
    shields, spare = any(map(has_shield, listed)), room - len(listed)
    title = "CONTACTS" if ours else "YOUR SHIPS"
    if len(listed) < len(enemies):
        title += f" {len(listed)}/{len(enemies)}"
    rows = [clickable(heading(title, _columns(width, shields, len(title)), width), "help", "contacts")]
    for enemy in listed:
        figures = _figures(state, ship, enemy, width, tracked=not ours or is_tracked(state, ship.side, enemy.id))
        name = (f" {ARROWS[enemy.heading]}{enemy.label}", SIDE_TONES[enemy.side].value)
        line = spread(name, row(figures, cell(shield_left(enemy), 6, right=True) if shields else "", " "), width)
        shown = notes[enemy.id][:spare]
        spare -= len(shown)
        rows += [clickable(each, "contact", enemy.id) for each in (line, *shown)]
    return rows


def loss_rows(ship: Ship, width: int, indent: int) -> list[Text]:
    lines = flowed(losses(ship), width - indent, gap=", ")
    return [row(" " * indent, (each.plain, "warning")) for line in lines for each in wrapped(line, width - indent)]


def _columns(width: int, shields: bool, title: int) -> str:
    """As many of their names as fit, from the right."""
    names = ["range", "arc" if width < WIDE else "arc      ", "hull"]
    if shields:
        names = [*names, "shield"] if width >= WIDE else ["hull", "shield"]
    while len(" ".join(names)) + title + 6 > width and names:
        del names[0]
    return " ".join(names)


def _figures(state: State, ship: Ship, enemy: Ship, width: int, tracked: bool) -> Text:
    hexes = ship.at.range_to(enemy.at)
    lies = ship.at.arc_to(enemy.at, ship.heading) if hexes else Arc.ZERO_PORT
    arc = SHORT_ARCS[lies] if tracked else ("no track", "warning")
    if width >= WIDE:
        return row((f" v{enemy.speed:<2}", "dim"), f"{hexes:>2} ", cell(arc, 9), _fight_left(state, enemy, _BAR))
    if not tracked or not hexes:
        return row(f" {hexes:>2} ", cell(arc, 8))
    return row(f" {hexes:>2} ", cell(arc, 5), _fight_left(state, enemy, _NARROW_BAR))


def _fight_left(state: State, ship: Ship, cells: int) -> Text:
    whole = max(1, ceil(cells * resolver_of(state).status(ship).fight_left))
    return row(("■" * whole, "warning" if ship.disabled else "sound"), ("□" * (cells - whole), "dim"))

"""What the map's tints and marks mean."""

from collections.abc import Sequence
from functools import cache

from rich.text import Text

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.report.lines import SIDE_TONES
from tactical.rules.fire.modifiers import RANGE_BANDS
from tactical.ui.board.map.backdrop import DANGER_GLYPHS
from tactical.ui.board.map.range_bands import BAND_GLYPHS
from tactical.ui.board.map.scene import Arcs, Overlay
from tactical.ui.board.map.shading import has_moved
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import Part, at_most, cell, clickable, flowed, heading, row, ship_name, shortened, wrapped

DANGER_NAMES = ("low", "some", "high", "dire")
_SAMPLE = 8
LEGEND: list[tuple[Part, str]] = [
    ((" A ", "first_counter"), "a ship of the first side"),
    ((" 1 ", "second_counter"), "a ship of the second side"),
    ("↑↗↘↓↙↖", "its heading"),
    ("(A)", "where it will be"),
    (("○", "good"), "where it could be"),
    (row(("+↗", "key"), " ", ("-", "warning")), "better than the plot on that heading; worse"),
    ("◆ ◇", "an objective; in reach"),
    ((" 1?", "second_side"), "not tracked"),
    ("«4", "4 missiles («4#2 is salvo 2)"),
    (("··R3··", "second_side"), "their track, and the round in which they arrive"),
    ("≡40", "a flight"),
    ("¤ ¤?", "mines, or perhaps a dummy"),
    ("°", "probe"),
    (("░", "network"), "chaff"),
    (("~", "tractor"), "tractor beam"),
    (("≈", "network"), "network"),
    ("%", "debris"),
    ("×A", "wreck"),
    ("<A", "a ship off screen"),
    ("+ : -", "or outlines: a mount's short, medium and long range"),
    (". : ! #", "or reds: danger, from low to dire"),
]


def shading_key(overlay: Overlay, view: State, tinted: bool, width: int) -> list[Text]:
    """For the foot of the map: what the shading means, and as much else as fits on its line."""
    if overlay.studied:
        return _enemy_key(view.ships[overlay.studied], overlay.arcs, tinted, width)
    parts: list[Part] = []
    if overlay.danger:
        parts.append(_danger_key(view.ships[str(overlay.selected)], tinted))
    elif overlay.arcs:
        parts.append(_arcs_key(overlay.arcs, tinted, width))
    if overlay.against_plot:
        marks = row(("+", "key"), (" better ", "dim"), ("-", "warning"), (" worse", "dim"))
        parts.append(clickable(marks, "help", "danger"))
        parts.append(("than your plot", "dim"))
    elif overlay.reachable:
        parts.append(row((" ○", "good"), (" can end here", "dim")))
    return flowed(parts, width, gap=" ")[:1]


def _arcs_key(arcs: Arcs, tinted: bool, width: int) -> Text:
    weapon, bands = arcs.mount.weapon, []
    for name, glyph, reach in zip(RANGE_BANDS, BAND_GLYPHS, weapon.ranges, strict=True):
        style = f"enemy_{name}" if arcs.hostile else name
        bands.append(row(" ", ("━" if tinted else glyph, style), (f" {name} {reach}", "dim")))
    ranges = row(*bands)
    return clickable(row(shortened(weapon.name, max(8, width - ranges.cell_len)), ranges), "arcs")


def _danger_key(ship: Ship, tinted: bool) -> Text:
    levels = (
        (f" {name} " if tinted else f" {glyph}{name}", f"danger_{level}")
        for level, (name, glyph) in enumerate(zip(DANGER_NAMES, DANGER_GLYPHS, strict=True), 1)
    )
    title = f"Harm to {ship.id} next round" if has_moved(ship) else f"Harm to {ship.id}"
    return clickable(row(title, " " if tinted else "", *levels), "help", "danger")


def _enemy_key(enemy: Ship, arcs: Arcs | None, tinted: bool, width: int) -> list[Text]:
    when = " next round" if has_moved(enemy) else " this round"
    reach = row(("○ ", SIDE_TONES[enemy.side].value), at_most(ship_name(enemy), 16), (f" can get there{when}", "dim"))
    guns = _arcs_key(arcs, tinted, width) if arcs else row(("It has no gun that works", "dim"))
    keys = (("arcs", "next gun"), ("study", "next enemy"), ("back", "done"))
    hints = [clickable(row((label(command), "key"), (f" {says}", "dim")), command) for command, says in keys]
    return [flowed([reach, *hints[1:]], width)[0], flowed([guns, hints[0]], width)[0]]


@cache
def legend(width: int) -> Sequence[Text]:
    rows = [heading("ON THE MAP", "", width)]
    for sample, meaning in LEGEND:
        for number, words in enumerate(wrapped((meaning, "dim"), width - _SAMPLE - 2)):
            rows.append(row(" ", cell("" if number else sample, _SAMPLE), words))
    return [clickable(each, "help", "map") for each in rows]

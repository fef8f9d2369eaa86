"""What the map's tints and marks mean."""

from collections.abc import Sequence
from functools import cache

from rich.text import Text

from tactical.ui.board.map.range_bands import BAND_GLYPHS
from tactical.ui.board.map.scene import Overlay
from tactical.ui.look.text import Part, cell, clickable, flowed, heading, row, shortened, wrapped

_BANDS = ("short", "medium", "long")
_SAMPLE = 7
LEGEND: list[tuple[Part, str]] = [
    ((" A ", "first_counter"), "a ship of the first side"),
    ((" 1 ", "second_counter"), "a ship of the second side"),
    ("↑↗↘↓↙↖", "its heading"),
    ("(A)", "where it will be"),
    (("○", "good"), "where it could be"),
    ("◆ ◇", "an objective; in reach"),
    ((" 1?", "second_side"), "not tracked"),
    ("«4", "4 missiles («4#2 is salvo 2)"),
    ("≡40", "a flight"),
    ("¤ ¤?", "mines, or perhaps a dummy"),
    ("°", "probe"),
    (("░", "network"), "chaff"),
    (("~", "tractor"), "tractor beam"),
    (("≈", "network"), "network"),
    ("%", "debris"),
    ("×A", "wreck"),
    ("<A", "a ship off screen"),
    ("+ : -", "or tints: a mount's short, medium and long range"),
]


def shading_key(overlay: Overlay, tinted: bool, width: int) -> Text:
    """One line for the foot of the map: whose range is shaded, and as much else as fits."""
    parts: list[Part] = []
    if overlay.arcs:
        weapon = overlay.arcs.mount.weapon
        bands = (
            (f" {name} {reach} " if tinted else f" {glyph} {name} {reach}", name)
            for name, glyph, reach in zip(_BANDS, BAND_GLYPHS, weapon.ranges, strict=True)
        )
        parts.append(clickable(row((shortened(weapon.name, max(8, width - 34)) + " ", "dim"), *bands), "arcs"))
    if overlay.reachable:
        parts.append(row(("○", "good"), (" can end here", "dim")))
    return flowed(parts, width)[0] if parts else row()


@cache
def legend(width: int) -> Sequence[Text]:
    rows = [heading("ON THE MAP", "", width)]
    for sample, meaning in LEGEND:
        for number, words in enumerate(wrapped((meaning, "dim"), width - _SAMPLE - 2)):
            rows.append(row(" ", cell("" if number else sample, _SAMPLE), words))
    return [clickable(each, "help", "map") for each in rows]

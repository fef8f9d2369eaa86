"""What the map's tints and marks mean."""

from collections.abc import Sequence

from rich.text import Text

from tactical.ui.board.map.backdrop import BAND_GLYPHS
from tactical.ui.board.map.scene import Overlay
from tactical.ui.look.text import Part, cell, clickable, flowed, heading, row, shortened, wrapped

_BANDS = ("short", "medium", "long")
_SAMPLE = 7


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
    if overlay.ends:
        parts.append(row(("○", "good"), (" can end here", "dim")))
    return flowed(parts, width)[0] if parts else row()


def legend(entries: Sequence[tuple[Part, str]], width: int) -> list[Text]:
    rows = [heading("ON THE MAP", "", width)]
    for sample, meaning in entries:
        for number, words in enumerate(wrapped((meaning, "dim"), width - _SAMPLE - 2)):
            rows.append(row(" ", cell("" if number else sample, _SAMPLE), words))
    return [clickable(each, "help", "map") for each in rows]

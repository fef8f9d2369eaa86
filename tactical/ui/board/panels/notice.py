"""A paragraph under the map: the briefing, a word about the save, or a scenario's message."""

from collections.abc import Sequence

from rich.text import Text

from tactical.report.lines import Line
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import clickable, heading, row, spread, told, wrapped


def dispatch_rows(lines: Sequence[Line], size: tuple[int, int]) -> list[Text]:
    """Under a solid bar, since the battle waits until it is read."""
    width, height = size
    rows = [each for line in lines for each in wrapped(told(line), width - 2)]
    if len(rows) > height:
        rows[height - 1 :] = [row(("… the rest is under ", "dim"), (label("log"), "key"))]
    bar = spread(" ! DISPATCH", f"{label('back')} goes on ", width)
    return [clickable(row((bar.plain, "current")), "back"), *(row(" ", each) for each in rows)]


def notice_rows(title: str, words: str, corner: str, size: tuple[int, int]) -> list[Text]:
    width, height = size
    if not words:
        return []
    rows = wrapped(words, width - 2)
    if len(rows) > height:
        rows[height - 1 :] = [row(("… the rest is under ", "dim"), (label("help"), "key"))]
    return [clickable(heading(title, corner, width), "back"), *(row(" ", each) for each in rows)]

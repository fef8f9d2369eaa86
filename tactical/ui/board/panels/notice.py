"""A paragraph under the map: the briefing, or a word about the save."""

from rich.text import Text

from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import clickable, heading, row, wrapped


def notice_rows(title: str, words: str, corner: str, size: tuple[int, int]) -> list[Text]:
    width, height = size
    if not words:
        return []
    rows = wrapped(words, width - 2)
    if len(rows) > height:
        rows[height - 1 :] = [row(("… the rest is under ", "dim"), (label("help"), "key"))]
    return [clickable(heading(title, corner, width), "back"), *(row(" ", each) for each in rows)]

"""A widget that shows rows of text, and turns clicks on them into commands."""

from collections.abc import Sequence

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tactical.reading.words import printable
from tactical.ui.glyphs import in_ascii
from tactical.ui.palette import Palette
from tactical.ui.text import Command

_BLANK = Text()
_ON_ONE_LINE = str.maketrans("\n\t", "  ")


class Clicked(Message):
    def __init__(self, command: Command) -> None:
        super().__init__()
        self.command = command


def strip_of(text: Text, palette: Palette, width: int) -> Strip:
    """All text reaches the terminal through here, so this is where control codes stop and ASCII mode applies."""
    segments = []
    for words, style, _ in text.render(palette.console):
        if not words.isprintable():
            words = printable(words).translate(_ON_ONE_LINE)
        if style and style.conceal:  # not every terminal would
            words, style = " " * len(words), None
        if words:
            segments.append(Segment(in_ascii(words) if palette.ascii else words, palette.panel_style + style))
    return Strip(segments).adjust_cell_length(width, palette.panel_style)


class Rows(Widget):
    ALLOW_SELECT = False

    def __init__(self, palette: Palette, id: str) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self.palette = palette
        self.rows: Sequence[Text] = ()
        self._drawn: dict[int, tuple[Text, Strip]] = {}

    def show(self, rows: Sequence[Text]) -> None:
        if rows is self.rows or rows != self.rows:
            self.rows = rows
            self.refresh()

    def repaint(self, palette: Palette) -> None:
        self.palette = palette
        self._drawn.clear()
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        width = self.size.width
        return [self._strip(y, width).crop(*crop.column_span) for y in crop.line_range]

    def _strip(self, y: int, width: int) -> Strip:
        text = self.rows[y] if y < len(self.rows) else _BLANK
        drawn = self._drawn.get(y)
        if drawn is None or drawn[0] != text or drawn[1].cell_length != width:
            drawn = self._drawn[y] = text, strip_of(text, self.palette, width)
        return drawn[1]

    def on_click(self, event: events.Click) -> None:
        command = event.style.meta.get("command")
        if command and not (event.chain > 1 and command[0] in ("commit", "accept")):  # a double click's second half
            self.post_message(Clicked(Command(*command)))

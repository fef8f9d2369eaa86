"""A widget that shows rows of text, and turns clicks on them into commands."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from rich.segment import Segment
from rich.style import StyleType
from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tactical.files.words import printable
from tactical.ui.look.glyphs import in_ascii
from tactical.ui.look.palette import Palette
from tactical.ui.look.text import Command

_ON_ONE_LINE = str.maketrans("\n\t", "  ")


def event_time() -> float:
    """Now, by the clock that Textual stamps its events with."""
    return Message().time


class Clicked(Message):
    def __init__(self, command: Command, is_stale: Callable[[], bool] = lambda: False) -> None:
        """A click is stale once what it was aimed at has changed, as it may while the message is on its way."""
        super().__init__()
        self.command, self.is_stale = command, is_stale


class WholeStrip(Strip):
    """A plain strip caches itself when it is drawn whole, and such cycles bring pauses for garbage collection."""

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


def segments_of(text: Text, palette: Palette, width: int) -> list[Segment]:
    """All text reaches the terminal through here, so this is where control codes stop and ASCII mode applies."""
    segments = []
    for words, layers in _pieces(text):
        style = palette.style_of(layers)
        if not words.isprintable():
            words = printable(words).translate(_ON_ONE_LINE)
        if words:
            segments.append(Segment(in_ascii(words) if palette.ascii else words, style))
    return Segment.adjust_line_length(segments, width, palette.panel_style)


def _pieces(text: Text) -> Iterator[tuple[str, tuple[StyleType, ...]]]:
    """Each stretch of a text with the styles that lie on it, lowest first. `Text.render` takes three times as long."""
    plain, spans = text.plain, text.spans
    cuts = sorted({0, len(plain), *[span.start for span in spans], *[span.end for span in spans]})
    layers = [[text.style] for _ in cuts]
    for start, end, style in spans:
        for piece in layers[bisect_left(cuts, start) : bisect_left(cuts, end)]:
            piece.append(style)
    return ((plain[start:end], tuple(styles)) for (start, end), styles in zip(pairwise(cuts), layers, strict=False))


class Rows(Widget):
    """Textual asks for every line of every widget at each frame, so the finished lines are kept."""

    ALLOW_SELECT = False

    def __init__(self, palette: Palette, id: str) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self.palette = palette
        self.rows: Sequence[Text] = ()
        self._strips: list[Strip | None] = []
        self._width = 0
        self._changed_at = 0.0

    def show(self, rows: Sequence[Text]) -> None:
        if list(rows) != self.rows:
            kept = zip(rows, self.rows, self._strips, strict=False)
            self._strips = [strip if text == was else None for text, was, strip in kept]
            self.rows, self._changed_at = list(rows), event_time()
            self.refresh()

    def repaint(self, palette: Palette) -> None:
        self.palette, self._strips = palette, []
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        width, blank = self.outer_size.width, WholeStrip.blank(crop.width, self.palette.panel_style)
        if width != self._width:
            self._width, self._strips = width, []
        self._strips += [None] * (len(self.rows) - len(self._strips))
        strips = []
        for y in range(crop.y, min(crop.bottom, len(self.rows))):
            if (strip := self._strips[y]) is None:
                strip = self._strips[y] = WholeStrip(segments_of(self.rows[y], self.palette, width), width)
            strips.append(strip if crop.width == width else strip.crop(crop.x, crop.right))
        return strips + [blank] * (crop.height - len(strips))

    def on_click(self, event: events.Click) -> None:
        command = event.style.meta.get("command")
        if command and not (event.chain > 1 and command[0] in ("commit", "accept")):  # a double click's second half
            self.post_message(Clicked(Command(*command), lambda: event.time < self._changed_at))

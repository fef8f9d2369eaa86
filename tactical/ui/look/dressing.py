"""Our palettes and ASCII mode, for Textual's own widgets.

A style sheet cannot name one of 256 colours. So its `$palette-` variables are stand-ins, each for one of the palette's
styles, and they are exchanged as a widget is drawn.
"""

from functools import lru_cache

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from tactical.ui.look.glyphs import in_ascii
from tactical.ui.look.palette import Palette

_STYLES = ("panel", "selected", "field", "current", "text", "strong", "dim", "rule", "key", "good", "warning", "bad")
STAND_INS = {f"palette-{name}": f"#0102{number:02x}" for number, name in enumerate(_STYLES)}
_STYLE_NAMES = {RichColor.parse(colour).triplet: name for name, colour in zip(_STYLES, STAND_INS.values(), strict=True)}
_WHOLE_CELLS = str.maketrans(dict.fromkeys("▁▂▃▄▅▆▇", " "))
"""A scroll bar ends in part of a block, which ASCII could only show as a stray mark."""


class Dressing(LineFilter):
    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self.palette = palette
        self._dressed = lru_cache(maxsize=256)(self._dress)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(self._spelled(words), self._dressed(style or Style.null())) for words, style, _ in segments]

    def _spelled(self, words: str) -> str:
        return in_ascii(words.translate(_WHOLE_CELLS)) if self.palette.ascii else words

    def _dress(self, style: Style) -> Style:
        dressed = self.palette.panel_style + style.without_color + Style.from_meta(style.meta)
        for colour, itself in ((style.bgcolor, style.background_style), (style.color, Style(color=style.color))):
            name = _STYLE_NAMES.get(colour.triplet) if colour else None
            dressed += self.palette.console.get_style(name) if name else itself
        return dressed

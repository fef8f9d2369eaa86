"""Building rows of text. Styles are the palette's names, and nothing is ever read as markup."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.control import strip_control_codes
from rich.style import Style
from rich.text import Span, Text

if TYPE_CHECKING:  # the menu draws with this module before the engine is imported
    from tactical.battle.ship import Ship
    from tactical.report.lines import Line

ARROWS = {"N": "↑", "NE": "↗", "SE": "↘", "S": "↓", "SW": "↙", "NW": "↖"}
COUNTERS = ("first_counter", "second_counter")
Part = str | tuple[str, str] | Text
_WRAPPER = Console()
_SHORT_WORDS = {
    "Heavy": "Hvy",
    "Medium": "Med",
    "Light": "Lt",
    "Super-Heavy": "SH",
    "Point": "Pt",
    "Torpedo": "Torp",
}


class Command(NamedTuple):
    """What a key or a click asks for."""

    name: str
    value: int | str | None = None


class Hint(NamedTuple):
    """A key in the bottom bar."""

    key: str
    says: str
    command: str
    """Or one for each of its keys, with spaces between."""
    fixed: bool = False
    """The key is shown as it is written here, whatever the player has remapped."""


def row(*parts: Part) -> Text:
    """As `Text.assemble`, in half the time: every panel is built of thousands of these."""
    plain, spans = "", []
    for part in parts:
        at = len(plain)
        if isinstance(part, Text):
            plain += part.plain
            if part.style:
                spans.append(Span(at, len(plain), part.style))
            spans += [Span(at + start, at + end, style) for start, end, style in part.spans] if at else part.spans
        else:
            words, style = (part, "") if isinstance(part, str) else part
            plain += words if words.isprintable() else strip_control_codes(words)
            if style and words:
                spans.append(Span(at, len(plain), style))
    return Text(plain, spans=spans)


def cell(part: Part, width: int, right: bool = False) -> Text:
    """Cut or padded to exactly a width."""
    text = row(part)
    spare = width - text.cell_len
    if spare < 0:
        text.truncate(max(0, width), overflow="ellipsis")
        spare = width - text.cell_len
    if right:
        text.pad_left(max(0, spare))
    else:
        text.pad_right(max(0, spare))
    return text


def at_most(part: Part, width: int) -> Text:
    return cell(part, min(width, row(part).cell_len))


def spread(left: Part, right: Part, width: int) -> Text:
    end = row(right)
    return row(cell(left, width - end.cell_len), end)


def centred(text: Text, width: int) -> Text:
    return row(" " * ((width - text.cell_len) // 2), text)


def clickable(part: Part, name: str, value: int | str | None = None) -> Text:
    """A click gives a command. A clickable part inside this one keeps its own."""
    text = row(part)
    text.stylize_before(giving(name, value))
    return text


@lru_cache(maxsize=4096, typed=True)
def giving(name: str, value: int | str | None) -> Style:
    return Style.from_meta({"command": (name, value)})


def selectable(text: Text, selected: bool, width: int) -> Text:
    marked = cell(row(("►", "strong") if selected else " ", text), width)
    if selected:
        marked.stylize_before("selected")
    return marked


def heading(title: str, note: str, width: int) -> Text:
    note = note if cell_len(title) + cell_len(note) + 4 <= width else note.rpartition(", ")[2]
    end = row((f" {note}", "dim"), (" ─", "rule")) if note else row()
    ruled = "─" * max(0, width - cell_len(title) - 3 - end.cell_len)
    return row(("─ ", "rule"), (title, "strong"), (f" {ruled}", "rule"), end)


def wrapped(part: Part, width: int, indent: int = 0) -> list[Text]:
    """Rows after the first are indented."""
    text = row(part)
    if text.cell_len <= width and text.plain.isprintable():
        return [text]
    first, *rest = text.wrap(_WRAPPER, max(1, width))
    if not rest or not indent:
        return [first, *rest]
    start = len(text) - len(text.plain[len(first) :].lstrip(" "))  # a full first row leaves its space behind
    return [first, *(row(" " * indent, each) for each in text[start:].wrap(_WRAPPER, max(1, width - indent)))]


def paragraphs(parts: Iterable[Part], width: int) -> list[Text]:
    return [each for part in parts for each in wrapped(part, width)]


def flowed(parts: Iterable[Part], width: int, gap: str = "  ") -> list[Text]:
    """Parts side by side, never broken in the middle."""
    rows: list[Text] = []
    for text in map(row, parts):
        if rows and rows[-1].cell_len + len(gap) + text.cell_len <= width:
            rows[-1] = row(rows[-1], gap, text)
        else:
            rows.append(text)
    return rows


def told(line: "Line") -> Text:
    return row(*((span.text, span.tone.value) for span in line.spans))


def ship_name(ship: "Ship", full: bool = True) -> Text:
    return row((ship.label if full else ship.id, ("first_side", "second_side")[ship.side]))


def shortened(name: str, width: int) -> str:
    """An item's name in little room: short words, then its last word dropped, then an initial, then cut."""
    words = name.split()
    if len(name) > width:
        words = [_SHORT_WORDS.get(word, word) for word in words]
    if len(" ".join(words)) > width and len(words) > 1 and words[0] != "Thermal":  # its last word tells them apart
        words.pop()
    if len(" ".join(words)) > width and len(words) > 1:
        words[:2] = [f"{words[0][0]}.{words[1]}"]
    return " ".join(words)[:width].rstrip()

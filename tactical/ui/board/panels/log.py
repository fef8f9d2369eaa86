"""The log as rows."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.text import Text

from tactical.report.beat import Beat
from tactical.report.entries import latest_entries
from tactical.report.lines import Line
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import clickable, heading, row, told, wrapped


@lru_cache(maxsize=512)
def line_rows(line: Line, width: int) -> tuple[Text, ...]:
    words = str(line)
    return tuple(wrapped(told(line), width, indent=2 + len(words) - len(words.lstrip())))


def whole_lines(lines: Iterable[Line], width: int, height: int) -> list[Text]:
    """As many of the first as fit. None is cut short."""
    rows: list[Text] = []
    for line in lines:
        if len(rows) + len(more := line_rows(line, width)) > height:
            break
        rows += more
    return rows


def fits(lines: Sequence[Line], width: int, height: int) -> bool:
    return len(lines) <= height and sum(len(line_rows(line, width)) for line in lines) <= height


def tail(beats: Sequence[Beat], width: int, height: int) -> list[Text]:
    """The latest news, with each round's number. An entry that does not all fit keeps its first lines, whole."""
    rows: list[Text] = []
    later, room = None, height - 1
    for entry in latest_entries(beats):
        if later not in (None, entry.beats[0].round) and len(rows) < room:
            rows.insert(0, row((f" Round {later}", "dim")))
        later, lines = entry.beats[0].round, [line for line in entry.lines if not line.detail]
        left = room - len(rows)
        rows[:0] = [row(" ", each) for each in whole_lines(lines, width - 1, left)]
        if not fits(lines, width - 1, left - 1):
            break
    return [clickable(each, "log") for each in (heading("LOG", f"{label('log')}: every die", width), *rows)]

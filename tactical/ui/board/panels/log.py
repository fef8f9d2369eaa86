"""The log as rows."""

from collections.abc import Sequence

from rich.text import Text

from tactical.report.story import Beat
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import clickable, heading, row, told, wrapped


def beat_rows(beat: Beat, width: int, details: bool) -> list[Text]:
    lines = [line for line in beat.lines if details or not line.detail]
    return [
        each
        for line in lines
        for each in wrapped(told(line), width, indent=2 + len(str(line)) - len(str(line).lstrip()))
    ]


def tail(beats: Sequence[Beat], width: int, height: int) -> list[Text]:
    """The latest news, with a rule between rounds. News that does not all fit keeps its beginning."""
    rows: list[Text] = []
    later, room = None, height - 1
    for beat in reversed(beats):
        if later is not None and beat.round != later and len(rows) < room:
            rows.insert(0, row((f" Round {later}", "dim")))
        if len(rows) >= room:
            break
        rows[:0] = [row(" ", each) for each in beat_rows(beat, width - 1, details=False)[: room - len(rows)]]
        later = beat.round
    shown = [heading("LOG", f"{label('log')}: every die", width), *rows]
    return [clickable(each, "log") for each in shown]

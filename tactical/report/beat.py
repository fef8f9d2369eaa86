"""The unit of news: a move, a volley, a ship's damage."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Line


@dataclass(frozen=True, slots=True, eq=False)
class Beat:
    round: int
    start: int
    end: int
    """Its place among the battle's records."""
    event: ev.Event
    """The one that opens it."""
    lines: tuple[Line, ...]
    events: tuple[ev.Event, ...]
    """All that its side may know of it."""
    side: int | None
    """Whose news it is; None for everyone's."""
    before: State = field(repr=False)
    after: State = field(repr=False)
    """That side's views."""


def by_round(beats: Iterable[Beat]) -> dict[int, list[Beat]]:
    rounds: dict[int, list[Beat]] = {}
    for beat in beats:
        rounds.setdefault(beat.round, []).append(beat)
    return rounds

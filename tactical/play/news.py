"""A battle's past, as one side knows it."""

from tactical.battle.setup import Setup
from tactical.battle.state import State
from tactical.battle.view import view_for, view_keeping_secrets
from tactical.report.beat import Beat
from tactical.report.story import Story
from tactical.saves.timeline import Timeline


class News:
    """It grows as the battle goes on. The side None knows everything."""

    def __init__(self, setup: Setup, timeline: Timeline, side: int | None) -> None:
        self.side = side
        self._timeline = timeline
        self._story = Story(setup, timeline.records, side)
        self.read_to: int | None = None
        """While it is set, the beats stop at about this place in the battle."""

    @property
    def beats(self) -> list[Beat]:
        return self._story.beats(self.read_to)

    def read_on(self, records: int | None = None) -> None:
        """By so many, or to the end. What has been read can be sought in at once."""
        end = len(self._timeline.records)
        reached = end if records is None else min(end, (self.read_to or 0) + records)
        self.read_to = reached if reached < end else None
        self._timeline.state_at(reached)
        self._story.beats(self.read_to)

    def view_at(self, position: int) -> State:
        """The side's view at a beat's `start` or `end`. It keeps its secrets even at the battle's end."""
        state = self._timeline.state_at(position)
        if state.outcome and self.side is not None:
            return view_keeping_secrets(state, self.side)
        return view_for(state, self.side)

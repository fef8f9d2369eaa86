"""Events of the edge."""

from tactical.battle.events.base import Event, event
from tactical.battle.state import Turn
from tactical.checks import Check


@event
class EdgeWon(Event):
    side: int
    flagships: tuple[str | None, ...]
    checks: tuple[Check, ...] = ()
    """The pair that settled it; none if one side had no ship."""
    run: int = 0
    """For how many rounds running the side has now had it."""


@event
class Replanned(Event):
    """The whole agenda anew, after the edge has changed hands."""

    turns: tuple[Turn, ...]

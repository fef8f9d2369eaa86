"""Events of the round and its agenda."""

from tactical.battle.events.base import Event, event
from tactical.battle.state import Outcome, Turn
from tactical.checks import Check


@event
class RoundBegan(Event):
    round: int


@event
class Planned(Event):
    """More work for the front of the agenda."""

    turns: tuple[Turn, ...]


@event
class TurnBegan(Event):
    turn: Turn
    waiting: bool = False


@event
class EdgeWon(Event):
    side: int
    flagships: tuple[str | None, ...]
    checks: tuple[Check, ...] = ()
    """The pair that settled it; none if one side had no ship."""


@event
class Replanned(Event):
    """The whole agenda anew, after the edge has changed hands."""

    turns: tuple[Turn, ...]


@event
class BattleEnded(Event):
    outcome: Outcome

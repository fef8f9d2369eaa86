"""Events of the round and its agenda."""

from tactical.battle.events.base import Event, event
from tactical.battle.state import Turn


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

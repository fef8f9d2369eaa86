"""Events of tractor beams."""

from tactical.battle.events.base import Event, event
from tactical.battle.ship import Passing
from tactical.battle.state import Lock
from tactical.checks import Check
from tactical.hexes import Hex


@event
class LockMade(Event):
    lock: Lock


@event
class LocksEnded(Event):
    locks: tuple[Lock, ...]
    cause: str


@event
class Dragged(Event):
    ship: str
    toward: str
    pull: float
    path: tuple[Hex, ...]
    speed: int
    passing: Passing
    pull_saved: float = 0


@event
class ShakeOffTried(Event):
    ship: str
    check: Check

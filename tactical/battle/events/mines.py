"""Events of mines."""

from tactical.battle.events.base import Event, event
from tactical.battle.events.fire import AttackRoll
from tactical.battle.state import Marker
from tactical.checks import Check
from tactical.hexes import Hex


@event
class MarkersPlaced(Event):
    """A pattern and its dummy, as yet alike."""

    ship: str
    markers: tuple[Marker, ...]


@event
class DummyChosen(Event):
    ship: str
    marker: str


@event
class MarkerSighted(Event):
    ship: str
    at: Hex
    check: Check | None = None


@event
class MarkerKnown(Event):
    marker: str
    mines: int
    """None are left of a dummy or a spent pattern."""
    cause: str = ""


@event
class MinefieldEntered(Event):
    unit: str
    check: Check
    attacks: int


@event
class NetworkMetMines(Event):
    ship: str
    check: Check
    points: int
    stopped: int


@event
class MineAttacked(Event):
    marker: str
    roll: AttackRoll


@event
class MinesSwept(Event):
    ship: str
    marker: str
    check: Check

"""Events of the repair phase."""

from tactical.battle.events.base import Event, event
from tactical.battle.ship import Boxes
from tactical.checks import Check


@event
class BledOff(Event):
    ship: str
    points: int


@event
class BoxesRepaired(Event):
    ship: str
    track: str
    check: Check
    boxes: Boxes


@event
class RepairTried(Event):
    ship: str
    system: int
    check: Check
    repaired: bool

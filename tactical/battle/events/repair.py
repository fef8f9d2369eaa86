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
    work: int = 0
    """Points put into an unfinished repair so far, this check's included."""


@event
class SealTried(Event):
    ship: str
    compartment: int
    check: Check
    sealed: bool


@event
class CrewRecovered(Event):
    """All who were stunned are back on duty."""

    ship: str

"""Events of ships' movement."""

from tactical.battle.events.base import Event, event
from tactical.battle.legs import Legs
from tactical.battle.ship import Halt, Passing
from tactical.checks import Check
from tactical.hexes import Heading, Hex


@event
class Moved(Event):
    ship: str
    speed: int
    legs: Legs
    path: tuple[Hex, ...]
    at: Hex
    heading: Heading
    passing: Passing
    thrust_saved: float = 0
    burned: bool = False
    maneuvered: bool = False
    shake_off: bool = True
    thrust: float = 0
    """Power that its engines used."""


@event
class ManeuverChecked(Event):
    ship: str
    check: Check
    jink: int = 0
    maneuver_class: int = 0
    feint: int = 0
    """What it gained: steps against attacks, maneuver class, or steps toward the next edge."""


@event
class Halted(Event):
    ship: str
    halt: Halt


@event
class Drifted(Event):
    ship: str
    at: Hex


@event
class DebrisCrossed(Event):
    ship: str
    hits: int

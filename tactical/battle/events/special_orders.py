"""Events of special orders."""

from tactical.battle.events.base import Event, event
from tactical.battle.ship import Boarding
from tactical.checks import Check
from tactical.hexes import Heading


@event
class RamTried(Event):
    ship: str
    target: str
    check: Check | None = None
    evasion: Check | None = None
    struck: bool = False


@event
class Jolted(Event):
    ship: str
    speed: int
    heading: Heading


@event
class TroopsSent(Event):
    ship: str
    troops: int


@event
class EntryTried(Event):
    ship: str
    target: str
    by: str
    troops: int
    check: Check | None = None
    boarding: Boarding | None = None
    """The fight as it then stands, if they got in."""


@event
class BoardingFought(Event):
    ship: str
    checks: tuple[Check, Check]
    boarding: Boarding


@event
class DestructSet(Event):
    ship: str
    check: Check
    round: int | None = None


@event
class StarfallOrdered(Event):
    ship: str


@event
class StoodDown(Event):
    ship: str


@event
class StarfallCharged(Event):
    ship: str
    rounds: int


@event
class Starfell(Event):
    ship: str
    traced: bool
    check: Check | None = None


@event
class Landed(Event):
    ship: str
    down: bool = True

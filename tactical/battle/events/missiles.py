"""Events of missiles and bombs."""

from tactical.battle.events.base import Event, event
from tactical.battle.events.fire import AttackRoll
from tactical.battle.state import Hit, Salvo
from tactical.checks import Check
from tactical.hexes import Heading, Hex


@event
class RoundsSpent(Event):
    ship: str
    load: int
    count: int


@event
class SalvoLaunched(Event):
    salvo: Salvo


@event
class SalvoMoved(Event):
    salvo: str
    speed: int
    path: tuple[Hex, ...]
    heading: Heading
    maneuvered: bool = False
    arrived: bool = False


@event
class FlightBroke(Event):
    """The first part keeps the flight's name."""

    salvo: str
    parts: tuple[Salvo, ...]


@event
class SeekerChecked(Event):
    salvo: str
    check: Check


@event
class SalvoLost(Event):
    salvo: str
    cause: str


@event
class MissilesShotDown(Event):
    salvo: str
    ship: str
    count: int


@event
class SalvoAttacked(Event):
    salvo: str
    rolls: tuple[AttackRoll, ...]
    hits: tuple[Hit, ...] = ()

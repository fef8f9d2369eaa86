"""Events of carriers and small craft."""

from tactical.battle.events.base import Event, event
from tactical.battle.ship import Passing


@event
class CraftSplit(Event):
    ship: str
    new_ship: str
    count: int


@event
class CraftJoined(Event):
    ship: str
    squadron: str


@event
class CraftLaunched(Event):
    ship: str
    passing: Passing


@event
class CraftRecovered(Event):
    ship: str
    carrier: str


@event
class CraftRearmed(Event):
    ship: str
    still_expended: tuple[int, ...] = ()
    """For mounts that take hours to make ready again."""


@event
class CraftLost(Event):
    ship: str
    count: int
    hits_taken: float = 0

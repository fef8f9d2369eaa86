"""Events of a ship's defeat."""

from tactical.battle.events.base import Event, event
from tactical.battle.ship import Status, Trouble


@event
class ShipDisabled(Event):
    ship: str


@event
class ShipTroubled(Event):
    """It is shaken or crippled, or has recovered."""

    ship: str
    trouble: Trouble


@event
class ShipAdrift(Event):
    ship: str
    adrift: bool = True


@event
class ShipFleeing(Event):
    ship: str
    cause: str


@event
class ShipBeaten(Event):
    ship: str
    status: Status
    cause: str


@event
class ShipExploded(Event):
    ship: str

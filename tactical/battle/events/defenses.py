"""Events of networks, chaff and decoys."""

from typing import Literal

from tactical.battle.events.base import Event, event
from tactical.checks import Check


@event
class NetworkDeployed(Event):
    ship: str
    points: int


@event
class NetworkEngaged(Event):
    ship: str
    salvo: str
    check: Check
    engaged: int
    stopped: int


@event
class NetworkLost(Event):
    ship: str
    cause: str


@event
class ChaffLaunched(Event):
    ship: str
    until: int


@event
class DecoyLaunched(Event):
    ship: str
    until: int


@event
class DecoyChecked(Event):
    ship: str
    by: str
    fooled: bool
    check: Check | None = None


@event
class ExpendableLost(Event):
    kind = "gear-lost"

    ship: str
    expendable: Literal["chaff", "decoy", "remote network"]
    cause: str

"""Events of sensors, tracks and probes."""

from tactical.battle.events.base import Event, event
from tactical.battle.state import Probe, Track
from tactical.checks import Check, Modifiers
from tactical.hexes import Heading, Hex


@event
class SensorsSwept(Event):
    """The first sweep of a battle with sensor rules."""


@event
class SensorChecked(Event):
    ship: str
    sensor: str
    target: str
    modifiers: Modifiers = ()
    check: Check | None = None
    track: Track | None = None


@event
class TrackLost(Event):
    ship: str
    track: Track
    cause: str


@event
class DamageAssessed(Event):
    ship: str
    sensor: str
    target: str
    check: Check
    seen: bool


@event
class MountSought(Event):
    """A search of this ship that found nothing."""

    ship: str
    by: str
    check: Check


@event
class MountRevealed(Event):
    ship: str
    mount: int
    by: str | None = None
    weapon: str = ""


@event
class MountSprung(Event):
    ship: str
    mount: int


@event
class RemoteDeployed(Event):
    ship: str
    sensor: str


@event
class ProbeLaunched(Event):
    probe: Probe


@event
class ProbeMoved(Event):
    probe: str
    at: Hex
    heading: Heading
    speed: int


@event
class ProbeLost(Event):
    probe: str

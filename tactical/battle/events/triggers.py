"""Events of a scenario's triggers."""

from tactical.battle.events.base import Event, event
from tactical.battle.setup import Objective


@event
class TriggerFired(Event):
    """Neither side is told of this, but only of what follows from it."""

    trigger: int
    """Its place among those that had yet to fire."""
    marks: tuple[str, ...] = ()
    """For the ships that it brings. They are given only now, since a gap in the marks would betray a secret."""
    arrive_in: int = 0


@event
class MessageShown(Event):
    message: str
    side: int | None = None
    """None for both."""


@event
class ShipExpected(Event):
    ship: str


@event
class ObjectiveSet(Event):
    aim: Objective


@event
class ObjectiveCancelled(Event):
    objective: int

"""Events of objectives and reinforcements."""

from tactical.battle.events.base import Event, event


@event
class Arrived(Event):
    ship: str


@event
class HeldFor(Event):
    objective: int
    rounds: int

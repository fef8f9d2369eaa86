"""Events of cables."""

from tactical.battle.events.base import Event, event
from tactical.battle.state import Cable


@event
class CableFixed(Event):
    cable: Cable


@event
class ContactMade(Event):
    cable: Cable


@event
class CableSnapped(Event):
    cable: Cable

"""Events of the battle's end."""

from tactical.battle.events.base import Event, event
from tactical.battle.state import Outcome, Wavering


@event
class Wavered(Event):
    wavering: Wavering


@event
class Rallied(Event):
    side: int | None


@event
class BrokeOff(Event):
    side: int | None


@event
class FleetWithdrew(Event):
    """By order, or on breaking off. Its ships have yet to get away."""

    side: int


@event
class BattleEnded(Event):
    outcome: Outcome

"""Events of the battle's end."""

from tactical.battle.events.base import Event, event
from tactical.battle.state import Outcome


@event
class BattleEnded(Event):
    outcome: Outcome

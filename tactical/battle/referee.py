"""What a rule works with: the state to read, the dice to roll, and a way to say what happened."""

from tactical.battle.apply import apply
from tactical.battle.events import Event, Record
from tactical.battle.news import confidant
from tactical.battle.state import State
from tactical.dice import Dice


class Referee:
    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.dice = dice
        self.records: list[Record] = []

    def emit(self, event: Event) -> None:
        """Record an event and apply it at once. Any Ship read before now may be out of date."""
        self.records.append(Record(event, confidant(self.state, event)))
        apply(self.state, event)

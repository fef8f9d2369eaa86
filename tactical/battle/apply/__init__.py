"""The only code that changes a battle's state. It rolls no dice and knows no rule, so old saves replay as played.

Each module here folds in the events of its namesake in `events`.
"""

from tactical.battle.apply import (  # noqa: F401 (importing them registers their appliers)
    cables,
    carriers,
    damage,
    defeat,
    defenses,
    edge,
    fire,
    mines,
    missiles,
    movement,
    objectives,
    officers,
    power,
    repair,
    rounds,
    sensors,
    special_orders,
    tractors,
    triggers,
    victory,
)
from tactical.battle.apply.edits import APPLIERS
from tactical.battle.events import Event
from tactical.battle.state import State


def apply(state: State, event: Event) -> None:
    """Fold one event into the state. Some events only record dice, and change nothing."""
    if applier := APPLIERS.get(type(event)):
        applier(state, event)

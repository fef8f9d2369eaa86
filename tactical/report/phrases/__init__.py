"""What the log says of each event, given a side's view just before it.

Each module here words the events of its namesake in `battle.events`.
"""

from tactical.report.phrases import (  # noqa: F401 (importing them registers their phrases)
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
    sensors,
    special_orders,
    tractors,
    triggers,
    victory,
)
from tactical.report.phrases.register import phrases

__all__ = ["phrases"]

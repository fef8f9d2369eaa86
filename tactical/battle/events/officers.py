"""Events of officers, casualties and abandoning ship. An officer is known by their place in `ship.crew.officers`."""

from typing import Literal

from tactical.battle.events.base import Event, event
from tactical.battle.officers import Fitness, Injuries
from tactical.battle.ship import Casualties
from tactical.checks import Check

LedTask = Literal["repairs", "boarders", "defenders"]


@event
class OfficersMustered(Event):
    """They are at their stations as the battle begins."""

    ship: str


@event
class OfficerActed(Event):
    """They take the next check, which is their one roll of the round."""

    ship: str
    officer: int


@event
class OfficerLed(Event):
    """Their check eases the next one by a step for each grade of success."""

    ship: str
    officer: int
    task: LedTask
    check: Check


@event
class PowerCoaxed(Event):
    ship: str
    officer: int
    check: Check
    percent: int


@event
class OfficerJolted(Event):
    ship: str
    officer: int


@event
class OfficerImperilled(Event):
    ship: str
    officer: int
    cause: str
    check: Check | None
    damage: str
    """As rolled, such as `5 wound`, or nothing."""
    injuries: Injuries
    fitness: Fitness
    """Both as they are afterwards."""


@event
class OfficerMoved(Event):
    ship: str
    officer: int
    compartment: int


@event
class OfficerRecovered(Event):
    ship: str
    officer: int
    injuries: Injuries


@event
class CasualtiesTaken(Event):
    ship: str
    casualties: Casualties
    """All that it has had."""


@event
class ShipAbandoned(Event):
    ship: str
    survivors: int
    seats: int
    saved: int
    """Its officers are counted in both `survivors` and `saved`."""
    officers: tuple[int, ...] = ()
    """Those who are saved."""

"""Events of power."""

from tactical.battle.events.base import Event, event
from tactical.battle.power import Power, PowerSettings


@event
class PowerReviewAsked(Event):
    side: int
    wanted: bool = True


@event
class PowerSettingsChanged(Event):
    kind = "settings-changed"

    ship: str
    settings: PowerSettings


@event
class PowerShared(Event):
    ship: str
    power: Power


@event
class PowerChanged(Event):
    """Weapons have fired, or the round's spare power has been stored."""

    ship: str
    power: Power

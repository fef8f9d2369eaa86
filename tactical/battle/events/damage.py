"""Events of hits and damage."""

from tactical.battle.events.base import Event, event
from tactical.battle.ship import Boxes, Hands, Health
from tactical.checks import Check, Quality


@event
class HitsTaken(Event):
    """The queue of hits is emptied. What each did follows."""


@event
class HitLanded(Event):
    ship: str
    weapon: str
    quality: Quality
    attacker: str | None = None


@event
class ShieldStruck(Event):
    ship: str
    damage: str
    """As rolled, after upgrading or downgrading."""
    points: int
    stored: int
    held: bool


@event
class ChargeLost(Event):
    ship: str
    points: int


@event
class HitLocated(Event):
    ship: str
    aspect: str
    roll: int
    compartment: int


@event
class ScreenRolled(Event):
    ship: str
    roll: int
    cancelled: bool


@event
class ArmorRolled(Event):
    """Armor that could add no grade of toughness meets a damage roll."""

    ship: str
    roll: int
    cancelled: bool


@event
class RollsAblated(Event):
    """A failing shield has taken its share of a compartment's damage rolls."""

    ship: str
    compartment: int
    rolls: int
    left: int


@event
class DamageRolled(Event):
    ship: str
    compartment: int
    control: int
    situation: int
    result: str
    """After any translation."""


@event
class BoxesFilled(Event):
    ship: str
    damage: str
    """As rolled, after upgrading or downgrading."""
    armor: int
    boxes: Boxes
    cause: str = ""
    """The system that blew up, if one did."""


@event
class ZoneStruck(Event):
    ship: str
    aspect: str
    roll: int
    zone: str


@event
class CrewInhibited(Event):
    ship: str
    score: int


@event
class CrewLost(Event):
    ship: str
    compartment: int
    hands: Hands
    """Who is left there."""


@event
class CaptainLost(Event):
    ship: str


@event
class SystemsShaken(Event):
    ship: str
    systems: tuple[int, ...]


@event
class SystemFailed(Event):
    ship: str
    system: int
    health: Health
    check: Check | None = None


@event
class MarkedSevere(Event):
    ship: str
    system: int


@event
class HelmLost(Event):
    ship: str
    round: int


@event
class ComputersLost(Event):
    ship: str
    round: int


@event
class Breached(Event):
    ship: str
    compartment: int


@event
class CompartmentDestroyed(Event):
    ship: str
    compartment: int

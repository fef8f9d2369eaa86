"""Events of gunfire."""

from dataclasses import dataclass

from tactical.battle.events.base import Event, event
from tactical.battle.ship import Heat
from tactical.battle.state import Hit
from tactical.checks import Check, Modifiers


@dataclass(frozen=True, slots=True)
class AttackRoll:
    target: str
    modifiers: Modifiers
    check: Check
    mount: int | None = None
    decoy: bool = False


@event
class Fired(Event):
    """One ship's mounts of one weapon, at one target, in one mode."""

    ship: str
    mounts: tuple[int, ...]
    mode: str
    rolls: tuple[AttackRoll, ...]
    hits: tuple[Hit, ...] = ()


@event
class MountExpended(Event):
    ship: str
    mount: int
    count: int


@event
class HeatBuilt(Event):
    ship: str
    heat: Heat

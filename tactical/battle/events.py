"""Events: what happened, with the dice that decided it.

Saves store an event under its class name, hyphenated, and leave out fields at their defaults. So names and
defaults here never change; a new field needs a default.
"""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple, TypeVar, dataclass_transform

from tactical.battle.legs import Legs
from tactical.battle.power import Power, Settings
from tactical.battle.ship import Boarding, Boxes, Halt, Hands, Health, Heat, Passing, Status, Trouble
from tactical.battle.state import Cable, Hit, Lock, Marker, Outcome, Probe, Salvo, Track, Turn
from tactical.checks import Check, Modifiers, Quality
from tactical.hexes import Heading, Hex


class Event:
    __slots__ = ()
    kind: ClassVar[str]


class Record(NamedTuple):
    """An event, and who may see it."""

    event: Event
    only: int | None = None
    """The one side that may, or None for both."""

    def seen_by(self, side: int | None) -> bool:
        return side is None or self.only in (None, side)


KINDS: dict[str, type[Event]] = {}
E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def event(cls: type[E]) -> type[E]:
    cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "-", cls.__name__).lower()
    KINDS[cls.kind] = made = dataclass(frozen=True, slots=True)(cls)
    return made


# The round


@event
class RoundBegan(Event):
    round: int


@event
class Planned(Event):
    """More work for the front of the agenda."""

    turns: tuple[Turn, ...]


@event
class TurnBegan(Event):
    turn: Turn
    waiting: bool = False


@event
class EdgeWon(Event):
    side: int
    flagships: tuple[str | None, ...]
    checks: tuple[Check, ...] = ()
    """The pair that settled it; none if one side had no ship."""


@event
class Replanned(Event):
    """The whole agenda anew, after the edge has changed hands."""

    turns: tuple[Turn, ...]


@event
class BattleEnded(Event):
    outcome: Outcome


# Power and sensors


@event
class PowerReviewAsked(Event):
    side: int
    wanted: bool = True


@event
class SettingsChanged(Event):
    ship: str
    settings: Settings


@event
class PowerShared(Event):
    ship: str
    power: Power


@event
class PowerChanged(Event):
    """Weapons have fired, or the round's spare power has been put by."""

    ship: str
    power: Power


@event
class SensorsSwept(Event):
    """From here on, only what is tracked can be fired on."""


@event
class SensorChecked(Event):
    ship: str
    sensor: str
    target: str
    modifiers: Modifiers = ()
    check: Check | None = None
    track: Track | None = None


@event
class TrackLost(Event):
    ship: str
    track: Track
    cause: str


@event
class DamageAssessed(Event):
    ship: str
    sensor: str
    target: str
    check: Check
    seen: bool


@event
class MountSought(Event):
    """A search of this ship that found nothing."""

    ship: str
    by: str
    check: Check


@event
class MountRevealed(Event):
    ship: str
    mount: int
    by: str | None = None


@event
class MountSprung(Event):
    ship: str
    mount: int


@event
class RemoteDeployed(Event):
    ship: str
    sensor: str


@event
class ProbeLaunched(Event):
    probe: Probe


@event
class ProbeMoved(Event):
    probe: str
    at: Hex
    heading: Heading
    speed: int


@event
class ProbeLost(Event):
    probe: str


# Movement


@event
class Moved(Event):
    ship: str
    speed: int
    legs: Legs
    path: tuple[Hex, ...]
    at: Hex
    heading: Heading
    passing: Passing
    thrust_saved: float = 0
    burned: bool = False
    maneuvered: bool = False
    shake_off: bool = True
    thrust: float = 0
    """Power that its engines used."""


@event
class ManeuverChecked(Event):
    ship: str
    check: Check
    jink: int = 0
    maneuver_class: int = 0
    """What it gained: steps against attacks, or maneuver class."""


@event
class Halted(Event):
    ship: str
    halt: Halt


@event
class Drifted(Event):
    ship: str
    at: Hex


@event
class DebrisCrossed(Event):
    ship: str
    hits: int


# Attacks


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


@event
class RoundsSpent(Event):
    ship: str
    load: int
    count: int


@event
class SalvoLaunched(Event):
    salvo: Salvo


@event
class SalvoMoved(Event):
    salvo: str
    speed: int
    path: tuple[Hex, ...]
    heading: Heading
    maneuvered: bool = False
    arrived: bool = False


@event
class FlightBroke(Event):
    """The first part keeps the flight's name."""

    salvo: str
    parts: tuple[Salvo, ...]


@event
class SeekerChecked(Event):
    salvo: str
    check: Check


@event
class SalvoLost(Event):
    salvo: str
    cause: str


@event
class MissilesShotDown(Event):
    salvo: str
    ship: str
    count: int


@event
class SalvoAttacked(Event):
    salvo: str
    rolls: tuple[AttackRoll, ...]
    hits: tuple[Hit, ...] = ()


@event
class NetworkDeployed(Event):
    ship: str
    points: int


@event
class NetworkEngaged(Event):
    ship: str
    salvo: str
    check: Check
    engaged: int
    stopped: int


@event
class NetworkLost(Event):
    ship: str
    cause: str


@event
class ChaffLaunched(Event):
    ship: str
    until: int


@event
class DecoyLaunched(Event):
    ship: str
    until: int


@event
class DecoyChecked(Event):
    ship: str
    by: str
    fooled: bool
    check: Check | None = None


@event
class GearLost(Event):
    ship: str
    gear: Literal["chaff", "decoy", "remote network"]
    cause: str


# Mines


@event
class MarkersPlaced(Event):
    """A pattern and its dummy, as yet alike."""

    ship: str
    markers: tuple[Marker, ...]


@event
class DummyChosen(Event):
    ship: str
    marker: str


@event
class MarkerSighted(Event):
    ship: str
    at: Hex
    check: Check | None = None


@event
class MarkerKnown(Event):
    marker: str
    mines: int
    """None are left of a dummy or a spent pattern."""
    cause: str = ""


@event
class MinefieldEntered(Event):
    unit: str
    check: Check
    attacks: int


@event
class NetworkMetMines(Event):
    ship: str
    check: Check
    points: int
    stopped: int


@event
class MineAttacked(Event):
    marker: str
    roll: AttackRoll


@event
class MinesSwept(Event):
    ship: str
    marker: str
    check: Check


# Tractor beams and cables


@event
class CableFixed(Event):
    cable: Cable


@event
class ContactMade(Event):
    cable: Cable


@event
class CableSnapped(Event):
    cable: Cable


@event
class LockMade(Event):
    lock: Lock


@event
class LocksEnded(Event):
    locks: tuple[Lock, ...]
    cause: str


@event
class Dragged(Event):
    ship: str
    toward: str
    pull: float
    path: tuple[Hex, ...]
    speed: int
    passing: Passing
    pull_saved: float = 0


@event
class ShakeOffTried(Event):
    ship: str
    check: Check


# Damage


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
class BledOff(Event):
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
class BoxesRepaired(Event):
    ship: str
    track: str
    check: Check
    boxes: Boxes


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
class CompartmentDestroyed(Event):
    ship: str
    compartment: int


@event
class RepairTried(Event):
    ship: str
    system: int
    check: Check
    repaired: bool


# Small craft


@event
class CraftSplit(Event):
    ship: str
    new_ship: str
    count: int


@event
class CraftJoined(Event):
    ship: str
    squadron: str


@event
class CraftLaunched(Event):
    ship: str
    passing: Passing


@event
class CraftRecovered(Event):
    ship: str
    carrier: str


@event
class CraftRearmed(Event):
    ship: str


@event
class CraftLost(Event):
    ship: str
    count: int
    hits_taken: float = 0


# Special orders and objectives


@event
class RamTried(Event):
    ship: str
    target: str
    check: Check | None = None
    evasion: Check | None = None
    struck: bool = False


@event
class Jolted(Event):
    ship: str
    speed: int
    heading: Heading


@event
class TroopsSent(Event):
    ship: str
    troops: int


@event
class EntryTried(Event):
    ship: str
    target: str
    by: str
    troops: int
    check: Check | None = None
    boarding: Boarding | None = None
    """The fight as it then stands, if they got in."""


@event
class BoardingFought(Event):
    ship: str
    checks: tuple[Check, Check]
    boarding: Boarding


@event
class DestructSet(Event):
    ship: str
    check: Check
    round: int | None = None


@event
class StarfallOrdered(Event):
    ship: str


@event
class StoodDown(Event):
    ship: str


@event
class StarfallCharged(Event):
    ship: str
    rounds: int


@event
class Starfell(Event):
    ship: str
    traced: bool
    check: Check | None = None


@event
class Landed(Event):
    ship: str
    down: bool = True


@event
class Arrived(Event):
    ship: str


@event
class HeldFor(Event):
    objective: int
    rounds: int


# A ship's fate


@event
class ShipDisabled(Event):
    ship: str


@event
class ShipTroubled(Event):
    """It is shaken or crippled, or has recovered."""

    ship: str
    trouble: Trouble


@event
class ShipAdrift(Event):
    ship: str
    adrift: bool = True


@event
class ShipFleeing(Event):
    ship: str
    cause: str


@event
class ShipBeaten(Event):
    ship: str
    status: Status
    cause: str


@event
class ShipExploded(Event):
    ship: str

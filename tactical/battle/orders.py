"""Orders: one side's answer to a decision, for all its ships. A ship that is left out holds course and fire."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from tactical.battle.legs import Legs
from tactical.battle.power import PowerSettings
from tactical.catalog.rows import Mode
from tactical.hexes import Arc, Hex


class IllegalOrder(Exception):
    """An order breaks a rule, and nothing has changed. The message says which rule."""


ManeuverCheck = Literal["jink", "push", "feint"]


@dataclass(frozen=True, slots=True)
class Move:
    ship: str
    speed: int
    legs: Legs
    half: Arc | None = None
    facing: Arc | None = None
    """What it declares if it ends in an occupied hex. None leaves the choice to the helm."""
    shake_off: bool = True
    check: ManeuverCheck | None = None
    """A maneuver check. A push that succeeds stops the move at its start, to be plotted again."""


@dataclass(frozen=True, slots=True)
class Shot:
    ship: str
    mount: int
    target: str
    mode: Mode = Mode.SINGLE
    also: tuple[str, ...] = ()
    """Up to two more targets in the same hex, for autofire to sweep across."""
    spared: int = 0
    """Barrels left unfired, to save power or warheads."""


@dataclass(frozen=True, slots=True)
class Launch:
    ship: str
    load: int
    count: int
    target: str


@dataclass(frozen=True, slots=True)
class Lay:
    """One pattern of mines, and its dummy."""

    ship: str
    load: int
    at: Hex
    dummy_at: Hex
    by_lot: bool = False
    """The dice settle which of the two hexes gets which, so that knowing the layer's mind tells the enemy nothing."""


@dataclass(frozen=True, slots=True)
class Breach:
    """A breached compartment, as a job for a repair party."""

    compartment: int


Job = int | str | Breach
"""A system, the name of a track, or a breach."""


class Act(StrEnum):
    LAUNCH = "launch"
    RECOVER = "recover"
    JOIN = "join"
    SPLIT = "split"
    BOARD = "board"
    TRANSPORT = "transport"
    RAM = "ram"
    LAND = "land"
    TAKE_OFF = "take off"
    STARFALL = "starfall"
    STAND_DOWN = "stand down"
    SELF_DESTRUCT = "self-destruct"


@dataclass(frozen=True, slots=True)
class Special:
    ship: str
    act: Act
    target: str | None = None
    count: int = 1
    """Craft or troops; for self-destruction, which round's end, this one being 1. In a decision, the most allowed."""


@dataclass(frozen=True, slots=True, kw_only=True)
class _AnyOrder:
    review_power: bool = False
    """Stop at the next special orders and power phases, pressing or not."""
    give_up: Literal["withdraw", "concede"] | None = None
    """A withdrawal follows the rest of the order. A concession takes its place."""


@dataclass(frozen=True, slots=True)
class PowerOrder(_AnyOrder):
    settings: tuple[tuple[str, PowerSettings], ...] = ()


@dataclass(frozen=True, slots=True)
class MoveOrder(_AnyOrder):
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True, slots=True)
class FireOrder(_AnyOrder):
    shots: tuple[Shot, ...] = ()
    releases: tuple[tuple[str, int], ...] = ()
    """Tractor mounts that let go, as ship and mount."""


@dataclass(frozen=True, slots=True)
class LaunchOrder(_AnyOrder):
    launches: tuple[Launch, ...] = ()
    lays: tuple[Lay, ...] = ()


@dataclass(frozen=True, slots=True)
class DeployOrder(_AnyOrder):
    networks: tuple[str, ...] = ()
    chaff: tuple[str, ...] = ()
    decoys: tuple[str, ...] = ()
    remotes: tuple[str, ...] = ()
    probes: tuple[tuple[str, str], ...] = ()
    """As ship and contact."""
    launches: tuple[Launch, ...] = ()
    """Counter-missiles."""


@dataclass(frozen=True, slots=True)
class RepairOrder(_AnyOrder):
    first: tuple[tuple[str, Job], ...] = ()
    """What to do ahead of the crew's own choice, as ship and job."""


@dataclass(frozen=True, slots=True)
class SpecialOrder(_AnyOrder):
    specials: tuple[Special, ...] = ()


Order = SpecialOrder | PowerOrder | MoveOrder | FireOrder | LaunchOrder | DeployOrder | RepairOrder
ORDERS: dict[str, type[Order]] = {
    "power": PowerOrder,
    "move": MoveOrder,
    "fire": FireOrder,
    "launch": LaunchOrder,
    "deploy": DeployOrder,
    "repair": RepairOrder,
    "special": SpecialOrder,
}
"""By the names that saves use."""

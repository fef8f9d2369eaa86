"""Orders: one side's answer to a decision, for all its ships. A ship that is left out holds course and fire."""

from dataclasses import dataclass

from tactical.battle.legs import Legs
from tactical.catalog.rows import Mode
from tactical.hexes import Arc


class IllegalOrder(Exception):
    """An order breaks a rule, and nothing has changed. The message says which rule."""


@dataclass(frozen=True, slots=True)
class Move:
    ship: str
    speed: int
    legs: Legs
    half: Arc | None = None
    facing: Arc | None = None
    """What it declares if it ends in an occupied hex. None leaves the choice to the helm."""
    shake_off: bool = True


@dataclass(frozen=True, slots=True)
class Shot:
    ship: str
    mount: int
    target: str
    mode: Mode = Mode.SINGLE
    also: tuple[str, ...] = ()
    """Up to two more targets in the same hex, for autofire to sweep across."""


@dataclass(frozen=True, slots=True)
class Launch:
    ship: str
    load: int
    count: int
    target: str


@dataclass(frozen=True, slots=True)
class MoveOrder:
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True, slots=True)
class FireOrder:
    shots: tuple[Shot, ...] = ()
    releases: tuple[tuple[str, int], ...] = ()
    """Tractor mounts that let go, as ship and mount."""


@dataclass(frozen=True, slots=True)
class LaunchOrder:
    launches: tuple[Launch, ...] = ()


@dataclass(frozen=True, slots=True)
class DeployOrder:
    networks: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RepairOrder:
    first: tuple[tuple[str, int], ...] = ()
    """Systems to repair ahead of the crew's own choice, as ship and system."""


Order = MoveOrder | FireOrder | LaunchOrder | DeployOrder | RepairOrder
ORDERS: dict[str, type[Order]] = {
    "move": MoveOrder,
    "fire": FireOrder,
    "launch": LaunchOrder,
    "deploy": DeployOrder,
    "repair": RepairOrder,
}
"""By the names that saves use."""

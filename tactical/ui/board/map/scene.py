"""What is drawn over a battle's state: the plan in hand, or the beat being shown."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tactical.hexes import Heading, Hex
from tactical.ships.design import Mount


class Arcs(NamedTuple):
    at: Hex
    heading: Heading
    mount: Mount


class Effect(NamedTuple):
    kind: Literal["beam", "tractor", "burst", "blast", "shield", "word"]
    start: Hex
    end: Hex
    side: int
    progress: float = 1
    label: str = ""


class Trail(NamedTuple):
    path: tuple[Hex, ...]
    side: int


@dataclass(slots=True, kw_only=True)
class Overlay:
    selected: str | None = None
    arcs: Arcs | None = None
    reachable: tuple[Hex, ...] = ()
    """Where the selected ship could end its move."""
    path: tuple[Hex, ...] = ()
    ghosts: dict[str, tuple[Hex, Heading]] = field(default_factory=dict)
    """Where ships will stand after the moves drafted for them."""
    planned: dict[Hex, str] = field(default_factory=dict)
    """Markers about to be laid."""
    goals: tuple[Hex, ...] = ()
    """Hexes to fly to, marked as objectives are."""
    aim: Hex | None = None
    labels: dict[Hex, str] = field(default_factory=dict)
    effect: Effect | None = None
    trails: tuple[Trail, ...] = ()
    viewer: int | None = None
    focus: tuple[Hex, ...] = ()
    """What the camera must show, most important first."""

"""What is drawn over a battle's state: the plan in hand, or the beat being shown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tactical.battle.orders import Move
from tactical.hexes import Heading, Hex
from tactical.ships.design import Mount

Danger = Callable[[Sequence[Hex]], list[int]]
"""How much harm a ship would take in each of some hexes, from 0 for none to 4 for the most."""
Shot = Literal["beam", "slugs", "torpedo", "tractor", "field"]
Explosion = Literal["shield", "burst", "warhead", "pulse", "nuclear", "blast"]


class Arcs(NamedTuple):
    at: Hex
    heading: Heading
    mount: Mount
    hostile: bool = False


class Effect(NamedTuple):
    kind: Shot | Explosion | Literal["word"]
    start: Hex
    end: Hex
    side: int
    progress: float = 1
    label: str = ""


class Trail(NamedTuple):
    path: tuple[Hex, ...]
    side: int


class SalvoTrack(NamedTuple):
    """The way that missiles will fly, from the hex that they are in."""

    path: tuple[Hex, ...]
    side: int
    arrives_in: int | None
    """The round, unless they will not get there."""


@dataclass(slots=True, kw_only=True)
class Overlay:
    selected: str | None = None
    arcs: Arcs | None = None
    reachable: tuple[Hex, ...] = ()
    """Where the selected ship could end its move."""
    studied: str | None = None
    """An enemy that the player is looking at. The arcs and the reachable hexes are then its own."""
    danger: Danger | None = None
    against_plot: dict[Hex, int] = field(default_factory=dict)
    """Whether each reachable hex is better than the plot (1), much the same (0) or worse (-1)."""
    best_headings: dict[Hex, Heading] = field(default_factory=dict)
    """The heading that makes each of the better ones so."""
    salvo_tracks: tuple[SalvoTrack, ...] = ()
    path: tuple[Hex, ...] = ()
    ghosts: dict[str, tuple[Hex, Heading]] = field(default_factory=dict)
    """Where ships will stand after the moves drafted for them."""
    moves: tuple[Move, ...] = ()
    """Those moves."""
    planned: dict[Hex, str] = field(default_factory=dict)
    """Markers about to be laid."""
    goals: tuple[Hex, ...] = ()
    """Hexes to fly to, marked as objectives are."""
    aim: Hex | None = None
    target: str | None = None
    """The ship that the selected mount is aimed at, if it does damage."""
    labels: dict[Hex, str] = field(default_factory=dict)
    effect: Effect | None = None
    trails: tuple[Trail, ...] = ()
    viewer: int | None = None
    focus: tuple[Hex, ...] = ()
    """What the camera must show, most important first."""

"""What a review finds. Every figure is a chance of winning from 0 to 1, or a change in one."""

from dataclasses import dataclass
from enum import StrEnum

from tactical.battle.orders import Order


class Cause(StrEnum):
    EDGE = "edge"
    DICE = "dice"
    DECISION = "decision"


@dataclass(frozen=True, slots=True)
class Better:
    """The best order found for a decision, beside the one that was given."""

    order: Order
    given: Order
    says: str
    ship: str | None
    """The one whose part of the order matters most."""


@dataclass(frozen=True, slots=True)
class TurningPoint:
    round: int
    position: int
    """How many of the save's records came before it. For a decision, it is that of its `Fork`."""
    cause: Cause
    side: int
    """The side that it went against."""
    cost: float
    says: str
    better: Better | None = None
    """For a decision."""


@dataclass(frozen=True, slots=True)
class SideReview:
    name: str
    luck: float
    """What all the dice gave it, the enemy's too. The two sides' add up to nothing."""
    edge_luck: float
    """The part of that which came from the rolls for the edge."""
    given_away: float


@dataclass(frozen=True, slots=True)
class Review:
    win_chance: tuple[float, ...]
    """The first side's, at the start and after each round. A draw is half a win."""
    sides: tuple[SideReview, SideReview]
    turning_points: tuple[TurningPoint, ...]
    """At most three, earliest first."""
    orders: int
    judged: int
    """Fewer than `orders` in a very large battle, or if today's rules would refuse some."""

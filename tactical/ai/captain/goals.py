"""The kinds of errand, and how well each end of a move serves one. A score is in rounds of the ship's own fire."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

import numpy as np

from tactical.ai.firing_geometry import Floats, Poses
from tactical.hexes import CENTRE, HEADINGS, QUADRANTS, Arc, Heading, Hex, Ints, astern, quadrant
from tactical.rules.movement.tractors import CONTACT_SPEED

_PER_HEX = 0.4
_HOME = 10
_ASTRAY = 100
"""In hexes: the gain of leaving by the right edge, and the cost of leaving by another."""


class Pose(NamedTuple):
    q: int
    r: int
    hexside: int
    speed: int

    @property
    def at(self) -> Hex:
        return Hex(self.q, self.r)


@dataclass(frozen=True, slots=True)
class Errand:
    """To be within a radius of the goal, and slow enough to stay there."""

    reason: str
    goal: Hex
    radius: int = 0
    urge: float = field(default=1, kw_only=True)
    braves: bool = field(default=False, kw_only=True)
    """It is worth crossing debris and mines for, at their price."""
    leaves_map: ClassVar[bool] = False
    hurried: ClassVar[bool] = False
    """Its ship weighs its top speed, however high."""

    def scores(self, here: Poses) -> Floats:
        return np.asarray(-_PER_HEX * self.urge * self.hexes_off(here))

    def hexes_off(self, here: Poses) -> Floats:
        return np.asarray(self.approach(here) + 0.5 * np.maximum(here.speed - self.gap(here) - self.radius, 0))

    def gap(self, here: Poses) -> Ints:
        return np.maximum(here.range_to(self.goal) - self.radius, 0)

    def approach(self, here: Poses) -> Floats:
        """The gap, and a little more for facing away."""
        gap = self.gap(here)
        return np.asarray(gap + 0.5 * (self.gap(here.ahead(1)) - gap) * (gap > 0))


@dataclass(frozen=True, slots=True, kw_only=True)
class Alongside(Errand):
    """To end in another ship's hex, on its course."""

    match: Pose

    def hexes_off(self, here: Poses) -> Floats:
        gap, slip = self.gap(here), abs(here.speed - self.match.speed)
        matched = (gap == 0) & (here.hexside == self.match.hexside) & (slip == 0)
        return np.asarray(self.approach(here) + 0.4 * np.maximum(slip - gap, 0) - 7.5 * matched)


@dataclass(frozen=True, slots=True, kw_only=True)
class HaulIn(Errand):
    """To lie astern of a held ship, where the pull brakes it, and to slow as it does."""

    prize: Pose
    pull: int

    def hexes_off(self, here: Poses) -> Floats:
        gap = self.gap(here)
        behind = QUADRANTS.index(Arc.AFT) == quadrant(here.q - self.goal.q, here.r - self.goal.r, self.prize.hexside)
        speed_left = np.maximum(self.prize.speed - self.pull * (behind | (gap == 0)), 0)
        gap_left = np.maximum(gap - self.pull, 0)
        docked = (gap_left == 0) & (speed_left == 0) & (here.speed <= CONTACT_SPEED)
        astray = np.minimum((here.hexside - self.prize.hexside) % 6, (self.prize.hexside - here.hexside) % 6)
        slip = abs(here.speed - speed_left) + astray * np.minimum(speed_left, 2)
        return np.asarray(gap_left + 0.2 * gap + 2 * speed_left + 0.6 * slip - 7.5 * docked)


@dataclass(frozen=True, slots=True)
class KeepAway(Errand):
    """To be outside the radius, this round and the next."""

    def gap(self, here: Poses) -> Ints:
        return np.maximum(self.radius - here.range_to(self.goal), 0)

    def hexes_off(self, here: Poses) -> Floats:
        return np.asarray((self.gap(here) + self.gap(here.ahead(here.speed))) / 2 + 0.1 * np.maximum(here.speed - 3, 0))


@dataclass(frozen=True, slots=True, kw_only=True)
class Pursuit(Errand):
    """To be near a runner, and on a course that will still be near it a round later."""

    then: Hex
    hurried: ClassVar[bool] = True

    def hexes_off(self, here: Poses) -> Floats:
        later = np.maximum(here.ahead(here.speed).range_to(self.then) - self.radius, 0)
        # Without this, a ship too fast to go on safely would circle for ever rather than brake.
        haste = np.maximum(here.speed - self.goal.range_to(self.then) - 4, 0)
        return np.asarray((self.gap(here) + later) / 2 + 0.2 * haste)


@dataclass(frozen=True, slots=True, kw_only=True)
class Exit(Errand):
    """To leave the map, whose centre and radius these are: anywhere along one edge, or along any."""

    edge: Heading | None
    braves: bool = True
    leaves_map: ClassVar[bool] = True
    hurried: ClassVar[bool] = True

    def hexes_off(self, here: Poses) -> Floats:
        gap, off_map = self.gap(here), here.range_to(CENTRE) > self.radius
        ending = off_map * np.where(gap == 0, -_HOME, _ASTRAY)
        return np.asarray((gap + self.gap(here.ahead(np.maximum(here.speed, 1)))) / 2 + ending)

    def gap(self, here: Poses) -> Ints:
        inside = np.maximum(self.radius + 1 - here.range_to(CENTRE), 0)
        if self.edge is None:
            return inside
        facing = np.argmin([astern(here.q, here.r, heading.hexside) for heading in HEADINGS], axis=0)
        corner = CENTRE.ahead(self.edge, self.radius + 1)
        ends = [here.range_to(corner.ahead(self.edge.turned(side), self.radius // 2)) for side in (-2, 2)]
        return np.where(facing == self.edge.hexside, inside, np.maximum(np.minimum(*ends), 1))

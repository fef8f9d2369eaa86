"""Every end of a ship's move, at all the speeds worth weighing."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tactical.ai.firing_geometry import Poses
from tactical.battle.decisions import Helm
from tactical.battle.legs import Legs
from tactical.battle.setup import Chart
from tactical.battle.ship import Ship
from tactical.hexes import CENTRE, HEADINGS, Heading, Hex, Ints
from tactical.rules.movement.courses import courses
from tactical.rules.movement.helm import sling_toward

_CRUISING_SPEED = 8


@dataclass(frozen=True, slots=True)
class MoveEnds:
    poses: Poses
    turns: Ints
    """Maneuvers and slingshots."""
    plots: tuple[tuple[int, Legs], ...]
    """The points and legs that reach each."""

    def __getitem__(self, chosen: Ints) -> "MoveEnds":
        return MoveEnds(self.poses[chosen], self.turns[chosen], tuple(self.plots[index] for index in chosen.tolist()))


def speeds_weighed(ship: Ship, helm: Helm, hurried: bool = False) -> tuple[int, ...]:
    """A ship in a hurry also weighs its top speed, however high."""
    always = (helm.slowest, ship.speed, helm.fastest if hurried else 0)
    return tuple(speed for speed in helm.speeds if speed <= _CRUISING_SPEED or speed in always)


def move_ends_of(ship: Ship, helm: Helm, hurried: bool = False) -> MoveEnds:
    found = move_ends_from_centre(ship.heading, speeds_weighed(ship, helm, hurried), helm.maneuvers, helm.pivots)
    at = found.poses
    speed = np.full(len(at), ship.speed) if helm.halt else at.speed
    return MoveEnds(Poses(at.q + ship.at.q, at.r + ship.at.r, at.hexside, speed), found.turns, found.plots)


def with_slings(chart: Chart, ends: MoveEnds, chosen: Ints) -> MoveEnds:
    """Also the chosen ends with a planet's free turn, where there is one."""
    at = ends.poses
    slings = [(i, leg) for i in chosen if (leg := sling_toward(chart, place_of(at, i), HEADINGS[at.hexside[i]]))]
    if not slings:
        return ends
    every = np.concatenate([np.arange(len(at)), [i for i, _ in slings]])
    turn = np.array([0] * len(at) + [leg.turn for _, leg in slings])
    at = at[every]
    plots = tuple((ends.plots[i][0], (*ends.plots[i][1], leg)) for i, leg in slings)
    return MoveEnds(
        Poses(at.q, at.r, (at.hexside + turn) % 6, at.speed), ends.turns[every] + abs(turn), ends.plots + plots
    )


def place_of(poses: Poses, index: int) -> Hex:
    return Hex(int(poses.q[index]), int(poses.r[index]))


@lru_cache(maxsize=1024)
def move_ends_from_centre(heading: Heading, speeds: tuple[int, ...], maneuvers: int, pivots: bool) -> MoveEnds:
    each = [(speed, courses(CENTRE, heading, speed, maneuvers, pivots)) for speed in speeds]
    q, r, hexside, turns = (
        np.concatenate([getattr(ends, column) for _, ends in each]) for column in ("q", "r", "hexside", "maneuvers")
    )
    plots = tuple((speed, legs) for speed, ends in each for legs in ends.legs)
    return MoveEnds(Poses(q, r, hexside, np.array([speed for speed, _ in plots])), turns, plots)

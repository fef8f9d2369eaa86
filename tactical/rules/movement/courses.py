"""Everywhere a ship can end a move, and a way to get there."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from tactical.battle.legs import PIVOTS, Leg, Legs, straight_on, trace
from tactical.hexes import CENTRE, HEADINGS, Heading, Hex, Ints, rotated

PIVOT_SPEED = 1
TOP_SPEED = 1000
_PLOTTED_POINTS = 16
"""Beyond this, a listed course runs straight on. A plot by hand may maneuver anywhere."""

_Pose = tuple[int, int, int]
_Found = dict[_Pose, tuple[int, Legs]]
"""For each pose, the fewest maneuvers that reach it, and their legs."""

_SHIFTS = {
    (leg, heading.hexside): (*course.at, course.heading.hexside)
    for leg in Leg
    for heading in HEADINGS
    for course in [trace(CENTRE, heading, [leg])]
}


@dataclass(frozen=True, slots=True)
class Courses:
    """Every end of a move at one speed, as parallel columns, with the fewest maneuvers first."""

    legs: tuple[Legs, ...]
    q: Ints
    r: Ints
    hexside: Ints
    maneuvers: Ints


def courses(at: Hex, heading: Heading, speed: int, maneuvers: int, pivots: bool = True) -> Courses:
    north = _from_centre(speed, maneuvers, pivots and speed <= PIVOT_SPEED)
    q, r = rotated(north.q, north.r, heading.hexside)
    return Courses(north.legs, q + at.q, r + at.r, (north.hexside + heading.hexside) % 6, north.maneuvers)


@lru_cache(maxsize=512)
def _from_centre(speed: int, maneuvers: int, may_pivot: bool) -> Courses:
    plotted = min(speed, _PLOTTED_POINTS)
    found = sorted(_reached(plotted, maneuvers, may_pivot).items(), key=lambda each: each[1][0])
    ends = [(*Hex(q, r).ahead(HEADINGS[side], speed - plotted), side, used) for (q, r, side), (used, _) in found]
    return Courses(tuple(straight_on(legs, speed) for _, (_, legs) in found), *np.array(ends, dtype=np.int64).T)


@cache
def _reached(points: int, maneuvers: int, may_pivot: bool) -> _Found:
    found: _Found = {} if points else {(0, 0, 0): (0, ())}
    for leg in Leg:
        if 0 < leg.points <= points:
            _extend(found, _reached(points - leg.points, maneuvers, may_pivot), leg, maneuvers)
    for pivot in PIVOTS * maneuvers if may_pivot else ():
        _extend(found, dict(found), pivot, maneuvers)
    return found


def _extend(found: _Found, earlier: _Found, leg: Leg, maneuvers: int) -> None:
    for (q, r, side), (used, legs) in earlier.items():
        spent = used + leg.maneuvers
        if spent <= maneuvers:
            shift_q, shift_r, new_side = _SHIFTS[leg, side]
            pose = (q + shift_q, r + shift_r, new_side)
            if pose not in found or spent < found[pose][0]:
                found[pose] = (spent, (*legs, leg))

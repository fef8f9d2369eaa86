"""Arcs, ranges and lines of fire for many pairs of places at once."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tactical.battle.setup import Chart
from tactical.battle.ship import Ship
from tactical.hexes import CENTRE, HEADINGS, QUADRANTS, ZERO_ARCS, Hex, Ints, between, length, on_fixed_row, quadrant
from tactical.rules.sight import arcs_facing

Floats = NDArray[np.float64]
REACH = 25
"""Guns are not weighed this far out."""
CELLS = (2, len(QUADRANTS), REACH + 1)
"""How a target lies: whether it is on a hex row, its quadrant, and its range. The ship's own hex is the first."""
LIES = (*((arc,) for arc in QUADRANTS), *(arcs_facing(arc) for arc in QUADRANTS), *((half,) for half in ZERO_ARCS))
"""The arcs that hold a target: at a distance, in a hex that we have entered, and in one that it has."""
APART, ENTERING, ENTERED = slice(4), slice(4, 8), slice(8, 10)
_THROUGH_DEBRIS = 0.55
"""About what its two steps leave of a shot."""
_WIDTH = 2 * REACH + 1
_Q, _R = (each.ravel() for each in np.mgrid[-REACH : REACH + 1, -REACH : REACH + 1])
_AHEAD_Q, _AHEAD_R = np.array([CENTRE.ahead(heading) for heading in HEADINGS]).T


@dataclass(frozen=True, slots=True)
class Poses:
    """Places, headings and speeds, as parallel arrays."""

    q: Ints
    r: Ints
    hexside: Ints
    speed: Ints

    @classmethod
    def of(cls, ship: Ship) -> Self:
        return cls(*np.array([[*ship.at, ship.heading.hexside, ship.speed]]).T)

    def __len__(self) -> int:
        return len(self.q)

    def __getitem__(self, chosen: Any) -> "Poses":
        return Poses(self.q[chosen], self.r[chosen], self.hexside[chosen], self.speed[chosen])

    def ahead(self, hexes: Ints | int) -> "Poses":
        q, r = self.q + _AHEAD_Q[self.hexside] * hexes, self.r + _AHEAD_R[self.hexside] * hexes
        return Poses(q, r, self.hexside, self.speed)

    def distinct(self) -> tuple[Ints, Ints]:
        """The first pose with each place and heading, and for every pose, which of those it is like."""
        _, first, alike = np.unique((self.q * 4096 + self.r) * 6 + self.hexside, return_index=True, return_inverse=True)
        return first, alike

    def range_to(self, other: "Hex | Poses") -> Ints:
        return length(other.q - self.q, other.r - self.r)


def best_first(scores: Floats) -> Ints:
    """Rounded, and with ties in a fixed order, so that every machine ranks them alike."""
    return np.argsort(-scores.round(9), kind="stable")


def spread_out(poses: Poses, most: int) -> Ints:
    """Up to so many poses in different hexes: the last, and then each time the one furthest from those taken."""
    hexes = np.sort(np.unique(poses.q * 4096 + poses.r, return_index=True)[1])
    if len(hexes) <= most:
        return hexes
    places = poses[hexes]
    apart = places[:, None].range_to(places)
    taken, gaps = [len(hexes) - 1], apart[-1]
    while len(taken) < most:
        taken.append(int(gaps.argmax()))
        gaps = np.minimum(gaps, apart[taken[-1]])
    return hexes[taken]


@dataclass(frozen=True, slots=True)
class Bearings:
    """How two ships lie to each other, with a row for each of our poses and a column for each of theirs."""

    ours: Ints
    theirs: Ints
    """Flat indexes into CELLS. Where there is no line of fire, that of a target out of reach."""
    clear: Floats | None
    """What debris leaves of a shot, if the map has any."""


def bearings(chart: Chart, ours: Poses, theirs: Poses) -> Bearings:
    q, r = (there - here[:, None] for here, there in ((ours.q, theirs.q), (ours.r, theirs.r)))
    for each in (q, r):
        np.maximum(np.minimum(each, REACH, out=each), -REACH, out=each)
    offset = q * _WIDTH + r + len(_Q) // 2
    clear = None
    if chart.cover or chart.debris:
        # Sight is mutual, so look from whichever ship has fewer poses.
        near, back = (ours, False) if len(ours) <= len(theirs) else (theirs, True)
        places = list(zip(near.q.tolist(), near.r.tolist(), strict=True))
        rows = {place: row for row, place in enumerate(dict.fromkeys(places))}
        views = np.stack([_lines_from(chart, place) for place in rows])
        row = np.array([rows[place] for place in places])
        line = views[row, len(_Q) - 1 - offset] if back else views[row[:, None], offset]
        offset = np.where(line == _BLOCKED, 0, offset)
        clear = np.where(line == _DUSTY, _THROUGH_DEBRIS, 1) if chart.debris else None
    cells, size = _cells(), len(_Q)
    return Bearings(
        cells[offset + (ours.hexside * size)[:, None]], cells[theirs.hexside * size + size - 1 - offset], clear
    )


def cells_between(ours: Poses, theirs: Poses) -> Ints:
    """How each of their poses lies to the matching one of ours, in open space."""
    q, r = (np.clip(there - here, -REACH, REACH) for here, there in ((ours.q, theirs.q), (ours.r, theirs.r)))
    return np.asarray(_cells()[q * _WIDTH + r + len(_Q) // 2 + ours.hexside * len(_Q)])


_DUSTY, _BLOCKED = 1, 2


@cache
def _cells() -> Ints:
    """For each heading, and each offset to a target."""
    distance = np.minimum(length(_Q, _R), REACH)
    each = [
        np.ravel_multi_index((on_fixed_row(_Q, _R, side), quadrant(_Q, _R, side), distance), CELLS) for side in range(6)
    ]
    return np.concatenate([cells * (distance > 0) for cells in each])


@cache
def _crossings() -> dict[int, list[tuple[int, int]]]:
    """For an offset on a line's left: where that line ends, and the offset on its right there."""

    def index(place: Hex) -> int:
        return place.q * _WIDTH + place.r + len(_Q) // 2

    found: dict[int, list[tuple[int, int]]] = {}
    for end in CENTRE.within(REACH - 1):
        for left, right in between(CENTRE, end):
            found.setdefault(index(left), []).append((index(end), index(right)))
    return found


@cache
def _lines_through(offset: int) -> Ints:
    return np.array(_crossings().get(offset, []), dtype=np.int64).reshape(-1, 2).T


@lru_cache(maxsize=4096)
def _lines_from(chart: Chart, place: tuple[int, int]) -> NDArray[np.uint8]:
    """`rules.terrain`'s answer for the line to every offset."""
    lines = np.zeros(len(_Q), dtype=np.uint8)
    for hexes, mark in ((chart.debris, _DUSTY), (chart.cover, _BLOCKED)):
        offsets = ((q - place[0], r - place[1]) for q, r in hexes)
        near = [q * _WIDTH + r + len(_Q) // 2 for q, r in offsets if length(q, r) < REACH]
        filled = np.zeros(len(_Q), dtype=bool)
        filled[near] = True
        if near:
            ends, right = np.concatenate([_lines_through(offset) for offset in near], axis=1)
            lines[ends[filled[right]]] = mark
    return lines

"""The map's geometry: flat-topped hexes in axial coordinates, headings, arcs and straight lines."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Coordinate = TypeVar("Coordinate", int, Ints)
"""One coordinate or an array of them, so that rules, overlays and bots share each test."""


class Heading(StrEnum):
    N = "N"
    NE = "NE"
    SE = "SE"
    S = "S"
    SW = "SW"
    NW = "NW"

    def __init__(self, _name: str) -> None:
        self.hexside = len(type(self).__members__)
        """Hexsides clockwise from north."""

    def turned(self, hexsides: int) -> "Heading":
        """The heading so many hexsides to starboard, or to port if negative."""
        return HEADINGS[(self.hexside + hexsides) % 6]


HEADINGS = tuple(Heading)
_AHEAD = dict(zip(HEADINGS, [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)], strict=True))


class Arc(StrEnum):
    FORWARD = "forward"
    STARBOARD = "starboard"
    AFT = "aft"
    PORT = "port"
    ZERO_PORT = "zero-port"
    ZERO_STARBOARD = "zero-starboard"


QUADRANTS = (Arc.FORWARD, Arc.STARBOARD, Arc.AFT, Arc.PORT)
"""Clockwise."""
BOW_TO_STERN = (Arc.FORWARD, Arc.PORT, Arc.STARBOARD, Arc.AFT)
"""The same four, in the order that they are listed and handed out."""
OPPOSITE_ARCS = ((Arc.FORWARD, Arc.AFT), (Arc.PORT, Arc.STARBOARD))
ZERO_ARCS = (Arc.ZERO_PORT, Arc.ZERO_STARBOARD)


class Hex(NamedTuple):
    q: int
    r: int

    def ahead(self, heading: Heading, hexes: int = 1) -> "Hex":
        q, r = _AHEAD[heading]
        return Hex(self.q + q * hexes, self.r + r * hexes)

    def range_to(self, other: "Hex") -> int:
        q, r = other.q - self.q, other.r - self.r
        return (abs(q) + abs(r) + abs(q + r)) // 2  # `length`, less a call: nothing runs more often

    def arc_to(self, other: "Hex", heading: Heading) -> Arc:
        """The arc that holds another hex, for a ship here on that heading."""
        return _arc_of(other.q - self.q, other.r - self.r, heading.hexside)

    def halves_to(self, other: "Hex", heading: Heading) -> tuple[Arc, ...]:
        """The halves of the zero arc entered from another hex: both from dead ahead or astern."""
        abeam, _ = rotated(other.q - self.q, other.r - self.r, -heading.hexside)
        if abeam == 0:
            return ZERO_ARCS
        return (Arc.ZERO_STARBOARD,) if abeam > 0 else (Arc.ZERO_PORT,)

    def heading_to(self, other: "Hex") -> Heading:
        """The heading that points most nearly at another hex."""
        return _heading_along(other.q - self.q, other.r - self.r)

    def within(self, radius: int) -> Iterator["Hex"]:
        for q in range(-radius, radius + 1):
            for r in range(max(-radius, -q - radius), min(radius, radius - q) + 1):
                yield Hex(self.q + q, self.r + r)


CENTRE = Hex(0, 0)


def length(q: Coordinate, r: Coordinate) -> Coordinate:
    """The range in hexes that an offset spans."""
    return (abs(q) + abs(r) + abs(q + r)) // 2


def rotated(q: Coordinate, r: Coordinate, hexsides: int) -> tuple[Coordinate, Coordinate]:
    """An offset swung clockwise about the origin."""
    if hexsides % 6 >= 3:
        q, r = -q, -r
    for _ in range(hexsides % 3):
        q, r = -r, q + r
    return q, r


def quadrant(q: Coordinate, r: Coordinate, hexside: int) -> Coordinate:
    """Which of QUADRANTS holds an offset. The 90-degree boundaries never cross a hex centre."""
    q, r = rotated(q, r, -hexside)
    behind = 2 * r + q
    on_keel = (3 * q * q < behind * behind) * 1
    index: Coordinate = on_keel * (behind > 0) * 2 + (1 - on_keel) * (1 + (q < 0) * 2)
    return index


def astern(q: Coordinate, r: Coordinate, hexside: int) -> Coordinate:
    """How far an offset lies behind a ship on that heading, in half hexes; negative if ahead."""
    q, r = rotated(q, r, -hexside)
    return 2 * r + q


@lru_cache(maxsize=16384)
def _arc_of(q: int, r: int, hexside: int) -> Arc:
    return QUADRANTS[quadrant(q, r, hexside)]


@lru_cache(maxsize=4096)
def _heading_along(q: int, r: int) -> Heading:
    return min(HEADINGS, key=lambda heading: astern(q, r, heading.hexside))


def on_fixed_row(q: Coordinate, r: Coordinate, hexside: int) -> Coordinate:
    """1 if an offset lies on the row along which a fixed mount fires, else 0.

    Each arc has one: dead ahead, dead astern, or the forward of the two rows on that side.
    """
    q, r = rotated(q, r, -hexside)
    on_row: Coordinate = ((q == 0) | ((q > 0) & (q + r == 0)) | ((q < 0) & (r == 0))) * 1
    return on_row


@lru_cache(maxsize=8192)
def between(start: Hex, end: Hex) -> tuple[tuple[Hex, Hex], ...]:
    """What a straight line crosses, ends left out. A pair differs only where the line runs along an edge."""
    span = start.range_to(end)
    crossed = []
    for step in range(1, span):
        q = start.q + (end.q - start.q) * step / span
        r = start.r + (end.r - start.r) * step / span
        crossed.append((_nearest(q + 1e-6, r + 2e-6), _nearest(q - 1e-6, r - 2e-6)))
    return tuple(crossed)


def _nearest(q: float, r: float) -> Hex:
    whole_q, whole_r, whole_s = round(q), round(r), round(-q - r)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s + q + r)
    if off_q > off_r and off_q > off_s:
        return Hex(-whole_r - whole_s, whole_r)
    if off_r > off_s:
        return Hex(whole_q, -whole_q - whole_s)
    return Hex(whole_q, whole_r)

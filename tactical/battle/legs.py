"""The legs that a move is plotted from."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from tactical.hexes import Heading, Hex


class Leg(StrEnum):
    points: int
    maneuvers: int
    toward: int | None
    """Which hex it enters, in hexsides from dead ahead."""
    turn: int

    def __new__(cls, name: str, points: int = 0, toward: int | None = None, turn: int = 0) -> "Leg":
        leg = str.__new__(cls, name)
        leg._value_ = name
        leg.points, leg.toward, leg.turn = points, toward, turn
        leg.maneuvers = int(not name.startswith(("forward", "sling")))
        return leg

    FORWARD = "forward", 1, 0, 0
    TURN_LEFT = "turn-left", 2, 0, -1
    TURN_RIGHT = "turn-right", 2, 0, 1
    PIVOT_LEFT = "pivot-left", 0, None, -1
    PIVOT_RIGHT = "pivot-right", 0, None, 1
    SLING_LEFT = "sling-left", 0, None, -1
    SLING_RIGHT = "sling-right", 0, None, 1
    ROLL_AFT_LEFT = "roll-aft-left", 1, -2, 0
    ROLL_LEFT = "roll-left", 1, -1, 0
    ROLL_RIGHT = "roll-right", 1, 1, 0
    ROLL_AFT_RIGHT = "roll-aft-right", 1, 2, 0
    LOOP_LEFT_2 = "loop-left-2", 3, 0, -2
    LOOP_LEFT_1 = "loop-left-1", 3, 0, -1
    LOOP_AHEAD = "loop-ahead", 3, 0, 0
    LOOP_RIGHT_1 = "loop-right-1", 3, 0, 1
    LOOP_RIGHT_2 = "loop-right-2", 3, 0, 2
    LOOP_ABOUT = "loop-about", 3, 0, 3


Legs = tuple[Leg, ...]
TURNS = (Leg.TURN_LEFT, Leg.TURN_RIGHT)
PIVOTS = (Leg.PIVOT_LEFT, Leg.PIVOT_RIGHT)
SLINGS = (Leg.SLING_LEFT, Leg.SLING_RIGHT)
ROLLS = tuple(leg for leg in Leg if leg.toward)
LOOPS = tuple(leg for leg in Leg if leg.points == 3)


class Course(NamedTuple):
    """Where some legs lead."""

    path: tuple[Hex, ...]
    """The hexes entered, in order."""
    at: Hex
    heading: Heading


def trace(start: Hex, heading: Heading, legs: Iterable[Leg]) -> Course:
    at, path = start, []
    for leg in legs:
        if leg.toward is not None:
            at = at.ahead(heading.turned(leg.toward) if leg.toward else heading)
            path.append(at)
        if leg.turn:
            heading = heading.turned(leg.turn)
    return Course(tuple(path), at, heading)


def points(legs: Iterable[Leg]) -> int:
    return sum([leg.points for leg in legs])


def maneuvers(legs: Iterable[Leg]) -> int:
    return sum([leg.maneuvers for leg in legs])


def straight_on(legs: Legs, speed: int) -> Legs:
    """The legs, with whatever points they leave spent going forward."""
    return legs + (Leg.FORWARD,) * (speed - points(legs))

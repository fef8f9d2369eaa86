"""How a missile steers itself at a hex, with the same legs that ships use."""

from collections.abc import Iterator
from typing import NamedTuple

from tactical.battle import legs
from tactical.battle.legs import Leg, Legs
from tactical.battle.setup import Chart
from tactical.hexes import Heading, Hex, rotated
from tactical.rules import terrain

_OPENINGS: tuple[Legs, ...] = ((), *((leg,) for leg in (*legs.TURNS, *legs.ROLLS, *legs.LOOPS)))


class Approach(NamedTuple):
    speed: int
    legs: Legs
    course: legs.Course


def steer(chart: Chart, at: Hex, heading: Heading, goal: Hex, speeds: range, maneuvers: int) -> Approach:
    """The slowest approach that enters the goal, and stops there; failing that, the one that ends nearest."""

    def approach(speed: int, plot: Legs) -> Approach:
        return Approach(speed, plot, legs.trace(at, heading, plot))

    def crashes(each: Approach) -> bool:
        return terrain.impact(chart, each.course.path, each.speed) is not None

    def remoteness(each: Approach) -> tuple[bool, int, bool]:
        end = each.course
        return crashes(each), end.at.range_to(goal), end.heading != end.at.heading_to(goal)

    plots = sorted(_intercepts(at, heading, goal, maneuvers), key=legs.points)
    for plot in plots:
        if legs.points(plot) <= speeds[-1]:
            arriving = approach(max(speeds[0], legs.points(plot)), plot)
            if not crashes(arriving):
                return arriving
    chases = [approach(speed, _cut(plot, speed)) for speed in (speeds[-1], speeds[0]) for plot in (*plots, ())]
    return min(chases, key=remoteness)


def _intercepts(at: Hex, heading: Heading, goal: Hex, maneuvers: int) -> Iterator[Legs]:
    """Plots that end in the goal: perhaps one maneuver at once, then rolls or a single turn."""
    for opening in _OPENINGS if maneuvers else _OPENINGS[:1]:
        _, start, facing = legs.trace(at, heading, opening)
        spare = maneuvers - len(opening)
        q, r = rotated(goal.q - start.q, goal.r - start.r, -facing.hexside)
        aside, ahead = abs(q), -r - max(q, 0)
        if ahead >= 0 and aside <= spare:
            yield opening + (Leg.FORWARD,) * ahead + (Leg.ROLL_RIGHT if q > 0 else Leg.ROLL_LEFT,) * aside
        elif ahead >= 1 and spare:
            turn = Leg.TURN_RIGHT if q > 0 else Leg.TURN_LEFT
            yield (*opening, *(Leg.FORWARD,) * (ahead - 1), turn, *(Leg.FORWARD,) * aside)


def _cut(plot: Legs, speed: int) -> Legs:
    """As much of a plot as the speed pays for."""
    spent = 0
    for index, leg in enumerate(plot):
        spent += leg.points
        if spent > speed:
            return legs.straight_on(plot[:index], speed)
    return legs.straight_on(plot, speed)

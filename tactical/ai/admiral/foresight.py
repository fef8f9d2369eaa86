"""What each end of this move is worth next round, when either side may have the edge.

Arcs are left out, as any ship can turn by then. What counts is the ranges that each side will be able to choose.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.move_ends import move_ends_from_centre
from tactical.ai.firing_geometry import REACH, Floats, Poses
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.condition import condition_of
from tactical.hexes import HEADINGS, Ints, length
from tactical.rules.movement.helm import acceleration, maneuvers_allowed

_OUTFLANKED = 0.55
"""What is left of a ship's best fire when its enemy has moved after it."""
_SHY = 2
"""An enemy that moves first stops about so many hexes short of the nearest that it could come."""
_FIRST = 0.35
"""The weight of moving first. It is under a half, as this round's caution already allows for some of it."""
_FASTEST = 12
_RADIUS = 2 * _FASTEST
_WIDTH = 2 * _RADIUS + 1
_Q, _R = (each.ravel().astype(np.int16) for each in np.mgrid[-_RADIUS : _RADIUS + 1, -_RADIUS : _RADIUS + 1])


def next_round(
    appraisal: Appraisal, ship: Ship, ends: Poses, enemies: Sequence[tuple[Ship, Poses]], exposure: float
) -> Floats:
    """Each enemy comes with the one pose that it should end this round in."""
    first, last = _values_of_hexes(appraisal, ship, enemies, exposure)
    values = np.zeros(len(ends))
    q, r = (np.clip(each, -_FASTEST, _FASTEST) for each in (ends.q - ship.at.q, ends.r - ship.at.r))
    starts, courses = (q + _RADIUS) * _WIDTH + r + _RADIUS, ends.speed * 6 + ends.hexside
    for course in np.unique(courses).tolist():
        alike = courses == course
        on_q, on_r = _reach(appraisal.view, ship, *divmod(course, 6))
        hexes = starts[alike, None] + on_q.astype(np.int64) * _WIDTH + on_r
        values[alike] = _FIRST * first[hexes].max(axis=1) + (1 - _FIRST) * last[hexes].max(axis=1)
    return values


def _values_of_hexes(
    appraisal: Appraisal, ship: Ship, enemies: Sequence[tuple[Ship, Poses]], exposure: float
) -> tuple[Floats, Floats]:
    """Of ending the next move in each hex around the ship: if it moves first, and if it moves last."""
    q, r = _Q + ship.at.q, _R + ship.at.r
    deals, takes = np.zeros((2, len(q))), np.zeros((2, len(q)))
    for enemy, pose in enemies:
        ours, theirs = appraisal.weighted_harm(ship, enemy).by_range, appraisal.weighted_harm(enemy, ship).by_range
        on_q, on_r = _reach(appraisal.view, enemy, int(pose.speed[0]), int(pose.hexside[0]))
        nearest = length(q[:, None] - (on_q + int(pose.q[0])), r[:, None] - (on_r + int(pose.r[0]))).min(axis=1)
        its_choice = _best_from((theirs - _OUTFLANKED * ours).round(12))[np.clip(nearest, 1, REACH)]
        met_at = np.minimum(nearest + _SHY, REACH)
        deals = np.maximum(deals, [_OUTFLANKED * ours[its_choice], ours[met_at]])
        takes += [theirs[its_choice], _OUTFLANKED * theirs[met_at]]
    values = deals - exposure * takes
    values[:, length(q, r) >= appraisal.view.terms.chart.radius] = values.min()
    return values[0], values[1]


def _best_from(by_range: Floats) -> Ints:
    """For each range, the best that is no nearer."""
    return np.array([nearest + by_range[nearest:].argmax() for nearest in range(len(by_range))])


def _reach(view: State, ship: Ship, speed: int, hexside: int) -> tuple[Ints, Ints]:
    """The hexes that a move could end in, as offsets."""
    condition = condition_of(ship)
    change = int(acceleration(view, ship)) if condition.steers else 0
    maneuvers = maneuvers_allowed(condition.maneuver_class, speed, 1) if condition.steers else 0
    slowest, fastest = (min(max(0, each), _FASTEST) for each in (speed - change, speed + change))
    return _offsets(hexside, slowest, fastest, maneuvers)


@lru_cache(maxsize=2048)
def _offsets(hexside: int, slowest: int, fastest: int, maneuvers: int) -> tuple[Ints, Ints]:
    poses = move_ends_from_centre(HEADINGS[hexside], tuple(range(slowest, fastest + 1)), maneuvers, pivots=False).poses
    cells = np.unique((poses.q + _RADIUS) * _WIDTH + poses.r + _RADIUS)
    return _Q[cells], _R[cells]

"""What each end of this move is worth next round, with the edge and without it.

It turns on the *gap*: how far the ship that moves first stops from the nearest hex that the other can reach.
At no gap the second ship picks its range and its enemy's arc. At a wide one there is a fair fight, or none.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.harm_by_range import HarmByRange
from tactical.ai.captain.move_ends import move_ends_from_centre
from tactical.ai.captain.replies import SWING
from tactical.ai.firing_geometry import CELLS, REACH, Floats, Poses, spread_out
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.condition import condition_of
from tactical.hexes import CENTRE, HEADINGS, Heading, Ints, length, rotated
from tactical.rules.movement.helm import acceleration, maneuvers_allowed
from tactical.rules.moves import MOVES_IN

_STEPS = list(dict.fromkeys(MOVES_IN.values()))
_SHY = 0.5
"""The chance that an enemy which moves first keeps as far off as it can. Otherwise it may go anywhere."""
_WARY = 0.7
"""What the first ship's fire counts for in the second's choice of range, and how much of it is then taken."""
_RANGES = np.minimum(np.arange(REACH + 1)[:, None] + np.arange(8), REACH)
"""Those that the second ship can choose from, at each gap."""
_ASTERN = slice(1, 3)
"""The ranges at which it can get round a ship that is within its reach."""
_SEA_ROOM = 5
"""A ship cannot count on running to within so many hexes of the map's edge."""

_HEXES_WEIGHED = 16
_CRUISING_SPEED, _FASTEST, _FURTHEST = 10, 12, 24
_RADIUS = _FURTHEST + _FASTEST
_WIDTH = 2 * _RADIUS + 1
_Q, _R = (each.ravel() for each in np.mgrid[-_RADIUS : _RADIUS + 1, -_RADIUS : _RADIUS + 1])
_MIDDLE = len(_Q) // 2
"""An offset is kept as one number, so that offsets add, and the middle one plus an offset indexes a table."""


class _Reach(NamedTuple):
    """Of a next move, from each course: a speed and a heading that this move may end on."""

    onward: Ints
    """A spread of the offsets that it can end at, with a column for each course."""
    gaps: NDArray[np.uint8]
    """From every offset to the nearest that it can end at, with a row for each course."""

    def gaps_to(self, poses: Poses, offsets: Ints) -> Ints:
        return self.gaps.take(_course(poses) * len(_Q) + _MIDDLE + offsets).astype(np.intp)


class _Exchange(NamedTuple):
    deal: Floats
    take: Floats


def next_round(
    appraisal: Appraisal, ship: Ship, ends: Poses, enemies: Sequence[tuple[Ship, Poses]], exposure: float, edge: float
) -> Floats:
    """`edge` is the chance of having it. Each enemy comes with where it ends this round: one pose, or one an end."""
    view, reach = appraisal.view, _reach_of(appraisal.view, ship)
    onward = reach.onward.take(_course(ends), axis=1)
    before: dict[str, _Exchange] = {}
    """If we move before an enemy: a row for each of our next moves."""
    after: dict[str, _Exchange] = {}
    for enemy, poses in enemies:
        ours, theirs = appraisal.weighted_harm(ship, enemy), appraisal.weighted_harm(enemy, ship)
        its_reach, apart = _reach_of(view, enemy), _offset(ends.q - poses.q, ends.r - poses.r)
        if _step_of(ship) <= _step_of(enemy):
            gaps, (take, deal) = its_reach.gaps_to(poses, apart + onward), _by_gap(theirs, ours)
            before[enemy.id] = _Exchange(deal.take(gaps), take.take(gaps))
        if _step_of(ship) >= _step_of(enemy):
            gaps = reach.gaps_to(ends, its_reach.onward.take(_course(poses), axis=1) - apart)
            deal, take = (each.take(gaps) for each in _by_gap(ours, theirs))
            dealt = _SHY * deal.min(axis=0) + (1 - _SHY) * deal.mean(axis=0)
            after[enemy.id] = _Exchange(dealt, _WARY * take.mean(axis=0))
    from_centre = length(_Q + ship.at.q, _R + ship.at.r)
    here = _MIDDLE + _offset(ends.q - ship.at.q, ends.r - ship.at.r)
    cornered = np.maximum(from_centre - view.terms.chart.radius + _SEA_ROOM, 0).take(here + onward) / _SEA_ROOM
    cornered *= max(appraisal.weighted_harm(enemy, ship).most for enemy, _ in enemies)
    # Only between ships that move in the same step does the edge settle which goes first.
    with_it = _worth([each for foe, each in before.items() if foe not in after], [*after.values()], exposure, cornered)
    without = _worth([*before.values()], [each for foe, each in after.items() if foe not in before], exposure, cornered)
    return edge * with_it + (1 - edge) * without


def _worth(before: list[_Exchange], after: list[_Exchange], exposure: float, cornered: Floats) -> Floats:
    """Of the best next move: it fires on one enemy, and all may fire on it."""
    deal = reduce(np.maximum, [each.deal for each in after + before])
    values = deal - exposure * sum(each.take for each in after + before)
    return np.asarray((values - cornered).max(axis=0) if before else values)


def _step_of(ship: Ship) -> int:
    return _STEPS.index(MOVES_IN[ship.design.hull.ship_class])


def _by_gap(second: HarmByRange, first: HarmByRange) -> tuple[Floats, Floats]:
    """The fire of the ship that moves second and of the one that moves first, at the range that the second picks."""
    arcs = np.add(*first.by_cell[1].reshape(CELLS)) / 2
    usual, best = arcs.sum(axis=0) / len(arcs), second.by_range.copy()
    best[0] = second.by_cell[1, 0]
    fire, answer = best[_RANGES], (SWING * (arcs.max(axis=0) + usual) / 2)[_RANGES]
    answer[0, 0] = first.by_cell[0, 0]
    answer[0, _ASTERN] = (2 * arcs[:, _ASTERN].min(axis=0) + usual[_ASTERN]) / 3
    picked = np.arange(REACH + 1), (fire - _WARY * answer).round(9).argmax(axis=1)
    return fire[picked], answer[picked]


def _offset(q: Ints, r: Ints) -> Ints:
    return np.asarray(q.clip(-_FURTHEST, _FURTHEST) * _WIDTH + r.clip(-_FURTHEST, _FURTHEST))


def _course(poses: Poses) -> Ints:
    return np.asarray(np.minimum(poses.speed, _FASTEST) * len(HEADINGS) + poses.hexside)


def _reach_of(view: State, ship: Ship) -> _Reach:
    condition = condition_of(ship)
    return _reach(int(acceleration(view, ship)), condition.maneuver_class) if condition.steers else _reach(0, 0)


@lru_cache(maxsize=64)
def _reach(thrust: int, maneuver_class: int) -> _Reach:
    each = [
        _reach_at(
            range(max(0, speed - thrust), min(speed + thrust, max(speed, _CRUISING_SPEED)) + 1),
            maneuvers_allowed(maneuver_class, speed, rounds_since_last=1),
        )
        for speed in range(_FASTEST + 1)
    ]
    return _Reach(np.hstack([reach.onward for reach in each]), np.vstack([reach.gaps for reach in each]))


@lru_cache(maxsize=256)
def _reach_at(speeds: range, maneuvers: int) -> _Reach:
    """With a course for each heading."""
    poses = move_ends_from_centre(Heading.N, tuple(speeds), maneuvers, pivots=False).poses
    spread = poses[np.resize(spread_out(poses, _HEXES_WEIGHED), _HEXES_WEIGHED)]
    within, gaps = np.zeros(len(_Q), dtype=bool), np.zeros(len(_Q), dtype=np.uint8)
    within[_MIDDLE + _offset(poses.q, poses.r)] = True
    for _ in range(REACH):
        gaps += ~within
        within |= within[_neighbours()].any(axis=0)
    onward = [_offset(*rotated(spread.q, spread.r, heading.hexside)) for heading in HEADINGS]
    return _Reach(np.array(onward).T, gaps[_turned_north()])


@cache
def _neighbours() -> Ints:
    return np.array([_index(_Q + q, _R + r) for q, r in map(CENTRE.ahead, HEADINGS)])


@cache
def _turned_north() -> Ints:
    """For each heading, where each offset would lie if the ship headed north."""
    return np.array([_index(*rotated(_Q, _R, -heading.hexside)) for heading in HEADINGS])


def _index(q: Ints, r: Ints) -> Ints:
    return np.asarray(_MIDDLE + q.clip(-_RADIUS, _RADIUS) * _WIDTH + r.clip(-_RADIUS, _RADIUS))

"""What an end of this move is worth next round, when either side may have the edge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from tactical.ai.admiral.replies import Enemy, Fire, balance, fire_between
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.ends import ends_from_centre
from tactical.ai.captain.field import Floats, Poses
from tactical.battle.ship import Ship
from tactical.condition import condition_of
from tactical.hexes import HEADINGS
from tactical.rules.helm import acceleration, maneuvers_allowed

_SAMPLES = 48
_FIRST_MOVES = 12


def next_moves(ship: Ship, pose: Poses) -> Poses:
    """An even sample of where a ship could go in the round after it ends in a pose."""
    condition, speed = condition_of(ship), int(pose.speed[0])
    change = int(acceleration(ship)) if condition.steers else 0
    maneuvers = maneuvers_allowed(condition.maneuver_class, speed, 1) if condition.steers else 0
    sample = _sampled(int(pose.hexside[0]), max(0, speed - change), speed + change, maneuvers, _SAMPLES)
    return replace(sample, q=sample.q + pose.q[0], r=sample.r + pose.r[0])


@lru_cache(maxsize=1024)
def _sampled(hexside: int, slowest: int, fastest: int, maneuvers: int, samples: int) -> Poses:
    speeds = tuple(range(slowest, max(slowest, min(fastest, 8)) + 1))
    poses = ends_from_centre(HEADINGS[hexside], speeds, maneuvers, pivots=True).poses
    # Steps of the golden ratio spread evenly over a list, whatever its own periods.
    return poses[(np.arange(samples) * 0.6180339887 % 1 * len(poses)).astype(np.int64)]


def next_round(
    appraisal: Appraisal,
    ship: Ship,
    ends: Poses,
    friends: Sequence[tuple[Ship, Poses]],
    enemies: Sequence[Enemy],
    caution: float,
) -> Floats:
    """For each end, with friends holding their course and each enemy starting from its likeliest pose."""
    reach = Poses.joined([next_moves(ship, ends[index : index + 1]) for index in range(len(ends))])
    enemies = [Enemy(each.ship, next_moves(each.ship, each.poses)) for each in enemies]
    others = [
        [fire_between(appraisal, friend, pose.ahead(pose.speed), enemy, False).row(0) for enemy in enemies]
        for friend, pose in friends
    ]
    first = [fire_between(appraisal, ship, reach, enemy, False) for enemy in enemies]
    moving_first = balance(first, others, caution).reshape(len(ends), -1).max(axis=1)

    # With the edge, it sees where the enemy has gone and makes the best of that.
    seen = [Enemy(each.ship, each.poses[:_FIRST_MOVES]) for each in enemies]
    last = [fire_between(appraisal, ship, reach, enemy, True) for enemy in seen]
    drawn = [_most_taken(others, index)[:_FIRST_MOVES] for index in range(len(seen))]
    deal = np.max([fire.deal for fire in last], axis=0)
    take = np.sum([np.maximum(fire.take, most) for fire, most in zip(last, drawn, strict=True)], axis=0)
    moving_last = (deal - caution * take).reshape(len(ends), -1, deal.shape[1]).max(axis=1).mean(axis=1)
    worth: Floats = (moving_first + moving_last) / 2
    return worth


def _most_taken(friends: Sequence[Sequence[Fire]], enemy: int) -> Floats:
    most: Floats = np.max([np.zeros(_SAMPLES), *(friend[enemy].take for friend in friends)], axis=0)
    return most

"""The cost of being out of a fight that friends are in. A ship that hangs back leaves them to be beaten in detail."""

import numpy as np

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import after_moving
from tactical.ai.firing_geometry import Floats, Poses
from tactical.battle.ship import Ship

_HEXES_A_ROUND = 7
_ONE_MOVE = 3
"""A ship no further than this from where it fights well is as good as there."""
_FIGHTS_WELL = 0.6
"""At the longest range at which it has this share of its best fire."""


def fire_forgone(appraisal: Appraisal, ship: Ship, ends: Poses, friends: list[Ship], enemies: list[Ship]) -> Floats:
    """For each end: the fire that the ship would give in the rounds that it still needs to reach the fight."""
    joined = _share_engaged(appraisal, friends, enemies)
    best, values = 0.0, []
    for enemy in enemies if joined else ():
        fire = appraisal.weighted_harm(ship, enemy).by_range[1:]
        if most := fire.max():
            well_at = 1 + np.flatnonzero(fire.round(9) >= round(_FIGHTS_WELL * most, 9)).max()
            there = after_moving(enemy).at
            ranges = (2 * ends.range_to(there) + ends.ahead(ends.speed // 2).range_to(there)) / 3
            values.append(np.maximum(ranges - well_at - _ONE_MOVE, 0) / _HEXES_A_ROUND)
            best = max(best, most)
    return np.asarray(joined * best * np.min(values, axis=0)) if values else np.zeros(len(ends))


def _share_engaged(appraisal: Appraisal, friends: list[Ship], enemies: list[Ship]) -> float:
    """Of these friends' strength, that which is within an enemy's range."""
    engaged = [
        friend
        for friend in friends
        if any(friend.at.range_to(each.at) <= appraisal.weighted_harm(each, friend).reach for each in enemies)
    ]
    part, whole = (sum(appraisal.share_of_strength[ship.id] for ship in each) for each in (engaged, friends))
    return min(1, 2 * part / whole) if whole else 0

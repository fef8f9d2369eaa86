"""An exchange of fire between fleets, with each enemy that has yet to move making its best reply."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tactical.ai.firing_geometry import Floats

_DOUBT = 0.1
"""Replies that are worse than the best by about this share of its fire are still thought likely."""
_SECOND_TARGET = 0.08
"""Mounts that cannot bear on a ship's best target may find another."""


class Fire(NamedTuple):
    """Between one of our ships and one enemy: a row for each of our poses, and a column for each of its."""

    deal: Floats
    take: Floats

    def row(self, index: int) -> "Fire":
        return Fire(self.deal[index], self.take[index])


def balance(own: Sequence[Fire], friends: Sequence[Sequence[Fire]], caution: float) -> Floats:
    """What the fleet deals less what it takes, for each pose of one ship.

    `own` has an entry for each enemy, and so has each of the `friends`, which stand in one pose each.
    Every ship fires at its best target, so fire that a friend already draws costs little more.
    """
    deals, taken = [], 0.0
    for index, (deal, take) in enumerate(own):
        beside = np.array([friend[index] for friend in friends]).reshape(len(friends), 2, deal.shape[1])
        friend_deals, friend_takes = beside[:, 0], beside[:, 1]
        most = friend_takes.max(axis=0, initial=0)
        fire = np.maximum(take, most) + _SECOND_TARGET * np.minimum(take, most)
        if deal.shape[1] == 1:
            likely = np.ones(deal.shape)
        else:
            wary = 1 / (1 + len(friends)) ** 0.5
            appeal = fire - wary * (deal + friend_deals.sum(axis=0))
            appeal -= appeal.max(axis=1, keepdims=True)
            likely = np.exp(appeal / (_DOUBT * max(1e-9, fire.max(), wary * deal.max())))
            likely /= likely.sum(axis=1, keepdims=True)
        deals.append(np.column_stack([(likely * deal).sum(axis=1), likely @ friend_deals.T]))
        taken = taken + (likely * fire).sum(axis=1)
    dealt = np.max(deals, axis=0)
    if len(deals) > 1:
        dealt += _SECOND_TARGET * np.sort(deals, axis=0)[-2]
    result: Floats = dealt.sum(axis=1) - caution * taken
    return result

"""Spending a ship: ramming an enemy that is worth more than what the collision would cost."""

from dataclasses import replace

import numpy as np

from tactical.ai.admiral.worth import AdmiralsAppraisal
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.special_orders import is_wanted_whole
from tactical.ai.firing_geometry import Floats, Poses
from tactical.battle.orders import Special
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.rules.special_orders import ramming

_TRADE = 1.15
"""The enemy must stand to lose this much more than we do."""
_STILL_ABLE = 0.5
"""The ship has a round of fire to live through first."""


def value_of_ramming(appraisal: Appraisal, ship: Ship, target: Ship) -> float:
    """Nothing, if it is a poor trade or would wreck a ship that is wanted whole."""
    if is_wanted_whole(appraisal.view, target):
        return 0
    closing = ship.speed - target.speed
    dealt, taken = (
        appraisal.importance(victim.id) * appraisal.hit_on(victim, ramming.collision(ship, by, closing)).each[-1]
        for victim, by in ((target, ship), (ship, target))
    )
    return ramming.chance_of_ramming(ship, target) * max(0, dealt - _TRADE * taken)


def values_at(appraisal: Appraisal, ship: Ship, ends: Poses) -> Floats:
    """Of the ram that each end of a move would allow, on an enemy that has already moved."""
    values = np.zeros(len(ends))
    for target in appraisal.fleets[enemy_of(ship.side)]:
        there = (ends.range_to(target.at) == 0) & target.this_round.moved
        for speed in np.unique(ends.speed[there]).tolist():
            rammer = replace(ship, at=target.at, speed=speed)
            if ramming.may_ram(rammer, target):
                in_reach = there & (ends.speed == speed)
                values[in_reach] = np.maximum(
                    values[in_reach], _STILL_ABLE * value_of_ramming(appraisal, rammer, target)
                )
    return values


def rams(view: State, side: int) -> list[Special]:
    """Those that are worth trying as the ships now lie, the best first."""
    options = [each for ship in view.fleet(side) for each in ramming.options(view, ship)]
    if not options:
        return []
    appraisal = AdmiralsAppraisal(view)
    values = {
        each: value_of_ramming(appraisal, view.ships[each.ship], view.ships[each.target or ""]) for each in options
    }
    return sorted(filter(values.get, options), key=lambda each: -round(values[each], 9))

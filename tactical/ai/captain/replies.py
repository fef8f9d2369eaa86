"""Where an enemy that has yet to move would go, to answer each end of our move."""

from functools import lru_cache

import numpy as np

from tactical.ai.captain.harm_by_range import HarmByRange
from tactical.ai.captain.move_ends import move_ends_from_centre, speeds_weighed
from tactical.ai.firing_geometry import REACH, Floats, Poses, bearings, spread_out
from tactical.battle.setup import Chart
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import Heading
from tactical.rules.movement.helm import helm_of

SWING = 0.85
"""The chance that an enemy yet to move brings its best arc to bear."""
_HEXES_WEIGHED = 40
_WARY = 0.6
"""What our fire counts for in its choice, beside its own."""


def hexes_open_to(view: State, ship: Ship) -> Poses:
    """A spread of those that its move could end in."""
    helm = helm_of(view, ship)
    near = _hexes_from_centre(ship.heading, speeds_weighed(ship, helm), helm.maneuvers, helm.pivots)
    return Poses(near.q + ship.at.q, near.r + ship.at.r, near.hexside, near.speed)


@lru_cache(maxsize=1024)
def _hexes_from_centre(heading: Heading, speeds: tuple[int, ...], maneuvers: int, pivots: bool) -> Poses:
    poses = move_ends_from_centre(heading, speeds, maneuvers, pivots).poses
    return poses[spread_out(poses, _HEXES_WEIGHED)]


def after_best_reply(
    chart: Chart, here: Poses, there: Poses, ours: HarmByRange, theirs: HarmByRange
) -> tuple[Floats, Floats]:
    """What we deal and take at each of our poses, once the enemy has picked the best of its hexes."""
    lie, by_range = bearings(chart, here, there), SWING * theirs.by_range
    by_range[0] = theirs.by_cell[1, 0]
    deal, take = ours.as_it_stands, np.tile(by_range, len(ours.as_it_stands) // (REACH + 1))
    best = np.arange(len(here)), (take - _WARY * deal).round(9).take(lie.ours).argmax(axis=1)
    clear = 1 if lie.clear is None else lie.clear[best]
    return deal[lie.ours[best]] * clear, take[lie.ours[best]] * clear

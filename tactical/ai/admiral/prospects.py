"""How two ships stand to each other at the end of a move, as the figures that foresight reads."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from tactical.ai.admiral.engagement import WILL_JINK, Engagement
from tactical.ai.admiral.jinks import has_no_next_check
from tactical.ai.captain.errands import after_moving
from tactical.ai.firing_geometry import CELLS, Floats, Poses, cells_between
from tactical.battle.ship import Ship
from tactical.condition import condition_of
from tactical.hexes import CENTRE, HEADINGS
from tactical.rules.movement.helm import acceleration, class_at_speed
from tactical.rules.moves import MOVES_IN

_STEPS = list(dict.fromkeys(MOVES_IN.values()))
_RANGES, _CLOSE = [0, 1, 2, 4, 6, 9, 13], slice(1, 5)
_FAR, _FAST, _MOST_THRUST, _SEA_ROOM = 20, 12, 6, 10
"""Beyond these it makes no difference."""
_TINY = 1e-9
_Figures = list[float | np.ndarray]


def _on_paper(q: np.ndarray, r: np.ndarray) -> tuple[Floats, Floats]:
    return q * sqrt(3) / 2, r + q / 2


_AHEAD_X, _AHEAD_Y = _on_paper(*np.array([CENTRE.ahead(heading) for heading in HEADINGS]).T)


class Prospects(NamedTuple):
    figures: Floats
    """A row for each end of our ship's move. The last figure is 1 if it will have no maneuver check next round."""
    most: Floats
    """The best fire that our ship could give the enemy, and the enemy our ship, if neither jinked."""


def prospects(engagement: Engagement, ship: Ship, enemy: Ship) -> Prospects:
    """For a ship that makes no check in this move, with the enemy making its likeliest reply."""
    here, there, jinks = engagement.ends_of(ship), engagement.likeliest(ship, enemy), engagement.jinks
    most = np.array([jinks.harm(ship, enemy, 0).most, jinks.harm(enemy, ship, 0).most])
    apart = here.range_to(there)
    figures = [
        *_of_one(engagement, ship, here, enemy, there),
        *_of_one(engagement, enemy, there, ship, here),
        apart,
        np.log1p(apart),
        here.ahead(here.speed).range_to(there.ahead(there.speed)),
        _AHEAD_X[here.hexside] * _AHEAD_X[there.hexside] + _AHEAD_Y[here.hexside] * _AHEAD_Y[there.hexside],
        (most[0] + _TINY) / (most.sum() + 2 * _TINY),
        enemy.this_round.moved,
        engagement.appraisal.strength[ship.side],
        has_no_next_check(engagement.appraisal.view, enemy) or WILL_JINK * jinks.may_yet(enemy),
        has_no_next_check(engagement.appraisal.view, ship),
    ]
    columns = np.empty((len(figures), len(here)))
    for column, figure in zip(columns, figures, strict=True):
        column[:] = figure
    return Prospects(columns.T, most)


def _of_one(engagement: Engagement, ship: Ship, here: Poses, other: Ship, there: Poses) -> _Figures:
    view, condition = engagement.appraisal.view, condition_of(ship)
    harm = engagement.jinks.harm(ship, other, 0)
    most = harm.most + _TINY
    fire = harm.by_cell[1] / most
    x, y = _on_paper(there.q - here.q, there.r - here.r)
    ahead = x * _AHEAD_X[here.hexside] + y * _AHEAD_Y[here.hexside]
    onward = here.ahead(here.speed)
    classes = [class_at_speed(condition.maneuver_class, speed) for speed in range(here.speed.max() + 1)]
    forward, starboard, aft, port = fire.reshape(CELLS)[:, :, _CLOSE].mean(axis=(0, 2))
    friends = [there.range_to(after_moving(friend).at) for friend in engagement.friends_of(ship)]
    return [
        # Where the other ship lies, and how this one is moving.
        ahead,
        np.abs(y * _AHEAD_X[here.hexside] - x * _AHEAD_Y[here.hexside]),
        ahead / (here.range_to(there) + 0.5),
        np.minimum(here.speed, _FAST),
        np.maximum(classes, 0)[here.speed] * condition.steers,
        np.clip(view.terms.chart.radius - onward.range_to(CENTRE), -2, _SEA_ROOM),
        # Its fire now and if both coast, and how near its friends are to joining in.
        fire[cells_between(here, there)],
        fire[cells_between(onward, there.ahead(there.speed))],
        np.min(friends, axis=0, initial=_FAR),
        # What sort of ship it is.
        min(_MOST_THRUST, int(acceleration(view, ship))) * condition.steers,
        *(harm.by_range[_RANGES] / most),
        *(forward, aft, (port + starboard) / 2),
        len(friends),
        engagement.appraisal.fight_left[ship.id],
        _step_of(ship) > _step_of(other),
        any(ship.weapons.rounds_left),
        engagement.jinks.saves(other, ship),
    ]


def _step_of(ship: Ship) -> int:
    return _STEPS.index(MOVES_IN[ship.design.hull.ship_class])

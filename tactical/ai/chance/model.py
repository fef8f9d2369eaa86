"""From a position to the log odds that the first side wins.

The harm that is on its way comes off each ship first. What is left is fought out in a few ways, each a Lanchester
exchange with its own mix of ranges and ordnance. A small net weighs those with the objectives and the clock, once from
each side, so that swapping the sides negates the result exactly.

`xp` is NumPy, or an array library that can differentiate this for fitting. Arrays may have a batch axis in front.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tactical.ai.chance.arms import STEADY
from tactical.ai.chance.position import FIRE, Position

Array = Any
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
FIGHTS = 3
KINDS_OF_FIRE = np.array([0, 0, 0, 1, 1, 0, 2, 2, 2, 2, 3, 4, 5, 5, 6, 7, 7, 7, 7])
"""For each of FIRE. A ship's qualities bear alike on the fire of one kind."""
_IS_STEADY = np.arange(len(FIRE)) < len(STEADY)
_COUNTS_IN = np.column_stack([*[_IS_STEADY] * FIGHTS, ~_IS_STEADY]).astype(np.float64)
_LONGEST = 100
"""Rounds. It stands for never, and keeps one proof target from making a fleet worthless."""
_TINY = 1e-6


class Weights(NamedTuple):
    """Those that scale something are logarithms."""

    mix: Array
    """How much each of FIRE counts in each fight, and in the harm that is on its way."""
    attack: Array
    defence: Array
    """What each quality does to each kind of fire, from a ship and against it."""
    lasting: Array
    """What each quality does to how long a ship lasts in each fight."""
    shield: Array
    overkill: Array
    """Rounds added to every kill."""
    direct: Array
    sharpness: Array
    own: Array
    enemy: Array
    hidden: Array
    """The net's one layer: from a side's own figures, from its enemy's, and then its bias and its output."""


@cache
def fitted() -> Weights:
    return Weights(**{name: np.array(values) for name, values in json.loads(WEIGHTS_FILE.read_text()).items()})


def log_odds(xp: Any, weights: Weights, position: Position) -> Array:
    figures = side_figures(xp, weights, position)
    first, second = figures[..., 0, :], figures[..., 1, :]
    bias, output = weights.hidden
    net = xp.tanh(figures @ weights.own + figures[..., ::-1, :] @ weights.enemy + bias) @ output
    return (first - second) @ weights.direct * xp.exp(xp.tanh((first + second) @ weights.sharpness)) + (
        net[..., 0] - net[..., 1]
    )


def side_figures(xp: Any, weights: Weights, position: Position) -> Array:
    sides, clock = position.sides, position.clock[..., None, :]
    lasts, shares, standing = _fight(xp, weights, position)
    # An enemy that takes the best targets first leaves each pair of ships the lesser of these two.
    pairs = lasts[..., :, None, :] * shares[..., None, :, :]
    together = xp.swapaxes(sides, -1, -2) @ sides
    sooner = (xp.minimum(pairs, xp.swapaxes(pairs, -2, -3)) * together[..., None]).sum(axis=-2)
    fire_lasts = xp.log(sides @ (sooner + lasts * shares) + 0.05)
    fleet_lasts = xp.log(sides @ lasts + 0.05)
    at_stake = position.aims[..., :1]
    stake_lasts = xp.log(sides @ (lasts[..., :1] * position.stake[..., None]) + 0.05) * at_stake
    counted = sides * (shares[..., None, :, 0] + _TINY)
    mean = counted @ xp.concatenate([position.qualities, standing], axis=-1) / (counted.sum(axis=-1)[..., None] + _TINY)
    # The nearer the round limit, beside the time that a fight would take, the more the score decides.
    quickest = xp.exp(fleet_lasts[..., :1].min(axis=-2, keepdims=True))
    hurry = quickest / (quickest + clock[..., :1] ** 2 / 2 + _TINY)
    setting = xp.concatenate([hurry, clock[..., 1:2] - 2, clock[..., 2:]], axis=-1) + 0 * at_stake
    timed = xp.concatenate([position.aims[..., -_TIMED:], fire_lasts[..., :1]], axis=-1) * hurry
    return xp.concatenate([fire_lasts, fleet_lasts, stake_lasts, position.aims, timed, setting, mean], axis=-1)


_TIMED = 4


def _fight(xp: Any, weights: Weights, position: Position) -> tuple[Array, Array, Array]:
    """For each ship and each fight: the rounds that it would last under all the enemy's fire, and its share of its own
    side's fire. Then the share of it that the harm on its way will leave."""
    qualities, sides = position.qualities, position.sides
    attack = xp.exp(qualities @ weights.attack)[..., KINDS_OF_FIRE]
    defence = xp.exp(qualities @ weights.defence)[..., KINDS_OF_FIRE]
    fire = position.fire * (attack[..., :, None, None, :] * defence[..., None, :, None, :])
    fire = fire @ (xp.exp(weights.mix) * _COUNTS_IN)
    taken = fire.sum(axis=-4) + _TINY
    harm, points = taken[..., 0, :], taken[..., 1, :]
    left, room = position.left[..., None], position.room[..., None]
    soaked = room * xp.tanh(points[..., FIGHTS:] / (room + _TINY))
    standing = xp.exp(-xp.minimum(harm[..., FIGHTS:] * (1 - soaked / points[..., FIGHTS:]) / left, 8))
    filling = xp.exp(weights.shield) * (room - soaked) / points[..., :FIGHTS]
    # Fire that passes the shield brings it no points, and need not wait for it.
    filling = filling * xp.tanh(points[..., :FIGHTS] / (harm[..., :FIGHTS] + 1e-3))
    rounds = filling + left * standing / harm[..., :FIGHTS]
    lasts = (xp.exp(weights.overkill) * standing + 1 / (1 / _LONGEST + 1 / (rounds + _TINY))) * xp.exp(
        qualities @ weights.lasting
    )
    done = (fire[..., 0, :FIGHTS] * (lasts / harm[..., :FIGHTS])[..., None, :, :]).sum(axis=-2) + _TINY
    shares = done / (xp.swapaxes(sides, -1, -2) @ (sides @ done) + _TINY)
    return lasts, shares, standing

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

from tactical.ai.chance.aims import Aims
from tactical.ai.chance.arms import GUNS, STEADY
from tactical.ai.chance.position import FIRE, QUALITIES, Position

Array = Any
WEIGHTS_FILE = Path(__file__).with_name("weights.json")
FIGHTS = 3
KINDS = ("aimed near", "aimed far", "any arc", "missiles", "bombs", "hits", "salvos", "laid", "unlaid")
KINDS_OF_FIRE = np.array([0, 0, 0, 1, 1, 0, 2, 2, 2, 3, 3, 3, 3, 4, 3, 5, 6, 6, 7, 8, 8, 8, 8])
"""For each of FIRE. A ship's qualities bear alike on the fire of one kind."""
_PART = np.digitize(np.arange(len(FIRE)), [len(GUNS), STEADY.index("all its missiles")])
_COUNTS_IN = np.column_stack([*[_PART == 0] * FIGHTS, *[_PART == 1] * FIGHTS, _PART == 2]).astype(np.float64)
_MIX_COLUMNS = np.array([*range(FIGHTS), *range(FIGHTS), FIGHTS])
"""Fire is summed for the guns of each fight, for its ordnance, and for the harm that is on its way."""
_LONGEST = 100
"""Rounds. It stands for never, and keeps one proof target from making a fleet worthless."""
_CLOSING = 7
"""Hexes in a round."""
_TIMED = [Aims._fields.index(each) for each in ("ahead", "runs", "nearly_out")]
_SLIGHT = 0.005
"""Harm in a round that is as good as none."""
_TINY = 1e-6


class Weights(NamedTuple):
    """Those that scale something are logarithms."""

    mix: Array
    """How much each of FIRE counts in each fight, and in the harm that is on its way."""
    attack: Array
    defence: Array
    """What each quality does to each kind of fire, from a ship and against it."""
    match_arms: Array
    match_qualities: Array
    matched: Array
    """A net of one layer, for who gets to pick the range and the arc: from two ships' weapons, from their qualities
    with its bias last, and then to each of FIRE between them."""
    lasting: Array
    """What each quality does to how long a ship lasts in each fight."""
    shield: Array
    overkill: Array
    """Rounds added to every kill."""
    supply: Array
    """The rounds after which a fleet's ordnance gives out."""
    disarming: Array
    """The power to which a ship's fire falls with the share of it that is left standing."""
    patience: Array
    """How much longer than the fights say it takes to win."""
    direct: Array
    """What each of a side's figures is worth."""
    sharpness: Array
    doubt: Array
    """These two scale that, by the kind of battle and by how far the figures can be trusted."""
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
    apart = first - second
    # Less can be said of fleets that are unlike each other, or where the fights disagree.
    unlike = xp.log1p((apart[..., -len(QUALITIES) - 1 : -1] ** 2).sum(axis=-1))
    doubts = xp.stack([unlike - 1.5, xp.log1p(4 * apart[..., :FIGHTS].var(axis=-1)) - 0.3], axis=-1)
    sharpness = xp.exp(xp.tanh((first + second) @ weights.sharpness + doubts @ weights.doubt))
    return apart @ weights.direct * sharpness + net[..., 0] - net[..., 1]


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
    # The less time there is to beat a side, beside what that would take, the more it matters who is ahead.
    # A run for the edge is a race of the same kind.
    rounds_left, apart = clock[..., :1], clock[..., 1:2]
    to_beat = xp.exp(stake_lasts + (1 - at_stake) * fleet_lasts[..., :1]) + apart / _CLOSING
    to_beat = to_beat * xp.exp(weights.patience)
    holds_out = 1 / (1 + (rounds_left / to_beat) ** 2)
    ahead, runs, nearly_out = (position.aims[..., each : each + 1] for each in _TIMED)
    gets_out = runs / (1 + ((1 / (nearly_out + 1e-3) - 1) / to_beat) ** 2)
    timed = xp.concatenate([ahead * holds_out, gets_out, fire_lasts[..., :1] * holds_out], axis=-1)
    setting = xp.concatenate([xp.log1p(apart) - 2, clock[..., 2:]], axis=-1) + 0 * at_stake
    return xp.concatenate([fire_lasts, fleet_lasts, stake_lasts, position.aims, timed, setting, mean], axis=-1)


def _fight(xp: Any, weights: Weights, position: Position) -> tuple[Array, Array, Array]:
    """For each ship and each fight: the rounds that it would last under all the enemy's fire, and its share of its own
    side's fire. Then the share of it that the harm on its way will leave."""
    qualities, sides = position.qualities, position.sides
    attack = xp.exp(qualities @ weights.attack)[..., KINDS_OF_FIRE]
    defence = xp.exp(qualities @ weights.defence)[..., KINDS_OF_FIRE]
    suited = attack[..., :, None, :] * defence[..., None, :, :] * xp.exp(_match(xp, weights, position))
    fire = position.fire * suited[..., None, :]
    fire = fire @ (xp.exp(weights.mix)[:, _MIX_COLUMNS] * _COUNTS_IN)
    together = xp.swapaxes(sides, -1, -2) @ sides

    coming = fire[..., -1:].sum(axis=-4) + _TINY
    soaked = position.room[..., None] * xp.tanh(coming[..., 1, :] / (position.room[..., None] + _TINY))
    past_shield = coming[..., 0, :] * (1 - soaked / coming[..., 1, :])
    standing = xp.exp(-xp.minimum(past_shield / position.left[..., None], 8))
    left, room = position.left[..., None] * standing, xp.exp(weights.shield) * (position.room[..., None] - soaked)

    def rounds_under(taken: Array) -> Array:
        harm, points = taken[..., 0, :] + _TINY, taken[..., 1, :] + _TINY
        # Fire that passes the shield brings it no points, and need not wait for it.
        filling = room / points * xp.tanh(points / (harm + 1e-3))
        return xp.exp(weights.overkill) * standing + 1 / (1 / _LONGEST + 1 / (filling + left / harm + _TINY))

    fire = fire * (standing**weights.disarming)[..., None, None, :]
    guns, ordnance = fire[..., :FIGHTS], fire[..., FIGHTS:-1]
    unstinted = together @ rounds_under((guns + ordnance).sum(axis=-4))
    fire = guns + ordnance / (1 + (unstinted / xp.exp(weights.supply)) ** 2)[..., None, :, None, :]
    taken = fire.sum(axis=-4)
    lasts = rounds_under(taken) * xp.exp(qualities @ weights.lasting)
    done = (fire[..., 0, :] * (lasts / (taken[..., 0, :] + _TINY))[..., None, :, :]).sum(axis=-2) + _TINY
    return lasts, done / (together @ done + _TINY), standing


def _match(xp: Any, weights: Weights, position: Position) -> Array:
    """By attacker and target, in logarithms."""
    harms = position.fire[..., 0, : len(STEADY)]
    most = harms.max(axis=-1, keepdims=True) + _SLIGHT
    arms = xp.concatenate([harms / most, xp.log(most) / 2 + 1], axis=-1)
    # Each has the attacker's part of every unit, and then the target's.
    from_arms = arms @ weights.match_arms
    from_ships = position.qualities @ weights.match_qualities[:-1] + weights.match_qualities[-1]
    units = len(weights.matched)
    attacker = from_arms[..., :units] + from_ships[..., :, None, :units]
    target = xp.swapaxes(from_arms[..., units:], -2, -3) + from_ships[..., None, :, units:]
    return xp.tanh(attacker + target) @ weights.matched

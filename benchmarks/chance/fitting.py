"""Finding the model's weights by gradient descent. It needs the `fit` extra."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from tactical.ai.chance import model
from tactical.ai.chance.arms import STEADY
from tactical.ai.chance.model import FIGHTS, KINDS_OF_FIRE, Weights
from tactical.ai.chance.position import FIRE, Position
from tactical.ai.chance.qualities import Qualities
from tactical.ai.firing_geometry import Floats

_ROOMS = (3, 6, 10, 18)
"""Positions are padded to one of these numbers of ships, so that they stack. Larger ones are left out."""
_HIDDEN = 12
_BATCH = 256


class Stack(NamedTuple):
    positions: Position
    rows: Floats
    """Where each was in the list."""


def stacked(positions: Sequence[Position]) -> list[Stack]:
    stacks, fewest = [], 1
    for room in _ROOMS:
        rows = [row for row, each in enumerate(positions) if fewest <= len(each.left) <= room]
        fewest = room + 1
        if rows:
            stacks.append(Stack(_padded([positions[row] for row in rows], room), np.array(rows)))
    return stacks


def _padded(positions: Sequence[Position], room: int) -> Position:
    ship_axes = Position(*[(1,), (0,), (0,), (0,), (0,), (0, 1), (), ()])
    arrays = []
    for each, axes in zip(zip(*positions, strict=True), ship_axes, strict=True):
        shape = [room if axis in axes else size for axis, size in enumerate(each[0].shape)]
        array = np.zeros((len(each), *shape), dtype=np.float32)
        for row, values in enumerate(each):
            array[(row, *map(slice, values.shape))] = values
        arrays.append(array)
    padded = Position(*arrays)
    return padded._replace(left=np.maximum(padded.left, 0.05))


def first_guess(position: Position, seed: int = 0) -> Weights:
    """A close fight, a distant one and one of ordnance, which count alike."""
    mix = np.zeros((len(FIRE), FIGHTS + 1))
    mix[: len(STEADY), :FIGHTS] = np.log(
        [
            [0.3, 0.3, 0.1, 0.03, 0.02, 0.2, 0.1, 0.3, 0.1, 0.4, 0.3],
            [0.05, 0.1, 0.3, 0.3, 0.2, 0.05, 0.1, 0.3, 0.1, 0.4, 0.1],
            [0.1, 0.1, 0.1, 0.05, 0.05, 0.1, 0.5, 0.5, 0.3, 1, 0.6],
        ]
    ).T
    mix[len(STEADY) :, FIGHTS] = np.log([1, 0.7, 0.4, 1, 0.2, 0.2, 0.1, 0.1])
    by_kind = np.zeros((len(Qualities._fields), KINDS_OF_FIRE.max() + 1))
    fights = np.zeros(FIGHTS)
    exchange = (mix, by_kind, by_kind, np.zeros((len(Qualities._fields), FIGHTS)), fights, fights - 1)
    figures = model.side_figures(np, Weights(*exchange, *[None] * 5), position).shape[-1]
    direct, draws = np.zeros(figures), np.random.default_rng(seed)
    direct[:FIGHTS] = 0.5
    own, enemy = draws.normal(0, 0.05, (2, figures, _HIDDEN))
    return Weights(*exchange, direct, np.zeros(figures), own, enemy, draws.normal(0, 0.1, (2, _HIDDEN)))


DECAY = Weights(
    mix=1, attack=20, defence=20, lasting=20, shield=1, overkill=1, direct=2, sharpness=20, own=4, enemy=4, hidden=1
)
"""How hard each is pulled back to the first guess, or for the net to nothing, in battles' worth of evidence."""


def _loss(weights: Weights, guess: Weights, decay: Weights, positions: Position, won: Floats, counts: Floats) -> Floats:
    errors = optax.sigmoid_binary_cross_entropy(model.log_odds(jnp, weights, positions), won)
    pulls = (pull * ((each - rest) ** 2).sum() for each, rest, pull in zip(weights, guess, decay, strict=True))
    return (errors * counts).mean() + sum(pulls) / 2


_ADAM = optax.chain(optax.clip_by_global_norm(1.0), optax.scale_by_adam())


@jax.jit
def _step(weights, moments, rate, *rest):
    changes, moments = _ADAM.update(jax.grad(_loss)(weights, *rest), moments)
    return jax.tree.map(lambda each, change: each - rate * change, weights, changes), moments


@jax.jit
def _log_odds(weights, positions):
    return model.log_odds(jnp, weights, positions)


def predict(weights: Weights, stacks: Sequence[Stack], count: int) -> Floats:
    """The first side's chance in each position, or NaN for one that is in no stack."""
    found = np.full(count, np.nan)
    for positions, rows in stacks:
        for start in range(0, len(rows), _BATCH):
            some = np.arange(start, start + _BATCH) % len(rows)
            found[rows[some]] = _log_odds(weights, Position(*(each[some] for each in positions)))
    return 1 / (1 + np.exp(-found))


def descend(
    weights: Weights,
    guess: Weights,
    stacks: Sequence[Stack],
    targets: Floats,
    counts: Floats,
    decay: Weights,
    steps: int,
    rate: float,
) -> Weights:
    """`counts` has how much each position counts for."""
    draws, moments = np.random.default_rng(steps), _ADAM.init(weights)
    rest = guess._replace(own=0 * guess.own, enemy=0 * guess.enemy, hidden=0 * guess.hidden)
    totals = np.array([counts[each.rows].sum() for each in stacks])
    cumulative = [np.cumsum(counts[each.rows]) for each in stacks]
    for step, which in enumerate(draws.choice(len(stacks), steps, p=totals / totals.sum())):
        positions, rows = stacks[which]
        some = np.searchsorted(cumulative[which], draws.random(_BATCH) * cumulative[which][-1])
        batch = Position(*(each[some] for each in positions))
        falling = rate * min(1, (step + 1) / 30) * (1 - step / steps)
        weights, moments = _step(weights, moments, falling, rest, decay, batch, targets[rows[some]], 1.0)
    return Weights(*(np.asarray(each, dtype=np.float64) for each in weights))


def save(weights: Weights) -> None:
    lines = (f' "{name}": {json.dumps(each.round(4).tolist())}' for name, each in weights._asdict().items())
    model.WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")

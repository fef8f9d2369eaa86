"""Finding the net's weights by gradient descent. It needs the `fit` extra."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import prod
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from benchmarks.foresight.self_play import Lesson
from tactical.ai.admiral import foresight
from tactical.ai.admiral.foresight import CHOOSING, FORETOLD, Layer
from tactical.ai.firing_geometry import Floats
from tactical.hexes import Ints

_HIDDEN = (48, 32)
_PAIRS, _SHIPS = 1024, 1024
"""The room in a batch. Its last ship is a blank, for the pairs that pad it."""
_PASSES, _RATE, _DECAY = 20, 0.004, 1.0


class _Batch(NamedTuple):
    figures: Floats
    most: Floats
    ships: Ints
    had_the_edge: Floats
    fire: Floats


def _batches(lessons: Sequence[Lesson]) -> Iterator[_Batch]:
    some, pairs, ships = [], 0, 0
    for lesson in lessons:
        if pairs + len(lesson.ships) > _PAIRS or ships + len(lesson.fire) >= _SHIPS:
            yield _batch(some)
            some, pairs, ships = [], 0, 0
        some.append(lesson._replace(ships=lesson.ships + ships, had_the_edge=[lesson.had_the_edge] * len(lesson.ships)))
        pairs, ships = pairs + len(lesson.ships), ships + len(lesson.fire)
    yield _batch(some)


def _batch(lessons: Sequence[Lesson]) -> _Batch:
    def padded(field: str, room: int, blank: float) -> np.ndarray:
        rows = np.concatenate([getattr(each, field) for each in lessons])
        return np.concatenate([rows, np.full((room - len(rows), *rows.shape[1:]), blank, dtype=rows.dtype)])

    by_pair = {"figures": 0, "most": 0, "ships": _SHIPS - 1, "had_the_edge": 0}
    return _Batch(*(padded(field, _PAIRS, blank) for field, blank in by_pair.items()), padded("fire", _SHIPS, np.nan))


def _as_read(layers: list[Layer], mean: Floats, spread: Floats) -> list[Layer]:
    """The fit sees each figure in standard units. This folds them into the first layer."""
    (weights, bias), *rest = layers
    return [Layer(weights / spread[:, None], bias - mean / spread @ weights), *rest]


@jax.jit
def _squared_errors(layers: list[Layer], batch: _Batch) -> Floats:
    """For next round, and for the rounds after."""
    shares = foresight.shares_of_best_fire(jnp, layers, batch.figures)
    fire = jnp.where(batch.had_the_edge[:, None, None], shares[:, 1], shares[:, 0]) * batch.most[:, :, None]
    powers = jax.ops.segment_sum((fire**CHOOSING).reshape(-1, 2), batch.ships.ravel(), _SHIPS)
    known = ~jnp.isnan(batch.fire)
    errors = (powers + 1e-9) ** (1 / CHOOSING) - jnp.nan_to_num(batch.fire)
    return (known * errors**2).sum(axis=0) / jnp.maximum(known.sum(axis=0), 1)


def fit(lessons: Sequence[Lesson]) -> list[Layer]:
    draws = np.random.default_rng(0)
    batches = list(_batches([lessons[index] for index in draws.permutation(len(lessons))]))
    figures = np.concatenate([each.figures for each in lessons])
    mean, spread = figures.mean(axis=0), np.maximum(figures.std(axis=0), 0.2)
    sizes = (len(mean), *_HIDDEN, prod(FORETOLD))
    layers = [
        Layer(draws.normal(0, 0.7 / rows**0.5, (rows, units)), np.zeros(units)) for rows, units in pairwise(sizes)
    ]
    adam = optax.adamw(optax.warmup_cosine_decay_schedule(0, _RATE, 10, _PASSES * len(batches)), weight_decay=_DECAY)

    @jax.jit
    def step(layers, moments, batch):
        slopes = jax.grad(lambda each: _squared_errors(_as_read(each, mean, spread), batch).sum())(layers)
        changes, moments = adam.update(slopes, moments, layers)
        return optax.apply_updates(layers, changes), moments

    moments = adam.init(layers)
    for _ in range(_PASSES):
        for index in draws.permutation(len(batches)):
            layers, moments = step(layers, moments, batches[index])
    return _as_read(layers, mean, spread)


def share_explained(layers: list[Layer], lessons: Sequence[Lesson]) -> Floats:
    """Of the variance in a ship's fire: next round, and in the rounds after."""
    errors = np.mean([_squared_errors(layers, batch) for batch in _batches(lessons)], axis=0)
    return 1 - errors / np.nanvar(np.concatenate([each.fire for each in lessons]), axis=0)


def save(layers: list[Layer]) -> None:
    lines = (json.dumps([np.asarray(each, dtype=np.float64).round(4).tolist() for each in layer]) for layer in layers)
    foresight.WEIGHTS_FILE.write_text("[\n" + ",\n".join(lines) + "\n]\n")

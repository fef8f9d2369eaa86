"""Finding the model's weights by gradient descent. It needs the `fit` extra."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from benchmarks.chance.self_play import Fought
from tactical.ai.chance import model
from tactical.ai.chance.aims import Aims
from tactical.ai.chance.arms import STEADY
from tactical.ai.chance.fitness import LEAST_LEFT
from tactical.ai.chance.model import FIGHTS, KINDS, Weights
from tactical.ai.chance.position import FIRE, QUALITIES, Position, position_of
from tactical.ai.firing_geometry import Floats
from tactical.battle.state import State
from tactical.hexes import Ints
from tactical.lab.balance import balances
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import load_scenario

_BATCHES = {3: 96, 5: 96, 8: 64, 20: 10}
"""Positions are padded to one of these numbers of ships, and a step takes so many of each. Larger ones are left out."""
_HIDDEN, _MATCHING = 24, 16
_NETS = ("match_arms", "match_qualities", "own", "enemy", "hidden")
_STEPS = 2500
_MEMORY = 0.7
"""How much of a target comes from beyond the next kept state."""
_MEASURED_COUNTS = 30
"""A bundled scenario's measured odds count for this many battles."""
_OPENING_COUNTS = 6
"""An opening is the forecast, and so counts for this many other states."""

_AIMED, _STEADY = ("aimed near", "aimed far", "bombs", "unlaid"), KINDS[:5]
_ATTACK = {
    _AIMED: {"agility": 0.25, "thrust": 0.15, "edge skill": 0.15, "adrift": -0.5, "outclassed": -0.5},
    _STEADY: {"fleeing": -2, "wait": -0.6, "docked": -0.2},
    (*_STEADY, "laid", "unlaid"): {"hampered": -0.4},
    ("unlaid",): {"edge now": 0.3},
}
_DEFENCE = {
    _AIMED: {"agility": -0.25, "thrust": -0.15, "adrift": 0.3, "outclassed": 0.3},
    (*_STEADY, "salvos", "laid", "unlaid"): {"lame": 0.3, "screens_lost": 0.3},
    ("salvos", "laid", "unlaid"): {"jink": -0.4},
}
"""First guesses at what qualities do to kinds of fire, in logarithms."""
_AIMS = {"at_stake": -0.3, "runs": -2, "nearly_out": 3, "holds": -0.3, "nearly_held": 3, "hold_lead": 0.5}
_AIMS |= {"too_late": -0.5, "wavers": -1, "withdraws": -3, "ahead in time": 3, "out in time": 3}
"""And at what aims are worth, in log odds."""
_TELLING = {quality for guesses in (_ATTACK, _DEFENCE) for each in guesses.values() for quality in each}
_TELLING |= {"spent", "size", "squadron", "tracks", "network", "fleet size", "edge next", "leaving", "unarmed"}


class Stack(NamedTuple):
    positions: Position
    rows: Floats
    """Where each was in the list."""


def stacked(positions: Sequence[Position]) -> list[Stack]:
    stacks, fewest = [], 1
    for room in _BATCHES:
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
    return padded._replace(left=np.maximum(padded.left, LEAST_LEFT))


def first_guess(position: Position, seed: int = 0) -> Weights:
    """A close fight, a distant one and a dogfight, which count alike."""
    mix = np.zeros((len(FIRE), FIGHTS + 1))
    mix[: len(STEADY), :FIGHTS] = np.log(
        [
            [0.15, 0.25, 0.1, 0.03, 0.02, 0.1, 0.3, 0.05, 0.05, 0.05, 0.3, 0.05, 0.5, 0.2, 1],
            [0.03, 0.1, 0.25, 0.25, 0.1, 0.05, 0.1, 0.03, 0.02, 0.1, 0.4, 0.1, 0.8, 0.1, 1],
            [0.05, 0.05, 0.03, 0.02, 0.02, 0.05, 0.3, 0.2, 0.2, 0.03, 0.2, 0.03, 0.4, 0.4, 1],
        ]
    ).T
    mix[len(STEADY) - 1 :, FIGHTS] = np.log([0.05, 1.1, 0.7, 0.3, 1.1, 0.2, 0.2, 0.1, 0.1])
    fights, draws = np.zeros(FIGHTS), np.random.default_rng(seed)
    matching = (draws.normal(0, 0.15, (len(each) + 1, 2 * _MATCHING)) for each in (STEADY, QUALITIES))
    exchange = (mix, _by_kind(_ATTACK), _by_kind(_DEFENCE), *matching, np.zeros((_MATCHING, len(FIRE))))
    exchange += (np.zeros((len(QUALITIES), FIGHTS)), fights, fights - 1.5)
    exchange += (fights + 2, np.array([0.5]), np.array([0.5]))
    figures = model.side_figures(np, Weights(*exchange, *[None] * 6), position).shape[-1]
    direct = np.zeros(figures)
    direct[:FIGHTS] = 0.5
    aims = [_AIMS.get(each, 0) for each in (*Aims._fields, "ahead in time", "out in time")]
    direct[2 * FIGHTS + 1 :][: len(aims)] = aims
    own, enemy = draws.normal(0, 0.05, (2, figures, _HIDDEN))
    doubt, hidden = np.array([-0.3, -0.2]), draws.normal(0, 0.1, (2, _HIDDEN))
    return Weights(*exchange, direct, np.zeros(figures), doubt, own, enemy, hidden)


def _by_kind(guesses: dict[tuple[str, ...], dict[str, float]]) -> Floats:
    table = np.zeros((len(QUALITIES), len(KINDS)))
    for kinds, effects in guesses.items():
        for quality, effect in effects.items():
            table[QUALITIES.index(quality), [KINDS.index(kind) for kind in kinds]] = effect
    return table


def _decay(figures: int, quality: float = 60, telling: float = 15, net: float = 10, direct: float = 2) -> Weights:
    """How hard each weight is pulled back to the first guess, or for a net to nothing, in battles' worth of evidence.

    Qualities are many and let a fit learn ships by heart, so theirs are held hardest.
    """
    qualities = np.array([telling if each in _TELLING else quality for each in QUALITIES])
    others = np.ones(figures - len(QUALITIES) - 1)
    inputs = np.r_[net * others, 5 * qualities, net][:, None]
    return Weights(
        **dict.fromkeys(("mix", "shield", "overkill", "supply", "patience"), 2),
        **dict.fromkeys(("attack", "defence", "lasting"), qualities[:, None]),
        match_arms=1.5,
        match_qualities=np.r_[qualities / 4, 1.5][:, None],
        matched=7,
        disarming=4,
        direct=np.r_[direct * others, qualities, direct],
        sharpness=np.r_[quality * others, 2 * qualities, quality],
        doubt=20,
        own=inputs,
        enemy=inputs,
        hidden=0.3,
    )


class _Batch(NamedTuple):
    positions: Position
    targets: Floats
    share: float
    """Of all the evidence, that its stack holds."""


def _loss(weights: Weights, rest: Weights, decay: Weights, batches: list[_Batch]) -> Floats:
    errors = (
        share * optax.sigmoid_binary_cross_entropy(model.log_odds(jnp, weights, positions), targets).mean()
        for positions, targets, share in batches
    )
    pulls = ((pull * (each - at) ** 2).sum() for each, at, pull in zip(weights, rest, decay, strict=True))
    return sum(errors) + sum(pulls) / 2


_ADAM = optax.chain(optax.clip_by_global_norm(1.0), optax.scale_by_adam())


@jax.jit
def _step(weights, moments, rate, rest, decay, batches):
    changes, moments = _ADAM.update(jax.grad(_loss)(weights, rest, decay, batches), moments)
    return jax.tree.map(lambda each, change: each - rate * change, weights, changes), moments


def predict(weights: Weights, stacks: Sequence[Stack], count: int) -> Floats:
    """The first side's chance in each position, or NaN for one that is in no stack."""
    found = np.full(count, np.nan)
    for positions, rows in stacks:
        for start in range(0, len(rows), 100):
            some = slice(start, start + 100)
            found[rows[some]] = model.log_odds(np, weights, Position(*(each[some] for each in positions)))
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
    weights = jax.tree.map(lambda each: jnp.asarray(each, dtype=jnp.float32), weights)
    draws, moments = np.random.default_rng(steps), _ADAM.init(weights)
    rest = guess._replace(**{name: 0 * getattr(guess, name) for name in _NETS})
    rest, decay = jax.tree.map(lambda each: jnp.asarray(each, dtype=jnp.float32), (rest, decay))
    cumulative = [np.cumsum(counts[each.rows]) for each in stacks]
    whole = sum(each[-1] for each in cumulative)
    for step in range(steps):
        batches = []
        for (positions, rows), so_far in zip(stacks, cumulative, strict=True):
            some = np.searchsorted(so_far, draws.random(_BATCHES[positions.left.shape[1]]) * so_far[-1])
            batches.append(
                _Batch(Position(*(each[some] for each in positions)), targets[rows[some]], so_far[-1] / whole)
            )
        falling = rate * min(1, (step + 1) / 30) * (1 - step / steps)
        weights, moments = _step(weights, moments, falling, rest, decay, batches)
    return Weights(*(np.asarray(each, dtype=np.float64) for each in weights))


class Evidence(NamedTuple):
    """Every kept state of every battle, in order."""

    stacks: list[Stack]
    battle: Ints
    won: Floats
    opening: NDArray[np.bool_]

    @classmethod
    def of(cls, battles: Sequence[tuple[list[Position], float]]) -> "Evidence":
        lengths = [len(positions) for positions, _ in battles]
        battle = np.repeat(np.arange(len(battles)), lengths)
        stacks = stacked([each for positions, _ in battles for each in positions])
        return cls(stacks, battle, np.repeat([won for _, won in battles], lengths), np.diff(battle, prepend=-1) > 0)


def in_hindsight(evidence: Evidence, chances: Floats, memory: float) -> Floats:
    """Targets with less luck in them than the result: a blend of the battle's later chances, and then its result."""
    targets = evidence.won.astype(np.float64)
    for row in reversed(range(len(targets) - 1)):
        if not evidence.opening[row + 1] and not np.isnan(chances[row + 1]):
            targets[row] = memory * targets[row + 1] + (1 - memory) * chances[row + 1]
    return targets


def fit(evidence: Evidence, counts: Floats, memory: float = _MEMORY, steps: int = _STEPS, **pulls: float) -> Weights:
    """First to the results, and then twice to targets in hindsight."""
    guess = first_guess(Position(*(each[0] for each in evidence.stacks[0].positions)))
    counts = counts * np.where(evidence.opening, _OPENING_COUNTS, 1)
    decay = Weights(
        *(each / len(np.unique(evidence.battle[counts > 0])) for each in _decay(len(guess.direct), **pulls))
    )
    weights = descend(guess, guess, evidence.stacks, evidence.won, counts, decay, steps, 0.02)
    for rate in (0.01, 0.005):
        targets = in_hindsight(evidence, predict(weights, evidence.stacks, len(counts)), memory)
        weights = descend(weights, guess, evidence.stacks, targets, counts, decay, steps, rate)
    return weights


def fit_to(battles: Iterable[Fought]) -> Weights:
    """And to the openings of the bundled scenarios, whose odds have been measured over many battles."""
    known = [([position_of(state) for state in each.states], each.won) for each in battles]
    for name, balance in balances().items():
        opening = position_of(State.opening(load_scenario(str(bundled_scenarios()[name]))))
        known += [([opening], (1 + balance.share(0) - balance.share(1)) / 2)] * _MEASURED_COUNTS
    evidence = Evidence.of(known)
    return fit(evidence, np.ones(len(evidence.won)))


def save(weights: Weights) -> None:
    lines = (f' "{name}": {json.dumps(each.round(4).tolist())}' for name, each in weights._asdict().items())
    model.WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")

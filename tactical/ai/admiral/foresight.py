"""The fire that each end of this move will lead to in later rounds, by a small net that was fitted to battles.

`xp` is NumPy, or an array library that can differentiate this for fitting.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from tactical.ai.admiral.engagement import Engagement
from tactical.ai.admiral.prospects import prospects
from tactical.ai.captain.caution import own_caution
from tactical.ai.firing_geometry import Floats
from tactical.battle.ship import Ship

Array = Any
WEIGHTS_FILE = Path(__file__).with_name("foresight.json")
FORETOLD = (2, 2, 2)
"""Without the next edge and with it; the fire dealt and the fire taken; next round, and in each of the two after."""
CHOOSING = 3
"""A ship's fire is this norm of its fire on each target: a little more than on the best."""


class Layer(NamedTuple):
    weights: Array
    bias: Array


@cache
def fitted() -> list[Layer]:
    return [Layer(*map(np.array, layer)) for layer in json.loads(WEIGHTS_FILE.read_text())]


def shares_of_best_fire(xp: Any, layers: Sequence[Layer], figures: Array) -> Array:
    """For each row of a pair's figures, an array of the shape FORETOLD."""
    *hidden, last = layers
    for weights, bias in hidden:
        figures = xp.maximum(figures @ weights + bias, 0)
    return (0.5 + 0.5 * xp.tanh((figures @ last.weights + last.bias) / 2)).reshape(-1, *FORETOLD)


class Placed(NamedTuple):
    """A friend, as the plan has it."""

    ship: Ship
    end: int
    checks: bool
    """It spends its maneuver check in this move."""


class Foresight:
    def __init__(self, engagement: Engagement) -> None:
        self._engagement = engagement
        self._foretold: dict[tuple[str, str], Floats] = {}

    def balance(self, ship: Ship, friends: Sequence[Placed], enemies: Sequence[Ship], caution: float) -> Floats:
        """What these ships will deal less what they will take.

        By whether the ship spends its check, the end of its move, whether its side has the next edge, and how soon.
        """
        own = np.array([self._between(ship, enemy) for enemy in enemies])
        others = np.array(
            [[self._between(each.ship, enemy)[int(each.checks), each.end] for each in friends] for enemy in enemies]
        ).reshape(len(enemies), len(friends), *FORETOLD)
        dealt = _root(own[..., 0, :].sum(axis=0)) + _root(others[..., 0, :].sum(axis=0)).sum(axis=0)
        taken = _root(own[..., 1, :] + others[..., 1, :].sum(axis=1)[:, None, None]).sum(axis=0)
        return np.asarray(dealt - caution * taken)

    def _between(self, ship: Ship, enemy: Ship) -> Floats:
        """The fire, to the power CHOOSING, if our ship keeps its check and if it spends it."""
        if (ship.id, enemy.id) not in self._foretold:
            figures, most = prospects(self._engagement, ship, enemy)
            both = np.vstack([figures, figures])
            both[len(figures) :, -1] = 1
            weights = most * (1, own_caution(self._engagement.appraisal, ship))
            fire = shares_of_best_fire(np, fitted(), both) * weights[:, None]
            self._foretold[ship.id, enemy.id] = fire.reshape(2, -1, *FORETOLD) ** CHOOSING
        return self._foretold[ship.id, enemy.id]


def _root(powers: Floats) -> Floats:
    return powers ** (1 / CHOOSING)

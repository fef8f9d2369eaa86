"""A ship's strength, from its design: how fast it beats some yardstick ships, and how long it lasts against them."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp, log
from statistics import geometric_mean
from typing import NamedTuple

import numpy as np

from tactical.lab.exchange import RANGES, Exchange, Unit, exchange
from tactical.lab.roster import SQUADRON, Recruit, stock_recruit

_YARDSTICKS = ("sabot", "skua", "lantern", "buckler", "bastion")
_PAR = ("lantern", 100)
_LONGEST = 200
"""Rounds. It stands for never, and keeps one proof target from making a ship worthless."""


class Weights(NamedTuple):
    """What the rules do not say, as `python -m benchmarks.strength fit` finds it."""

    attack: float = 0.75
    endurance: float = 0.75
    agility: float = 0.1
    """The powers to which those three are raised."""
    usual_range: float = 2.667
    best_arc: float = 1
    """How much of the time the best arc bears, rather than one at random."""
    missiles: float = 0.15
    bombs: float = 0.068
    """The share of the magazine that attacks in a round."""
    past_network: float = 0.572
    shield: float = 1
    overkill: float = 0.333
    """Rounds added to every kill."""
    wings: float = 1.575
    """What craft are worth for having a carrier, which rearms them."""
    steepness: float = 5
    """The odds of winning are the ratio of the fleets' strengths, to this power."""


FITTED = Weights()


@lru_cache(maxsize=4096)
def rating(recruit: Recruit, model: str, weights: Weights = FITTED) -> int:
    """Ratings add up over a fleet. A Lantern is 100."""
    unscaled = _unscaled_rating((recruit.design, recruit.craft), model, weights)
    unscaled += weights.wings * sum(_unscaled_wing_rating(wing, model, weights) for wing in recruit.wings)
    return max(1, round(_PAR[1] * unscaled / _unscaled_rating((stock_recruit(_PAR[0]).design, 1), model, weights)))


def strength(fleet: Iterable[Recruit], model: str, weights: Weights = FITTED) -> int:
    return sum(rating(each, model, weights) for each in fleet)


def chance_of_winning(own: int, enemy: int, weights: Weights = FITTED) -> float:
    """Between captains, with a draw as half a win."""
    return 1 / (1 + exp(weights.steepness * log(enemy / own)))


def _unscaled_wing_rating(wing: Unit, model: str, weights: Weights) -> float:
    design, count = wing
    if not design.forms_squadrons:
        return count * _unscaled_rating((design, 1), model, weights)
    return count / SQUADRON * _unscaled_rating((design, SQUADRON), model, weights)


@lru_cache(maxsize=1024)
def _unscaled_rating(unit: Unit, model: str, weights: Weights) -> float:
    yardsticks = [(stock_recruit(ship).design, 1) for ship in _YARDSTICKS]
    attack = geometric_mean(1 / _rounds_to_win(exchange(unit, each, model), weights) for each in yardsticks)
    endurance = geometric_mean(_rounds_to_win(exchange(each, unit, model), weights) for each in yardsticks)
    design = unit[0]
    agility = 1 + design.maneuver_class * min(design.acceleration, 4) / 4
    return float(attack**weights.attack * endurance**weights.endurance * agility**weights.agility)


def _rounds_to_win(fire: Exchange, weights: Weights) -> float:
    """First the shield is filled, against its bleed-off, and then the ship is beaten."""
    often = np.exp(-RANGES / weights.usual_range)
    guns = np.average(fire.guns, axis=1, weights=often)
    harm, points = (
        weights.best_arc * guns.max(axis=0)
        + (1 - weights.best_arc) * guns.mean(axis=0)
        + weights.missiles * fire.missiles * (weights.past_network if fire.networked else 1)
        + weights.bombs * fire.bombs
    )
    filling = weights.shield * fire.shield / max(points, 1e-9)
    return float(weights.overkill + 1 / (1 / _LONGEST + 1 / (filling + 1 / max(harm, 1e-9))))

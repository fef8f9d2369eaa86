"""What attacks come to once the target's shield has had its share."""

from math import lgamma
from typing import NamedTuple

import numpy as np

from tactical.ai.captain.attack_value import fight_left
from tactical.ai.firing_geometry import Floats
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.checks import SUCCESSES
from tactical.condition import condition_of
from tactical.damage import shield
from tactical.rules.fire.expected_harm import harm_per_hit
from tactical.rules.fire.volleys import Chances

Fire = Floats
"""Attacks on one ship, in terms that add up: the first axis holds the five sums named below."""
HARM, HARM_SHIELDED, HARM_SQUARED, POINTS, POINTS_SQUARED = SUMS = range(5)
"""Harm if there were no shield; the part of it that a shield meets; shield points; and the squares, hit by hit."""

FULL_SHIELD = 0.4
"""What filling an empty shield is worth, as harm."""
_LUMPINESS = 2
"""Like hits do unlike harm, as one wrecks a compartment and the next does nothing."""
_HITS = np.arange(32)
_LOG_FACTORIALS = np.array([lgamma(hits + 1) for hits in _HITS])
_TINY = 1e-12


class Harm(NamedTuple):
    hull: float = 0
    """What gets past the shield, as a share of all that it takes to beat a fresh ship."""
    shield: float = 0
    """Points that the shield soaks up."""
    worth: float = 0
    """Both as one figure, for ranking."""


def no_fire(*shape: int) -> Fire:
    return np.zeros((len(SUMS), *shape))


def fire_per_hit(view: State, target: Ship, punch: Punch) -> Fire:
    """A column for each quality of hit."""
    fire = no_fire(len(SUCCESSES))
    fire[HARM] = harm_per_hit(view, target, punch).each
    fire[HARM_SQUARED] = fire[HARM] ** 2
    for column, quality in enumerate(SUCCESSES):
        # Hits on a squadron are counted, and meet no shield.
        if target.craft == 1 and (rolls := shield.point_chances(target, punch, quality)):
            fire[HARM_SHIELDED, column] = fire[HARM, column]
            fire[POINTS, column] = sum(points * chance for points, chance in rolls)
            fire[POINTS_SQUARED, column] = sum(points**2 * chance for points, chance in rolls)
    return fire


def fire_of(view: State, target: Ship, punch: Punch, chances: Chances) -> Fire:
    return np.asarray(fire_per_hit(view, target, punch) @ chances.hits)


def harms(view: State, target: Ship, fire: Fire) -> Floats:
    """The fields of Harm on the first axis, for any number of fires."""
    soaked, past = _meet_shield(target, fire, fire)
    hull = _within(past, _LUMPINESS * fire[HARM_SQUARED] / (fire[HARM] + _TINY), fight_left(view, target))
    return _weighed(target, hull, soaked)


def harm_of(view: State, target: Ship, fire: Fire) -> Harm:
    return Harm(*harms(view, target, fire).tolist())


def part_of(view: State, target: Ship, part: Fire, whole: Fire) -> Harm:
    """One attack's share of what several do together, so that the shares add up to the whole."""
    soaked, past = _meet_shield(target, part, whole)
    share = past / (_meet_shield(target, whole, whole)[1] + _TINY)
    return Harm(*_weighed(target, share * harm_of(view, target, whole).hull, soaked).tolist())


def _meet_shield(target: Ship, part: Fire, whole: Fire) -> tuple[Floats, Floats]:
    """The points of a part that the shield soaks up, and its harm that goes on."""
    points = whole[POINTS] + _TINY
    stopped = _within(whole[POINTS], whole[POINTS_SQUARED] / points, shield.room(target)) / points
    return stopped * part[POINTS], np.maximum(part[HARM] - stopped * part[HARM_SHIELDED], 0)


def _weighed(target: Ship, hull: Floats, soaked: Floats) -> Floats:
    return np.array([hull, soaked, hull + FULL_SHIELD * soaked / max(1, condition_of(target).capacity)])


def _within(mean: Floats, per_hit: Floats, limit: float) -> Floats:
    """The mean of a sum that stops at a limit, if it is made of a Poisson number of like hits."""
    if limit <= 0 or not mean.any():
        return np.zeros_like(mean)
    size = np.maximum(per_hit, limit / len(_HITS))[..., None]
    hits = mean[..., None] / size + _TINY
    more_than = 1 - np.exp(_HITS * np.log(hits) - hits - _LOG_FACTORIALS).cumsum(axis=-1)
    found: Floats = (np.maximum(more_than, 0) * np.clip(limit - _HITS * size, 0, size)).sum(axis=-1)
    return np.minimum(found, mean)

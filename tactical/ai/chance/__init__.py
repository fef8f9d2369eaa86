"""The chance of winning, between captains, from any point in a battle. A draw is half a win."""

from math import exp

import numpy as np

from tactical.ai.chance import model
from tactical.ai.chance.position import position_of
from tactical.battle.setup import Setup
from tactical.battle.state import State

_PLACES = 6
"""Results are rounded, so that every machine's arithmetic gives a bot the same figure."""
_SUREST = 12.0
"""In log odds. Only a finished battle is certain."""


def win_chance(view: State, side: int) -> float:
    """On one state the two sides' chances add up to 1. A side's view gives the chance as far as that side knows."""
    if view.outcome is not None:
        return 0.5 if view.outcome.winner is None else float(view.outcome.winner == side)
    first = round(1 / (1 + exp(-max(-_SUREST, min(_SUREST, lead(view, 0))))), _PLACES)
    return round(1 - first, _PLACES) if side else first


def forecast(setup: Setup) -> float:
    """The first side's chance before the battle begins."""
    return win_chance(State.opening(setup), 0)


def lead(view: State, side: int) -> float:
    """The log odds of a battle that is not over. They still tell plans apart when the chance is all but 0 or 1."""
    first = round(float(model.log_odds(np, model.fitted(), position_of(view))), _PLACES)
    return -first if side else first


def staying_power(view: State) -> float:
    """The logarithm of how many times longer the first side would last in a straight fight than the second."""
    first, second = model.side_figures(np, model.fitted(), position_of(view))[:, : model.FIGHTS].mean(axis=1)
    return round(float(first - second), _PLACES)

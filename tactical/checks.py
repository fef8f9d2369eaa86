"""Checks: a d20 control die and a situation die against a score, low being good. And their exact odds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from math import prod
from typing import NamedTuple

from tactical.dice import Dice, Roll
from tactical.ranked import Ranked

CREW_SCORES = {"green": 10, "trained": 12, "veteran": 14, "crack": 16}
ALWAYS_FAILS = 20
HOPELESS_STEPS = 5
"""From this many steps, a control die of 1 no longer succeeds by itself."""
_SITUATION_DICE = [Roll(0, 1), *(Roll(1, sides) for sides in (4, 6, 8, 12, 20)), Roll(2, 20), Roll(3, 20)]


class Quality(Ranked):
    FAILURE = "failure"
    ORDINARY = "ordinary"
    GOOD = "good"
    AMAZING = "amazing"


SUCCESSES = (Quality.ORDINARY, Quality.GOOD, Quality.AMAZING)


class Modifier(NamedTuple):
    """A named reason for a check to be harder (positive steps) or easier."""

    name: str
    steps: int


Modifiers = tuple[Modifier, ...]


@lru_cache(maxsize=4096)
def named(*modifiers: tuple[str, int]) -> Modifiers:
    """The modifiers that make a difference."""
    return tuple(Modifier(name, int(steps)) for name, steps in modifiers if steps)


def total(modifiers: Iterable[Modifier]) -> int:
    return sum([steps for _, steps in modifiers])


@dataclass(frozen=True, slots=True)
class Check:
    """A check as it fell."""

    score: int
    steps: int
    control: int
    situation: int
    quality: Quality

    @property
    def passed(self) -> bool:
        return self.quality is not Quality.FAILURE

    @property
    def shown(self) -> bool:
        """Its dice have not been withheld."""
        return self.control != WITHHELD.control


WITHHELD = Check(score=0, steps=0, control=0, situation=0, quality=Quality.FAILURE)
"""What a side is given in place of a check that it may not see."""


class Odds(NamedTuple):
    """The chance of each quality, in rank order. They sum to 1."""

    failure: float
    ordinary: float
    good: float
    amazing: float

    @property
    def success(self) -> float:
        return 1 - self.failure


def _situation_die(steps: int) -> tuple[int, Roll]:
    return (-1, _SITUATION_DICE[min(-steps, 5)]) if steps < 0 else (1, _SITUATION_DICE[min(steps, 7)])


def situation_die_name(steps: int) -> str:
    """The situation die as players write it: `+d4`, `-d20`, or nothing."""
    sign, die = _situation_die(steps)
    return f"{'+' if sign > 0 else '-'}{die.dice if die.dice > 1 else ''}d{die.sides}" if steps else ""


def roll_situation(dice: Dice, steps: int) -> int:
    sign, die = _situation_die(steps)
    return sign * die.throw(dice)


@cache
def situation_chances(steps: int) -> dict[int, float]:
    sign, die = _situation_die(steps)
    return {sign * value: chance for value, chance in die.chances().items()}


def quality_of(score: int, steps: int, control: int, situation: int) -> Quality:
    if control == ALWAYS_FAILS:
        return Quality.FAILURE
    result = control + situation
    if result <= score // 4:
        return Quality.AMAZING
    if result <= score // 2:
        return Quality.GOOD
    if result <= score or (control == 1 and steps < HOPELESS_STEPS):
        return Quality.ORDINARY
    return Quality.FAILURE


def roll_together(dice: Dice, score: int, steps_each: Sequence[int]) -> list[Check]:
    """Checks that share one control die, as in battery fire, autofire and a salvo."""
    control = dice.roll(20)
    checks = []
    for steps in steps_each:
        situation = roll_situation(dice, steps)
        checks.append(Check(score, steps, control, situation, quality_of(score, steps, control, situation)))
    return checks


def roll_check(dice: Dice, score: int, steps: int) -> Check:
    return roll_together(dice, score, [steps])[0]


@cache
def _odds_given(score: int, steps: int, control: int) -> Odds:
    chances = [0.0] * 4
    for situation, chance in situation_chances(steps).items():
        chances[quality_of(score, steps, control, situation).rank] += chance
    return Odds(*chances)


@cache
def odds(score: int, steps: int) -> Odds:
    by_control = [_odds_given(score, steps, control) for control in range(1, 21)]
    return Odds(*(sum(column) / 20 for column in zip(*by_control, strict=True)))


@lru_cache(maxsize=16384)
def chance_all_fail(score: int, steps_each: tuple[int, ...], counts: float = 1) -> float:
    """The chance that every check on one control die fails, if each success `counts` only so often."""
    return (
        sum(prod(1 - counts * _odds_given(score, s, control).success for s in steps_each) for control in range(1, 21))
        / 20
    )


@lru_cache(maxsize=16384)
def best_odds(score: int, steps_each: tuple[int, ...]) -> Odds:
    """The odds of the best of several checks on one control die."""
    at_most = [
        sum(prod(sum(_odds_given(score, s, control)[: rank + 1]) for s in steps_each) for control in range(1, 21)) / 20
        for rank in range(len(Quality))
    ]
    return Odds(*(high - low for low, high in pairwise([0, *at_most])))

"""The one source of chance, and dice as the tables print them."""

import re
import secrets
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple, Protocol

import numpy as np

_HANDFUL = 256
"""NumPy draws this many about as fast as it draws a few."""


class Dice(Protocol):
    position: int
    """How many numbers have been drawn."""

    def roll(self, sides: int) -> int:
        """One die: 1 to `sides`."""

    def fraction(self) -> float:
        """An even draw from 0 up to, but not including, 1."""


class SeededDice:
    """Dice on PCG64's raw output, the one stream that NumPy promises never to change."""

    def __init__(self, seed: int, position: int = 0) -> None:
        self.position = position
        self._stream = np.random.PCG64(seed).advance(position)
        self._drawn: list[int] = []

    def roll(self, sides: int) -> int:
        return self._draw() % sides + 1

    def fraction(self) -> float:
        return (self._draw() >> 11) / (1 << 53)

    def _draw(self) -> int:
        if not self._drawn:
            self._drawn = self._stream.random_raw(_HANDFUL)[::-1].tolist()
        self.position += 1
        return self._drawn.pop()


def fresh_seed() -> int:
    """For a battle's dice: too long to be found by trying seeds against the rolls that a player sees."""
    return secrets.randbits(128) | 1 << 128


def short_seed() -> int:
    """Short enough to read out and type again, for what has no secrets: a skirmish's fleets, or a batch of battles."""
    return secrets.randbelow(1_000_000)


def pick(dice: Dice, weights: Sequence[float]) -> int:
    """An index, each as likely as its weight."""
    marks = list(accumulate(weights))
    return min(bisect_right(marks, dice.fraction() * marks[-1]), len(marks) - 1)


class Roll(NamedTuple):
    """Dice and a bonus, such as 2d6+1."""

    dice: int
    sides: int
    bonus: int = 0

    def throw(self, dice: Dice) -> int:
        return sum([dice.roll(self.sides) for _ in range(self.dice)]) + self.bonus

    def chances(self) -> dict[int, float]:
        """The exact chance of each total."""
        return _chances(self)


@cache
def _chances(roll: Roll) -> dict[int, float]:
    ways = np.ones(1)
    for _ in range(roll.dice):
        ways = np.convolve(ways, np.ones(roll.sides))
    lowest = roll.dice + roll.bonus
    return {lowest + i: float(count) / roll.sides**roll.dice for i, count in enumerate(ways)}


@cache
def parse_roll(text: str) -> Roll:
    match = re.fullmatch(r"(\d?\d?)d(\d\d?)([+-]\d+)?", text)
    if not match:
        raise ValueError(f"{text!r} is not a roll such as 2d6+1")
    return Roll(int(match[1] or 1), int(match[2]), int(match[3] or 0))

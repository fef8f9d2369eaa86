"""The enemy's fleets. They follow the campaign's schedule, and never the player's strength."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from tactical.campaign.designs import DesignText, rating_of
from tactical.campaign.fleet import GRADE_STRENGTH
from tactical.dice import Dice
from tactical.lab.battlefield import any_of

MOST_FOES = 4
_GRADES = ("green", "trained", "veteran")
_NEAR_ENOUGH = 0.04
Force = tuple[tuple[DesignText, ...], str]
"""Designs, strongest first, and their crews' grade."""


def force(designs: Sequence[DesignText], wanted: float, sizes: range, dice: Dice) -> Force:
    """One of those that are near the strength wanted, or else the nearest."""
    forces = _forces(tuple(designs), sizes)
    nearest = min(abs(strength - wanted) for strength, _ in forces)
    near = [each for strength, each in forces if abs(strength - wanted) <= max(nearest, _NEAR_ENOUGH * wanted)]
    return any_of(dice, near)


@lru_cache(maxsize=32)
def _forces(designs: tuple[DesignText, ...], sizes: range) -> list[tuple[float, Force]]:
    strongest_first = sorted(designs, key=lambda each: -rating_of(each))
    return [
        (sum(map(rating_of, ships)) * GRADE_STRENGTH[grade], (ships, grade))
        for size in sizes
        for ships in combinations_with_replacement(strongest_first, size)
        for grade in _GRADES
    ]

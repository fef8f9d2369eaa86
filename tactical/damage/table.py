"""The d20 damage table of the compartment rule, with its translations."""

from bisect import bisect_right
from enum import StrEnum
from functools import cache

from tactical.catalog.punch import Grade, Punch
from tactical.catalog.traits import Trait
from tactical.checks import Quality, roll_situation, situation_chances
from tactical.dice import Dice


class DamageResult(StrEnum):
    NO_EFFECT = "no effect"
    SHAKEN = "shaken"
    SLIGHT = "slight failure"
    ORDINARY_EXPLOSION = "ordinary explosion"
    MODERATE = "moderate failure"
    DECOMPRESSION = "decompression"
    GOOD_EXPLOSION = "good explosion"
    SEVERE = "severe failure"
    AMAZING_EXPLOSION = "amazing explosion"
    DESTROYED = "destroyed"
    BLOWN_THROUGH = "blown through"
    """Destroyed, and the weapon strikes each compartment that touches it."""


_RESULTS = tuple(DamageResult)
_LOWEST_ROLLS = (6, 9, 12, 14, 16, 17, 18, 19, 20, 30)
FAILURES = (DamageResult.SLIGHT, DamageResult.MODERATE, DamageResult.SEVERE)
LOSSES = (DamageResult.DESTROYED, DamageResult.BLOWN_THROUGH)

_BY_WEAPON = {
    Trait.EMP: {DamageResult.SHAKEN: DamageResult.SLIGHT, DamageResult.DECOMPRESSION: DamageResult.SLIGHT},
    Trait.IONIZING: {
        DamageResult.SHAKEN: DamageResult.SLIGHT,
        DamageResult.DECOMPRESSION: DamageResult.MODERATE,
        DamageResult.AMAZING_EXPLOSION: DamageResult.SEVERE,
    },
}
_NOBODY_ALIVE = {
    DamageResult.SHAKEN: DamageResult.SLIGHT,
    DamageResult.ORDINARY_EXPLOSION: DamageResult.MODERATE,
    DamageResult.GOOD_EXPLOSION: DamageResult.SEVERE,
    DamageResult.AMAZING_EXPLOSION: DamageResult.SEVERE,
}
_NO_SYSTEMS = {
    DamageResult.SLIGHT: DamageResult.SHAKEN,
    DamageResult.MODERATE: DamageResult.ORDINARY_EXPLOSION,
    DamageResult.SEVERE: DamageResult.GOOD_EXPLOSION,
}


def margin(punch: Punch, toughness: Grade) -> int:
    """Grades of firepower over toughness."""
    over = punch.grade.rank - toughness.rank
    return min(over, 0) if Trait.NEVER_UPGRADES in punch.traits else over


def damage_rolls(quality: Quality, over: int) -> int:
    return max(quality.rank + over, int(quality is Quality.AMAZING))


def roll_count_chances(rolls: int, share: float) -> list[tuple[int, float]]:
    """The exact odds of `share_of`, for the rolls that a failing shield leaves."""
    whole, part = divmod(rolls * share, 1)
    return [(int(whole), 1 - part), (int(whole) + 1, part)] if part else [(int(whole), 1)]


def share_of(dice: Dice, count: int, share: float) -> int:
    """Ruling: what is left over is the chance of one more, so no share is gained or lost by rounding."""
    return count if share == 1 else int(count * share + dice.fraction())


def result_of(roll: int) -> DamageResult:
    return _RESULTS[bisect_right(_LOWEST_ROLLS, roll)]


def roll_damage(dice: Dice, over: int) -> tuple[int, int]:
    """The d20 and the situation die."""
    return dice.roll(20), roll_situation(dice, over)


@cache
def result_chances(over: int) -> dict[DamageResult, float]:
    chances = dict.fromkeys(DamageResult, 0.0)
    for situation, chance in situation_chances(over).items():
        for control in range(1, 21):
            chances[result_of(control + situation)] += chance / 20
    return chances


def translated(result: DamageResult, traits: tuple[Trait, ...], people: bool, systems: bool) -> DamageResult:
    """The weapon's own row first, then at most one other."""
    if result in LOSSES:
        return result
    cannot_cause = next((_BY_WEAPON[trait] for trait in traits if trait in _BY_WEAPON), {})
    result = cannot_cause.get(result, result)
    if not people and not systems:
        return result if result is DamageResult.DECOMPRESSION else DamageResult.NO_EFFECT
    if not people:
        result = _NOBODY_ALIVE.get(result, result)
    elif not systems:
        result = _NO_SYSTEMS.get(result, result)
    return DamageResult.NO_EFFECT if result in cannot_cause else result

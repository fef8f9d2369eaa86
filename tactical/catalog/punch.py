"""What a hit delivers, in the terms of both rule texts."""

from dataclasses import dataclass
from typing import Literal

from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.dice import Roll, parse_roll
from tactical.ranked import Ranked

Spread = int | Literal["all"]


class Grade(Ranked):
    """Firepower and toughness under compartment damage."""

    MARGINAL = "marginal"
    ORDINARY = "ordinary"
    GOOD = "good"
    EXTRA_GOOD = "extra-good"
    SEMI_AMAZING = "semi-amazing"
    AMAZING = "amazing"
    SUPER_AMAZING = "super-amazing"


class Firepower(Ranked):
    """Firepower and toughness in Warships, which the ablative shield goes by."""

    GOOD = "good"
    SMALL = "small"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    SUPER_HEAVY = "super-heavy"

    @property
    def grade(self) -> Grade:
        return Grade.of_rank(self.rank + 1)


class Severity(Ranked):
    STUN = "stun"
    WOUND = "wound"
    MORTAL = "mortal"
    CRITICAL = "critical"


_BY_LETTER = {severity.value[0]: severity for severity in Severity}


@dataclass(frozen=True, slots=True, kw_only=True)
class Punch:
    damage_type: Literal["li", "hi", "en"]
    firepower: Firepower
    damage: tuple[str, str, str]
    """Dice for an Ordinary, a Good and an Amazing hit, such as `2d6+1w`."""
    grade: Grade
    spread: Spread = 0
    traits: tuple[Trait, ...] = ()

    @classmethod
    def impact(cls, dice: str, firepower: Firepower, grade: Grade | None = None, spread: Spread = 0) -> "Punch":
        """Of debris, a blast or a collision, whose dice are the same for a hit of any quality."""
        damage = (dice, dice, dice)
        return cls(damage_type="li", firepower=firepower, damage=damage, grade=grade or firepower.grade, spread=spread)

    def damage_at(self, quality: Quality) -> tuple[Roll, Severity]:
        printed = self.damage[quality.rank - 1]
        return parse_roll(printed[:-1]), _BY_LETTER[printed[-1]]

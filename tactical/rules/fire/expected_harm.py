"""The harm to expect from an attack. Harm is a share of all that it takes to beat the target."""

from typing import NamedTuple

from tactical import damage
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.checks import SUCCESSES
from tactical.rules.fire.volleys import Chances


class HarmPerHit(NamedTuple):
    """The harm of an Ordinary, a Good and an Amazing hit, and the most that any number of them can do."""

    each: tuple[float, ...]
    most: float

    def of(self, chances: Chances) -> float:
        ordinary, good, amazing = chances.hits
        return min(ordinary * self.each[0] + good * self.each[1] + amazing * self.each[2], chances.any_hit * self.most)


def harm_per_hit(view: State, target: Ship, punch: Punch) -> HarmPerHit:
    """Shield aside."""
    return HarmPerHit(tuple(damage.harm(view, target, punch, quality) for quality in SUCCESSES), 1)

"""A battle made to order: two fleets of matched strength, or two picked by hand, on a fresh map."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from math import log
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from tactical.ai.chance import forecast
from tactical.battle.setup import Setup
from tactical.catalog.rows import ShipClass
from tactical.dice import Dice, SeededDice
from tactical.files.forms import Document
from tactical.files.tree import parse, tree_of
from tactical.lab.battlefield import any_of, lay_out
from tactical.lab.roster import Recruit, warships
from tactical.lab.strength import STEEPNESS, strength
from tactical.scenarios.loading import set_up
from tactical.scenarios.own import keep_scenario
from tactical.scenarios.packing import packed
from tactical.ships.loading import stock_ships

Fleet = tuple[Recruit, ...]


class Size(NamedTuple):
    counters: range
    """In each fleet."""
    heaviest: ShipClass


ERAS = {6: "Fusion Age", 7: "Gravity Age", 8: "Energy Age", 9: "Matter Age"}
SIZES = {
    "small": Size(range(1, 4), ShipClass.LIGHT),
    "medium": Size(range(3, 6), ShipClass.MEDIUM),
    "large": Size(range(5, 10), ShipClass.SUPER_HEAVY),
}
DIFFICULTIES = {"easy": 0.8, "fair": 0.5, "hard": 0.2}
"""The chance of winning that each aims to give the player's fleet, if captains led both."""
_UNNAMED = "Skirmish"
_NEAR_ENOUGH = 0.03
_FORECASTS, _REPLIES = 60, 30
_FLEET_DICE, _MAP_DICE = 1 << 40, 1 << 41
"""Places in the seed's stream that no battle's dice will reach."""


@dataclass(frozen=True, slots=True)
class Skirmish:
    fleets: tuple[Fleet, Fleet]
    seed: int
    """Of the map and the deployment."""
    damage: str
    name: str = _UNNAMED

    def scenario(self) -> dict[str, Any]:
        battlefield = lay_out(self.fleets, SeededDice(self.seed, _MAP_DICE))
        return {
            "name": self.name,
            "briefing": battlefield.briefing,
            "rules": {"damage": self.damage},
            "map": battlefield.map,
            "sides": battlefield.sides,
        }

    def scenario_file(self) -> str:
        return yaml.safe_dump(self.scenario(), sort_keys=False, default_flow_style=None, allow_unicode=True, width=120)

    def keep(self) -> Path:
        """Save it among the player's scenarios, with their own ships written in. Raises FileError."""
        scenario = self.scenario()
        if self.name == _UNNAMED:
            scenario["name"] = " v ".join(side["name"] for side in scenario["sides"])
        return keep_scenario(scenario["name"], packed(Document(_path(), tree_of(scenario, _path()))))

    def setup(self) -> Setup:
        """Read from its own file, so that the file always gives the same battle."""
        return set_up(Document(_path(), parse(self.scenario_file().encode(), _path())))

    def sketch(self, scenario: dict[str, Any] | None = None) -> Setup:
        """The same set-up, or a changed scenario's, from the designs as the fleets hold them. It reads no file."""
        at_hand = {ship.reference: ship.survey for fleet in self.fleets for ship in fleet if ship.survey}
        return set_up(Document(_path(), tree_of(scenario or self.scenario(), _path())), at_hand)

    def forecast(self) -> float:
        """The first fleet's chance of winning."""
        return forecast(self.sketch())


@cache
def _path() -> Path:
    return next(iter(stock_ships().values())).with_name("skirmish")


def draw(era: int, size: str, difficulty: str, seed: int, damage: str, player: int = 0) -> Skirmish:
    """Two unlike fleets, forecast as near as may be to what the difficulty asks for the side that `player` names."""
    matched = _matched(era, size, DIFFICULTIES[difficulty], seed, damage)
    return replace(matched, fleets=matched.fleets[::-1]) if player else matched


def _matched(era: int, size: str, chance: float, seed: int, damage: str) -> Skirmish:
    name, weighed = f"{ERAS[era]} Skirmish {seed}", []
    for fleets in islice(_likely_fleets(warships(era), SIZES[size], chance, seed, damage), _FORECASTS):
        skirmish = Skirmish(fleets, seed, damage, name)
        off = abs(skirmish.forecast() - chance)
        if off <= _NEAR_ENOUGH:
            return skirmish
        weighed.append((off, skirmish))
    return min(weighed, key=lambda each: each[0])[1]


def _likely_fleets(
    ships: Sequence[Recruit], size: Size, chance: float, seed: int, damage: str
) -> Iterator[tuple[Fleet, Fleet]]:
    """Ratings are far quicker than forecasts, so they find each fleet the best of some replies."""
    dice, wanted = SeededDice(seed, _FLEET_DICE), log(chance / (1 - chance)) / STEEPNESS
    ships = [each for each in ships if each.design.hull.ship_class <= size.heaviest]

    def off(fleets: tuple[Fleet, Fleet]) -> float:
        return round(abs(log(strength(fleets[0], damage) / strength(fleets[1], damage)) - wanted), 6)

    while True:
        drawn, leads = _any_fleet(dice, ships, size), dice.roll(2) == 1
        replies = (_any_fleet(dice, ships, size) for _ in range(_REPLIES))
        if pairs := [(drawn, reply) if leads else (reply, drawn) for reply in replies if _differ(drawn, reply)]:
            yield min(pairs, key=off)


def _any_fleet(dice: Dice, ships: Sequence[Recruit], size: Size) -> Fleet:
    return tuple(any_of(dice, ships) for _ in range(any_of(dice, size.counters)))


def _differ(one: Fleet, other: Fleet) -> bool:
    return Counter(one) != Counter(other)

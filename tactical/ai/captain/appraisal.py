"""One side's reading of the battle, worked out as it is needed and shared by all its ships for one decision."""

from functools import cached_property, partial
from math import inf

from tactical.ai.captain.attack_value import HitWorth, fight_left, hit_worth
from tactical.ai.captain.harm_by_range import Battery, Threat, batteries, threat
from tactical.ai.captain.harm_per_round import might
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.rules.victory import score

_FOR_ITS_HULL = 0.5
"""How much of a ship's worth is in the fire that it can draw, rather than give."""
_LUCK = 1.5
"""A side may hope to win this much sooner than it can expect to."""
_PRIZE = 1.2
"""What meeting an objective is worth, where the whole of both fleets is 2."""


class Appraisal:
    def __init__(self, view: State) -> None:
        self.view = view
        self.fleets = [view.fleet(side) for side in SIDES]
        ships = [ship for fleet in self.fleets for ship in fleet]
        self.fight_left = {ship.id: fight_left(view, ship) for ship in ships}
        self._bulk_left = {ship.id: _bulk(ship) * self.fight_left[ship.id] for ship in ships}
        self._batteries: dict[str, list[Battery]] = {}
        self._hits: dict[tuple[str, Punch], HitWorth] = {}
        self._threats: dict[tuple[str, str], Threat] = {}
        self.prizes: dict[str, float] = {}
        for each in view.terms.objectives:
            for ship_id in each.ships:
                self.prizes[ship_id] = max(self.prizes.get(ship_id, 0), _PRIZE / max(1, each.count))

    @cached_property
    def might(self) -> dict[str, float]:
        """The bulk that each ship, with the craft aboard it, takes off a sample of its enemies in a round."""
        found = {}
        for side in SIDES:
            enemies = sorted(self.fleets[enemy_of(side)], key=_bulk)
            sample = [enemies[i] for i in sorted({0, len(enemies) // 2, len(enemies) - 1})] if enemies else []
            for ship in self.fleets[side]:
                found[ship.id] = sum(
                    might(self.view, each, target, partial(self.hit_on, target)) * _bulk(target) / len(sample)
                    for each in (ship, *self.view.docked_on(ship.id))
                    for target in sample
                )
        return found

    @cached_property
    def worth(self) -> dict[str, float]:
        """Each ship's share of the strength on the map, an even fleet's being 1."""
        all_might, all_bulk = sum(self.might.values()) or 1, sum(self._bulk_left.values())
        return {
            ship: 2 * ((1 - _FOR_ITS_HULL) * self.might[ship] / all_might + _FOR_ITS_HULL * bulk / all_bulk)
            for ship, bulk in self._bulk_left.items()
        }

    @cached_property
    def strength(self) -> list[float]:
        return [sum(self.worth[ship.id] for ship in fleet) for fleet in self.fleets]

    @cached_property
    def rounds_to_win(self) -> list[float]:
        """For each side, at its present might."""
        mights, bulks = (
            [sum(each[ship.id] for ship in fleet) for fleet in self.fleets] for each in (self.might, self._bulk_left)
        )
        return [bulks[enemy_of(side)] / mights[side] if mights[side] else inf for side in SIDES]

    def is_beaten(self, side: int, odds: float) -> bool:
        """It would take so many times as long to win as to lose, or it is behind and has no time left to win."""
        view, enemy = self.view, enemy_of(side)
        needed, rounds_left = self.rounds_to_win[side], view.terms.round_limit - view.round
        late = rounds_left < min(view.round, needed / _LUCK)
        return needed > odds * self.rounds_to_win[enemy] or (late and score(view, enemy) > score(view, side))

    def importance(self, ship: str) -> float:
        """How much it matters to harm a ship. It grows as the ship nears its end, which focuses a fleet's fire."""
        if ship not in self.worth:
            return 0
        # A prize that is its whole fleet is worth no more for that.
        others = 1 - self.worth[ship] / self.strength[self.view.ships[ship].side]
        return (self.worth[ship] + others * self.prizes.get(ship, 0)) / self.fight_left[ship]

    def hit_on(self, target: Ship, punch: Punch) -> HitWorth:
        found = self._hits.get((target.id, punch))
        if found is None:
            found = self._hits[target.id, punch] = hit_worth(self.view, target, punch, self.fight_left[target.id])
        return found

    def threat(self, ship: Ship, target: Ship) -> Threat:
        """Weighed by the target's importance."""
        if (ship.id, target.id) not in self._threats:
            if ship.id not in self._batteries:
                self._batteries[ship.id] = batteries(self.view, ship)
            harm = threat(self.view, ship, self._batteries[ship.id], target, partial(self.hit_on, target))
            self._threats[ship.id, target.id] = Threat(harm.by_cell * self.importance(target.id))
        return self._threats[ship.id, target.id]


def _bulk(ship: Ship) -> float:
    """What it takes to beat a fresh ship grows more slowly than its hull."""
    return float(ship.craft * ship.design.hull.hull_points**0.6)

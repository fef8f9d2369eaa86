"""One side's reading of the battle, worked out as it is needed and shared by all its ships for one decision."""

from collections import defaultdict
from functools import cached_property, partial
from math import ceil, inf

import numpy as np

from tactical.ai.captain.attack_value import fight_left, shielded_harm_per_hit
from tactical.ai.captain.harm_by_range import Battery, HarmByRange, batteries, harm_by_range
from tactical.ai.captain.harm_per_round import Fit, harm_per_round
from tactical.battle.setup import SIDES, enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.rules.fire.expected_harm import HarmPerHit
from tactical.rules.victory import score

_FOR_ITS_HULL = 0.3
"""How much of a ship's strength is in the fire that it can draw, rather than give."""
_SHOOTERS_WEIGHED = 5
_LEAST_FIRE = 0.05
"""No ship is taken to last for ever."""
_FLEEING, _DRIFT_THAT_HALVES = 0.4, 4
"""A ship counts for less if it is on its way out of the fight."""
_OVERKILL = 1.3
"""No ship's fire is worth more than this, as a share of the fight that its target has left."""
_LUCK = 1.5
"""A side may hope to win this much sooner than it can expect to."""
_PRIZE, _OPTIONAL_PRIZE = 1.2, 0.4
"""What meeting an objective is worth, where the whole of both fleets is 2."""


class Appraisal:
    def __init__(self, view: State) -> None:
        self.view = view
        self.fleets = [view.fleet(side) for side in SIDES]
        ships = [ship for fleet in self.fleets for ship in fleet]
        self.fight_left = {ship.id: fight_left(view, ship) for ship in ships}
        self._bulk_left = {ship.id: _bulk(ship) * self.fight_left[ship.id] for ship in ships}
        self._batteries: dict[str, list[Battery]] = {}
        self._hits: dict[tuple[str, Punch], HarmPerHit] = {}
        self._weighted_harms: dict[tuple[str, str, int], HarmByRange] = {}
        self.prizes: dict[str, float] = {}
        for each in view.terms.objectives:
            deciding = len(each.ships) - each.survivors + 1 if each.type == "survive" else each.count
            worth = (_OPTIONAL_PRIZE if each.optional else _PRIZE) / max(1, deciding)
            for ship_id in each.ships:
                self.prizes[ship_id] = max(self.prizes.get(ship_id, 0), worth)

    @cached_property
    def harm_per_round(self) -> dict[str, float]:
        """The bulk that each ship, with the craft aboard it, takes off a sample of its enemies in a round."""
        aboard: defaultdict[str | None, list[Ship]] = defaultdict(list)
        for craft in self.view.ships.values():
            if craft.status is Status.DOCKED:
                aboard[craft.berth.carrier].append(craft)
        return {
            ship.id: sum(self.fire_of(Fit.of(each), ship.side) for each in (ship, *aboard[ship.id]))
            for fleet in self.fleets
            for ship in fleet
        }

    def fire_of(self, fit: Fit, side: int) -> float:
        """The bulk that a ship in that state would take off a sample of that side's enemies in a round."""
        sample, damage = self._samples[enemy_of(side)], self.view.terms.damage
        return sum(harm_per_round(fit, each.design, each.craft, damage) * _bulk(each) / len(sample) for each in sample)

    @cached_property
    def _samples(self) -> list[list[Ship]]:
        """Each fleet's smallest, middling and largest ship."""
        fleets = [sorted(fleet, key=_bulk) for fleet in self.fleets]
        return [[fleet[i] for i in sorted({0, len(fleet) // 2, len(fleet) - 1})] if fleet else [] for fleet in fleets]

    @cached_property
    def share_of_strength(self) -> dict[str, float]:
        """Each ship's share of the strength on the map, an even fleet's being 1."""
        bulks = {ship: bulk * self.fight_left[ship] for side in SIDES for ship, bulk in self._staying(side).items()}
        all_harm, all_bulk = sum(self.harm_per_round.values()) or 1, sum(bulks.values())
        return {
            ship: 2 * ((1 - _FOR_ITS_HULL) * self.harm_per_round[ship] / all_harm + _FOR_ITS_HULL * bulk / all_bulk)
            for ship, bulk in bulks.items()
        }

    def _staying(self, side: int) -> dict[str, float]:
        """A fleet's bulk, shared among its ships by how long each would last when fresh under this enemy's fire."""
        fleet, damage = self.fleets[side], self.view.terms.damage
        enemies = sorted(self.fleets[enemy_of(side)], key=lambda each: -round(self.harm_per_round[each.id], 9))
        shooters = [Fit.of(each) for each in enemies[:: ceil(len(enemies) / _SHOOTERS_WEIGHED) or 1]]
        lasts = {
            ship.id: 1 / (_LEAST_FIRE + sum(harm_per_round(fit, ship.design, ship.craft, damage) for fit in shooters))
            for ship in fleet
        }
        scale = sum(map(_bulk, fleet)) / (sum(lasts.values()) or 1)
        return {ship: scale * rounds for ship, rounds in lasts.items()}

    @cached_property
    def strength(self) -> list[float]:
        return [sum(self.share_of_strength[ship.id] for ship in fleet) for fleet in self.fleets]

    @cached_property
    def rounds_to_win(self) -> list[float]:
        """For each side, at the harm that it now does in a round."""
        harms, bulks = (
            [sum(each[ship.id] for ship in fleet) for fleet in self.fleets]
            for each in (self.harm_per_round, self._bulk_left)
        )
        return [bulks[enemy_of(side)] / harms[side] if harms[side] else inf for side in SIDES]

    def is_beaten(self, side: int, odds: float) -> bool:
        """It would take so many times as long to win as to lose, or it is behind and has no time left to win."""
        view, enemy = self.view, enemy_of(side)
        needed, rounds_left = self.rounds_to_win[side], view.terms.round_limit - view.round
        late = rounds_left < min(view.round, needed / _LUCK)
        if needed > odds * self.rounds_to_win[enemy]:
            return True
        named = view.terms.winner_at_limit
        return late and (score(view, enemy) > score(view, side) if named is None else named == enemy)

    def importance(self, ship: str) -> float:
        """How much it matters to harm a ship. A badly damaged one counts for more, which focuses a fleet's fire."""
        return self._importance.get(ship, 0)

    @cached_property
    def _importance(self) -> dict[str, float]:
        return {ship: self._importance_of(ship) for ship in self.share_of_strength}

    def _importance_of(self, ship: str) -> float:
        # A prize that is its whole fleet is worth no more for that.
        others = 1 - self.share_of_strength[ship] / self.strength[self.view.ships[ship].side]
        strength = self.share_of_strength[ship] * _stays_in_the_fight(self.view.ships[ship])
        return (strength + others * self.prizes.get(ship, 0)) / self.fight_left[ship]

    def hit_on(self, target: Ship, punch: Punch) -> HarmPerHit:
        found = self._hits.get((target.id, punch))
        if found is None:
            found = self._hits[target.id, punch] = shielded_harm_per_hit(
                self.view, target, punch, self.fight_left[target.id]
            )
        return found

    def weighted_harm(self, ship: Ship, target: Ship) -> HarmByRange:
        """What its guns would do to the target from each place, weighted by the target's importance.

        The target may be given with a jink that it has not made.
        """
        key = (ship.id, target.id, target.this_round.jink)
        if key not in self._weighted_harms:
            if ship.id not in self._batteries:
                self._batteries[ship.id] = batteries(self.view, ship)
            harm = harm_by_range(self.view, ship, self._batteries[ship.id], target, partial(self.hit_on, target))
            most = _OVERKILL * self.fight_left[target.id]
            self._weighted_harms[key] = HarmByRange(self.importance(target.id) * most * np.tanh(harm.by_cell / most))
        return self._weighted_harms[key]


def _stays_in_the_fight(ship: Ship) -> float:
    if ship.crew.fleeing:
        return _FLEEING
    return 1 / (1 + ship.speed / _DRIFT_THAT_HALVES) if ship.motion.adrift else 1


def _bulk(ship: Ship) -> float:
    """What it takes to beat a fresh ship grows more slowly than its hull."""
    return float(ship.craft * ship.design.hull.hull_points**0.6)

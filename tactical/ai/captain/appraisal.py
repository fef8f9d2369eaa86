"""One side's reading of the battle, worked out as it is needed and shared by all its ships for one decision."""

from functools import partial

from tactical.ai.captain.threat import Battery, Threat, batteries, threat
from tactical.ai.captain.worth import HitWorth, fight_left, hit_worth, might
from tactical.battle.setup import SIDES
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.punch import Punch

_FOR_ITS_HULL = 0.55
"""How much of a ship's worth is in the fire that it can draw, rather than give."""
_PRIZE = 0.8
"""What meeting an objective is worth, where the whole of both fleets is 2."""


class Appraisal:
    def __init__(self, view: State) -> None:
        self.view = view
        self.fleets = [view.fleet(side) for side in SIDES]
        ships = [ship for fleet in self.fleets for ship in fleet]
        self.fight_left = {ship.id: fight_left(view, ship) for ship in ships}
        self.might = {ship.id: might(view, ship) for ship in ships}
        bulk = {ship.id: ship.craft * ship.design.hull.hull_points**0.6 * self.fight_left[ship.id] for ship in ships}
        all_might, all_bulk = sum(self.might.values()) or 1, sum(bulk.values())
        self.worth = {
            ship.id: 2
            * ((1 - _FOR_ITS_HULL) * self.might[ship.id] / all_might + _FOR_ITS_HULL * bulk[ship.id] / all_bulk)
            for ship in ships
        }
        """Each ship's share of the strength on the map, an even fleet's being 1."""
        self.strength = [sum(self.worth[ship.id] for ship in fleet) for fleet in self.fleets]
        self.prizes: dict[str, float] = {}
        for each in view.terms.objectives:
            for ship_id in each.ships:
                self.prizes[ship_id] = max(self.prizes.get(ship_id, 0), _PRIZE / max(1, each.count))
        self._batteries: dict[str, list[Battery]] = {}
        self._hits: dict[tuple[str, Punch], HitWorth] = {}
        self._threats: dict[tuple[str, str], Threat] = {}

    def importance(self, ship: str) -> float:
        """How much it matters to harm a ship. It grows as the ship nears its end, which focuses a fleet's fire."""
        return (self.worth[ship] + self.prizes.get(ship, 0)) / self.fight_left[ship] if ship in self.worth else 0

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

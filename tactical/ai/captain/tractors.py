"""The captain's tractor beams: which ship to hold, with how many barrels, and when to let go."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from math import inf

import numpy as np

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.attack_value import nearest
from tactical.ai.captain.evasion import LEFT_BY_A_STEP
from tactical.ai.captain.harm_by_range import harm_by_range, working_batteries
from tactical.ai.captain.special_orders import can_take
from tactical.ai.firing_geometry import REACH, Bearings
from tactical.battle.decisions import Gun
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.power import Draw
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import Ints
from tactical.rules.defenses import network
from tactical.rules.movement import tractors
from tactical.rules.power.supply_and_demand import budget_of

_SHIPS_WEIGHED = 12
_STAYS_HELD = 0.7
_GAIN = _STAYS_HELD * (LEFT_BY_A_STEP**tractors.HELD_STEPS - 1)
"""What a hold adds to our fire on the ship, as a share of that fire."""
_SPOILED = _STAYS_HELD * (1 - LEFT_BY_A_STEP**tractors.HELD_FIRE_STEPS)
"""What it takes from that ship's fire."""
_JINKS_SAVE = 0.15
"""The share of the fire on a ship that it avoids by jinking every other round."""
_MARGIN = 2.5
"""It takes so many times the barrels that would hold a ship, as some miss and some are shaken off."""


def tractor_orders(appraisal: Appraisal, guns: Sequence[Gun]) -> FireOrder:
    """Mounts that hold a ship decide first, so that the free ones can join them."""
    view, shots, releases = appraisal.view, [], []
    holds = _Holds(appraisal, guns)
    used: Counter[str] = Counter()
    on: Counter[str] = Counter()
    for gun in sorted(guns, key=lambda gun: gun.holding is None):
        ship = view.ships[gun.ship]
        catches = [
            target
            for target in holds.targets[gun]
            if on[target] < holds.barrels_wanted(target) and holds.worth(ship.id, target) > 0
        ]
        if used[ship.id] >= _barrels_it_can_feed(ship, gun.mount):  # any more would take power from its guns
            catches = [each for each in catches if on[each] or not used[ship.id]]
        if not catches:
            if gun.holding:
                releases.append((gun.ship, gun.mount))
            continue
        catch = max(catches, key=lambda each: (holds.appeal(ship, each), on[each] > 0, holds.worth(ship.id, each)))
        barrels = ship.design.mounts[gun.mount].barrels
        used[ship.id] += barrels
        on[catch] += barrels
        if catch in gun.targets:
            shots.append(Shot(gun.ship, gun.mount, catch))
    return FireOrder(tuple(shots), tuple(releases))


class _Holds:
    """What each hold would be worth. Each part is worked out once, as a large fleet asks for it many times."""

    def __init__(self, appraisal: Appraisal, guns: Sequence[Gun]) -> None:
        self.appraisal, self.view = appraisal, appraisal.view
        self.targets = {
            gun: [gun.holding] if gun.holding else nearest(self.view, gun.ship, gun.targets, _SHIPS_WEIGHED)
            for gun in guns
        }
        self._barrels: Counter[str] = Counter()
        for gun, targets in self.targets.items():
            self._barrels.update(dict.fromkeys(targets, self.view.ships[gun.ship].design.mounts[gun.mount].barrels))
        self.worth, self._fire, self._fire_on = cache(self._worth), cache(self._fire_of), cache(self._all_fire_on)
        self._to_be_boarded, self._hides = cache(self._is_to_be_boarded), cache(self._hides_in_a_network)

    def barrels_wanted(self, target: str) -> float:
        """A prize takes all that there are. Any other ship would only be dragged in under the guns' arcs."""
        return inf if self._to_be_boarded(target) else _MARGIN * tractors.barrels_to_hold(self.view.ships[target])

    def appeal(self, ship: Ship, target: str) -> tuple[bool, bool]:
        """First a ship to take, and then one to drag out of its network."""
        return target in self.appraisal.prizes or can_take(ship, self.view.ships[target]), self._hides(target)

    def _worth(self, holder: str, held: str) -> float:
        """What it adds to our fire and takes from theirs, less our lost jinks. A larger ship would drag ours."""
        ship, target = self.view.ships[holder], self.view.ships[held]
        if self._barrels[held] < tractors.barrels_to_hold(target):
            return 0
        if self._to_be_boarded(held):
            return self.appraisal.importance(held)
        if tractors.bulk(target) > tractors.bulk(ship):
            return 0
        beside = min(len(self.appraisal.fleets[ship.side]), _SHIPS_WEIGHED)
        cost = 0 if self._hides(held) else _JINKS_SAVE * self._fire_on(holder) / beside**0.5
        return round(_GAIN * self._fire_on(held) + _SPOILED * self._fire(held, holder) - cost + 1e-6, 9)

    def _is_to_be_boarded(self, target: str) -> bool:
        prize = self.view.ships[target]
        return any(can_take(ship, prize) for ship in self.appraisal.fleets[enemy_of(prize.side)] if ship.troops)

    def _hides_in_a_network(self, target: str) -> bool:
        ship = self.view.ships[target]
        return bool(ship.defenses.cloud or network.deployments_left(ship)) and bool(network.inbound(self.view, ship))

    def _all_fire_on(self, target: str) -> float:
        enemies = [each.id for each in self.appraisal.fleets[enemy_of(self.view.ships[target].side)]]
        return sum(self._fire(each, target) for each in nearest(self.view, target, enemies, _SHIPS_WEIGHED))

    def _fire_of(self, shooter: str, shot_at: str) -> float:
        """Next round's, from this range and with its best arc to bear."""
        ship, target = self.view.ships[shooter], self.view.ships[shot_at]
        harm = harm_by_range(self.view, ship, working_batteries(ship), target, partial(self.appraisal.hit_on, target))
        return float(harm.at_best(np.array(ship.at.range_to(target.at)))) * self.appraisal.importance(shot_at)


def _barrels_it_can_feed(ship: Ship, mount: int) -> float:
    """With the power that its guns and its steady draws leave."""
    budget, mounts = budget_of(ship), ship.design.mounts
    steady = sum(points for draw, needs in budget.steady.items() if draw is not Draw.ENGINES for _, points in needs)
    guns = sum(ship.design.systems[index].power for index in budget.weapons if not mounts[index].is_tractor)
    each = mounts[mount].weapon.power
    return (budget.output - steady - guns) / each if each else inf


def shakes_off(view: State, ship: Ship) -> bool:
    """Beams that drag only their own ship are better kept: they stop it from jinking, and cost it power."""
    return tractors.is_held(view, ship) or not tractors.pulls_on(view, ship.id)


def hexes_closed(view: State, ship: Ship, foe: Ship) -> int:
    """By this round's pulls between the two."""
    if not view.locks:
        return 0
    pulls = tractors.pulls_on(view, ship.id) + tractors.pulls_on(view, foe.id)
    between = (pull for pull in pulls if {pull.ship.id, pull.toward.id} == {ship.id, foe.id})
    return sum(int(pull.ship.motion.pull_saved + pull.acceleration) for pull in between)


def drawn_in(lie: Bearings, hexes: Ints) -> Bearings:
    """With each foe so much nearer, on the same bearing."""

    def nearer(cells: Ints) -> Ints:
        distance = cells % (REACH + 1)
        return np.where(distance == REACH, cells, np.where(distance > hexes, cells - hexes, 0))

    return Bearings(nearer(lie.ours), nearer(lie.theirs), lie.clear)

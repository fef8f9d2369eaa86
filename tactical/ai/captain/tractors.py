"""The captain's tractor beams: which ship to hold, with how many barrels, and when to let go."""

from collections import Counter
from collections.abc import Sequence
from math import inf

import numpy as np

from tactical.ai.captain.appraisal import Appraisal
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
    worth = _worth_of_holds(appraisal, guns)
    used: Counter[str] = Counter()
    on: Counter[str] = Counter()
    for gun in sorted(guns, key=lambda gun: gun.holding is None):
        ship = view.ships[gun.ship]
        catches = [
            view.ships[target]
            for target in ([gun.holding] if gun.holding else gun.targets)
            if worth[ship.id, target] > 0 and on[target] < _barrels_wanted(view, view.ships[target])
        ]
        if used[ship.id] >= _barrels_it_can_feed(ship, gun.mount):  # any more would take power from its guns
            catches = [each for each in catches if on[each.id] or not used[ship.id]]
        if not catches:
            if gun.holding:
                releases.append((gun.ship, gun.mount))
            continue
        catch = max(catches, key=lambda each: (_appeal(appraisal, ship, each, on[each.id]), worth[ship.id, each.id]))
        barrels = ship.design.mounts[gun.mount].barrels
        used[ship.id] += barrels
        on[catch.id] += barrels
        if catch.id in gun.targets:
            shots.append(Shot(gun.ship, gun.mount, catch.id))
    return FireOrder(tuple(shots), tuple(releases))


def _is_to_be_boarded(view: State, target: Ship) -> bool:
    return any(can_take(ship, target) for ship in view.fleet(enemy_of(target.side)))


def _barrels_wanted(view: State, target: Ship) -> float:
    """A prize takes all that there are. Any other ship would only be dragged in under the guns' arcs."""
    return inf if _is_to_be_boarded(view, target) else _MARGIN * tractors.barrels_to_hold(target)


def _barrels_it_can_feed(ship: Ship, mount: int) -> float:
    """With the power that its guns and its steady draws leave."""
    budget, mounts = budget_of(ship), ship.design.mounts
    steady = sum(points for draw, needs in budget.steady.items() if draw is not Draw.ENGINES for _, points in needs)
    guns = sum(ship.design.systems[index].power for index in budget.weapons if not mounts[index].is_tractor)
    each = mounts[mount].weapon.power
    return (budget.output - steady - guns) / each if each else inf


def _appeal(appraisal: Appraisal, ship: Ship, target: Ship, barrels_on_it: int) -> tuple[bool, bool, bool]:
    """First a ship to take, then one to drag out of its network, then one on which more barrels are needed."""
    wanted = target.id in appraisal.prizes or can_take(ship, target)
    return (
        wanted,
        _hides_in_a_network(appraisal.view, target),
        barrels_on_it > 0,
    )


def _hides_in_a_network(view: State, ship: Ship) -> bool:
    return bool(ship.defenses.cloud or network.deployments_left(ship)) and bool(network.inbound(view, ship))


def _worth_of_holds(appraisal: Appraisal, guns: Sequence[Gun]) -> dict[tuple[str, str], float]:
    """For each ship and each target of its beams. It is nothing if the beams that can reach it are too few."""
    view = appraisal.view
    barrels: Counter[str] = Counter()
    pairs = []
    for gun in guns:
        for target in [gun.holding] if gun.holding else gun.targets:
            barrels[target] += view.ships[gun.ship].design.mounts[gun.mount].barrels
            pairs.append((gun.ship, target))
    return {
        (ship, target): _worth_of_hold(appraisal, view.ships[ship], view.ships[target], barrels[target])
        for ship, target in dict.fromkeys(pairs)
    }


def _worth_of_hold(appraisal: Appraisal, ship: Ship, target: Ship, barrels: int) -> float:
    """What it adds to our fire and takes from theirs, less our lost jinks. A larger ship would drag ours."""
    view = appraisal.view
    if barrels < tractors.barrels_to_hold(target):
        return 0
    if _is_to_be_boarded(view, target):
        return appraisal.importance(target.id)
    if tractors.bulk(target) > tractors.bulk(ship):
        return 0
    dealt = sum(_fire(appraisal, friend, target) for friend in appraisal.fleets[ship.side])
    taken = sum(_fire(appraisal, enemy, ship) for enemy in appraisal.fleets[target.side])
    cost = 0 if _hides_in_a_network(view, target) else _JINKS_SAVE * taken / len(appraisal.fleets[ship.side]) ** 0.5
    return round(_GAIN * dealt + _SPOILED * _fire(appraisal, target, ship) - cost + 1e-6, 9)


def _fire(appraisal: Appraisal, ship: Ship, target: Ship) -> float:
    """Next round's, from this range and with its best arc to bear."""
    harm = harm_by_range(
        appraisal.view, ship, working_batteries(ship), target, lambda punch: appraisal.hit_on(target, punch)
    )
    return float(harm.at_best(np.array(ship.at.range_to(target.at)))) * appraisal.importance(target.id)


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

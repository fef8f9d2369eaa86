"""What one design's weapons can expect to do to another's hull and shield, by the battle's own odds."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tactical import damage
from tactical.battle.face_to_face import Unit as U
from tactical.battle.face_to_face import face_to_face
from tactical.battle.orders import Launch
from tactical.battle.power import Draw
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.catalog.traits import Trait
from tactical.checks import SUCCESSES, total
from tactical.condition import condition_of
from tactical.damage import shield
from tactical.hexes import QUADRANTS
from tactical.rules.fire.modifiers import gun_modifiers
from tactical.rules.fire.volleys import chances_by_mode
from tactical.rules.flights import SALVO
from tactical.rules.ordnance.launch import can_bomb, on_the_rail
from tactical.rules.ordnance.missiles import is_squadron_drop, salvo_chances
from tactical.rules.power import sharing
from tactical.rules.sight import Sight
from tactical.ships.design import Design

Floats = NDArray[np.float64]
Unit = tuple[Design, int]
"""A design, and how many of it fly together."""
RANGES = np.arange(1, 25)


@dataclass(frozen=True, slots=True)
class Exchange:
    """Each effect is a pair: the share of the target's fight that it takes, and the shield points that it brings."""

    guns: Floats
    """In one round, by quadrant and range."""
    missiles: Floats
    bombs: Floats
    """Of all that are aboard, if nothing stops them."""
    shield: int
    networked: bool
    """These two are the target's."""


@lru_cache(maxsize=8192)
def exchange(attacker: Unit, defender: Unit, model: str) -> Exchange:
    state = face_to_face(model, U(*attacker), U(*defender))
    ship, target = state.ships.values()
    guns = np.zeros((len(QUADRANTS), len(RANGES), 2))
    for index, mount in ship.design.mounts.items():
        by_range = np.zeros(guns.shape[1:])
        for reach in reversed(mount.weapon.ranges if mount.weapon.punch else ()):
            by_range[:reach] = _best_volley(state, ship, index, target, reach)
        guns[[QUADRANTS.index(arc) for arc in mount.quadrants]] += by_range
    ordnance = {kind: np.zeros(2) for kind in ("missile", "bomb", "mine")}
    for index, (_, load) in enumerate(ship.design.loads):
        if not load.boards and (load.propulsion.kind != "bomb" or can_bomb(ship, target)):
            salvo = replace(on_the_rail(state, Launch(ship.id, index, 1, target.id)), count=min(load.count, SALVO))
            if is_squadron_drop(state, salvo):
                salvo = replace(salvo, count=load.count * ship.craft)
            salvos = load.count * ship.craft / salvo.count
            ordnance[load.propulsion.kind] += salvos * (
                salvo_chances(state, salvo).hits @ _per_hit(load.punch, defender, model)
            )
    return Exchange(
        guns * _share_powered(state, ship),
        ordnance["missile"],
        ordnance["bomb"],
        shield.room(target) * target.craft,
        networked=condition_of(target).guard(Trait.NETWORK) is not None,
    )


def _best_volley(state: State, ship: Ship, index: int, target: Ship, distance: int) -> Floats:
    mount = ship.design.mounts[index]
    assert mount.weapon.punch is not None
    steps = total(gun_modifiers(state, ship, index, target, Sight(distance, ())))
    per_hit = _per_hit(mount.weapon.punch, (target.design, target.craft), state.terms.damage)
    modes = chances_by_mode(ship.design, index, mount.barrels, ship.craft, ship.crew.score, steps)
    return max((chances.hits @ per_hit for _, chances in modes), key=tuple)


@lru_cache(maxsize=8192)
def _per_hit(punch: Punch, defender: Unit, model: str) -> Floats:
    """The effect of a hit of each quality. None counts for more than the whole ship."""
    state = face_to_face(model, U(*defender), U(*defender))
    target, _ = state.ships.values()
    each = [
        (
            min(1, damage.harm(state, target, punch, quality)),
            sum(points * chance for points, chance in shield.point_chances(target, punch, quality)),
        )
        for quality in SUCCESSES
    ]
    return np.array(each, dtype=np.float64)


def _share_powered(state: State, ship: Ship) -> float:
    """How much of a full charge the power phase gives its weapons in one round."""
    empty = ship.but(ship.weapons._replace(cold=True))
    asked = sum(points for _, points in sharing.needs(state, empty)[Draw.WEAPONS])
    _, given = sharing.shared_out(state, empty)
    return given[Draw.WEAPONS] / asked if asked else float(sharing.output(ship) > 0)

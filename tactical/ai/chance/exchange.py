"""What one design's weapons can expect to do to another's hull and shield, by the battle's own odds.

An effect is a pair, on an array's last axis: the share of a fresh target's fight that it takes, and the shield points
that it brings.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import tanh

import numpy as np

from tactical import damage
from tactical.ai.firing_geometry import CELLS, LIES, REACH, Floats
from tactical.battle.face_to_face import Unit, face_to_face
from tactical.battle.orders import Launch
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.punch import Punch
from tactical.checks import SUCCESSES, total
from tactical.damage import shield
from tactical.posts import gunner_of
from tactical.rules.fire.modifiers import gun_modifiers
from tactical.rules.fire.volleys import chances_by_mode
from tactical.rules.flights import SALVO
from tactical.rules.ordnance.flight_paths import is_outclassed
from tactical.rules.ordnance.launch import can_bomb, on_the_rail
from tactical.rules.ordnance.missiles import is_squadron_drop, salvo_chances
from tactical.rules.sight import Sight
from tactical.ships.design import Design

_OUTCLASSED_ARRIVE = 0.2
"""The share of Fusion Age missiles that catch a ship of a later age."""


@dataclass(frozen=True, slots=True)
class Exchange:
    guns: Floats
    """For each mount in one round: by whether the target is on a hex row, and by range."""
    loads: Floats
    """For one round of each load, if nothing stops it."""


@lru_cache(maxsize=8192)
def exchange(attacker: Unit, defender: Unit, model: str) -> Exchange:
    state = face_to_face(model, attacker, defender)
    ship, target = state.ships.values()
    alike: dict[object, Floats] = {}
    guns = np.zeros((len(ship.design.mounts), CELLS[0], CELLS[2], 2))
    for row, (index, mount) in enumerate(ship.design.mounts.items()):
        key = mount.weapon, mount.type, mount.barrels
        if key not in alike:
            alike[key] = _by_range(state, ship, index, target, defender)
        guns[row] = alike[key]
    loads = [_one_round(state, ship, index, target, defender) for index in range(len(ship.design.loads))]
    return Exchange(guns, np.array(loads).reshape(-1, 2))


@lru_cache(maxsize=1024)
def arcs_of(design: Design) -> Floats:
    """For each mount, 1 for each of LIES that it bears on."""
    covered = [[Sight(0, arcs).bears(mount) for arcs in LIES] for mount in design.mounts.values()]
    return np.array(covered, dtype=np.float64).reshape(-1, len(LIES))


@lru_cache(maxsize=8192)
def per_hit(punch: Punch, defender: Unit, model: str) -> Floats:
    """The effect of a hit of each quality. None counts for more than the whole ship."""
    state = face_to_face(model, defender, defender)
    target, _ = state.ships.values()
    each = [
        (
            min(1, damage.harm(state, target, punch, quality)),
            sum(points * chance for points, chance in shield.point_chances(target, punch, quality)),
        )
        for quality in SUCCESSES
    ]
    return np.array(each, dtype=np.float64)


def _by_range(state: State, ship: Ship, index: int, target: Ship, defender: Unit) -> Floats:
    mount, table = ship.design.mounts[index], np.zeros((CELLS[0], CELLS[2], 2))
    if mount.weapon.punch is None:
        return table
    each_hit, score = per_hit(mount.weapon.punch, defender, state.terms.damage), gunner_of(ship, index).score

    def best_volley(steps: int) -> Floats:
        modes = chances_by_mode(ship.design, index, mount.barrels, ship.craft, score, steps)
        harm, points = max(tuple(chances.hits @ each_hit) for _, chances in modes)
        # What one mount does beyond beating its target is wasted.
        return np.array([tanh(harm), points])

    for reach in reversed(mount.weapon.ranges):
        steps = total(gun_modifiers(state, ship, index, target, Sight(reach, ())))
        table[:, : min(reach + 1, REACH)] = best_volley(steps)
        if mount.type.off_line_steps:
            table[0, 1 : min(reach + 1, REACH)] = best_volley(steps + mount.type.off_line_steps)
    return table


def _one_round(state: State, ship: Ship, index: int, target: Ship, defender: Unit) -> Floats:
    _, load = ship.design.loads[index]
    if load.boards or (load.propulsion.kind == "bomb" and not can_bomb(ship, target)):
        return np.zeros(2)
    salvo = replace(on_the_rail(state, Launch(ship.id, index, 1, target.id)), count=min(load.count, SALVO))
    if is_squadron_drop(state, salvo):
        salvo = replace(salvo, count=load.count * ship.craft)
    effect: Floats = salvo_chances(state, salvo).hits @ per_hit(load.punch, defender, state.terms.damage)
    return effect / salvo.count * (_OUTCLASSED_ARRIVE if is_outclassed(state, salvo) else 1)

"""A ship's weapons as they now stand, and what they would do to a target."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from tactical.ai.chance.exchange import arcs_of, exchange
from tactical.ai.firing_geometry import CELLS, Floats
from tactical.battle.face_to_face import Unit, face_to_face
from tactical.battle.power import Draw
from tactical.battle.ship import Health, Ship
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.condition import is_usable
from tactical.damage import DEFAULT_DAMAGE
from tactical.rules.fire.mounts import barrels_ready, dice_per_barrel, shots_left
from tactical.rules.fire.volleys import chances_by_mode
from tactical.rules.power import sharing
from tactical.ships.design import Design, Load

BANDS = ((0, 1), (2, 3), (4, 6), (7, 10), (11, 20))
"""The ranges that a fight may be held at, each from and to."""
STEADY = (*(f"guns at {near} to {far}" for near, far in BANDS), "guns all round", "volley", "magazine", "raw magazine")
STEADY += ("tachyon", "bombs")
"""The ways in which a ship can go on doing harm. A volley is the missiles of one round."""
_CLOSE = slice(1, 5)
_ROUNDS_OF_FIRE = 4
"""A gun with fewer shots than this counts for less."""
_MISSILE_STEPS = 4


class Arms(NamedTuple):
    unit: Unit
    steady: tuple[float, ...]
    """For each mount, the share of its fire that it can keep up."""
    ready: tuple[float, ...]
    """And the share that it can still fire this round."""
    rounds: tuple[int, ...]
    """What is left of each load, if its launcher works."""


@dataclass(frozen=True, slots=True)
class Fire:
    """Effects on one target."""

    steady: Floats
    """For each of STEADY."""
    by_cell: Floats
    """Of the guns: those that are ready and all that work; as they bear and with the best arc; and by cell."""


def arms_of(state: State, ship: Ship, beams: bool, special: bool, charged: bool) -> Arms:
    """`beams` and `special` are the fire steps that its side has to come, and `charged` is after the power phase."""
    design, steady, ready = ship.design, [], []
    powered = _share_powered(design, ship.health)
    for index, mount in design.mounts.items():
        shots, works = shots_left(ship, index), is_usable(ship, index)
        supply = 1 if shots is None else min(1, shots / mount.barrels / _ROUNDS_OF_FIRE)
        steady.append(powered * supply if works else 0)
        to_fire = special if Trait.SPECIAL_STEP in mount.weapon.traits else beams
        if not (works and to_fire and supply) or index in ship.this_round.fired:
            ready.append(0.0)
        else:
            ready.append(barrels_ready(state, ship, index) / mount.barrels if charged else powered)
    loads = zip(design.loads, ship.weapons.rounds_left, strict=True)
    rounds = tuple(left if is_usable(ship, launcher) else 0 for (launcher, _), left in loads)
    return Arms(Unit.of(ship), tuple(steady), tuple(ready), rounds)


@lru_cache(maxsize=4096)
def fire_on(arms: Arms, target: Unit, model: str) -> Fire:
    found, design = exchange(arms.unit, target, model), arms.unit.design
    bearing = np.array([arms.ready, arms.steady])[:, :, None] * arcs_of(design)
    guns = np.einsum("smq,mlre->slqre", bearing, found.guns)
    best_arc = guns.max(axis=2, keepdims=True)
    best_line = best_arc.mean(axis=1, keepdims=True)
    by_cell = np.stack([guns, np.broadcast_to(best_line, guns.shape)], axis=1)
    by_cell[:, :, 0, 0, 0] = guns[:, 1, :, 0].mean(axis=1)[:, None] / 2 + best_arc[:, 1, :, 0] / 2
    by_band = [best_line[1, 0, 0, near : far + 1].mean(axis=0) for near, far in BANDS]
    steady = np.vstack([*by_band, guns[1, :, :, _CLOSE].mean(axis=(0, 1, 2)), _ordnance(arms) @ found.loads])
    return Fire(steady, by_cell.reshape(2, 2, prod(CELLS), 2))


@lru_cache(maxsize=4096)
def volley_size(arms: Arms) -> float:
    """The missiles that it can send in a round."""
    return float(_ordnance(arms)[0].sum())


@lru_cache(maxsize=4096)
def flak(arms: Arms) -> float:
    """Roughly how many missiles its guns could shoot down in a round."""
    return float(np.dot(arms.steady, _flak_by_mount(arms.unit)))


@lru_cache(maxsize=1024)
def _flak_by_mount(unit: Unit) -> tuple[float, ...]:
    found = []
    for index, mount in unit.design.mounts.items():
        steps = mount.weapon.accuracy + _MISSILE_STEPS
        modes = chances_by_mode(unit.design, index, mount.barrels, unit.craft, unit.crew_score or 0, steps)
        hits = max((sum(chances.hits) for _, chances in modes), default=0) / dice_per_barrel(mount)
        found.append(hits if mount.weapon.punch and Trait.SPECIAL_STEP not in mount.weapon.traits else 0)
    return tuple(found)


@lru_cache(maxsize=4096)
def _ordnance(arms: Arms) -> Floats:
    """How many rounds of each load count towards each of the last five of STEADY."""
    design, counts = arms.unit.design, np.zeros((5, len(arms.rounds)))
    sent: dict[int, int] = {}
    for index, ((system, load), left) in enumerate(zip(design.loads, arms.rounds, strict=True)):
        launcher = design.systems[system].launcher
        assert launcher is not None
        rate = left if launcher.rate_of_fire == "all" else launcher.rate_of_fire - sent.get(system, 0)
        sent[system] = sent.get(system, 0) + min(left, rate)
        counts[:, index] = _counted_as(load, min(left, rate), min(left, _ROUNDS_OF_FIRE * max(1, rate)))
    return counts * arms.unit.craft


def _counted_as(load: Load, in_a_round: int, in_a_fight: int) -> tuple[float, ...]:
    each_round = in_a_fight / _ROUNDS_OF_FIRE
    if load.propulsion.kind == "bomb":
        return (0, 0, 0, 0, each_round)
    if load.propulsion.instant:
        return (0, 0, 0, each_round, 0)
    return (in_a_round, each_round, each_round, 0, 0) if load.flies else (0, 0, 0, 0, 0)


@lru_cache(maxsize=4096)
def _share_powered(design: Design, health: tuple[Health, ...]) -> float:
    """How much of a full charge the power phase gives its weapons in one round."""
    state = face_to_face(DEFAULT_DAMAGE, Unit(design), Unit(design))
    fresh, _ = state.ships.values()
    empty = replace(fresh, health=health).but(fresh.weapons._replace(cold=True))
    asked = sum(points for _, points in sharing.needs(state, empty)[Draw.WEAPONS])
    _, given = sharing.shared_out(state, empty)
    return given[Draw.WEAPONS] / asked if asked else float(sharing.output(empty) > 0)

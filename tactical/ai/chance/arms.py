"""A ship's weapons as they now stand, and what they would do to a target."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from tactical.ai.chance.exchange import arcs_of, exchange
from tactical.ai.firing_geometry import APART, CELLS, ENTERED, ENTERING, LIES, Floats
from tactical.battle.face_to_face import Unit, face_to_face
from tactical.battle.power import Draw
from tactical.battle.ship import Health, Ship
from tactical.catalog.traits import Trait
from tactical.condition import is_usable
from tactical.damage import DEFAULT_DAMAGE
from tactical.rules.fire.mounts import dice_per_barrel, shots_left
from tactical.rules.fire.volleys import chances_by_mode
from tactical.rules.power import sharing
from tactical.ships.design import Design, Load

BANDS = ((0, 1), (2, 3), (4, 6), (7, 10), (11, 20))
"""The ranges that a fight may be held at, each from and to."""
ORDNANCE = ("volley", "magazine", "raw magazine", "tachyon", "bombs", "all its missiles")
GUNS = (*(f"guns at {near} to {far}" for near, far in BANDS), "guns ahead", "guns all round", "blind side", "own hex")
"""With its best arc at each range; and close in, forward, on average, at worst, and on a ship that enters its hex."""
STEADY = GUNS + ORDNANCE
"""The ways in which a ship can go on doing harm. A volley is the missiles of one round. All but the raw magazine meet
the target's defenses."""
PLACES = prod(CELLS) + len(LIES)
"""Where a target can be: in a cell, or in one of LIES in the ship's own hex."""
_CLOSE = slice(1, 5)
_ROUNDS_OF_FIRE = 4
"""A gun with fewer shots than this counts for less."""
_MISSILE_STEPS = 4


@dataclass(frozen=True, slots=True, eq=False)
class Arms:
    """Like ones are the same object, which makes them quick to look up."""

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
    """The effects first, and then each of STEADY."""
    by_place: Floats
    """Of the guns that are ready, in each of PLACES, and then of all that work: as they bear, and at their best."""


NO_FIRE = Fire(np.zeros((2, len(STEADY))), np.zeros((2 * PLACES, 2, 2)))
_arms = lru_cache(maxsize=4096)(Arms)


class Stage(NamedTuple):
    """How far a side has got through the round."""

    beams: bool
    special: bool
    """Whether these fire steps are still to come."""
    charged: bool
    """The power phase is over."""


def arms_of(ship: Ship, stage: Stage) -> Arms:
    design, steady, ready = ship.design, [], []
    powered = _share_powered(design, ship.health)
    for index, mount in design.mounts.items():
        shots, works = shots_left(ship, index), is_usable(ship, index)
        supply = 1 if shots is None else min(1, shots / mount.barrels / _ROUNDS_OF_FIRE)
        steady.append(powered * supply if works else 0)
        to_fire = stage.special if Trait.SPECIAL_STEP in mount.weapon.traits else stage.beams
        if not (works and to_fire and supply) or index in ship.this_round.fired:
            ready.append(0.0)
        else:
            ready.append(sharing.barrels_charged(ship, index) / mount.barrels if stage.charged else powered)
    loads = zip(design.loads, ship.weapons.rounds_left, strict=True)
    rounds = tuple(left if is_usable(ship, launcher) else 0 for (launcher, _), left in loads)
    return _arms(Unit.of(ship), tuple(steady), tuple(ready), rounds)


@lru_cache(maxsize=4096)
def fire_on(arms: Arms, target: Unit, model: str) -> Fire:
    found, design = exchange(arms.unit, target, model), arms.unit.design
    bearing = np.array([arms.ready, arms.steady])[:, :, None] * arcs_of(design)
    by_lie = np.einsum("smq,mlre->slqre", bearing, found.guns)
    guns, own_hex = by_lie[:, :, APART], by_lie[:, 1, :, 0]
    best_arc = guns.max(axis=2).mean(axis=1)
    best_arc[:, 0] = own_hex[:, ENTERING].max(axis=1)
    entered = own_hex[:, ENTERED].min(axis=1)
    by_cell = np.stack([guns, np.broadcast_to(best_arc[:, None, None], guns.shape)], axis=-1).reshape(2, -1, 2, 2)
    by_cell[:, 0, :, 0] = (best_arc[:, 0] + entered) / 2
    same_hex = np.stack([own_hex, np.broadcast_to(best_arc[:, :1], own_hex.shape)], axis=-1)
    by_band = [best_arc[1, near : far + 1].mean(axis=0) for near, far in BANDS]
    close = guns[1, :, :, _CLOSE].mean(axis=2)
    around = [close[:, 0].mean(axis=0), close[0].mean(axis=0), close[0].min(axis=0), entered[1]]
    steady = np.vstack([*by_band, *around, _ordnance(arms) @ found.loads])
    return Fire(steady.T, np.concatenate([by_cell, same_hex], axis=1).reshape(-1, 2, 2))


def volley_size(arms: Arms) -> float:
    """The missiles that it can send in a round."""
    return float(_ordnance(arms)[0].sum())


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
    """How many rounds of each load count towards each of ORDNANCE."""
    design, counts = arms.unit.design, np.zeros((len(ORDNANCE), len(arms.rounds)))
    sent: dict[int, int] = {}
    for index, ((system, load), left) in enumerate(zip(design.loads, arms.rounds, strict=True)):
        launcher = design.systems[system].launcher
        assert launcher is not None
        rate = left if launcher.rate_of_fire == "all" else launcher.rate_of_fire - sent.get(system, 0)
        sent[system] = sent.get(system, 0) + min(left, rate)
        counts[:, index] = _counted_as(load, left, min(left, rate), min(left, _ROUNDS_OF_FIRE * max(1, rate)))
    return counts * arms.unit.craft


def _counted_as(load: Load, left: int, in_a_round: int, in_a_fight: int) -> tuple[float, ...]:
    each_round = in_a_fight / _ROUNDS_OF_FIRE
    if load.propulsion.kind == "bomb":
        return (0, 0, 0, 0, each_round, 0)
    if load.propulsion.instant:
        return (0, 0, 0, each_round, 0, left)
    return (in_a_round, each_round, each_round, 0, 0, left) if load.flies else (0,) * len(ORDNANCE)


@lru_cache(maxsize=4096)
def _share_powered(design: Design, health: tuple[Health, ...]) -> float:
    """How much of a full charge the power phase gives its weapons in one round."""
    state = face_to_face(DEFAULT_DAMAGE, Unit(design), Unit(design))
    fresh, _ = state.ships.values()
    empty = replace(fresh, health=health).but(fresh.weapons._replace(cold=True))
    asked = sum(points for _, points in sharing.needs(state, empty)[Draw.WEAPONS])
    _, given = sharing.shared_out(state, empty)
    return given[Draw.WEAPONS] / asked if asked else float(sharing.output(empty) > 0)

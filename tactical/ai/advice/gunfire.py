"""One ship's fire on another, for every way that the target can lie."""

import numpy as np

from tactical.ai.advice.harm import (
    HARM,
    HARM_SHIELDED,
    HARM_SQUARED,
    POINTS,
    POINTS_SQUARED,
    Fire,
    fire_of,
    fire_per_hit,
    no_fire,
)
from tactical.ai.captain.harm_by_range import Battery, battery_by_cell, bombs_for
from tactical.ai.firing_geometry import Floats
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.rules.defenses.decoys import chance_fooled
from tactical.rules.fire.expected_harm import HarmPerHit
from tactical.rules.ordnance.missiles import salvo_chances

_NO_LIMIT = 1e9
_USUAL_HITS = np.array([0.6, 0.3, 0.1])
"""The usual shares of Ordinary, Good and Amazing hits, which matter only for the size of a typical one."""


def battery_fire(view: State, ship: Ship, battery: Battery, target: Ship, moves_last: bool) -> Fire:
    """A column for each of CELLS."""
    punch = ship.design.mounts[battery.mount].weapon.punch
    assert punch is not None
    per_hit = fire_per_hit(view, target, punch)
    usual = per_hit @ _USUAL_HITS

    def summed(row: int) -> Floats:
        each = HarmPerHit(tuple(per_hit[row].tolist()), _NO_LIMIT)
        return battery_by_cell(view, ship, battery, target, each, moves_last)

    harm = summed(HARM)
    fire = no_fire(len(harm))
    if usual[HARM]:
        fire[HARM], fire[HARM_SQUARED] = harm, harm * usual[HARM_SQUARED] / usual[HARM]
    if per_hit[POINTS].any():
        fire[HARM_SHIELDED], fire[POINTS] = harm, summed(POINTS)
        fire[POINTS_SQUARED] = fire[POINTS] * usual[POINTS_SQUARED] / usual[POINTS]
    return fire * (1 - chance_fooled(view, ship, target) / 2)


def bomb_fire(view: State, ship: Ship, target: Ship) -> Fire:
    """From the target's own hex."""
    each = (
        fire_of(view, target, view.missiles_in(salvo).punch, salvo_chances(view, salvo))
        for salvo in bombs_for(view, ship, target)
    )
    return sum(each, no_fire())

"""What one ship's guns are worth against another, by arc and range, ready to read for many places at once."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tactical.ai.captain.worth import gain, harm, salvo_gain
from tactical.battle.orders import Launch
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.checks import total
from tactical.condition import crew_score
from tactical.hexes import QUADRANTS, ZERO_ARCS, Arc, Ints, length, on_hex_row, quadrant
from tactical.rules.flights import SALVO
from tactical.rules.gunnery import why_silent
from tactical.rules.launch import can_bomb, on_the_rail, racks_of
from tactical.rules.modifiers import gun_modifiers
from tactical.rules.mounts import barrels_ready
from tactical.rules.sight import Sight, arcs_facing
from tactical.rules.volleys import chances_of, mode_steps, squadron_chances, squadron_weapons

Floats = NDArray[np.float64]
_REACH = 25
"""No gun reaches this far."""


@dataclass(frozen=True, slots=True)
class Threat:
    by_arc: Floats
    """Indexed by whether the target is on a hex row, its quadrant, and its range. Range 0 is left empty."""
    entering: float
    """In the target's hex, having arrived after it."""
    entered: float
    """In the target's hex, having been there first."""

    def at(self, q: Ints, r: Ints, hexside: Ints | int) -> Floats:
        """For a target at each offset from the attacker."""
        if isinstance(hexside, int):
            arcs = quadrant(q, r, hexside)
        else:
            arcs = np.choose(hexside, [quadrant(q, r, side) for side in range(6)])
        return self.by_arc[on_hex_row(q, r), arcs, np.minimum(length(q, r), _REACH)]

    def at_best(self, distance: Ints) -> Floats:
        """If the attacker can still bring its best arc to bear."""
        best: Floats = self.by_arc.mean(axis=0).max(axis=0)
        return best[np.clip(distance, 1, _REACH)]


def threat(view: State, ship: Ship, target: Ship, shield_aside: bool = False) -> Threat:
    by_arc = np.zeros((2, len(QUADRANTS), _REACH + 1))
    in_own_hex: list[tuple[tuple[Arc, ...], float]] = []
    for index, mount in ship.design.mounts.items():
        if why_silent(ship, index) or not (mount.weapon.punch and barrels_ready(view, ship, index)):
            continue
        by_range = np.zeros((2, _REACH + 1))
        for reach in reversed(mount.weapon.ranges):
            by_range[:, 1 : reach + 1] = _best_mode(view, ship, index, target, Sight(reach, ()), shield_aside)
            if mount.type.off_line_steps:
                by_range[0, 1 : reach + 1] = _best_mode(
                    view, ship, index, target, Sight(reach, (), False), shield_aside
                )
        for arc in mount.quadrants:
            by_arc[:, QUADRANTS.index(arc)] += by_range
        in_own_hex.append((mount.arcs, float(by_range[1, 1])))

    def bearing(arcs: tuple[Arc, ...]) -> float:
        return sum(worth for covered, worth in in_own_hex if any(arc in covered for arc in arcs))

    entering, bombs = max(bearing(arcs_facing(arc)) for arc in QUADRANTS), _bombs(view, ship, target)
    return Threat(by_arc, entering + bombs, entered=min(bearing((half,)) for half in ZERO_ARCS) + bombs)


def _bombs(view: State, ship: Ship, target: Ship) -> float:
    racks = [rack for rack, load in racks_of(ship) if load.propulsion.kind == "bomb" and can_bomb(ship, target)]
    drops = (Launch(ship.id, rack.load, min(rack.left, SALVO), target.id) for rack in racks)
    return sum(salvo_gain(view, on_the_rail(view, drop)) for drop in drops)


def _best_mode(view: State, ship: Ship, index: int, target: Ship, seen: Sight, shield_aside: bool) -> float:
    mount = ship.design.mounts[index]
    assert mount.weapon.punch is not None
    steps = total(gun_modifiers(view, ship, index, target, seen))
    dice = [
        [
            tuple(steps + more for _, more in group)
            for group in mode_steps(mount, mode, barrels_ready(view, ship, index))
        ]
        for mode in mount.weapon.modes
    ]
    measure = harm if shield_aside else gain
    if ship.craft > 1:
        weapons = [squadron_weapons(ship.craft, mode, barrels_ready(view, ship, index)) for mode in mount.weapon.modes]
        each = (
            squadron_chances(crew_score(ship), groups[0], count) for groups, count in zip(dice, weapons, strict=True)
        )
        return max(measure(view, target, mount.weapon.punch, chances) for chances in each)
    return max(measure(view, target, mount.weapon.punch, chances_of(crew_score(ship), groups)) for groups in dice)

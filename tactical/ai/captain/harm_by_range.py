"""The harm that one ship's guns would do to another, by arc and range, ready to read for many places at once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from tactical.ai.captain.attack_value import salvo_harm
from tactical.ai.firing_geometry import CELLS, ENTERED, ENTERING, LIES, REACH, Floats
from tactical.battle.orders import Launch
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog.punch import Punch
from tactical.checks import total
from tactical.condition import is_usable
from tactical.hexes import QUADRANTS, Ints
from tactical.posts import gunner_of
from tactical.rules.fire.expected_harm import HarmPerHit
from tactical.rules.fire.gunnery import why_silent
from tactical.rules.fire.modifiers import gun_modifiers, range_band
from tactical.rules.fire.mounts import barrels_ready, shots_left
from tactical.rules.fire.volleys import Chances, chances_by_mode
from tactical.rules.flights import SALVO
from tactical.rules.ordnance.launch import can_bomb, on_the_rail, racks_of
from tactical.rules.sight import Sight
from tactical.ships.design import Design

_CLOSE_ACTION = slice(1, 9)


class Battery(NamedTuple):
    """A ship's like mounts, which fire together."""

    mount: int
    barrels: tuple[int, ...]
    """How many bear, for each way that a target can lie."""

    @property
    def in_own_hex(self) -> tuple[int, ...]:
        """How many bear on each half of the zero arc, where missiles arrive."""
        return self.barrels[ENTERED]


@dataclass(frozen=True)
class HarmByRange:
    by_cell: Floats
    """Indexed by whether it moved after its target, which matters in one hex, and then by a flat index into CELLS."""

    @cached_property
    def by_range(self) -> Floats:
        """With its best arc to bear."""
        best: Floats = np.add(*self.by_cell[1].reshape(CELLS)).max(axis=0) / 2
        best[0] = (self.by_cell[0, 0] + self.by_cell[1, 0]) / 2
        return best

    @property
    def as_it_stands(self) -> Floats:
        """From a ship that has already moved."""
        first: Floats = self.by_cell[0]
        return first

    def swinging(self, share: float) -> Floats:
        """From a ship that has yet to move, and may well bring its best arc to bear."""
        table: Floats = (1 - share) * self.by_cell[1].reshape(CELLS) + share * self.by_range
        table[0, 0, 0] = self.by_cell[1, 0]
        return table.ravel()

    @cached_property
    def most(self) -> float:
        return float(self.by_cell.max())

    @cached_property
    def reach(self) -> int:
        """The longest range at which it does any."""
        return int(np.flatnonzero(self.by_range).max(initial=0))

    def at_best(self, distance: Ints) -> Floats:
        return self.by_range[np.minimum(distance, REACH)]


def batteries(view: State, ship: Ship) -> list[Battery]:
    ready = tuple(0 if why_silent(ship, index) else barrels_ready(view, ship, index) for index in ship.design.mounts)
    return _batteries(ship.design, ready)


def working_batteries(ship: Ship) -> list[Battery]:
    """Whether or not they are ready now."""
    mounts = ship.design.mounts.items()
    working = (mount.barrels * (is_usable(ship, i) and shots_left(ship, i) != 0) for i, mount in mounts)
    return _batteries(ship.design, tuple(working))


@lru_cache(maxsize=1024)
def _batteries(design: Design, ready: tuple[int, ...]) -> list[Battery]:
    alike: dict[object, Battery] = {}
    for (index, mount), barrels in zip(design.mounts.items(), ready, strict=True):
        if barrels and mount.weapon.punch:
            key = mount.weapon, mount.type.off_line_steps
            first, so_far = alike.get(key, Battery(index, (0,) * len(LIES)))
            bearing = (barrels * Sight(0, arcs).bears(mount) for arcs in LIES)
            alike[key] = Battery(first, tuple(map(sum, zip(so_far, bearing, strict=True))))
    return list(alike.values())


def harm_by_range(
    view: State, ship: Ship, guns: list[Battery], target: Ship, per_hit: Callable[[Punch], HarmPerHit]
) -> HarmByRange:
    by_cell, close = np.zeros((2, prod(CELLS))), np.zeros(len(LIES))
    for battery in guns:
        each = _against(view, ship, battery, target, per_hit)
        by_cell += each.by_cell
        close += each.close
    bombs = min(1, sum(salvo_harm(view, salvo) for salvo in bombs_for(view, ship, target)))
    by_cell[:, 0] = close[ENTERED].min() + bombs, close[ENTERING].max() + bombs
    return HarmByRange(by_cell)


def battery_by_cell(
    view: State, ship: Ship, battery: Battery, target: Ship, per_hit: HarmPerHit, moves_last: bool
) -> Floats:
    each = _against(view, ship, battery, target, lambda _: per_hit)
    by_cell = each.by_cell.copy()
    by_cell[0] = each.close[ENTERING].max() if moves_last else each.close[ENTERED].min()
    return by_cell


def in_close_action(
    view: State, ship: Ship, battery: Battery, target: Ship, per_hit: Callable[[Punch], HarmPerHit]
) -> float:
    """Its mean over those ranges, with its best arc to bear."""
    off_row, on_row = _against(view, ship, battery, target, per_hit).by_cell.reshape(CELLS)[:, :, _CLOSE_ACTION]
    best = (on_row + off_row).max(axis=0)
    return float(best.sum()) / (2 * len(best))


class _BatteryHarm(NamedTuple):
    by_cell: Floats
    close: Floats
    """At short range, for each way that a target can lie."""


def _against(
    view: State, ship: Ship, battery: Battery, target: Ship, per_hit: Callable[[Punch], HarmPerHit]
) -> _BatteryHarm:
    punch = ship.design.mounts[battery.mount].weapon.punch
    assert punch is not None
    steps = total(gun_modifiers(view, ship, battery.mount, target, Sight(0, ())))
    return _battery_harm(ship.design, battery, ship.craft, gunner_of(ship, battery.mount).score, steps, per_hit(punch))


@lru_cache(maxsize=8192)
def _battery_harm(
    design: Design, battery: Battery, craft: int, score: int, steps: int, per_hit: HarmPerHit
) -> _BatteryHarm:
    odds = _battery_odds(design, battery, craft, score, steps)
    harms = np.array([0, *(max(map(per_hit.of, by_mode)) for by_mode in odds.chances)])
    return _BatteryHarm(harms[odds.by_cell], harms[odds.close])


class _BatteryOdds(NamedTuple):
    chances: list[list[Chances]]
    """Of each different volley that it can fire, by mode."""
    by_cell: Ints
    close: Ints
    """Which volley that is, counting from 1, with 0 for none."""


@lru_cache(maxsize=4096)
def _battery_odds(design: Design, battery: Battery, craft: int, score: int, steps: int) -> _BatteryOdds:
    mount = design.mounts[battery.mount]
    volleys: dict[tuple[int, int], int] = {}

    def at(steps: int) -> Ints:
        return np.array([each and volleys.setdefault((each, steps), len(volleys) + 1) for each in battery.barrels])

    table, close = np.zeros(CELLS, dtype=np.int64), at(steps)
    for reach in reversed(mount.weapon.ranges):
        ranges, band = slice(1, min(reach + 1, REACH)), steps + (range_band(mount.weapon, reach) or 0)
        table[:, :, ranges] = at(band)[: len(QUADRANTS), None]
        if mount.type.off_line_steps:
            table[0, :, ranges] = at(band + mount.type.off_line_steps)[: len(QUADRANTS), None]
    chances = [
        [each for _, each in chances_by_mode(design, battery.mount, barrels, craft, score, steps)]
        for barrels, steps in volleys
    ]
    return _BatteryOdds(chances, table.ravel(), close)


def bombs_for(view: State, ship: Ship, target: Ship) -> list[Salvo]:
    """What it could drop from the target's hex."""
    if not any(load.propulsion.kind == "bomb" for _, load in ship.design.loads) or not can_bomb(ship, target):
        return []
    racks = [rack for rack, load in racks_of(ship) if load.propulsion.kind == "bomb"]
    drops = (Launch(ship.id, rack.load, min(rack.left, rack.rate, SALVO), target.id) for rack in racks)
    return [on_the_rail(view, drop) for drop in drops]

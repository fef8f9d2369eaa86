"""How a target lies from a ship: the one arc test behind overlays, previews, bots and real shots."""

from functools import lru_cache
from typing import NamedTuple

from tactical.battle.setup import Chart, enemy_of
from tactical.battle.ship import Passing, Ship
from tactical.battle.state import HIGH_LOW, Salvo, State
from tactical.hexes import CENTRE, QUADRANTS, ZERO_ARCS, Arc, Heading, Hex, length, on_fixed_row
from tactical.rules.terrain import through_debris
from tactical.ships.design import Design, Mount

_HALVES_FACING = {Arc.PORT: (Arc.ZERO_PORT,), Arc.STARBOARD: (Arc.ZERO_STARBOARD,)}


class Sight(NamedTuple):
    range: int
    arcs: tuple[Arc, ...]
    """The ship's arcs that hold the target."""
    on_row: bool = True
    debris: bool = False

    def bears(self, mount: Mount) -> bool:
        arcs = self.arcs
        return arcs[0] in mount.arcs if len(arcs) == 1 else any(arc in mount.arcs for arc in arcs)


def sight(chart: Chart, ship: Ship, target: Ship | Salvo) -> Sight:
    here, there = ship.at, target.at
    debris = bool(chart.debris) and through_debris(chart, here, there)
    if here == there:
        return Sight(0, _arcs_in_own_hex(ship, target), debris=debris)
    return _sight_along(there.q - here.q, there.r - here.r, ship.heading, debris)


@lru_cache(maxsize=16384)
def _sight_along(q: int, r: int, heading: Heading, debris: bool) -> Sight:
    return Sight(length(q, r), (CENTRE.arc_to(Hex(q, r), heading),), bool(on_fixed_row(q, r, heading.hexside)), debris)


def aspect(target: Ship, attack_from: Hex) -> str:
    """The target's arc that an attack comes through."""
    return HIGH_LOW if attack_from == target.at else target.at.arc_to(attack_from, target.heading).value


def arcs_facing(facing: Arc) -> tuple[Arc, ...]:
    """A ship that enters an occupied hex brings one arc to bear, and the zero arc on that side."""
    return (facing, *_HALVES_FACING.get(facing, ZERO_ARCS))


def declare_passing(state: State, ship: Ship, at: Hex, half: Arc | None = None, facing: Arc | None = None) -> Passing:
    """What a ship declares on entering a hex. Left to itself, it shows its most guns to the enemy's fewest."""
    enemies = [other for other in state.fleet(enemy_of(ship.side)) if other.at == at]
    if enemies:
        half = half or min(ZERO_ARCS, key=lambda arc: sum(_weight(enemy.design, (arc,)) for enemy in enemies))
        facing = facing or max(QUADRANTS, key=lambda arc: _weight(ship.design, arcs_facing(arc)))
    return Passing(state.arrivals, half or Arc.ZERO_PORT, facing or Arc.FORWARD)


@lru_cache(maxsize=1024)
def _weight(design: Design, arcs: tuple[Arc, ...]) -> float:
    bearing = [mount for mount in design.mounts.values() if Sight(0, arcs).bears(mount)]
    return sum(mount.barrels * mount.weapon.hull for mount in bearing)


def _arcs_in_own_hex(ship: Ship, target: Ship | Salvo) -> tuple[Arc, ...]:
    if isinstance(target, Salvo):
        return ship.at.halves_to(target.came_from, ship.heading)
    if ship.motion.passing.arrival > target.motion.passing.arrival:
        return arcs_facing(ship.motion.passing.facing)
    return (target.motion.passing.half,)

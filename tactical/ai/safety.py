"""Keeping bots off planets and on the map. The cadet relies on this, so it is as fixed as the cadet is."""

from collections.abc import Iterable, Iterator

from tactical.battle.decisions import Helm
from tactical.battle.legs import trace
from tactical.battle.orders import Move
from tactical.battle.setup import Chart
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.rules.ordnance.mines import hostile_to


def safest_first(view: State, helm: Helm, moves: Iterable[Move], may_leave: bool = False) -> Iterator[Move]:
    """The safe moves in the order given, and then the others, least dangerous first."""
    ship = view.ships[helm.ship]
    braking = _braking(ship, helm)
    mined = [marker.at for marker in hostile_to(view, ship.side)]
    dangerous = []
    for move in moves:
        if danger := _danger(view.terms.chart, ship, move, braking, mined, may_leave):
            dangerous.append((danger, move.speed, move))
        else:
            yield move
    yield from (move for *_, move in sorted(dangerous, key=lambda each: each[:2]))


def is_safe(view: State, helm: Helm, move: Move) -> bool:
    """Debris and mines aside."""
    ship = view.ships[helm.ship]
    return _danger(view.terms.chart, ship, move, _braking(ship, helm), [], may_leave=False) <= 1


def _braking(ship: Ship, helm: Helm) -> int:
    return max(1, ship.speed - helm.slowest, helm.fastest - ship.speed)


def _danger(chart: Chart, ship: Ship, move: Move, braking: int, mined: list[Hex], may_leave: bool) -> int:
    """Worst is a planet or the map's edge in this move; then one within stopping distance; then debris or mines."""
    path, at, heading = trace(ship.at, ship.heading, move.legs)
    if not chart.impact_zones.isdisjoint(path):
        return 4
    if not (may_leave or chart.holds(at)):
        return 3
    # A whole round at this speed is allowed for, in case damage takes the helm.
    stopping = sum(range(move.speed, 0, -braking))
    if not (may_leave or chart.holds(at.ahead(heading, stopping))):
        return 2
    if chart.impact_zones and any(at.ahead(heading, hexes) in chart.impact_zones for hexes in range(stopping + 1)):
        return 2
    return int(not chart.debris.isdisjoint(path) or any(place in path for place in mined))

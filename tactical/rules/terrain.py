"""What terrain does to fire and to movement."""

from collections.abc import Sequence

from tactical.battle.setup import Chart
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo
from tactical.hexes import Hex, between

DEBRIS_STEPS = 2
SAFE_LANDING_SPEED = 1
ON_AN_ASTEROID_STEPS = 2
_SURFACE_REACH = 3


def is_blocked(chart: Chart, start: Hex, end: Hex) -> bool:
    """Ruling: a line along a hex edge is blocked only if both hexes block, so sight is always mutual."""
    return _crosses(chart.cover, start, end)


def is_eclipsed(chart: Chart, start: Hex, end: Hex) -> bool:
    """Sensors see past an asteroid, but not through a planet."""
    return _crosses(chart.planet_depths, start, end)


def through_debris(chart: Chart, start: Hex, end: Hex) -> bool:
    return end in chart.debris or _crosses(chart.debris, start, end)


def impact(chart: Chart, path: Sequence[Hex], speed: int) -> int | None:
    """How many hexes along a path something crashes into a planet, if it does."""
    if speed <= SAFE_LANDING_SPEED or not chart.impact_zones:
        return None
    return next((hexes for hexes, place in enumerate(path, 1) if place in chart.impact_zones), None)


def enters_debris(chart: Chart, path: Sequence[Hex]) -> bool:
    return not chart.debris.isdisjoint(path)


def _crosses(hexes: frozenset[Hex], start: Hex, end: Hex) -> bool:
    return bool(hexes) and any(left in hexes and right in hexes for left, right in between(start, end))


def why_no_line_of_fire(chart: Chart, ship: Ship, target: Ship | Salvo, vacuum_only: bool = False) -> str | None:
    """Ruling: a ship on a planet's surface is not screened by that planet, but reaches only three hexes beyond it."""
    pairs = [(one, other) for one, other in ((ship, target), (target, ship)) if isinstance(one, Ship) and one.landed]
    grounded = [(planet, other) for one, other in pairs if (planet := chart.planet_near(one.at))]
    if not grounded:
        return "behind cover" if is_blocked(chart, ship.at, target.at) else None
    if any(planet.at.range_to(other.at) > planet.radius + _SURFACE_REACH for planet, other in grounded):
        return "too far from the planet"
    return "stopped by air" if vacuum_only and any(planet.air for planet, _ in grounded) else None

"""What terrain does to fire and to movement."""

from collections.abc import Sequence
from functools import lru_cache

from tactical.battle.setup import Chart, Terrain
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
    """Sensors see past an asteroid, but not through a planet. Ruling: it hides nothing that is on it or over it."""
    beneath = [planet for place in (start, end) if place in chart.planets and (planet := chart.planet_near(place))]
    return _crosses(_without(chart.planet_depths, *beneath) if beneath else chart.planet_depths, start, end)


def through_debris(chart: Chart, start: Hex, end: Hex) -> bool:
    return end in chart.debris or _crosses(chart.debris, start, end)


def impact(chart: Chart, path: Sequence[Hex], speed: int) -> int | None:
    """How many hexes along a path something crashes into a planet, if it does."""
    if speed <= SAFE_LANDING_SPEED or not chart.impact_zones:
        return None
    return next((hexes for hexes, place in enumerate(path, 1) if place in chart.impact_zones), None)


def enters_debris(chart: Chart, path: Sequence[Hex]) -> bool:
    return not chart.debris.isdisjoint(path)


def is_out_of_reach(chart: Chart, ship: Ship, target: Ship | Salvo) -> bool:
    """A ship on a planet trades fire only with what is within three hexes of that planet."""
    planets = _landed_on(chart, ship, target)
    return bool(planets) and any(
        planet.at.range_to(end.at) > planet.radius + _SURFACE_REACH for planet in planets for end in (ship, target)
    )


def why_no_line_of_fire(chart: Chart, ship: Ship, target: Ship | Salvo, vacuum_only: bool = False) -> str | None:
    """Ruling: a ship on a planet's surface is not screened by that planet."""
    planets = _landed_on(chart, ship, target)
    if planets and is_out_of_reach(chart, ship, target):
        return "too far from the planet"
    if _crosses(_without(chart.cover, *planets) if planets else chart.cover, ship.at, target.at):
        return "behind cover"
    return "stopped by air" if vacuum_only and any(planet.air for planet in planets) else None


def _landed_on(chart: Chart, ship: Ship, target: Ship | Salvo) -> list[Terrain]:
    if not (ship.berth.landed or (isinstance(target, Ship) and target.berth.landed)):
        return []
    landed = [end for end in (ship, target) if isinstance(end, Ship) and end.berth.landed]
    return [planet for end in landed if (planet := chart.planet_near(end.at))]


@lru_cache(maxsize=64)
def _without(hexes: frozenset[Hex], *planets: Terrain) -> frozenset[Hex]:
    return hexes.difference(*(planet.at.within(planet.radius) for planet in planets))


def _crosses(hexes: frozenset[Hex], start: Hex, end: Hex) -> bool:
    return bool(hexes) and any(left in hexes and right in hexes for left, right in between(start, end))

"""Places on the map in words, by landmarks and the points of the compass."""

from math import atan2, degrees, sqrt

from tactical.battle.setup import Chart, Terrain
from tactical.battle.state import State
from tactical.hexes import CENTRE, Heading, Hex
from tactical.report.naming import called
from tactical.report.wording import counted

_POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_HEADINGS = dict(zip(Heading, (point for point in _POINTS if point not in ("east", "west")), strict=True))
_IN_SIGHT = 4
"""A landmark serves for places within this many hexes of it."""


def heading_name(heading: Heading) -> str:
    return _HEADINGS[heading]


def bearing(start: Hex, end: Hex) -> str:
    """The nearest of eight points of the compass."""
    q, r = end.q - start.q, end.r - start.r
    east, north = 1.5 * q, -sqrt(3) * (r + q / 2)
    return _POINTS[round(degrees(atan2(east, north)) / 45) % len(_POINTS)]


def landmark_at(chart: Chart, at: Hex) -> str | None:
    """The name of a place that has one: `the centre`, or terrain that its kind or its bearing tells from the rest."""
    if at == CENTRE:
        return "the centre"
    return next((_landmark(chart, each) for each in chart.terrain if each.at == at), None)


def place_name(chart: Chart, at: Hex) -> str:
    """Such as `the north asteroid`, or `a point 3 hexes east of the planet`."""
    if name := landmark_at(chart, at):
        return name
    for each in sorted(chart.terrain, key=lambda each: at.range_to(each.at)):
        if at.range_to(each.at) <= each.radius + _IN_SIGHT and (name := _landmark(chart, each)):
            return f"a point {_from(each.at, at, name)}"
    return f"a point {_from(CENTRE, at, 'the centre')}"


def by_nearest_ship(state: State, at: Hex) -> str:
    """Such as `2 hexes north of Resolute`."""
    ship = min(state.in_action(), key=lambda ship: at.range_to(ship.at), default=None)
    if ship is None:
        return f"at {place_name(state.terms.chart, at)}"
    return from_ship(state, ship.id, at)


def from_ship(state: State, ship: str, at: Hex) -> str:
    name, start = called(state, ship).text, state.ships[ship].at
    return f"in the hex of {name}" if start == at else _from(start, at, name)


def _from(start: Hex, at: Hex, name: str) -> str:
    return f"{counted(start.range_to(at), 'hex', 'hexes')} {bearing(start, at)} of {name}"


def _landmark(chart: Chart, terrain: Terrain) -> str | None:
    alike = [each for each in chart.terrain if each.type == terrain.type]
    if len(alike) == 1:
        return f"the {terrain.type}"
    ways = ["central" if each.at == CENTRE else bearing(CENTRE, each.at) for each in alike]
    way = ways[alike.index(terrain)]
    return f"the {way} {terrain.type}" if ways.count(way) == 1 else None

"""Debris and mines as a price to pay. Other ships avoid them, but an objective may lie on the far side."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.move_ends import MoveEnds
from tactical.ai.firing_geometry import Floats
from tactical.battle.legs import Legs, trace
from tactical.battle.setup import Chart
from tactical.battle.ship import Ship
from tactical.battle.state import Marker, State
from tactical.hexes import CENTRE, Heading, Hex
from tactical.rules.movement.debris import harm_of_entering
from tactical.rules.ordnance.mines import hostile_to

_HITS_PER_MARKER = 0.2
"""Twice that, if it is known to be no dummy."""


def tolls(appraisal: Appraisal, ship: Ship, ends: MoveEnds) -> Floats:
    """The harm to expect on the way to each end, weighed by the ship's importance."""
    view, chart = appraisal.view, appraisal.view.terms.chart
    reach = max(points for points, _ in ends.plots)
    debris = {_offset(ship, place) for place in chart.debris if ship.at.range_to(place) <= reach}
    markers = [
        (_offset(ship, marker.at), _harm_of_marker(appraisal, ship, marker))
        for marker in hostile_to(view, ship.side)
        if ship.at.range_to(marker.at) <= reach
    ]
    harms = np.zeros(len(ends.plots))
    if markers or debris:
        speeds = ends.poses.speed.tolist()
        in_debris = {speed: harm_of_entering(view, ship, speed) for speed in set(speeds)}
        for index, (_, legs) in enumerate(ends.plots):
            path = _path_from_centre(ship.heading, legs)
            harms[index] = sum(harm for at, harm in markers if at in path)
            if not debris.isdisjoint(path):
                harms[index] += in_debris[speeds[index]]
    return harms * appraisal.importance(ship.id)


def _harm_of_marker(appraisal: Appraisal, ship: Ship, marker: Marker) -> float:
    hits = 2 * _HITS_PER_MARKER if marker.known else _HITS_PER_MARKER
    return hits * appraisal.hit_on(ship, appraisal.view.missiles_in(marker).punch).each[1]


def _offset(ship: Ship, place: Hex) -> Hex:
    return Hex(place.q - ship.at.q, place.r - ship.at.r)


@lru_cache(maxsize=16384)
def _path_from_centre(heading: Heading, legs: Legs) -> tuple[Hex, ...]:
    return trace(CENTRE, heading, legs).path


def without_hazards(view: State) -> State:
    return replace(view, terms=replace(view.terms, chart=_without_debris(view.terms.chart)), markers={})


@lru_cache(maxsize=8)
def _without_debris(chart: Chart) -> Chart:
    return replace(chart, terrain=tuple(each for each in chart.terrain if each.type != "debris"))

"""Places that a ship wants to be for some reason other than a good shot."""

from dataclasses import dataclass, replace

import numpy as np

from tactical.ai.captain.specials import can_take
from tactical.ai.captain.threat import Floats
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import CENTRE, Hex, Ints, length
from tactical.rules import boarding, carriers, objectives

_BOARDING_REACH = 10


@dataclass(frozen=True, slots=True)
class Errand:
    reason: str
    goal: Hex
    radius: int = 0
    match: Ship | None = None
    """A ship whose course it should match, as that will stand after moving."""
    leaves_map: bool = False

    def scores(self, q: Ints, r: Ints, hexside: Ints, speed: Ints, ahead: tuple[Ints, Ints]) -> Floats:
        """`ahead` is a hex in the direction of each heading, which rewards pointing the right way."""
        gap = np.maximum(length(self.goal.q - q, self.goal.r - r) - self.radius, 0)
        pointing = np.maximum(length(self.goal.q - ahead[0], self.goal.r - ahead[1]) - self.radius, 0) - gap
        scores: Floats = -0.4 * gap - 0.2 * pointing * (gap > 0)
        if self.match:
            matched = (gap == 0) & (hexside == self.match.heading.hexside) & (speed == self.match.speed)
            scores += 3 * matched - 0.15 * np.maximum(abs(speed - self.match.speed) - gap, 0)
        elif not self.leaves_map:
            scores -= 0.2 * np.maximum(speed - gap - self.radius, 0)
        return scores


def after_moving(ship: Ship) -> Ship:
    return ship if ship.moved else replace(ship, at=ship.at.ahead(ship.heading, ship.speed))


def errand_of(view: State, ship: Ship) -> Errand | None:
    if way_out := objectives.way_out(view, ship):
        edge = way_out.edge or (ship.heading if ship.at == CENTRE else CENTRE.heading_to(ship.at))
        return Errand("make for the edge", CENTRE.ahead(edge, view.terms.chart.radius + 8), leaves_map=True)
    if ship.design.loads and not any(ship.rounds_left):
        homes = [
            each
            for each in view.fleet(ship.side)
            if each.id != ship.id and carriers.room(view, each) >= ship.design.hull.hull_points
        ]
        if homes:
            return _alongside("rearm on", ship, homes)
    if ship.troops:
        enemies = (enemy for enemy in view.fleet(enemy_of(ship.side)) if ship.at.range_to(enemy.at) <= _BOARDING_REACH)
        if prizes := [enemy for enemy in enemies if boarding.lies_open(view, enemy) and can_take(ship, enemy)]:
            return _alongside("board", ship, prizes)
    for each in view.terms.objectives:
        if each.type == "hold" and objectives.can_hold(ship):
            return Errand("hold the ground" if each.side == ship.side else "deny the ground", each.at, each.radius)
    return None


def _alongside(reason: str, ship: Ship, others: list[Ship]) -> Errand:
    nearest = after_moving(min(others, key=lambda other: ship.at.range_to(other.at)))
    return Errand(f"{reason} {nearest.id}", nearest.at, match=nearest)

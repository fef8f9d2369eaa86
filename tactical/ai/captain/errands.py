"""Places that a ship wants to be for some reason other than a good shot."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.field import Floats, Poses
from tactical.ai.captain.specials import can_take, is_wanted_whole
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship, Status
from tactical.battle.state import State
from tactical.hexes import CENTRE, Hex, Ints
from tactical.rules import boarding, carriers, objectives

_BOARDING_REACH = 10
_STAND_OFF = 12
_ESCORT_RANGE = 4
_HOPELESS = 0.06
"""A side this much weaker than its enemy cannot win."""


class Pose(NamedTuple):
    q: int
    r: int
    hexside: int
    speed: int


@dataclass(frozen=True, slots=True)
class Errand:
    reason: str
    goal: Hex
    radius: int = 0
    match: Pose | None = None
    """A course to match on arrival."""
    leaves_map: bool = False
    away: bool = False
    """It wants to be outside the radius."""
    urge: float = 1

    def scores(self, here: Poses) -> Floats:
        gap, nose = (self._gap(each) for each in (here, here.ahead(1)))
        scores = -0.4 * gap - 0.2 * (nose - gap) * (gap > 0)
        if self.match:
            matched = (gap == 0) & (here.hexside == self.match.hexside) & (here.speed == self.match.speed)
            scores += 3 * matched - 0.15 * np.maximum(abs(here.speed - self.match.speed) - gap, 0)
        elif self.away:
            scores -= 0.1 * np.maximum(here.speed - 3, 0)
        elif not self.leaves_map:
            scores -= 0.2 * np.maximum(here.speed - gap - self.radius, 0)
        return np.asarray(scores * self.urge)

    def _gap(self, here: Poses) -> Ints:
        beyond = here.range_to(self.goal) - self.radius
        return np.maximum(-beyond if self.away else beyond, 0)


def after_moving(ship: Ship) -> Pose:
    """If it holds course."""
    return Pose(*ship.at.ahead(ship.heading, ship.speed * (not ship.moved)), ship.heading.hexside, ship.speed)


def where_to_meet(ship: Ship, runner: Ship) -> Hex:
    """Ahead of a ship that holds its course, and the further ahead the longer it will take to get there."""
    rounds = min(4, ship.at.range_to(runner.at) / max(6, ship.speed + 2))
    return runner.at.ahead(runner.heading, round(runner.speed * (rounds + (not runner.moved))))


def errand_of(appraisal: Appraisal, ship: Ship) -> Errand | None:
    view = appraisal.view
    return (
        _leave(view, ship)
        or withdraw_if_beaten(appraisal, ship, _HOPELESS)
        or _rearm(appraisal, ship)
        or _board(appraisal, ship)
        or _hold(view, ship)
        or _stand_off(appraisal, ship)
        or _escort(appraisal, ship)
    )


def make_for_the_edge(view: State, ship: Ship, reason: str) -> Errand:
    way_out = objectives.way_out(view, ship)
    edge = (way_out and way_out.edge) or (ship.heading if ship.at == CENTRE else CENTRE.heading_to(ship.at))
    return Errand(reason, CENTRE.ahead(edge, view.terms.chart.radius + 8), leaves_map=True)


def _leave(view: State, ship: Ship) -> Errand | None:
    return make_for_the_edge(view, ship, "make for the edge") if objectives.way_out(view, ship) else None


def withdraw_if_beaten(appraisal: Appraisal, ship: Ship, odds: float) -> Errand | None:
    """Never while there is an objective to try for, or help on its way."""
    view = appraisal.view
    hope = any(each.side == ship.side for each in view.terms.objectives) or any(
        each.side == ship.side and each.status is Status.DUE for each in view.ships.values()
    )
    beaten = appraisal.strength[ship.side] < odds * appraisal.strength[enemy_of(ship.side)]
    return make_for_the_edge(view, ship, "withdraw") if beaten and not hope and view.first_shot_in else None


def _rearm(appraisal: Appraisal, ship: Ship) -> Errand | None:
    if not ship.design.loads or any(ship.rounds_left):
        return None
    friends = (each for each in appraisal.fleets[ship.side] if each.id != ship.id)
    homes = [each for each in friends if carriers.room(appraisal.view, each) >= ship.design.hull.hull_points]
    return alongside("rearm on", ship, homes) if homes else None


def _board(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """A ship that lies open, or will once we are on it: one in our tractor beams or on our cables."""
    if not ship.troops:
        return None
    view = appraisal.view
    held = [lock.target for lock in view.locks if lock.ship == ship.id]
    held += [cable.target for cable in view.cables if cable.ship == ship.id]
    prizes = [
        enemy
        for enemy in appraisal.fleets[enemy_of(ship.side)]
        if ship.at.range_to(enemy.at) <= _BOARDING_REACH and (enemy.id in held or boarding.lies_open(view, enemy))
        if can_take(ship, enemy)
    ]
    if prizes:
        return alongside("board", ship, prizes)
    wanted = [enemy for enemy in appraisal.fleets[enemy_of(ship.side)] if is_wanted_whole(view, enemy)]
    if wanted and any(mount.is_tractor for mount in ship.design.mounts.values()):
        goal = where_to_meet(ship, min(wanted, key=lambda enemy: ship.at.range_to(enemy.at)))
        return Errand("run down the prize", goal, 1)
    return None


def _hold(view: State, ship: Ship) -> Errand | None:
    for each in view.terms.objectives:
        if each.type == "hold" and objectives.can_hold(ship):
            reason = "hold the ground" if each.side == ship.side else "deny the ground"
            return Errand(reason, each.at, each.radius, urge=0.5)
    return None


def _stand_off(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """For a ship with nothing to fight with, or one whose loss is the battle's while others can fight for it."""
    enemies = appraisal.fleets[enemy_of(ship.side)]
    others = appraisal.strength[ship.side] - appraisal.worth[ship.id]
    precious = ship.id in appraisal.prizes and others > appraisal.worth[ship.id]
    if not enemies or not (precious or not (appraisal.might[ship.id] or ship.design.mounts)):
        return None
    nearest = min(enemies, key=lambda enemy: ship.at.range_to(enemy.at))
    return Errand("keep away", Hex(*after_moving(nearest)[:2]), _STAND_OFF, away=True, urge=0.1)


def _escort(appraisal: Appraisal, ship: Ship) -> Errand | None:
    """Stay by those who must get away, until an enemy is near enough to fight."""
    view = appraisal.view
    charges = [each for each in appraisal.fleets[ship.side] if objectives.way_out(view, each)]
    if not charges:
        return None
    enemies = appraisal.fleets[enemy_of(ship.side)]
    if any(each.at.range_to(enemy.at) <= _STAND_OFF + enemy.speed for each in charges for enemy in enemies):
        return None
    nearest = min(charges, key=lambda each: ship.at.range_to(each.at))
    return Errand(f"escort {nearest.id}", nearest.at.ahead(nearest.heading, nearest.speed + 2), _ESCORT_RANGE, urge=0.3)


def alongside(reason: str, ship: Ship, others: list[Ship]) -> Errand:
    nearest = min(others, key=lambda other: ship.at.range_to(other.at))
    pose = after_moving(nearest)
    return Errand(f"{reason} {nearest.id}", Hex(pose.q, pose.r), match=pose)

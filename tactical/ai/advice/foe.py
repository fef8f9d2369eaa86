"""One enemy, as it bears on one of our ships: the fire each way, where it may yet move, and whom else it may shoot."""

from functools import cached_property
from math import prod

import numpy as np

from tactical.ai.advice.gunfire import battery_fire, bomb_fire
from tactical.ai.advice.harm import HARM, POINTS, Fire, no_fire
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import after_moving
from tactical.ai.captain.evasion import jink_odds, with_jink_of
from tactical.ai.captain.harm_by_range import batteries, battery_by_cell
from tactical.ai.captain.move_ends import move_ends_of
from tactical.ai.firing_geometry import CELLS, Floats, Poses, bearings
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.checks import Quality
from tactical.hexes import CENTRE, Ints
from tactical.rules.movement.helm import helm_of
from tactical.rules.sensors.tracking import is_tracked

_PLACES = 48
"""The ends of an enemy's move that are weighed."""
_CAUTION = 0.5
"""What an enemy is taken to make of harm taken, beside harm dealt."""
_ENEMY_JINKS = 0.7
"""The chance that an enemy which may jink, and is under our guns, will."""


class Foe:
    def __init__(self, appraisal: Appraisal, ours: Ship, ship: Ship) -> None:
        self.appraisal, self.view, self.ours, self.ship = appraisal, appraisal.view, ours, ship
        self.has_moved = ship.this_round.moved
        later = ours.motion.passing.arrival > ship.motion.passing.arrival
        self._we_move_last = self.has_moved and (later or not ours.this_round.moved)

    def is_near(self, here: Poses) -> bool:
        """Whether a shot could pass between it and any of these poses."""
        run = 0 if self.has_moved else helm_of(self.view, self.ship).fastest
        return bool(here.range_to(self.ship.at).min() <= run + max(_reach(self.ship), _reach(self.ours)))

    @cached_property
    def places(self) -> Poses:
        """Where it may be when the guns fire: first if it holds course, then an even sample of its other moves."""
        held = Poses(*np.array([after_moving(self.ship)]).T)
        if self.has_moved:
            return held
        chart = self.view.terms.chart
        ends = move_ends_of(self.ship, helm_of(self.view, self.ship)).poses
        ends = ends[ends.range_to(CENTRE) <= chart.radius]
        ends = ends[np.unique(np.linspace(0, len(ends) - 1, min(len(ends), _PLACES)).astype(int))]
        return Poses(*(np.append(getattr(held, name), getattr(ends, name)) for name in Poses.__slots__))

    def replies(self, here: Poses, wanted: int) -> tuple[Ints, Floats, Ints, Floats]:
        """For each of our poses, its best few places. For each of those: our cell on it, and what debris leaves of
        our fire; its cell on us, and the share of its fire that we draw."""
        lie = bearings(self.view.terms.chart, here, self.places)
        clear = np.ones(lie.ours.shape) if lie.clear is None else lie.clear
        on_us = self._lure(self.ours)[lie.theirs] * clear
        on_friends, from_friends = self._friends
        rivals = on_friends.sum(axis=0)
        drawn = clear * np.divide(on_us, on_us + rivals, out=np.ones_like(on_us), where=rivals > 0)
        feared = self.appraisal.weighted_harm(self.ours, self.ship).as_it_stands[lie.ours] * clear + from_friends
        appeal = np.maximum(on_us, on_friends.max(axis=0, initial=0)) - _CAUTION * feared
        best = np.argsort(-appeal.round(9), axis=1, kind="stable")[:, :wanted]
        rows = np.arange(len(here))[:, None]
        return lie.ours[rows, best], clear[rows, best], lie.theirs[rows, best], drawn[rows, best]

    def _lure(self, target: Ship) -> Floats:
        found: Floats = self.appraisal.weighted_harm(self.ship, target).by_cell[int(not self.has_moved)]
        return found

    @cached_property
    def _friends(self) -> tuple[Floats, Floats]:
        """From each of its places: its fire on each of our other ships, and all theirs on it. They hold course."""
        friends, poses = [], []
        for friend in self.appraisal.fleets[self.ours.side]:
            pose = after_moving(friend)
            if friend.id != self.ours.id and self.places.range_to(pose.at).min() <= _reach(self.ship):
                friends.append(friend)
                poses.append(pose)
        if not friends:
            return np.zeros((0, len(self.places))), np.zeros(len(self.places))
        lie = bearings(self.view.terms.chart, Poses(*np.array(poses).T), self.places)
        on_them = np.array([self._lure(friend)[cells] for friend, cells in zip(friends, lie.theirs, strict=True)])
        if self.has_moved:
            return on_them, np.zeros(1)
        each = zip(friends, lie.ours, strict=True)
        from_them = [self.appraisal.weighted_harm(friend, self.ship).as_it_stands[cells] for friend, cells in each]
        return on_them, np.mean(from_them, axis=0)

    @cached_property
    def our_batteries(self) -> list[tuple[Fire, Floats]]:
        """Each one's fire by cell, and what that is worth on the scale of `Appraisal.weighted_harm`."""
        view, found = self.view, []
        tracked = is_tracked(view, self.ours.side, self.ship.id)
        for battery in batteries(view, self.ours):
            punch = self.ours.design.mounts[battery.mount].weapon.punch
            assert punch is not None
            per_hit = self.appraisal.hit_on(self.ship, punch)
            worth = battery_by_cell(view, self.ours, battery, self.ship, per_hit, self._we_move_last)
            fire = battery_fire(view, self.ours, battery, self.ship, self._we_move_last)
            found.append((tracked * fire, tracked * worth * self.appraisal.importance(self.ship.id)))
        return found

    @cached_property
    def our_bombs(self) -> Fire:
        return bomb_fire(self.view, self.ours, self.ship)

    @cached_property
    def their_fire(self) -> Fire:
        return _all_fire(self.view, self.ship, self.ours, not self._we_move_last)

    @cached_property
    def left_by_our_jink(self) -> Floats:
        """The share of its fire that each grade of jink leaves."""
        return _left_by_jinks(self.view, self.ship, self.ours)

    @cached_property
    def left_by_its_jink(self) -> tuple[float, float]:
        """The share of our fire that is left if it jinks, and what to expect, as it may not."""
        ship = self.ship
        if self.has_moved or not helm_of(self.view, ship).may_jink:
            return 1, 1
        left = float(jink_odds(self.view, ship, ship.speed + 1) @ _left_by_jinks(self.view, self.ours, ship))
        return left, 1 - _ENEMY_JINKS * (1 - left)


def _reach(ship: Ship) -> int:
    return max((mount.weapon.ranges[-1] for mount in ship.design.mounts.values()), default=0)


def _all_fire(view: State, ship: Ship, target: Ship, moves_last: bool) -> Fire:
    fire = no_fire(prod(CELLS))
    for battery in batteries(view, ship):
        fire += battery_fire(view, ship, battery, target, moves_last)
    fire[:, 0] += bomb_fire(view, ship, target)
    return fire


def _left_by_jinks(view: State, ship: Ship, target: Ship) -> Floats:
    each = [with_jink_of(target, quality.rank) for quality in Quality]
    sums = np.array([_all_fire(view, ship, jinking, True).sum(axis=1) for jinking in each])
    weights = sums[:, HARM] if sums[0, HARM] else sums[:, POINTS]
    return np.asarray((weights + 1e-12) / (weights[0] + 1e-12))

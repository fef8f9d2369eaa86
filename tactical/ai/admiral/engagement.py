"""Who faces whom in this move, and the fire between each pair from everywhere that either may end it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from tactical.ai.admiral.jinks import Jinks
from tactical.ai.admiral.replies import Fire
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.caution import own_caution
from tactical.ai.captain.errands import after_moving
from tactical.ai.captain.move_ends import move_ends_of
from tactical.ai.firing_geometry import Floats, Poses, bearings
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.hexes import Ints
from tactical.rules.movement.helm import helm_of
from tactical.rules.terrain import DEBRIS_STEPS

_ENEMIES_WEIGHED, _FRIENDS_WEIGHED = 5, 4
_MOVES_TRIED, _REPLIES_KEPT = 200, 60
_CONTACT = 32
"""Further apart than this, there is nothing to weigh."""
WILL_JINK = 0.9
"""The chance that an enemy which may yet jink does so."""
_WARY = 0.5
"""What our fire counts for in an enemy's choice, beside its own."""


def in_contact(appraisal: Appraisal, ship: Ship) -> list[Ship]:
    near = appraisal.view.enemies_of(ship)[:_ENEMIES_WEIGHED]
    return [each for each in near if ship.at.range_to(each.at) <= _CONTACT]


class _Fires(NamedTuple):
    deal: Floats
    take: Floats
    take_jinking: Floats


class Engagement:
    def __init__(self, appraisal: Appraisal, ends: dict[str, Poses]) -> None:
        """`ends` are where each ship that is moving now may go. The others are taken to hold their course."""
        self.appraisal, self.jinks, self._ends = appraisal, Jinks(appraisal), ends
        self._friends: dict[str, list[Ship]] = {}
        self._enemies: dict[str, Poses] = {}
        self._fires: dict[tuple[str, str], _Fires] = {}

    def friends_of(self, ship: Ship) -> list[Ship]:
        if ship.id not in self._friends:
            others = [each for each in self.appraisal.fleets[ship.side] if each.id != ship.id]
            self._friends[ship.id] = sorted(others, key=lambda each: ship.at.range_to(each.at))[:_FRIENDS_WEIGHED]
        return self._friends[ship.id]

    def ends_of(self, ship: Ship) -> Poses:
        return self._ends[ship.id] if ship.id in self._ends else Poses(*np.array([after_moving(ship)]).T)

    def fire(self, ship: Ship, enemy: Ship, jinking: bool = False) -> Fire:
        """`jinking` is whether our ship does so, if it still may."""
        poses = self._poses_of(enemy)
        if (ship.id, enemy.id) not in self._fires:
            self._fires[ship.id, enemy.id] = self._between(ship, enemy, poses)
        deal, take, take_jinking = self._fires[ship.id, enemy.id]
        return Fire(deal, take_jinking if jinking else take)

    def likeliest(self, ship: Ship, enemy: Ship) -> Poses:
        """An enemy's best reply to each end of a ship's move, or the nearest that it can come."""
        (deal, take), poses = self.fire(ship, enemy), self._poses_of(enemy)
        if len(poses) == 1:
            return poses
        return poses[(take - _WARY * deal - 1e-6 * poses.range_to(ship.at)).round(9).argmax(axis=1)]

    def _between(self, ship: Ship, enemy: Ship, there: Poses) -> _Fires:
        last = enemy.this_round.moved and (
            not ship.this_round.moved or ship.motion.passing.arrival > enemy.motion.passing.arrival
        )
        here = self.ends_of(ship)
        lie = bearings(self.appraisal.view.terms.chart, here, there)

        def through_any_debris(fire: Callable[[int], Floats]) -> Floats:
            if lie.clear is None or lie.clear.min() == 1:
                return fire(0)
            return np.where(lie.clear < 1, fire(DEBRIS_STEPS), fire(0))

        deal = through_any_debris(partial(self._fire_on, enemy, ship, last, there.speed, lie.ours, WILL_JINK))
        take, take_jinking = (
            own_caution(self.appraisal, ship)
            * through_any_debris(partial(self._fire_on, ship, enemy, not last, here.speed[:, None], lie.theirs, jinks))
            for jinks in (0, 1)
        )
        return _Fires(deal, take, take_jinking)

    def _fire_on(
        self, target: Ship, ship: Ship, moves_last: bool, speeds: Ints, cells: Ints, will_jink: float, more_steps: int
    ) -> Floats:
        """`speeds` are the target's, and `cells` say how it lies."""
        as_it_is = self.jinks.harm(ship, target, target.this_round.jink + more_steps).by_cell[int(moves_last)]
        if not (will_jink and self.jinks.may_yet(target)):
            return np.asarray(as_it_is[cells])
        jinking = self.jinks.harm_if_tried(ship, target, moves_last, more_steps)
        return np.asarray(((1 - will_jink) * as_it_is + will_jink * jinking)[speeds, cells])

    def _poses_of(self, enemy: Ship) -> Poses:
        if enemy.id not in self._enemies:
            self._enemies[enemy.id] = Poses.of(enemy) if enemy.this_round.moved else self._replies_of(enemy)
        return self._enemies[enemy.id]

    def _replies_of(self, enemy: Ship) -> Poses:
        """The moves that are its best reply to something that one of the ships nearest to it may do."""
        poses = move_ends_of(enemy, helm_of(self.appraisal.view, enemy)).poses
        first = np.sort(poses.distinct()[0])
        tried = poses[first[np.unique(np.linspace(0, len(first) - 1, _MOVES_TRIED).astype(np.int64))]]
        facing = sorted(self.appraisal.fleets[enemy_of(enemy.side)], key=lambda each: enemy.at.range_to(each.at))
        fires = {ship.id: self._between(ship, enemy, tried) for ship in facing[: _FRIENDS_WEIGHED + 1]}
        usual = {ship: fire.deal.mean(axis=0) for ship, fire in fires.items()}
        from_all, far = sum(usual.values()), 1e-6 * tried.range_to(facing[0].at)
        votes = np.zeros(len(tried))
        for ship, (deal, take, _) in fires.items():
            appeal = take - _WARY * (deal + (from_all - usual[ship]) / 2) - far
            votes += np.bincount(appeal.round(9).argmax(axis=1), minlength=len(tried)) / len(deal)
        kept = np.argsort(-votes.round(9), kind="stable")[: min(_REPLIES_KEPT, np.count_nonzero(votes))]
        self._fires |= {(ship, enemy.id): _Fires(*(each[:, kept] for each in fire)) for ship, fire in fires.items()}
        return tried[kept]

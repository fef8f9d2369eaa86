"""Who faces whom in this move, and the fire between each pair from everywhere that either may end it."""

from dataclasses import replace

import numpy as np

from tactical.ai.admiral.replies import Enemy, Fire, fire_between
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.caution import own_caution
from tactical.ai.captain.errands import after_moving
from tactical.ai.captain.move_ends import move_ends_of
from tactical.ai.firing_geometry import Poses
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.rules.movement.helm import helm_of

_ENEMIES_WEIGHED, _FRIENDS_WEIGHED = 5, 4
_MOVES_TRIED, _REPLIES_KEPT = 300, 48
_CONTACT = 32
"""Further apart than this, there is nothing to weigh."""
_LEFT_BY_A_JINK = 0.8
"""Of our fire, on an enemy that may yet jink."""
_WARY = 0.5
"""What our fire counts for in an enemy's choice, beside its own."""


def in_contact(appraisal: Appraisal, ship: Ship) -> list[Ship]:
    near = appraisal.view.enemies_of(ship)[:_ENEMIES_WEIGHED]
    return [each for each in near if ship.at.range_to(each.at) <= _CONTACT]


class Engagement:
    def __init__(self, appraisal: Appraisal, ends: dict[str, Poses]) -> None:
        """`ends` are where each ship that is moving now may go. The others are taken to hold their course."""
        self.appraisal, self._ends = appraisal, ends
        self._enemies: dict[str, Enemy] = {}
        self._fire: dict[tuple[str, str], Fire] = {}

    def friends_of(self, ship: Ship) -> list[Ship]:
        others = [each for each in self.appraisal.fleets[ship.side] if each.id != ship.id]
        return sorted(others, key=lambda each: ship.at.range_to(each.at))[:_FRIENDS_WEIGHED]

    def fire(self, ship: Ship, foe: Ship) -> Fire:
        enemy = self._enemy(foe)
        if (ship.id, foe.id) not in self._fire:
            self._fire[ship.id, foe.id] = self._between(ship, enemy)
        return self._fire[ship.id, foe.id]

    def likeliest(self, ship: Ship, foe: Ship) -> Poses:
        """An enemy's best reply to each end of a ship's move, or the nearest that it can come."""
        (deal, take), poses = self.fire(ship, foe), self._enemy(foe).poses
        if len(poses) == 1:
            return poses
        return poses[(take - _WARY * deal - 1e-6 * poses.range_to(ship.at)).round(9).argmax(axis=1)]

    def _between(self, ship: Ship, enemy: Enemy) -> Fire:
        foe = enemy.ship
        last = foe.this_round.moved and (
            not ship.this_round.moved or ship.motion.passing.arrival > foe.motion.passing.arrival
        )
        here = self._ends[ship.id] if ship.id in self._ends else Poses(*np.array([after_moving(ship)]).T)
        deal, take = fire_between(self.appraisal, ship, here, enemy, last)
        return Fire(deal, take * own_caution(self.appraisal, ship))

    def _enemy(self, foe: Ship) -> Enemy:
        if foe.id not in self._enemies:
            self._enemies[foe.id] = Enemy(foe, Poses.of(foe)) if foe.this_round.moved else self._yet_to_move(foe)
        return self._enemies[foe.id]

    def _yet_to_move(self, foe: Ship) -> Enemy:
        """With only the moves that are its best reply to something that one of the ships nearest to it may do."""
        helm = helm_of(self.appraisal.view, foe)
        poses = move_ends_of(foe, helm).poses
        first = np.sort(poses.distinct()[0])
        tried = first[np.unique(np.linspace(0, len(first) - 1, _MOVES_TRIED).astype(np.int64))]
        enemy = Enemy(foe, poses[tried], _LEFT_BY_A_JINK if helm.may_jink else 1)
        facing = sorted(self.appraisal.fleets[enemy_of(foe.side)], key=lambda each: foe.at.range_to(each.at))
        fires = {ship.id: self._between(ship, enemy) for ship in facing[: _FRIENDS_WEIGHED + 1]}
        usual = {ship: fire.deal.mean(axis=0) for ship, fire in fires.items()}
        from_all, far = sum(usual.values()), 1e-6 * enemy.poses.range_to(facing[0].at)
        votes = np.zeros(len(tried))
        for ship, (deal, take) in fires.items():
            appeal = take - _WARY * (deal + (from_all - usual[ship]) / 2) - far
            votes += np.bincount(appeal.round(9).argmax(axis=1), minlength=len(tried)) / len(deal)
        kept = np.argsort(-votes.round(9), kind="stable")[: min(_REPLIES_KEPT, np.count_nonzero(votes))]
        self._fire |= {(ship, foe.id): Fire(deal[:, kept], take[:, kept]) for ship, (deal, take) in fires.items()}
        return replace(enemy, poses=enemy.poses[kept])

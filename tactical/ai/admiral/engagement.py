"""Who faces whom in this move, and the fire between each pair from everywhere that either may end it."""

import numpy as np

from tactical.ai.admiral.replies import Enemy, Fire, fire_between
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import after_moving
from tactical.ai.captain.move_ends import move_ends_of
from tactical.ai.firing_geometry import Poses
from tactical.battle.ship import Ship
from tactical.hexes import Ints
from tactical.rules.movement.helm import helm_of

_ENEMIES_WEIGHED, _FRIENDS_WEIGHED, _REPLIES_WEIGHED = 6, 5, 250
_CONTACT = 30
"""Further apart than this, there is nothing to weigh."""
_LEFT_BY_A_JINK = 0.72


class Engagement:
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self.ends: dict[str, Poses] = {}
        """Where each ship that is moving now may go. The others are taken to hold their course."""
        self._enemies: dict[str, Enemy] = {}
        self._fire: dict[tuple[str, str], Fire] = {}

    def enemies_of(self, ship: Ship) -> list[Enemy]:
        near = self.appraisal.view.enemies_of(ship)[:_ENEMIES_WEIGHED]
        return [self._enemy(each) for each in near if ship.at.range_to(each.at) <= _CONTACT]

    def friends_of(self, ship: Ship) -> list[Ship]:
        others = [each for each in self.appraisal.fleets[ship.side] if each.id != ship.id]
        return sorted(others, key=lambda each: ship.at.range_to(each.at))[:_FRIENDS_WEIGHED]

    def fire(self, ship: Ship, enemy: Enemy) -> Fire:
        key, foe = (ship.id, enemy.ship.id), enemy.ship
        if key not in self._fire:
            last = foe.this_round.moved and (
                not ship.this_round.moved or ship.motion.passing.arrival > foe.motion.passing.arrival
            )
            here = self.ends[ship.id] if ship.id in self.ends else Poses(*np.array([after_moving(ship)]).T)
            self._fire[key] = fire_between(self.appraisal, ship, here, enemy, last)
        return self._fire[key]

    def likeliest(self, ship: Ship, end: int, enemy: Enemy) -> Poses:
        """An enemy's best reply to one end of a ship's move, or the nearest that it can come."""
        deal, take = self.fire(ship, enemy).row(end)
        reply = int((take - deal / 2 - 1e-6 * enemy.poses.range_to(ship.at)).round(9).argmax())
        return enemy.poses[reply : reply + 1]

    def _enemy(self, ship: Ship) -> Enemy:
        if ship.id not in self._enemies:
            self._enemies[ship.id] = Enemy(ship, Poses.of(ship)) if ship.this_round.moved else self._yet_to_move(ship)
        return self._enemies[ship.id]

    def _yet_to_move(self, ship: Ship) -> Enemy:
        helm = helm_of(self.appraisal.view, ship)
        return Enemy(ship, _distinct(move_ends_of(ship, helm).poses), _LEFT_BY_A_JINK if helm.may_jink else 1)


def _distinct(poses: Poses) -> Poses:
    """One of each place and heading, at the lowest speed that reaches it, and no more than can be weighed."""
    first: Ints = np.sort(np.unique((poses.q * 4096 + poses.r) * 6 + poses.hexside, return_index=True)[1])
    return poses[first[np.unique(np.linspace(0, len(first) - 1, _REPLIES_WEIGHED).astype(np.int64))]]

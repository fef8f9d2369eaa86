"""The admiral's movement: each ship in turn takes the end of its move that serves the whole fleet best."""

from dataclasses import dataclass, replace

import numpy as np

from tactical.ai.admiral.duties import duty_of
from tactical.ai.admiral.foresight import next_round
from tactical.ai.admiral.replies import Enemy, Fire, balance, fire_between
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.ends import Ends, ends_of
from tactical.ai.captain.errands import after_moving
from tactical.ai.captain.field import Floats, Poses
from tactical.ai.captain.helm import Helmsman, caution_of
from tactical.battle.decisions import MoveDecision
from tactical.battle.orders import Move
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import Ints
from tactical.rules.helm import helm_of

_CAUTION = 1.2
_POSTURE = 1.0
_NEXT_ROUND = 0.5
_SWEEPS = 2
_ENDS_WEIGHED = 100
_LOOKED_AHEAD = 10
_REPLIES_WEIGHED = 250
_ENEMIES_WEIGHED = 6
_FRIENDS_WEIGHED = 5
_CONTACT = 30
"""Further apart than this, there is nothing to weigh."""


@dataclass(slots=True)
class _Mover:
    helmsman: Helmsman
    ends: Ends
    posture: Floats
    jinks: np.ndarray
    chosen: int = 0
    """The best by the captain's score comes first."""


class Formation:
    def __init__(self, view: State, decision: MoveDecision) -> None:
        self.view, self.side, self.appraisal = view, decision.side, Appraisal(view)
        self.helmsmen = {helm.ship: Helmsman(view, helm, self.appraisal, duty_of) for helm in decision.helms}
        self.caution = _CAUTION * caution_of(self.appraisal, self.side)
        self._movers: dict[str, _Mover] = {}
        self._enemies: dict[str, Enemy] = {}
        self._fire: dict[tuple[str, str], Fire] = {}

    def moves(self) -> tuple[Move, ...]:
        moves = {}
        for ship, helmsman in self.helmsmen.items():
            if self._enemies_near(helmsman.ship):
                self._movers[ship] = self._shortlisted(helmsman)
            else:
                moves[ship] = next(helmsman.moves())
        for sweep in reversed(range(_SWEEPS if len(self._movers) > 1 else 1)):
            moves |= {ship: self._improve(mover, look_ahead=sweep == 0) for ship, mover in self._movers.items()}
        return tuple(moves[ship] for ship in self.helmsmen)

    def _shortlisted(self, helmsman: Helmsman) -> _Mover:
        """Against enemies that have all moved, every end is cheap to weigh. Otherwise the better half is sampled."""
        ends, scores, jinks = helmsman.scored
        ranked = np.argsort(-scores.round(9), kind="stable")
        if not all(enemy.moved for enemy in self._enemies_near(helmsman.ship)) and len(ranked) > _ENDS_WEIGHED:
            ranked = ranked[np.unique((np.linspace(0, 1, _ENDS_WEIGHED) ** 2 * (len(ranked) - 1)).astype(np.int64))]
        ends = ends[ranked]
        return _Mover(helmsman, ends, _POSTURE * helmsman.posture(ends), jinks[ranked])

    def _improve(self, mover: _Mover, look_ahead: bool) -> Move:
        helmsman, ends = mover.helmsman, mover.ends
        ship, evasion = helmsman.ship, helmsman.evasion
        enemies, friends = [self._enemy(each) for each in self._enemies_near(ship)], self._friends_near(ship)
        own = [self._fire_between(ship, enemy) for enemy in enemies]
        others = [[self._fire_as_placed(friend, enemy) for enemy in enemies] for friend in friends]
        scores = balance(own, others, self.caution) - evasion.without_jink(ends)
        if evasion.may_jink:
            left, rest = evasion.with_jink(ends)
            jinking = balance([Fire(deal, take * left[:, None]) for deal, take in own], others, self.caution) - rest
            mover.jinks, scores = jinking > scores + 1e-9, np.maximum(scores, jinking)
        scores += mover.posture
        ranked = np.argsort(-scores.round(9), kind="stable")
        if look_ahead and _NEXT_ROUND and not helmsman.errand:
            best = ranked[:_LOOKED_AHEAD]
            starts = [self._likeliest(enemy, fire, int(best[0])) for enemy, fire in zip(enemies, own, strict=True)]
            placed = [(friend, self._pose_of(friend)) for friend in friends]
            later = next_round(self.appraisal, ship, ends.poses[best], placed, starts, self.caution)
            ranked[: len(best)] = best[np.argsort(-(scores[best] + _NEXT_ROUND * later).round(9), kind="stable")]
        move = next(helmsman.safest(ends, ranked, mover.jinks))
        mover.chosen = next(int(index) for index in ranked if ends.plots[index] == (move.speed, move.legs))
        return replace(move, check="push") if look_ahead and helmsman.wants_a_push else move

    def _enemies_near(self, ship: Ship) -> list[Ship]:
        near = [each for each in self.appraisal.fleets[enemy_of(self.side)] if ship.at.range_to(each.at) <= _CONTACT]
        return sorted(near, key=lambda each: ship.at.range_to(each.at))[:_ENEMIES_WEIGHED]

    def _friends_near(self, ship: Ship) -> list[Ship]:
        others = [each for each in self.appraisal.fleets[self.side] if each.id != ship.id]
        return sorted(others, key=lambda each: ship.at.range_to(each.at))[:_FRIENDS_WEIGHED]

    def _enemy(self, ship: Ship) -> Enemy:
        if ship.id not in self._enemies:
            poses = Poses.of(ship) if ship.moved else _distinct(ends_of(ship, helm_of(self.view, ship)).poses)
            self._enemies[ship.id] = Enemy(ship, poses)
        return self._enemies[ship.id]

    def _likeliest(self, enemy: Enemy, fire: Fire, end: int) -> Enemy:
        nearness = enemy.poses.range_to(self._centre())
        reply = int((fire.take[end] - 0.5 * fire.deal[end] - 1e-6 * nearness).round(9).argmax())
        return Enemy(enemy.ship, enemy.poses[reply : reply + 1])

    def _centre(self) -> Poses:
        return Poses.of(max(self.appraisal.fleets[self.side], key=lambda ship: self.appraisal.worth[ship.id]))

    def _pose_of(self, ship: Ship) -> Poses:
        if mover := self._movers.get(ship.id):
            return mover.ends.poses[mover.chosen : mover.chosen + 1]
        return Poses(*np.array([after_moving(ship)]).T)

    def _fire_between(self, ship: Ship, enemy: Enemy) -> Fire:
        key = ship.id, enemy.ship.id
        if key not in self._fire:
            mover = self._movers.get(ship.id)
            last = enemy.ship.moved and (not ship.moved or ship.passing.arrival > enemy.ship.passing.arrival)
            here = mover.ends.poses if mover else self._pose_of(ship)
            self._fire[key] = fire_between(self.appraisal, ship, here, enemy, last)
        return self._fire[key]

    def _fire_as_placed(self, ship: Ship, enemy: Enemy) -> Fire:
        fire, mover = self._fire_between(ship, enemy), self._movers.get(ship.id)
        if mover is None:
            return fire.row(0)
        left = mover.helmsman.evasion.with_jink(mover.ends)[0][mover.chosen] if mover.jinks[mover.chosen] else 1
        return fire.row(mover.chosen, left)


def _distinct(poses: Poses) -> Poses:
    """One of each place and heading, at the lowest speed that reaches it, and no more than can be weighed."""
    first: Ints = np.sort(np.unique((poses.q * 4096 + poses.r) * 6 + poses.hexside, return_index=True)[1])
    return poses[first[np.unique(np.linspace(0, len(first) - 1, _REPLIES_WEIGHED).astype(np.int64))]]

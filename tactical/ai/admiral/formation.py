"""The admiral's movement: each ship in turn takes the end of its move that serves the whole fleet best."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from tactical.ai.admiral import ramming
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

_CAUTION = 1.3
_CAUTION_FIRST = 2.0
_POSTURE = 0.6
_LATER = 1.0
_NEXT_ROUND = 0.35
_ENEMY_JINK = 0.72
_STARTS = 4
_SWEEPS = 2
_ENDS_WEIGHED = 100
_LOOKED_AHEAD = 10
_REPLIES_WEIGHED = 250
_ENEMIES_WEIGHED = 6
_FRIENDS_WEIGHED = 5
_CONTACT = 30
"""Further apart than this, there is nothing to weigh."""


class _Choice(NamedTuple):
    end: int
    jink: bool
    move: Move
    shared: float
    """How the fleet's exchange of fire comes out around this ship."""
    own: float
    """What else the end is worth to it."""


@dataclass(frozen=True, slots=True)
class _Mover:
    helmsman: Helmsman
    ends: Ends
    posture: Floats
    scores: Floats
    jinks: np.ndarray
    """These two are the captain's."""


_Plan = dict[str, _Choice]


class Formation:
    def __init__(self, view: State, decision: MoveDecision) -> None:
        self.view, self.side, self.appraisal = view, decision.side, Appraisal(view)
        self.helmsmen = {helm.ship: Helmsman(view, helm, self.appraisal, duty_of) for helm in decision.helms}
        self.caution = (_CAUTION if view.edge == self.side else _CAUTION_FIRST) * caution_of(self.appraisal, self.side)
        self._movers = {
            ship: self._shortlisted(helmsman)
            for ship, helmsman in self.helmsmen.items()
            if self._enemies_near(helmsman.ship)
        }
        self._enemies: dict[str, Enemy] = {}
        self._fire: dict[tuple[str, str], Fire] = {}

    def moves(self) -> tuple[Move, ...]:
        plan = max(map(self._improved, self._first_plans()), key=_worth) if self._movers else {}
        for ship, mover in self._movers.items():
            plan[ship] = self._best(mover, plan, look_ahead=True)
        moves = {ship: choice.move for ship, choice in plan.items()}
        return tuple(
            next(each.moves()) if ship not in moves else replace(moves[ship], check="push") if each.wants_a_push else moves[ship]
            for ship, each in self.helmsmen.items()
        )

    def _first_plans(self) -> list[_Plan]:
        """No one ship's change leads from one of these to another: the captain's, all wary, and all on one enemy."""
        movers = self._movers.values()
        scorings = [[mover.scores for mover in movers]]
        if len(movers) > 1:
            near = Counter(enemy.id for mover in movers for enemy in self._enemies_near(mover.helmsman.ship)[:3])
            for quarry in (None, *(enemy for enemy, _ in near.most_common(_STARTS))):
                scorings.append([self._bent_on(mover, quarry) for mover in movers])
        return [
            {ship: _choose(mover, scores, mover.jinks) for (ship, mover), scores in zip(self._movers.items(), each, strict=True)}
            for each in scorings[:_STARTS]
        ]

    def _bent_on(self, mover: _Mover, quarry: str | None) -> Floats:
        ship, scores = mover.helmsman.ship, mover.posture
        for enemy in self._enemies_near(ship):
            deal, take = self._fire_between(ship, self._enemy(enemy))
            scores = scores + (deal.mean(axis=1) if enemy.id == quarry else -self.caution * take.max(axis=1))
        return scores

    def _improved(self, plan: _Plan) -> _Plan:
        for _ in range(_SWEEPS - 1):
            for ship, mover in self._movers.items():
                plan[ship] = self._best(mover, plan)
        last = plan[ship].shared
        return {ship: choice._replace(shared=last) for ship, choice in plan.items()}

    def _shortlisted(self, helmsman: Helmsman) -> _Mover:
        """Against enemies that have all moved, every end is cheap to weigh. Otherwise the better half is sampled."""
        ends, scores, jinks = helmsman.scored
        ranked = np.argsort(-scores.round(9), kind="stable")
        if not all(enemy.moved for enemy in self._enemies_near(helmsman.ship)) and len(ranked) > _ENDS_WEIGHED:
            ranked = ranked[np.unique((np.linspace(0, 1, _ENDS_WEIGHED) ** 2 * (len(ranked) - 1)).astype(np.int64))]
        ends = ends[ranked]
        posture = _POSTURE * helmsman.posture(ends) + ramming.worth_at(self.appraisal, helmsman.ship, ends.poses)
        return _Mover(helmsman, ends, posture, scores[ranked], jinks[ranked])

    def _best(self, mover: _Mover, plan: _Plan, look_ahead: bool = False) -> _Choice:
        """With every other ship where the plan has it."""
        helmsman, ends = mover.helmsman, mover.ends
        ship, evasion = helmsman.ship, helmsman.evasion
        enemies, friends = [self._enemy(each) for each in self._enemies_near(ship)], self._friends_near(ship)
        fire = [self._fire_between(ship, enemy) for enemy in enemies]
        others = [[self._fire_as_planned(friend, enemy, plan) for enemy in enemies] for friend in friends]
        shared, own = balance(fire, others, self.caution), -evasion.without_jink(ends)
        jinks = np.zeros(len(own), dtype=bool)
        if evasion.may_jink:
            left, rest = evasion.with_jink(ends)
            jinking = balance([Fire(deal, take * left[:, None]) for deal, take in fire], others, self.caution)
            jinks = jinking - rest > shared + own + 1e-9
            shared, own = np.where(jinks, jinking, shared), np.where(jinks, -rest, own)
        own = own + mover.posture
        scores = shared + own
        if look_ahead and _NEXT_ROUND and not helmsman.errand:
            best = int(_ranked(scores)[0])
            starts = [(enemy.ship, self._likeliest(enemy, each, best).poses) for enemy, each in zip(enemies, fire, strict=True)]
            scores += _NEXT_ROUND * next_round(self.appraisal, ship, ends.poses, starts, _LATER * helmsman.exposure)
        choice = _choose(mover, scores, jinks)
        return choice._replace(shared=shared[choice.end], own=own[choice.end])

    def _enemies_near(self, ship: Ship) -> list[Ship]:
        near = [each for each in self.appraisal.fleets[enemy_of(self.side)] if ship.at.range_to(each.at) <= _CONTACT]
        return sorted(near, key=lambda each: ship.at.range_to(each.at))[:_ENEMIES_WEIGHED]

    def _friends_near(self, ship: Ship) -> list[Ship]:
        others = [each for each in self.appraisal.fleets[self.side] if each.id != ship.id]
        return sorted(others, key=lambda each: ship.at.range_to(each.at))[:_FRIENDS_WEIGHED]

    def _enemy(self, ship: Ship) -> Enemy:
        if ship.id not in self._enemies:
            helm = helm_of(self.view, ship)
            poses = Poses.of(ship) if ship.moved else _distinct(ends_of(ship, helm).poses)
            self._enemies[ship.id] = Enemy(ship, poses, _ENEMY_JINK if helm.may_jink and not ship.moved else 1)
        return self._enemies[ship.id]

    def _likeliest(self, enemy: Enemy, fire: Fire, end: int) -> Enemy:
        nearness = enemy.poses.range_to(self._centre())
        reply = int((fire.take[end] - 0.5 * fire.deal[end] - 1e-6 * nearness).round(9).argmax())
        return Enemy(enemy.ship, enemy.poses[reply : reply + 1])

    def _centre(self) -> Poses:
        return Poses.of(max(self.appraisal.fleets[self.side], key=lambda ship: self.appraisal.worth[ship.id]))

    def _pose_of(self, ship: Ship, plan: _Plan) -> Poses:
        if choice := plan.get(ship.id):
            return self._movers[ship.id].ends.poses[choice.end : choice.end + 1]
        return Poses(*np.array([after_moving(ship)]).T)

    def _fire_between(self, ship: Ship, enemy: Enemy) -> Fire:
        key = ship.id, enemy.ship.id
        if key not in self._fire:
            mover = self._movers.get(ship.id)
            last = enemy.ship.moved and (not ship.moved or ship.passing.arrival > enemy.ship.passing.arrival)
            here = mover.ends.poses if mover else self._pose_of(ship, {})
            self._fire[key] = fire_between(self.appraisal, ship, here, enemy, last)
        return self._fire[key]

    def _fire_as_planned(self, ship: Ship, enemy: Enemy, plan: _Plan) -> Fire:
        fire, mover = self._fire_between(ship, enemy), self._movers.get(ship.id)
        if mover is None:
            return fire.row(0)
        end, jink, *_ = plan[ship.id]
        return fire.row(end, mover.helmsman.evasion.with_jink(mover.ends)[0][end] if jink else 1)


def _ranked(scores: Floats) -> Ints:
    return np.argsort(-scores.round(9), kind="stable")


def _choose(mover: _Mover, scores: Floats, jinks: np.ndarray) -> _Choice:
    """The best end that is safe."""
    ranked = _ranked(scores)
    move = next(mover.helmsman.safest(mover.ends, ranked, jinks))
    end = next(int(index) for index in ranked if mover.ends.plots[index] == (move.speed, move.legs))
    return _Choice(end, move.check == "jink", move, 0, 0)


def _worth(plan: _Plan) -> float:
    return round(sum(choice.shared / len(plan) + choice.own for choice in plan.values()), 9)


def _distinct(poses: Poses) -> Poses:
    """One of each place and heading, at the lowest speed that reaches it, and no more than can be weighed."""
    first: Ints = np.sort(np.unique((poses.q * 4096 + poses.r) * 6 + poses.hexside, return_index=True)[1])
    return poses[first[np.unique(np.linspace(0, len(first) - 1, _REPLIES_WEIGHED).astype(np.int64))]]

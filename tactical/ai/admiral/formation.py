"""The admiral's movement: each ship in turn takes the end of its move that serves the whole fleet best."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tactical.ai.admiral import ramming
from tactical.ai.admiral.duties import duty_of
from tactical.ai.admiral.engagement import Engagement
from tactical.ai.admiral.foresight import next_round
from tactical.ai.admiral.replies import Enemy, Fire, balance
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.caution import caution_of
from tactical.ai.captain.helm import Helmsman
from tactical.ai.captain.move_ends import MoveEnds
from tactical.ai.firing_geometry import Floats, best_first
from tactical.battle.decisions import MoveDecision
from tactical.battle.orders import Move
from tactical.battle.ship import Ship
from tactical.battle.state import State

_POSTURE, _NEXT_ROUND = 0.6, 0.35
"""What the captain's habits and next round's fire count for, beside this round's."""
_ENDS_WEIGHED = 100
_QUARRIES = 2


@dataclass(frozen=True, slots=True)
class _Mover:
    helmsman: Helmsman
    enemies: list[Enemy]
    ends: MoveEnds
    posture: Floats
    scores: Floats
    jinks: np.ndarray
    """These two are the captain's."""

    def choose(self, scores: Floats, jinks: np.ndarray) -> "_Choice":
        """The best end that is safe."""
        ranked = best_first(scores)
        move = next(self.helmsman.safest(self.ends, ranked, jinks))
        return _Choice(move, next(int(end) for end in ranked if self.ends.plots[end] == (move.speed, move.legs)))


class _Choice(NamedTuple):
    move: Move
    end: int
    exchange: float = 0
    """How the whole fleet's exchange of fire comes out."""
    own: float = 0
    """What else the end is worth to this ship."""


_Plan = dict[str, _Choice]


class Formation:
    def __init__(self, view: State, decision: MoveDecision) -> None:
        self.appraisal = appraisal = Appraisal(view)
        self.engagement = Engagement(appraisal)
        self.caution = caution_of(appraisal, decision.side)
        self.helmsmen = [Helmsman(view, helm, appraisal, duty_of) for helm in decision.helms]
        self._movers = {each.ship.id: mover for each in self.helmsmen if (mover := self._shortlisted(each))}
        self.engagement.ends = {ship: mover.ends.poses for ship, mover in self._movers.items()}

    def moves(self) -> tuple[Move, ...]:
        plan = self._swept(max(map(self._swept, self._first_plans()), key=_score_of_plan), look_ahead=True)
        return tuple(
            each.finished(plan[each.ship.id].move) if each.ship.id in plan else next(each.moves())
            for each in self.helmsmen
        )

    def _shortlisted(self, helmsman: Helmsman) -> _Mover | None:
        """Against enemies that have all moved, every end is cheap to weigh. Otherwise the better ones are sampled."""
        if not (enemies := self.engagement.enemies_of(helmsman.ship)):
            return None
        ends, scores, jinks = helmsman.scored
        ranked = best_first(scores)
        if not all(enemy.ship.this_round.moved for enemy in enemies) and len(ranked) > _ENDS_WEIGHED:
            ranked = ranked[np.unique((np.linspace(0, 1, _ENDS_WEIGHED) ** 2 * (len(ranked) - 1)).astype(np.int64))]
        ends = ends[ranked]
        posture = _POSTURE * helmsman.posture(ends) + ramming.values_at(self.appraisal, helmsman.ship, ends.poses)
        return _Mover(helmsman, enemies, ends, posture, scores[ranked], jinks[ranked])

    def _first_plans(self) -> list[_Plan]:
        """No one ship's change leads from one of these to another: the captain's, all wary, and all on one enemy."""
        movers = self._movers.items()
        near = Counter(enemy.ship.id for _, mover in movers for enemy in mover.enemies[:3])
        quarries = [None, *(enemy for enemy, _ in near.most_common(_QUARRIES))] if len(movers) > 1 else []
        return [{ship: mover.choose(mover.scores, mover.jinks) for ship, mover in movers}] + [
            {ship: mover.choose(self._bent_on(mover, quarry), mover.jinks) for ship, mover in movers}
            for quarry in quarries
        ]

    def _bent_on(self, mover: _Mover, quarry: str | None) -> Floats:
        scores = mover.posture
        for enemy in mover.enemies:
            deal, take = self.engagement.fire(mover.helmsman.ship, enemy)
            scores = scores + (deal.mean(axis=1) if enemy.ship.id == quarry else -self.caution * take.max(axis=1))
        return scores

    def _swept(self, plan: _Plan, look_ahead: bool = False) -> _Plan:
        plan = dict(plan)
        for ship, mover in self._movers.items():
            plan[ship] = self._best(mover, plan, look_ahead)
        return plan

    def _best(self, mover: _Mover, plan: _Plan, look_ahead: bool) -> _Choice:
        """With every other ship where the plan has it."""
        ship, evasion = mover.helmsman.ship, mover.helmsman.evasion
        fire = [self.engagement.fire(ship, enemy) for enemy in mover.enemies]
        friends = [
            [self._fire_as_planned(friend, enemy, plan) for enemy in mover.enemies]
            for friend in self.engagement.friends_of(ship)
        ]
        exchange, own = balance(fire, friends, self.caution), mover.posture - evasion.without_jink(mover.ends)
        jinks = np.zeros(len(own), dtype=bool)
        if evasion.may_jink:
            left, rest = evasion.with_jink(mover.ends)
            jinking = balance([Fire(deal, take * left[:, None]) for deal, take in fire], friends, self.caution)
            jinks = jinking + mover.posture - rest > exchange + own + 1e-9
            exchange, own = np.where(jinks, jinking, exchange), np.where(jinks, mover.posture - rest, own)
        if look_ahead and not mover.helmsman.errand:
            own = own + _NEXT_ROUND * self._next_round(mover, int(best_first(exchange + own)[0]))
        move, end, *_ = mover.choose(exchange + own, jinks)
        return _Choice(move, end, exchange[end], own[end])

    def _next_round(self, mover: _Mover, likely_end: int) -> Floats:
        ship = mover.helmsman.ship
        starts = [(enemy.ship, self.engagement.likeliest(ship, likely_end, enemy)) for enemy in mover.enemies]
        return next_round(self.appraisal, ship, mover.ends.poses, starts, mover.helmsman.exposure)

    def _fire_as_planned(self, ship: Ship, enemy: Enemy, plan: _Plan) -> Fire:
        fire = self.engagement.fire(ship, enemy)
        if ship.id not in plan:
            return fire.row(0)
        (move, end, *_), mover = plan[ship.id], self._movers[ship.id]
        return fire.row(end, mover.helmsman.evasion.with_jink(mover.ends)[0][end] if move.check else 1)


def _score_of_plan(plan: _Plan) -> float:
    """Only the last ship to choose saw the exchange with all the others in their places."""
    choices = list(plan.values())
    return round(sum(choice.own for choice in choices) + sum(choice.exchange for choice in choices[-1:]), 9)

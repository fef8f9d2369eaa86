"""The admiral's movement: each ship in turn takes the end of its move that serves the whole fleet best."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np

from tactical.ai.admiral import ramming
from tactical.ai.admiral.duties import duty_of
from tactical.ai.admiral.engagement import Engagement, in_contact
from tactical.ai.admiral.foresight import next_round
from tactical.ai.admiral.rallying import fire_forgone
from tactical.ai.admiral.replies import Fire, balance
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.caution import caution_of
from tactical.ai.captain.helm import Helmsman
from tactical.ai.captain.move_ends import MoveEnds
from tactical.ai.firing_geometry import Floats, best_first
from tactical.battle.decisions import MoveDecision
from tactical.battle.orders import Move
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.rules.edge import chance_of_edge

_POSTURE, _NEXT_ROUND = 0.6, 0.6
"""What the captain's habits and next round's fire count for, beside this round's."""
_LATER_CAUTION = 0.55
"""Next round's fire is weighed ship by ship, which overstates it: the enemy cannot give it to them all."""
_ENDS_WEIGHED, _ENDS_AGAINST_REPLIES = 250, 80
_QUARRIES = 2
_MOST_FOR_PLANS = 12
"""A step of more ships than this improves only the captain's plan."""


@dataclass(frozen=True, slots=True)
class _Mover:
    helmsman: Helmsman
    enemies: list[Ship]
    ends: MoveEnds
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
        self.caution = caution_of(appraisal, decision.side)
        self.helmsmen = [Helmsman(view, helm, appraisal, duty_of) for helm in decision.helms]
        self._movers = {each.ship.id: mover for each in self.helmsmen if (mover := self._shortlisted(each))}
        self.engagement = Engagement(appraisal, {ship: mover.ends.poses for ship, mover in self._movers.items()})
        edge = chance_of_edge(view, decision.side)
        self._beyond = {ship: self._beyond_this_round(mover, edge) for ship, mover in self._movers.items()}

    def moves(self) -> tuple[Move, ...]:
        plan = max(map(self._swept, self._first_plans()), key=_score_of_plan)
        if len(plan) > 1:
            plan = self._swept(plan)
        return tuple(
            each.finished(plan[each.ship.id].move) if each.ship.id in plan else next(each.moves())
            for each in self.helmsmen
        )

    def _shortlisted(self, helmsman: Helmsman) -> _Mover | None:
        """The captain's own move, and a sample of the rest that is thickest among those that it likes best."""
        if not (enemies := in_contact(self.appraisal, helmsman.ship)):
            return None
        ends, scores, jinks = helmsman.scored
        ranked = best_first(scores)
        own = _Mover(helmsman, enemies, ends, scores, jinks).choose(scores, jinks).end
        ranked = ranked[np.flatnonzero(ranked == own)[0] :]  # those that it liked better are not safe
        most = _ENDS_WEIGHED if all(enemy.this_round.moved for enemy in enemies) else _ENDS_AGAINST_REPLIES
        if len(ranked) > most:
            ranked = ranked[np.arange(most) + (np.linspace(0, 1, most) ** 3 * (len(ranked) - most)).astype(np.int64)]
        return _Mover(helmsman, enemies, ends[ranked], scores[ranked], jinks[ranked])

    def _beyond_this_round(self, mover: _Mover, edge: float) -> Floats:
        """What each end is worth, but for this round's fire."""
        helmsman, ends, ship = mover.helmsman, mover.ends, mover.helmsman.ship
        worth = _POSTURE * helmsman.posture(ends) + ramming.values_at(self.appraisal, ship, ends.poses)
        if helmsman.errand:
            return worth
        worth -= fire_forgone(self.appraisal, ship, ends.poses, self.engagement.friends_of(ship), mover.enemies)
        starts = [(enemy, self.engagement.likeliest(ship, enemy)) for enemy in mover.enemies]
        exposure = _LATER_CAUTION * self.caution / sqrt(len(self.appraisal.fleets[ship.side]))
        return worth + _NEXT_ROUND * next_round(self.appraisal, ship, ends.poses, starts, exposure, edge)

    def _first_plans(self) -> list[_Plan]:
        """No one ship's change leads from one of these to another: the captain's, all wary, and all on one enemy."""
        movers = self._movers.items()
        near = Counter(enemy.id for _, mover in movers for enemy in mover.enemies[:3])
        quarries = [None, *(enemy for enemy, _ in near.most_common(_QUARRIES))]
        return [{ship: mover.choose(mover.scores, mover.jinks) for ship, mover in movers}] + [
            {ship: mover.choose(self._bent_on(mover, quarry), mover.jinks) for ship, mover in movers}
            for quarry in quarries
            if 1 < len(movers) <= _MOST_FOR_PLANS
        ]

    def _bent_on(self, mover: _Mover, quarry: str | None) -> Floats:
        ship = mover.helmsman.ship
        scores = self._beyond[ship.id]
        for enemy in mover.enemies:
            deal, take = self.engagement.fire(ship, enemy)
            scores = scores + (deal.mean(axis=1) if enemy.id == quarry else -self.caution * take.max(axis=1))
        return scores

    def _swept(self, plan: _Plan) -> _Plan:
        plan = dict(plan)
        for ship, mover in self._movers.items():
            plan[ship] = self._best(mover, plan)
        return plan

    def _best(self, mover: _Mover, plan: _Plan) -> _Choice:
        """With every other ship where the plan has it."""
        ship, evasion, beyond = mover.helmsman.ship, mover.helmsman.evasion, self._beyond[mover.helmsman.ship.id]
        fire = [self.engagement.fire(ship, enemy) for enemy in mover.enemies]
        friends = [self._fire_as_planned(friend, mover.enemies, plan) for friend in self.engagement.friends_of(ship)]
        own, ends = beyond - evasion.without_jink(mover.ends), len(beyond)
        if evasion.may_jink:  # each end is weighed twice, and the second time with a jink
            left, rest = evasion.with_jink(mover.ends)
            fire = [Fire(np.vstack([deal, deal]), np.vstack([take, take * left[:, None]])) for deal, take in fire]
            own = np.concatenate([own, beyond - rest])
        exchange = balance(fire, friends, self.caution)
        plain, jinking = (exchange + own)[:ends], (exchange + own)[-ends:]
        jinks = jinking > plain + 1e-9
        move, end, *_ = mover.choose(np.maximum(plain, jinking), jinks)
        row = end + ends if jinks[end] else end
        return _Choice(move, end, exchange[row], own[row])

    def _fire_as_planned(self, ship: Ship, enemies: list[Ship], plan: _Plan) -> list[Fire]:
        end, left = 0, 1.0
        if choice := plan.get(ship.id):
            end = choice.end
            if choice.move.check:
                left -= self._movers[ship.id].helmsman.evasion.saved_by_a_jink(choice.move.speed)
        return [self.engagement.fire(ship, enemy).row(end, left) for enemy in enemies]


def _score_of_plan(plan: _Plan) -> float:
    """Only the last ship to choose saw the exchange with all the others in their places."""
    choices = list(plan.values())
    return round(sum(choice.own for choice in choices) + sum(choice.exchange for choice in choices[-1:]), 9)

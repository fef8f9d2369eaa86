"""The admiral's movement: each ship in turn takes the end and the check that serve the whole fleet best."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tactical.ai.admiral import ramming
from tactical.ai.admiral.duties import duty_of, urgency_of
from tactical.ai.admiral.engagement import Engagement, in_contact
from tactical.ai.admiral.foresight import Foresight, Placed
from tactical.ai.admiral.replies import Fire, balance
from tactical.ai.admiral.worth import AdmiralsAppraisal
from tactical.ai.captain.caution import prudence_of
from tactical.ai.captain.helm import Helmsman
from tactical.ai.captain.move_ends import MoveEnds
from tactical.ai.firing_geometry import Floats, best_first
from tactical.battle.decisions import MoveDecision
from tactical.battle.orders import ManeuverCheck, Move
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.rules.edge import chance_of_edge

_CAUTION, _LATER_CAUTION = 1.85, 1.2
_LATER = np.array([0.55, 0.38])
"""What the fire that is foretold for next round, and for each of the two after, counts for beside this round's."""
_HABITS = 0.05
"""What the captain's own reasons count for, in a ship that has no errand."""
_STALKING = 3
"""Foresight sees no hurry, so after this many rounds with no shot fired the captain's urge to close takes over."""
_ENDS_WEIGHED, _ENDS_AGAINST_REPLIES = 400, 160
_QUARRIES = 2
_CROWD, _ENEMIES_IN_A_CROWD = 12, 3
"""A step of more ships than this improves only the captain's plan, once, with half the ends and fewer enemies."""
_CHECKS: tuple[ManeuverCheck | None, ...] = (None, "jink", "feint")
_NO_CHECK, _JINK, _FEINT = range(len(_CHECKS))
"""Scores have a row for each of these, and a column for each end."""


class Choice(NamedTuple):
    move: Move
    end: int
    exchange: float = 0
    """How the whole fleet's fire comes out, now and later."""
    own: float = 0
    """What else the end is worth to this ship."""


Plan = dict[str, Choice]


@dataclass(frozen=True)
class Mover:
    helmsman: Helmsman
    enemies: list[Ship]
    ends: MoveEnds
    scores: Floats
    """The captain's."""

    def choose(self, scores: Floats) -> Choice:
        """The best end that is safe, with the best check for it."""
        ranked = best_first(scores.max(axis=0))
        move = next(self.helmsman.safest(self.ends, ranked, np.zeros(len(ranked), dtype=bool)))
        end = next(int(end) for end in ranked if self.ends.plots[end] == (move.speed, move.legs))
        return Choice(replace(move, check=_CHECKS[scores[:, end].round(9).argmax()]), end)

    @cached_property
    def edge_won_by_feint(self) -> Floats:
        speeds, alike = np.unique(self.ends.poses.speed, return_inverse=True)
        return np.array([self.helmsman.edge_won_by_feint(speed) for speed in speeds.tolist()])[alike]


class Formation:
    def __init__(self, view: State, decision: MoveDecision) -> None:
        self.appraisal = appraisal = AdmiralsAppraisal(view)
        self._prudence, self._edge = prudence_of(appraisal, decision.side), chance_of_edge(view, decision.side)
        self._helmsmen = [Helmsman(view, helm, appraisal, duty_of) for helm in decision.helms]
        self._crowded = len(decision.helms) > _CROWD
        self.movers = {each.ship.id: mover for each in self._helmsmen if (mover := self._shortlisted(each))}
        self.engagement = Engagement(appraisal, {ship: mover.ends.poses for ship, mover in self.movers.items()})
        self._foresight = Foresight(self.engagement)
        self.worth_but_for_guns = {ship: self._worth_but_for_guns(mover) for ship, mover in self.movers.items()}

    def plan(self) -> Plan:
        best = max(map(self._swept, self._first_plans()), key=_score_of_plan)
        return self._swept(best) if len(best) > 1 and not self._crowded else best

    def moves(self, plan: Plan) -> tuple[Move, ...]:
        """A ship that is out of contact moves as a captain would."""
        return tuple(
            each.with_any_push(plan[each.ship.id].move) if each.ship.id in plan else next(each.moves())
            for each in self._helmsmen
        )

    def _shortlisted(self, helmsman: Helmsman) -> Mover | None:
        """The captain's own move, and a sample of the rest that is thickest among those that it likes best."""
        if not (enemies := in_contact(self.appraisal, helmsman.ship)):
            return None
        ends, scores, jinks = helmsman.scored
        by_check = np.where([~jinks, jinks], scores, -np.inf)
        ranked, own = best_first(scores), Mover(helmsman, enemies, ends, by_check).choose(by_check).end
        ranked = ranked[np.flatnonzero(ranked == own)[0] :]  # those that it liked better are not safe
        most = _ENDS_WEIGHED if all(enemy.this_round.moved for enemy in enemies) else _ENDS_AGAINST_REPLIES
        if self._crowded:
            most, enemies = most // 2, enemies[:_ENEMIES_IN_A_CROWD]
        if len(ranked) > most:
            ranked = ranked[np.arange(most) + (np.linspace(0, 1, most) ** 4.5 * (len(ranked) - most)).astype(np.int64)]
        return Mover(helmsman, enemies, ends[ranked], by_check[:, ranked])

    def _worth_but_for_guns(self, mover: Mover) -> Floats:
        """A check that the ship may not make is worth minus infinity."""
        helmsman, ends, evasion = mover.helmsman, mover.ends, mover.helmsman.evasion
        overdue = 0 if helmsman.view.first_shot_in else max(0, helmsman.view.round - _STALKING)
        worth = (urgency_of(helmsman.errand) if helmsman.errand else _HABITS + overdue) * helmsman.posture(ends)
        worth += ramming.values_at(self.appraisal, helmsman.ship, ends.poses)
        missiles, moving = evasion.without_jink(ends), ends.poses.speed > 0
        allowed = [np.ones_like(moving), moving & helmsman.helm.may_jink, moving & helmsman.may_feint]
        return np.where(allowed, worth - np.array([missiles, evasion.with_jink(ends)[1], missiles]), -np.inf)

    def _first_plans(self) -> list[Plan]:
        """No one ship's change leads from one of these to another: the captain's, all wary, and all on one enemy."""
        movers = self.movers.items()
        near = Counter(enemy.id for _, mover in movers for enemy in mover.enemies[:3])
        quarries = [None, *(enemy for enemy, _ in near.most_common(_QUARRIES))]
        return [{ship: mover.choose(mover.scores) for ship, mover in movers}] + [
            {ship: mover.choose(self._bent_on(mover, quarry)) for ship, mover in movers}
            for quarry in quarries
            if len(movers) > 1 and not self._crowded
        ]

    def _bent_on(self, mover: Mover, quarry: str | None) -> Floats:
        ship, caution = mover.helmsman.ship, _CAUTION * self._prudence
        scores = self.worth_but_for_guns[ship.id][:_FEINT].copy()
        for enemy in mover.enemies:
            for check in (_NO_CHECK, _JINK):
                deal, take = self.engagement.fire(ship, enemy, jinking=check == _JINK)
                scores[check] += deal.mean(axis=1) if enemy.id == quarry else -caution * take.max(axis=1)
        return scores

    def _swept(self, plan: Plan) -> Plan:
        plan = dict(plan)
        for ship, mover in self.movers.items():
            plan[ship] = self._best(mover, plan)
        return plan

    def _best(self, mover: Mover, plan: Plan) -> Choice:
        """With every other ship where the plan has it."""
        exchange, own = self._this_round(mover, plan), self.worth_but_for_guns[mover.helmsman.ship.id]
        if not mover.helmsman.errand:
            later, by_feint = self._later_rounds(mover, plan)
            exchange, own = exchange + later, own + by_feint
        move, end, *_ = mover.choose(exchange + own)
        check = _CHECKS.index(move.check)
        return Choice(move, end, exchange[check, end], own[check, end])

    def _this_round(self, mover: Mover, plan: Plan) -> Floats:
        ship, caution = mover.helmsman.ship, _CAUTION * self._prudence
        friends = [self._fire_as_planned(friend, mover.enemies, plan) for friend in self.engagement.friends_of(ship)]

        def exchange(jinking: bool) -> Floats:
            return balance([self.engagement.fire(ship, enemy, jinking) for enemy in mover.enemies], friends, caution)

        plain = exchange(jinking=False)
        return np.array([plain, exchange(jinking=True) if mover.helmsman.helm.may_jink else plain, plain])

    def _fire_as_planned(self, ship: Ship, enemies: list[Ship], plan: Plan) -> list[Fire]:
        """A ship that moves in a later step is taken to jink."""
        end, jinking = (plan[ship.id].end, plan[ship.id].move.check == "jink") if ship.id in plan else (0, True)
        return [self.engagement.fire(ship, enemy, jinking).row(end) for enemy in enemies]

    def _later_rounds(self, mover: Mover, plan: Plan) -> tuple[Floats, Floats]:
        """The fire to come at today's odds for the edge, and what better odds would add."""
        ship = mover.helmsman.ship
        friends = [
            Placed(each, choice.end, bool(choice.move.check))
            if (choice := plan.get(each.id))
            else Placed(each, 0, False)
            for each in self.engagement.friends_of(ship)
        ]
        kept, spent = self._foresight.balance(ship, friends, mover.enemies, _LATER_CAUTION * self._prudence)
        later = np.array([kept, spent, spent]) @ _LATER @ np.array([1 - self._edge, self._edge])
        by_feint = np.zeros_like(later)
        if mover.helmsman.may_feint:
            by_feint[_FEINT] = mover.edge_won_by_feint * ((spent[:, 1] - spent[:, 0]) @ _LATER)
        return later, by_feint


def _score_of_plan(plan: Plan) -> float:
    """Only the last ship to choose saw the exchange with all the others in their places."""
    choices = list(plan.values())
    return round(sum(choice.own for choice in choices) + sum(choice.exchange for choice in choices[-1:]), 9)

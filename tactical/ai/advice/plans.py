"""A few moves that differ in intent. Each is the best for its purpose, and none is there only to fill the list."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tactical.ai.advice.outlook import Exchanges, Outlook, holds_course
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import after_moving
from tactical.ai.captain.helm import Helmsman
from tactical.ai.captain.move_ends import MoveEnds
from tactical.ai.firing_geometry import Floats, Poses, best_first
from tactical.ai.safety import is_safe
from tactical.battle.decisions import Helm
from tactical.battle.legs import trace
from tactical.battle.orders import Move
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.condition import condition_of
from tactical.hexes import CENTRE
from tactical.rules.defenses import network
from tactical.rules.moves import hold_course

MOST_PLANS = 4
_SLIGHT, _SLIGHT_SHARE = 0.015, 0.2
"""A difference in harm that is no reason to choose: so much, or this share of the larger figure."""
_FURTHER = 2
"""Hexes of range that make a different plan."""
_MET = 8
"""Nearer than this, it is too late to choose when to meet."""
_ENDS_WEIGHED = 80
"""For each purpose."""
_WARM = 0.3
"""The share of its capacitors that a ship must have filled to think of cooling off."""
_POSTURE = 0.15
"""What next round's prospects count for in a plan that is about this round, beside the captain's own weight of 1."""


class Intent(Enum):
    ERRAND = auto()
    ATTACK = auto()
    SWITCH = auto()
    """An attack on another enemy."""
    SNIPE = auto()
    """A lesser shot, for less harm in return."""
    LINE_UP = auto()
    """Not the best exchange now, but better placed for the next."""
    KEEP = auto()
    """Hold course, so as not to leave a network, chaff or remotes behind."""
    COOL_OFF = auto()
    EVADE = auto()
    CLOSE_IN = auto()
    HANG_BACK = auto()


class Plan(NamedTuple):
    intent: Intent
    move: Move


def trailing(view: State, ship: Ship) -> list[str]:
    """What a change of course would leave behind."""
    out = {
        "network": ship.defenses.cloud,
        "chaff": ship.expendables.chaff_until >= view.round,
        "remotes": ship.expendables.remote,
    }
    return [name for name, is_out in out.items() if is_out]


class Adviser:
    def __init__(self, view: State, helm: Helm, appraisal: Appraisal | None = None, hurried: bool = False) -> None:
        """In a hurry it recommends a move without working out the other plans, which takes ten times as long."""
        self.view, self.helm, self.ship, self._hurried = view, helm, view.ships[helm.ship], hurried
        self.appraisal = appraisal or Appraisal(view)

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.view, self.ship, self.appraisal)

    @cached_property
    def helmsman(self) -> Helmsman:
        return Helmsman(self.view, self.helm, self.appraisal)

    @cached_property
    def recommended(self) -> Move:
        """The captain's first thought, unless it has only its figures to show and another plan's are as good."""
        if self._hurried or self._first_thought in [plan.move for plan in self._for_their_own_sake + self._exchanges]:
            return self._first_thought
        rivals = (plan.move for plan in self._exchanges if self._is_as_good(plan.move, self._first_thought))
        return next(rivals, self._first_thought)

    @cached_property
    def plans(self) -> list[Plan]:
        """The recommended move is one of them."""
        plans = self._for_their_own_sake + self._exchanges
        if all(plan.move != self.recommended for plan in plans):
            plans.insert(0, Plan(self._intent_of(self.recommended, plans), self.recommended))
        plans += list(self._for_the_range(plans))
        kept = sorted(plans, key=lambda plan: plan.move != self.recommended)[:MOST_PLANS]
        return sorted(kept, key=lambda plan: plan.intent.value)

    def target_of(self, move: Move) -> str | None:
        """The enemy that the ship would fire on, or else the nearest."""
        at = trace(self.ship.at, self.ship.heading, move.legs).at
        nearest = min(
            self.view.enemies_of(self.ship), key=lambda enemy: at.range_to(after_moving(enemy).at), default=None
        )
        return self.outlook.of_move(move).target or (nearest.id if nearest else None)

    def range_after(self, move: Move) -> int:
        """To the nearest enemy, if those that have yet to move hold course."""
        at = trace(self.ship.at, self.ship.heading, move.legs).at
        return int(self.helmsman.there.range_to(at).min(initial=999))

    @cached_property
    def _first_thought(self) -> Move:
        """The captain's own move, unless that would throw away a cloud before the missiles that it is for."""
        ship = self.ship
        fresh = ship.defenses.cloud == network.CLOUD_POINTS or ship.expendables.chaff_until >= self.view.round
        if fresh and self._steady and self.helmsman.evasion.holding_helps and not holds_course(ship, self._captains):
            return self._steady
        return self._captains

    @cached_property
    def _captains(self) -> Move:
        return next(self.helmsman.moves())

    @cached_property
    def _steady(self) -> Move | None:
        move = self._answering_tractors(hold_course(self.ship))
        usable = holds_course(self.ship, move) and move.speed in self.helm.speeds
        return move if usable and is_safe(self.view, self.helm, move) else None

    def _answering_tractors(self, move: Move) -> Move:
        return replace(move, shake_off=self._captains.shake_off)

    # Plans that need no better figures than the others have

    @cached_property
    def _for_their_own_sake(self) -> list[Plan]:
        plans = []
        if self.helmsman.errand:
            plans.append(Plan(Intent.ERRAND, self._captains))
        if trailing(self.view, self.ship) and self._steady:
            move = self._first_thought if holds_course(self.ship, self._first_thought) else self._steady
            plans = [plan for plan in plans if plan.move != move] + [Plan(Intent.KEEP, move)]
        return plans

    def _for_the_range(self, plans: list[Plan]) -> Iterator[Plan]:
        """While there is little harm to weigh, the choice is how soon to meet."""
        if not self.helmsman.foes or len(plans) > 2 or any(self._figures(p.move)[1] > 2 * _SLIGHT for p in plans):
            return
        ranges = [self.range_after(plan.move) for plan in plans]
        if min(ranges) < _MET:
            return
        gap = (self._ranges(self._ends.poses) + self._ranges(self._ends.poses.ahead(1))) / 2
        taken = {plan.intent for plan in plans}
        for intent, sign in ((Intent.CLOSE_IN, -1), (Intent.HANG_BACK, 1)):
            move = self._best(0, 0, sign * gap)
            clear_by = min(sign * (self.range_after(move) - each) for each in ranges)
            if intent not in taken and clear_by >= _FURTHER:
                yield Plan(intent, move)

    # Plans that must earn their place by what they deal or take

    @cached_property
    def _exchanges(self) -> list[Plan]:
        own = self._for_their_own_sake
        if not self.helmsman.foes:
            return []
        kept: list[Plan] = []
        for plan in self._candidates():
            if (
                not self.helmsman.errand
                and plan.intent is not Intent.SWITCH
                and self._is_alike(plan.move, self._first_thought)
            ):
                plan = plan._replace(move=self._first_thought)
            if self._adds_a_choice(plan, own + kept):
                kept = [each for each in kept if each.move == self._first_thought or not self._outdoes(plan, each)] + [
                    plan
                ]
        if [plan.intent for plan in own + kept] == [Intent.EVADE] and not self._figures(self._first_thought)[
            1
        ] > _SLIGHT:
            return []
        return kept

    def _candidates(self) -> Iterator[Plan]:
        attack = self._best(1, 0.2)
        if self._figures(attack)[0] > _SLIGHT / 3:
            yield Plan(Intent.ATTACK, attack)
        ship = self.ship
        if ship.defenses.charge > _WARM * condition_of(ship).capacity:
            later = self._ranges(self._ends.poses.ahead(self._ends.poses.speed))
            yield Plan(Intent.COOL_OFF, self._best(0, 1, 0.003 * np.minimum(later, 16)))
        else:
            yield Plan(Intent.EVADE, self._best(0.02, 1))
        if self._figures(snipe := self._best(1, 2.5))[0] > _SLIGHT:
            yield Plan(Intent.SNIPE, snipe)
        first = self.outlook.of_move(attack).target
        others = np.array([target not in (None, first) for target in self._plain.target])
        if others.any():
            yield Plan(Intent.SWITCH, self._best(1, 0.2, np.where(others, 0, -10)))

    def _adds_a_choice(self, plan: Plan, others: list[Plan]) -> bool:
        if any(plan.move == other.move for other in others):
            return False
        if plan.intent is Intent.SWITCH:
            target, deal = self.outlook.of_move(plan.move).target, self._figures(plan.move)[0]
            rivals = [(self.outlook.of_move(each.move).target, self._figures(each.move)[0]) for each in others]
            return deal > 3 * _SLIGHT and all(target != aim and deal > 0.6 * dealt for aim, dealt in rivals)
        if plan.intent is Intent.COOL_OFF:
            further = all(self.range_after(plan.move) >= self.range_after(each.move) + _FURTHER for each in others)
            if further:
                return True
        return not any(self._is_as_good(other.move, plan.move) for other in others)

    def _outdoes(self, plan: Plan, other: Plan) -> bool:
        sheltered = plan.intent is Intent.SWITCH or other.intent is Intent.COOL_OFF
        return not sheltered and self._is_as_good(plan.move, other.move)

    def _intent_of(self, move: Move, others: list[Plan]) -> Intent:
        deal, take = self._figures(move)
        taken = {plan.intent for plan in others}
        if deal <= _SLIGHT / 3 and take <= _SLIGHT and self.helmsman.foes:
            gained = int(self.helmsman.there.range_to(self.ship.at).min()) - self.range_after(move)
            return Intent.CLOSE_IN if gained > 0 else Intent.LINE_UP
        if deal <= _SLIGHT / 3 or any(self._is_as_good(plan.move, move) for plan in others):
            return Intent.LINE_UP
        if Intent.ATTACK not in taken and all(deal >= self._figures(plan.move)[0] for plan in others):
            return Intent.ATTACK
        return Intent.LINE_UP if Intent.SNIPE in taken else Intent.SNIPE

    def _figures(self, move: Move) -> tuple[float, float]:
        exchange = self.outlook.of_move(move)
        return exchange.deal.likely.worth, exchange.take.likely.worth

    def _is_as_good(self, move: Move, other: Move) -> bool:
        (deal, take), (other_deal, other_take) = self._figures(move), self._figures(other)
        return not (_clearly_more(other_deal, deal) or _clearly_more(take, other_take))

    def _is_alike(self, move: Move, other: Move) -> bool:
        return self._is_as_good(move, other) and self._is_as_good(other, move)

    # The search

    @cached_property
    def _ends(self) -> MoveEnds:
        """Those that the captain's rougher figures find promising for any purpose."""
        ends, scores, _ = self.helmsman.scored
        deal, take = self.helmsman.exchange(ends.poses)
        take, ranges = take.sum(axis=1), self._ranges(ends.poses)
        nudge, on_the_map = (
            1e-3 * scores,
            ends.poses.ahead(ends.poses.speed).range_to(CENTRE) <= self.view.terms.chart.radius,
        )
        purposes = (scores, deal.max(axis=1) + nudge, deal.max(axis=1) - 2 * take + nudge, nudge - take)
        chosen = [best_first(each + on_the_map)[:_ENDS_WEIGHED] for each in purposes]
        chosen += [
            best_first(each + nudge + 99 * on_the_map)[: _ENDS_WEIGHED // 4] for each in (ranges, -ranges, *deal.T)
        ]
        return ends[np.unique(np.concatenate(chosen))]

    @cached_property
    def _plain(self) -> Exchanges:
        return self.outlook.of_ends(self._ends)

    @cached_property
    def _jinks(self) -> tuple[np.ndarray, Floats]:
        """Where a jink is worth giving up next round's, and what the ship takes at each end."""
        plain = self._plain.take
        if not (self.helm.may_jink and plain.max() > _SLIGHT):
            return np.zeros(len(plain), dtype=bool), plain
        jinking = self.outlook.of_ends(self._ends, jink=True).take
        jinks = plain - jinking > _SLIGHT / 2
        return jinks, np.where(jinks, jinking, plain)

    @cached_property
    def _posture(self) -> Floats:
        fighting = self.helmsman
        if fighting.errand:
            fighting = Helmsman(self.view, self.helm, self.appraisal, errands=lambda *_: None)
        return fighting.posture(self._ends) / fighting.unit

    def _ranges(self, here: Poses) -> Floats:
        return np.asarray(here[:, None].range_to(self.helmsman.there).min(axis=1), dtype=float)

    def _best(self, for_deal: float, against_take: float, more: Floats | float = 0) -> Move:
        jinks, take = self._jinks
        stakes = max(for_deal * self._plain.deal.max(), min(1, against_take) * take.min(), _SLIGHT)
        scores = for_deal * self._plain.deal - against_take * take + more + _POSTURE * stakes * self._posture
        return self._answering_tractors(next(self.helmsman.safest(self._ends, best_first(scores), jinks)))


def _clearly_more(harm: float, other: float) -> bool:
    return harm - other > max(_SLIGHT, _SLIGHT_SHARE * harm)

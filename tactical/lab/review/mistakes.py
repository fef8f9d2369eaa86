"""What an order gave away against the best one found, on what its side could see.

Every order is first weighed with no noise at all, by exact odds. One that then looks costly is played out against its
rival, on the same dice, and is a mistake only if the difference stands clear of the noise.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from tactical.ai import captain
from tactical.ai.advice.plans import Adviser
from tactical.ai.chance import win_chance
from tactical.battle.decisions import Decision, MoveDecision
from tactical.battle.orders import FireOrder, IllegalOrder, MoveOrder, Order
from tactical.battle.state import State, Step
from tactical.battle.view import view_for
from tactical.engine import check_order, decision_in
from tactical.lab.review.fire_odds import gains_by_fire
from tactical.lab.review.past import PastTurn
from tactical.lab.review.rehearsal import Rehearsal

SLIGHT = 0.005
"""A difference that the model cannot be trusted to see."""
MISTAKE = 0.03
"""The least that is worth the name."""
CLEAR_OF_NOISE = 2.5
"""Standard errors."""
_FIRST_PLAYOUTS = 8
_DOUBT = 0.05
"""About how far an order's cost by exact odds is from what many playouts would find."""


class Choice(NamedTuple):
    """A decision that was made, as its side saw it."""

    turn: PastTurn
    view: State
    decision: Decision
    given: Order


class Loss(NamedTuple):
    choice: Choice
    better: Order
    cost: float
    is_mistake: bool = False


def choice_in(turn: PastTurn) -> Choice | None:
    """None if today's rules would not ask for its order, or would refuse it."""
    view = view_for(turn.before, turn.turn.side)
    if turn.order is None or (decision := decision_in(view)) is None:
        return None
    try:
        check_order(view, decision, turn.order)
    except IllegalOrder:
        return None
    return Choice(turn, view, decision, turn.order)


def rivals_to(choice: Choice, with_plans: bool) -> list[Order]:
    """The other orders worth a try."""
    found = (replace(order, review_power=False) for order in _candidates(choice, with_plans))
    return [order for order in dict.fromkeys(found) if order != replace(choice.given, review_power=False)]


def weighed(choice: Choice, rivals: list[Order]) -> Loss | None:
    """None unless one of the rivals is clearly better."""
    if not rivals:
        return None
    worth, *others = _worths(choice, [replace(choice.given, review_power=False), *rivals])
    cost = max(others) - worth
    return Loss(choice, rivals[others.index(max(others))], cost) if cost > SLIGHT else None


def _candidates(choice: Choice, with_plans: bool) -> Iterator[Order]:
    """The captain's order. For a move, also each ship's first and last plan in the advice: its boldest and wariest."""
    yield captain.decide(choice.view, choice.decision)
    if with_plans and isinstance(choice.decision, MoveDecision):
        plans = [Adviser(choice.view, helm).plans for helm in choice.decision.helms]
        for end in (0, -1):
            yield MoveOrder(tuple(each[end].move for each in plans))


def _worths(choice: Choice, orders: list[Order]) -> list[float]:
    """Only their differences mean anything."""
    view, side = choice.view, choice.decision.side
    shots = [order for order in orders if isinstance(order, FireOrder) and not order.give_up]
    if len(shots) == len(orders):
        return gains_by_fire(view, side, shots)
    rehearsals = [Rehearsal(view, side, order) for order in orders]
    if all(isinstance(order, MoveOrder) and not order.give_up for order in orders):
        return [win_chance(each.with_middling_dice(until=Step.FIRE_BEAMS), side) for each in rehearsals]
    until = Step.SENSORS if choice.turn.turn.step is Step.POWER else Step.EDGE
    return [win_chance(each.with_dice(choice.turn.position, until), side) for each in rehearsals]


def played_out(loss: Loss, most: int) -> tuple[Loss, int]:
    """The loss as playouts through the next exchange of fire find it, and how many pairs of them that took."""
    choice, side = loss.choice, loss.choice.decision.side
    given, better = (Rehearsal(choice.view, side, order) for order in (choice.given, loss.better))
    gains: list[float] = []
    while len(gains) < most:
        dice = (choice.turn.position << 16) + len(gains)
        ours, theirs = (win_chance(each.with_dice(dice, until=Step.END_FIRE), side) for each in (given, better))
        gains.append(theirs - ours)
        if len(gains) % _FIRST_PLAYOUTS == 0 and _is_settled(gains):
            break
    mean, noise = fmean(gains), _noise(gains)
    trust = _DOUBT**2 / (_DOUBT**2 + noise**2)  # each estimate counts by its precision
    cost = max(0, trust * mean + (1 - trust) * loss.cost)
    return loss._replace(cost=cost, is_mistake=cost >= MISTAKE and mean >= CLEAR_OF_NOISE * noise), len(gains)


def _noise(gains: list[float]) -> float:
    return stdev(gains) / sqrt(len(gains))


def _is_settled(gains: list[float]) -> bool:
    """More playouts are unlikely to change the verdict."""
    mean, noise = fmean(gains), _noise(gains)
    return mean + noise / 2 < MISTAKE or mean > 2 * CLEAR_OF_NOISE * noise

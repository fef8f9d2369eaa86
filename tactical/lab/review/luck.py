"""Luck: the first side's chance after a roll, less its mean over all the ways that the dice could have fallen."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from tactical.ai.chance import win_chance
from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.orders import IllegalOrder
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.state import State, Step, Turn
from tactical.dice import SeededDice
from tactical.engine import begin_turn, carry_out, check_order, decision_in
from tactical.lab.review.even_dice import Spread, SpreadDice
from tactical.lab.review.past import PastTurn
from tactical.rules import edge

_AWAIT_DAMAGE = (
    *(Step.FIRE_BEAMS, Step.FIRE_SPECIAL, Step.COUNTER_MISSILES_ATTACK),
    *(Step.MISSILES_ATTACK, Step.BOMBS, Step.LAUNCH),
)
"""Steps whose hits land later. A hit cannot be valued until it has, so they make one roll with their damage."""


class EdgeLuck(NamedTuple):
    turn: PastTurn
    winner: int
    chance: float
    """That the winner had."""
    luck: float


class DiceLuck(NamedTuple):
    turns: Sequence[PastTurn]
    others: list[State]
    """How else it might have ended."""
    luck: float


def edge_luck(turn: PastTurn) -> EdgeLuck | None:
    """By the exact odds. None unless the turn is a contest for the edge."""
    state = turn.before.copy()
    for event in turn.events if turn.turn.step is Step.EDGE else ():
        if isinstance(event, ev.EdgeWon) and event.checks:
            chance, loser = edge.chance_it_had(state, event), enemy_of(event.side)
            otherwise = turn.after.copy()
            apply(otherwise, ev.EdgeWon(loser, event.flagships, run=state.edge_run + 1 if state.edge == loser else 1))
            apply(otherwise, edge.sides_swapped(otherwise))
            return EdgeLuck(
                turn, event.side, chance, (1 - chance) * (win_chance(turn.after, 0) - win_chance(otherwise, 0))
            )
        apply(state, event)
    return None


def rolls_in(turns: Sequence[PastTurn]) -> Iterator[Sequence[PastTurn]]:
    """The runs of turns that are rolled again as one. Whether one needs dice is not known until it is tried."""
    start = 0
    for end, turn in enumerate(turns, 1):
        if turn.turn.step not in _AWAIT_DAMAGE or turn.after.outcome:
            if turn.turn.step is not Step.EDGE:
                yield turns[start:end]
            start = end


def dice_luck(roll: Sequence[PastTurn], times: int) -> DiceLuck | None:
    """Against the same orders with other dice. None if it needs none, or if today's rules would refuse an order."""
    dice = SeededDice(0, roll[0].position << 32)  # further along the stream than any battle gets
    spreads, others = defaultdict[Turn, Spread](lambda: Spread(dice, times)), []
    try:
        for attempt in range(times):
            others.append(_rolled_again(roll, spreads, attempt))
            if dice.position == roll[0].position << 32:
                return None
    except IllegalOrder:
        return None
    ended = roll[-1].after
    if all(other == ended for other in others):
        return None
    return DiceLuck(roll, others, win_chance(ended, 0) - fmean(win_chance(other, 0) for other in others))


def _rolled_again(roll: Sequence[PastTurn], spreads: Mapping[Turn, Spread], attempt: int) -> State:
    state, orders = roll[0].before.copy(), {each.turn: each.order for each in roll}
    decision = decision_in(state)
    while state.turn:
        referee = Referee(state, SpreadDice(spreads[state.turn], attempt))
        order = orders.get(state.turn) if decision else None
        if decision and order:
            check_order(state, decision, order)
        carry_out(referee, order)
        if state.outcome or state.turn.step not in _AWAIT_DAMAGE:
            break
        decision = begin_turn(referee)
    return state

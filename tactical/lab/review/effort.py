"""Sharing out a review's effort. It is capped by counts and never by the clock, so a save always gets the same review.

Budgets are in positions of a three-a-side battle. One with more ships and missiles counts for more.
"""

from collections.abc import Sequence

from tactical.battle import events as ev
from tactical.battle.orders import MoveOrder
from tactical.battle.state import State
from tactical.lab.review.past import PastTurn

RE_ROLLS, ORDERS, PLANS, PLAYOUTS = 170, 70, 3, 48
_MOST_RE_ROLLS, _FEWEST_ORDERS = 24, 2
_BESIDE_A_MOVE = 0.4
"""What it takes to weigh any other order."""
_VIOLENCE = (ev.Fired, ev.SalvoAttacked, ev.HitLanded, ev.ShipBeaten, ev.RamTried, ev.EntryTried)


def size_of(state: State) -> float:
    return float(max(0.5, (len(state.in_action()) + len(state.salvos) / 2) / 6) ** 1.2)


def re_rolls(rolls: Sequence[Sequence[PastTurn]], chances: Sequence[float]) -> list[int]:
    """For each roll. However they are shared out, each mean is unbiased: fewer only make it rougher."""

    def need(roll: Sequence[PastTurn]) -> float:
        violent = any(isinstance(event, _VIOLENCE) for turn in roll for event in turn.events)
        return _drama(roll[0], chances) if violent else 0

    needs = [need(roll) for roll in rolls]
    whole = sum(each * size_of(roll[0].before) for each, roll in zip(needs, rolls, strict=True)) or 1
    return [max(1, min(_MOST_RE_ROLLS, round(RE_ROLLS * each / whole))) for each in needs]


def worth_judging(turns: Sequence[PastTurn], chances: Sequence[float]) -> list[tuple[PastTurn, bool]]:
    """The orders of the rounds that mattered most, each with whether to try the advice's plans against it too."""
    chosen: list[tuple[PastTurn, bool]] = []
    orders_left, plans_left = float(ORDERS), float(PLANS)
    for turn in sorted(turns, key=lambda each: _drama(each, chances), reverse=True):
        size, is_move = size_of(turn.before), isinstance(turn.order, MoveOrder)
        orders_left -= size if is_move else size * _BESIDE_A_MOVE
        if orders_left < 0 and len(chosen) >= _FEWEST_ORDERS:
            break
        if is_move:
            plans_left -= size
        chosen.append((turn, is_move and plans_left >= 0))
    return chosen


def _drama(turn: PastTurn, chances: Sequence[float]) -> float:
    """How much its round moved the chance, and how much it could have."""
    before, after = chances[turn.before.round - 1 : turn.before.round + 1]
    return abs(after - before) + before * (1 - before)

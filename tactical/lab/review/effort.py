"""Sharing out a review's effort. It is capped by counts and never by the clock, so a save always gets the same review.

Budgets are in positions of a three-a-side battle. One with more ships and missiles counts for more.
"""

from collections.abc import Sequence

from tactical.battle import events as ev
from tactical.battle.orders import MoveOrder
from tactical.battle.state import State
from tactical.lab.review.past import PastTurn

RE_ROLLS, ORDERS, PLAYOUTS = 125, 70, 28
WITH_PLANS = 1
"""So many moves are also set against the advice's plans, which take four times the captain's thought."""
_MOST_RE_ROLLS = 24
_EVENTS_TO_A_POSITION = 100
_BESIDE_A_MOVE = 0.25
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
    sizes = [size_of(roll[0].before) + sum(len(turn.events) for turn in roll) / _EVENTS_TO_A_POSITION for roll in rolls]
    whole = sum(each * size for each, size in zip(needs, sizes, strict=True)) or 1
    return [max(1, min(_MOST_RE_ROLLS, round(RE_ROLLS * each / whole))) for each in needs]


def weightiest_first(turns: Sequence[PastTurn], chances: Sequence[float], people: Sequence[int]) -> list[PastTurn]:
    return sorted(turns, key=lambda each: _drama(each, chances) * claim(each.turn.side, people), reverse=True)


def claim(side: int | None, people: Sequence[int]) -> int:
    """A person's orders come before a bot's, since only a person can learn from the verdict."""
    return 3 if side in people else 1


def to_weigh(turn: PastTurn, rivals: int) -> float:
    """To find the captain's order, and then to play on from the order and each of its rivals."""
    tried = 1 + (rivals + 1 if rivals else 0)
    return size_of(turn.before) * tried * (1 if isinstance(turn.order, MoveOrder) else _BESIDE_A_MOVE)


def _drama(turn: PastTurn, chances: Sequence[float]) -> float:
    """How much its round moved the chance, and how much it could have."""
    before, after = chances[turn.before.round - 1 : turn.before.round + 1]
    return abs(after - before) + before * (1 - before)

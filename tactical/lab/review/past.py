"""A saved battle, turn by turn."""

from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.orders import Order
from tactical.battle.state import State, Turn
from tactical.saves.loading import Save


class PastTurn(NamedTuple):
    turn: Turn
    position: int
    """How many of the save's records led to `before`."""
    before: State
    """Once it had begun. Copy it to play on from it."""
    order: Order | None
    events: list[ev.Event]
    after: State


def past_turns(save: Save) -> list[PastTurn]:
    """All but a last one that still waits for its order."""
    orders, position = {}, 0
    for entry in save.entries:
        orders[position] = entry.order
        position += len(entry.records)
    events = [event for event, _ in save.records]
    state, turns = State.opening(save.header.setup), []
    began: tuple[Turn, int, State] | None = None

    def close(end: int) -> None:
        if began:
            turn, start, before = began
            turns.append(PastTurn(turn, start, before, orders.get(start), events[start:end], state.copy()))

    for position, event in enumerate(events):
        if isinstance(event, ev.RoundBegan | ev.TurnBegan):
            close(position)
            began = None
        apply(state, event)
        if isinstance(event, ev.TurnBegan):
            began = event.turn, position + 1, state.copy()
    if state.outcome:
        close(len(events))
    return turns

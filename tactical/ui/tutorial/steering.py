"""Talking a player through a plot. The way is found by trying keys on a copy of their draft, so it always works."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from tactical.battle import legs
from tactical.battle.legs import Legs
from tactical.battle.orders import IllegalOrder, Move
from tactical.battle.ship import Ship
from tactical.hexes import Heading, Hex
from tactical.rules.moves import hold_course
from tactical.ui.drafts.move import MoveDraft
from tactical.ui.drafts.plot import Plot
from tactical.ui.look.text import Command
from tactical.ui.tutorial.features import Feature
from tactical.ui.tutorial.lesson import Advice, advice

_KEYS = {
    "more": "to speed up",
    "less": "to slow down",
    "up": "to plot a hex ahead",
    "left": "to turn left",
    "right": "to turn right",
    "roll": "to roll",
    "hold": "to start the plot again",
}
_CHOOSING_KEYS = {
    "accept": "to plot it",
    "left": "for another hex",
    "right": "for another hex",
    "back": "to cancel this",
}
_MOST_PLOTS = 200


class Wish(NamedTuple):
    why: str
    granted: Callable[[Ship], bool]
    """Asked of the ship as it would stand after the move."""
    points_at: tuple[Feature, ...] = ()


def hold(draft: MoveDraft) -> None:
    draft.choices[draft.ship_id] = Plot(hold_course(draft.ship), ready_made=True)


def put_away_a_roll(draft: MoveDraft) -> Advice | None:
    """For a lesson that does not `steer`."""
    return advice("No roll or loop is needed here.", "back", "to cancel it") if draft.prompt() else None


def uses(plot: Legs, one_of: Legs) -> bool:
    return not one_of or any(leg in one_of for leg in plot)


def steer(draft: MoveDraft, wishes: Sequence[Wish], using: Legs = ()) -> Advice | None:
    """The next key toward the first wish that this round can grant, by a plot with one of the legs it is `using`."""
    best, way, ends = len(wishes), None, set[tuple[Hex, Heading, int]]()
    for move, first in _plots(draft, rolling=any(leg in legs.ROLLS for leg in using)):
        _, at, heading = legs.trace(draft.ship.at, draft.ship.heading, move.legs)
        if (at, heading, move.speed) in ends or not uses(move.legs, using):
            continue
        ends.add((at, heading, move.speed))
        ship = replace(draft.ship, at=at, heading=heading, speed=move.speed)
        if (rank := next((rank for rank in range(best) if wishes[rank].granted(ship)), None)) is not None:
            does = (_CHOOSING_KEYS if draft.trying else _KEYS).get(first, "to fly it")
            best, way = rank, advice(wishes[rank].why, first, does, *wishes[rank].points_at)
        if best == 0:
            break
    return way


def _plots(draft: MoveDraft, rolling: bool) -> Iterator[tuple[Move, str]]:
    """Moves that keys lead to, by the fewest keys first, each with the first of them."""
    waiting, seen = deque([(draft, "commit")]), {(draft.plot, draft.trying)}
    while waiting:
        tried, first = waiting.popleft()
        if tried.trying is None:
            yield tried.plot.whole, first
        if len(seen) >= _MOST_PLOTS:
            continue
        for key in _CHOOSING_KEYS if tried.trying else _KEYS:
            pressed = _pressed(tried, key) if rolling or key != "roll" else tried
            if (reached := (pressed.plot, pressed.trying)) not in seen:
                seen.add(reached)
                waiting.append((pressed, key if tried is draft else first))


def _pressed(draft: MoveDraft, key: str) -> MoveDraft:
    """By the draft's own actions, and not `obey`, which would write in the undo history that the copy shares."""
    twin = copy(draft)
    twin.choices = dict(draft.choices)
    try:
        if twin.trying:
            twin.answer(Command(key))
        else:
            getattr(twin, f"do_{key}")(None)
    except IllegalOrder:
        return draft
    return twin

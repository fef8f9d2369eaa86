"""Talking a player through a plot. The way is found by trying keys on a copy of their draft, so it always works."""

from collections import deque
from collections.abc import Callable
from copy import copy
from dataclasses import replace

from tactical.battle import legs
from tactical.battle.legs import Legs
from tactical.battle.orders import IllegalOrder
from tactical.battle.ship import Ship
from tactical.rules.movement import hold_course
from tactical.ui.drafts.move import MoveDraft, Plot
from tactical.ui.text import Command
from tactical.ui.tutorial.lesson import Advice, advice

Wanted = Callable[[Ship], bool]
"""Asked of the ship as it would stand after the move."""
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
_MOST_PLOTS = 600


def hold(draft: MoveDraft) -> None:
    draft.choices[draft.ship_id] = Plot(hold_course(draft.ship), "hold course")


def after_move(draft: MoveDraft) -> Ship:
    move = draft.plot.whole
    _, at, heading = legs.trace(draft.ship.at, draft.ship.heading, move.legs)
    return replace(draft.ship, at=at, heading=heading, speed=move.speed)


def uses(plot: Legs, one_of: Legs) -> bool:
    return not one_of or any(leg in one_of for leg in plot)


def steer(draft: MoveDraft, wanted: Wanted, why: str, using: Legs = ()) -> Advice | None:
    """The first of the fewest keys that give a wanted move, with one of the legs that it is `using`; or None."""
    rolling = any(leg in legs.ROLLS for leg in using)
    waiting, seen = deque([(draft, "commit")]), {(draft.plot, draft.trying)}
    while waiting and len(seen) < _MOST_PLOTS:
        tried, first = waiting.popleft()
        if tried.trying is None and uses(tried.plot.move.legs, using) and wanted(after_move(tried)):
            return advice(why, first, (_CHOOSING_KEYS if draft.trying else _KEYS).get(first, "to fly it"))
        for key in _CHOOSING_KEYS if tried.trying else _KEYS:
            pressed = _pressed(tried, key) if rolling or key != "roll" else tried
            if (pressed.plot, pressed.trying) not in seen:
                seen.add((pressed.plot, pressed.trying))
                waiting.append((pressed, key if tried is draft else first))
    return None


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

"""A round in a few sentences, the gravest first, from one side's news."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.setup import SIDES
from tactical.battle.state import State, Step
from tactical.report.beat import Beat
from tactical.report.lines import Line
from tactical.report.summary.battle import battle_news
from tactical.report.summary.items import Gravity, Item, worth
from tactical.report.summary.ships import ship_news

_BEFORE_THE_FIRING = (
    *(Step.EDGE, Step.POWER, Step.SENSORS, Step.MOVE_HEAVY, Step.MOVE_MEDIUM, Step.MOVE_SMALL, Step.MOVE_ON),
    *(Step.PULL, Step.MOVE_MISSILES, Step.FIRE_BEAMS, Step.FIRE_SPECIAL),
)

_MINOR_SHIP = 0.1
"""Under this share of the cost of its side's greatest ship, a craft's troubles are not the day's news."""


class Summary(NamedTuple):
    rounds: tuple[int, ...]
    """Those that it tells of: one, or two if a ship has come to harm as it moved in the second."""
    lines: list[Line]
    own_harm: Line | None = None
    """The gravest of them that tells how the side itself was hurt. A screen that is short of room keeps it."""


def summary(beats: Sequence[Beat], view: State) -> list[Line]:
    """A sentence or two for each piece of news in some beats. What a ship can still do is read from `view`."""
    return [item.says for item in _gravest_first(beats, view)]


def latest_summary(beats: Sequence[Beat], view: State) -> Summary:
    """Of the round that a player is thinking about: the last one stays until this one's firing has had results."""
    recent = list(takewhile(lambda beat: beat.round >= view.round - 1, reversed(beats)))[::-1]
    now = [beat for beat in recent if beat.round == view.round]
    struck = any(isinstance(beat.event, ev.HitLanded) and _step_of(beat.before) is Step.DAMAGE for beat in now)
    if view.outcome or struck or _step_of(view) not in (*_BEFORE_THE_FIRING, Step.DAMAGE):
        return _summed_up((view.round,), now, view)
    early = [beat for beat in now if isinstance(beat.event, ev.HitLanded | ev.ShipBeaten | ev.ShipAbandoned)]
    told = [*recent[: len(recent) - len(now)], *early]
    return _summed_up(tuple(dict.fromkeys(beat.round for beat in told)), told, view)


def _summed_up(rounds: tuple[int, ...], beats: Sequence[Beat], view: State) -> Summary:
    items = _gravest_first(beats, view)
    own = (item.says for item in items if item.harm and view.ships[item.ship or ""].side == beats[0].side)
    return Summary(rounds, [item.says for item in items], next(own, None))


def _gravest_first(beats: Sequence[Beat], view: State) -> list[Item]:
    if not beats:
        return []
    side = beats[0].side
    greatest = [max(worth(ship) for ship in view.ships.values() if ship.side == each) for each in SIDES]

    def order(item: Item) -> tuple[Gravity, bool, float]:
        if item.ship is None:
            return item.gravity, False, 0
        ship, gravity = view.ships[item.ship], item.gravity
        if worth(ship) < _MINOR_SHIP * greatest[ship.side]:
            gravity = Gravity.CRAFT if gravity <= Gravity.CRAFT else max(gravity, Gravity.MISSILES)
        return gravity, ship.side != side, item.gravity - worth(ship) / greatest[ship.side]

    return sorted((*battle_news(beats, view), *ship_news(beats, view)), key=order)


def _step_of(state: State) -> Step:
    return state.turn.step if state.turn else Step.EDGE

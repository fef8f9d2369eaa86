"""Simple ways to play that must not beat the bots. Each is a captain in all but where it steers."""

from collections.abc import Callable
from functools import partial

import numpy as np

from tactical.ai import captain
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.helm import Helmsman
from tactical.ai.firing_geometry import Floats, Poses, best_first
from tactical.ai.own_bots import Bot
from tactical.battle.decisions import Decision, MoveDecision
from tactical.battle.orders import Move, MoveOrder, Order
from tactical.battle.setup import enemy_of
from tactical.battle.state import State
from tactical.rules.victory import DRAW_WITHIN, score

Steering = Callable[[Helmsman, Poses], Floats | None]
"""How much it likes each end of a move, or None to move as the captain would."""


def _gap(helmsman: Helmsman, ends: Poses) -> Floats:
    """To the nearest enemy."""
    return np.asarray(ends[:, None].range_to(helmsman.there).min(axis=1), dtype=float)


def _dance(helmsman: Helmsman, ends: Poses) -> Floats | None:
    """Fights with the edge, and flees without it."""
    return None if helmsman.view.edge == helmsman.ship.side else _gap(helmsman, ends)


def _kite(helmsman: Helmsman, ends: Poses) -> Floats | None:
    """Keeps to the longest range of its guns."""
    longest = max((mount.weapon.ranges[-1] for mount in helmsman.ship.design.mounts.values()), default=0)
    gap = _gap(helmsman, ends)
    return np.where(gap <= longest, gap - longest, 2 * (longest - gap))


def _hug(helmsman: Helmsman, ends: Poses) -> Floats | None:
    """Gets as close as it can."""
    return -_gap(helmsman, ends)


def _run_the_clock(helmsman: Helmsman, ends: Poses) -> Floats | None:
    """Fights until it is ahead on score, and then flees."""
    view, side = helmsman.view, helmsman.ship.side
    return _gap(helmsman, ends) if score(view, side) - score(view, enemy_of(side)) > DRAW_WITHIN else None


def _move(steering: Steering, helmsman: Helmsman) -> Move:
    """Of ends that it likes as well as each other, the one that the captain prefers."""
    ends, scores, jinks = helmsman.scored
    liking = steering(helmsman, ends.poses) if helmsman.foes else None
    if liking is None:
        return next(helmsman.moves())
    ranked = best_first(liking + 0.9 * scores / (1e-9 + np.ptp(scores)))
    return helmsman.finished(next(helmsman.safest(ends, ranked, jinks)))


def _decide(steering: Steering, view: State, decision: Decision) -> Order:
    if not isinstance(decision, MoveDecision):
        return captain.decide(view, decision)
    appraisal = Appraisal(view)
    moves = tuple(_move(steering, Helmsman(view, helm, appraisal)) for helm in decision.helms)
    return MoveOrder(moves, review_power=captain.wants_review(view, decision.side))


POLICIES: dict[str, Bot] = {
    name: partial(_decide, steering)
    for name, steering in {"dancer": _dance, "kiter": _kite, "hugger": _hug, "clock-runner": _run_the_clock}.items()
}

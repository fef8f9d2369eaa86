"""The cadet: the fixed yardstick that other bots are measured against. Never tune it.

It steers for the nearest enemy at up to speed 4, avoids terrain, fires each mount at the nearest legal target,
missiles included, and launches what it has at the nearest enemy.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tactical.ai.safety import safest_first
from tactical.battle.decisions import (
    Decision,
    DeployDecision,
    FireDecision,
    Helm,
    LaunchDecision,
    MoveDecision,
    PowerDecision,
    SpecialDecision,
)
from tactical.battle.legs import Legs
from tactical.battle.orders import (
    Act,
    DeployOrder,
    FireOrder,
    Launch,
    LaunchOrder,
    Lay,
    Move,
    MoveOrder,
    Order,
    PowerOrder,
    RepairOrder,
    Shot,
    SpecialOrder,
)
from tactical.battle.setup import enemy_of
from tactical.battle.state import State
from tactical.hexes import CENTRE, Heading, Hex, Ints, astern, length, rotated
from tactical.rules.movement.courses import courses
from tactical.ships.design import PATTERN

TOP_SPEED = 4


def decide(view: State, decision: Decision) -> Order:
    match decision:
        case SpecialDecision():
            launches = {option.ship: option for option in reversed(decision.options) if option.act is Act.LAUNCH}
            return SpecialOrder(tuple(launches.values()))
        case PowerDecision():
            return PowerOrder()
        case MoveDecision():
            return MoveOrder(tuple(_move(view, helm) for helm in decision.helms))
        case FireDecision():
            guns = [gun for gun in decision.guns if gun.targets]
            return FireOrder(tuple(Shot(g.ship, g.mount, _nearest(view, g.ship, g.targets), g.modes[0]) for g in guns))
        case LaunchDecision():
            return _launch(view, decision)
        case DeployDecision():
            return DeployOrder(decision.networks, decision.chaff, decision.decoys)
    return RepairOrder()


def _nearest(view: State, ship: str, targets: Iterable[str]) -> str:
    range_to = view.ships[ship].at.range_to
    return min(targets, key=lambda target: range_to(view.unit(target).at))


def _launch(view: State, decision: LaunchDecision) -> LaunchOrder:
    launched: Counter[tuple[str, int]] = Counter()
    launches = []
    for rack in decision.racks:
        if count := min(rack.left, rack.rate - launched[rack.ship, rack.launcher]):
            launched[rack.ship, rack.launcher] += count
            launches.append(Launch(rack.ship, rack.load, count, _nearest(view, rack.ship, rack.targets)))
    lays = []
    for rack in decision.minelayers:
        if rack.rate - launched[rack.ship, rack.launcher] >= PATTERN:
            launched[rack.ship, rack.launcher] += PATTERN
            ship = view.ships[rack.ship]
            lays.append(Lay(ship.id, rack.load, ship.at, ship.at.ahead(ship.heading, -1)))
    return LaunchOrder(tuple(launches), tuple(lays))


def _move(view: State, helm: Helm) -> Move:
    """The safe move that ends nearest the enemy, then points most nearly at it, then is slowest."""
    ship = view.ships[helm.ship]
    goal = min((enemy.at for enemy in view.fleet(enemy_of(ship.side))), key=ship.at.range_to, default=CENTRE)
    speeds = range(helm.slowest, max(helm.slowest, min(helm.fastest, TOP_SPEED)) + 1)
    goal = Hex(*rotated(goal.q - ship.at.q, goal.r - ship.at.r, -ship.heading.hexside))
    plots = _plots(speeds, helm.maneuvers, helm.pivots)
    q, r = goal.q - plots.q, goal.r - plots.r
    ranked = np.lexsort((q * plots.astern_per_q + r * plots.astern_per_r, length(q, r)))
    return next(safest_first(view, helm, (Move(ship.id, *plots.moves[index]) for index in ranked)))


class _Plots(NamedTuple):
    """Every move of a ship that heads north from the centre, and where each ends, as parallel columns."""

    moves: list[tuple[int, Legs]]
    q: Ints
    r: Ints
    astern_per_q: Ints
    astern_per_r: Ints


@lru_cache(maxsize=256)
def _plots(speeds: range, maneuvers: int, pivots: bool) -> _Plots:
    options = [courses(CENTRE, Heading.N, speed, maneuvers, pivots) for speed in speeds]
    q, r, hexside = (np.concatenate([getattr(ends, column) for ends in options]) for column in ("q", "r", "hexside"))
    by_hexside = np.array([(astern(1, 0, side), astern(0, 1, side)) for side in range(6)])
    moves = [(speed, legs) for speed, ends in zip(speeds, options, strict=True) for legs in ends.legs]
    return _Plots(moves, q, r, *by_hexside[hexside].T)

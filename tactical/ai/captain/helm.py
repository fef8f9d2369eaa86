"""The captain's movement: score every end of the move at once, and keep the best that are safe."""

from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from tactical.ai.captain.threat import Floats, Threat, threat
from tactical.ai.captain.worth import importance, rounds_to_arrive, salvo_gain
from tactical.ai.safety import safest_first
from tactical.battle.decisions import Helm
from tactical.battle.legs import maneuvers, trace
from tactical.battle.orders import Move
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import CENTRE, HEADINGS, Arc, Hex, Ints, length
from tactical.rules import network, terrain
from tactical.rules.courses import courses
from tactical.rules.gunnery import why_not, why_silent
from tactical.rules.sight import declare_passing, sight

_CRUISING_SPEED = 8
_ENEMIES_WEIGHED = 5
_CAUTION = 0.6
"""Harm taken counts for less than harm dealt, or two captains would never close."""
_NEXT_ROUND = 0.35
_CLOSING = 0.03
_WANTED_RANGE = 3
_AHEAD = np.array([CENTRE.ahead(heading) for heading in HEADINGS])


@dataclass(frozen=True, slots=True)
class Plan:
    move: Move
    reason: str


@dataclass(frozen=True, slots=True)
class Outlook:
    """Where a move leaves a ship, if enemies yet to move hold their course."""

    target: str | None
    range: int
    arc: Arc
    mounts: int
    """How many bear on the target."""
    deal: float
    take: float
    """Harm to expect from guns this round, shields aside."""


@dataclass(frozen=True, slots=True)
class _Foe:
    ship: Ship
    """Where it should be once it has moved."""
    weight: float
    ours: Threat
    theirs: Threat


class Helmsman:
    def __init__(self, view: State, helm: Helm) -> None:
        self.view, self.helm = view, helm
        self.ship = ship = view.ships[helm.ship]
        enemies = sorted(view.fleet(enemy_of(ship.side)), key=lambda enemy: ship.at.range_to(enemy.at))
        self.foes = [
            _Foe(
                _after_moving(each),
                importance(view, each),
                threat(view, ship, each),
                threat(view, each, ship),
            )
            for each in enemies[:_ENEMIES_WEIGHED]
        ]
        self.own_weight = importance(view, ship)

    def plans(self, wanted: int) -> list[Plan]:
        ship, helm = self.ship, self.helm
        speeds = [speed for speed in helm.speeds if speed <= _CRUISING_SPEED or speed in (helm.slowest, ship.speed)]
        options = [(speed, courses(ship.at, ship.heading, speed, helm.maneuvers)) for speed in speeds]
        q, r, hexside, turns = (
            np.concatenate([getattr(ends, column) for _, ends in options])
            for column in ("q", "r", "hexside", "maneuvers")
        )
        speed = np.concatenate([np.full(len(ends.legs), speed) for speed, ends in options])
        scores = self._scores(q, r, hexside, speed) - 0.001 * turns
        scores += self._cloud_worth() * ((turns == 0) & (speed == ship.speed))
        plots = [(speed, legs) for speed, ends in options for legs in ends.legs]
        moves = (Move(ship.id, *plots[index]) for index in np.argsort(-scores.round(6), kind="stable"))
        return [Plan(move, self._reason(move)) for move in islice(safest_first(self.view, helm, moves), wanted)]

    def outlook(self, move: Move) -> Outlook:
        _, at, heading = trace(self.ship.at, self.ship.heading, move.legs)
        passing = declare_passing(self.view, self.ship, at, move.half, move.facing)
        ship = replace(self.ship, at=at, heading=heading, speed=move.speed, passing=passing)
        here = (np.array([at.q]), np.array([at.r]), np.array([heading.hexside]))
        deals, take = [], 0.0
        for foe in self.foes:
            bare = replace(
                foe,
                ours=threat(self.view, ship, foe.ship, True),
                theirs=threat(self.view, foe.ship, ship, True),
            )
            dealt, taken = self._exchange(bare, *here)
            deals.append(float(dealt[0]))
            take += float(taken[0])
        if not deals:
            return Outlook(None, 0, Arc.FORWARD, 0, 0, 0)
        target = self.foes[deals.index(max(deals))].ship
        seen = sight(self.view.terms.chart, ship, target)
        ready = [index for index in ship.design.mounts if not why_silent(ship, index)]
        mounts = sum(not why_not(self.view, ship, index, target, seen) for index in ready)
        return Outlook(target.id, seen.range, seen.arcs[0], mounts, min(1, max(deals)), min(1, take))

    def _exchange(self, foe: _Foe, q: Ints, r: Ints, hexside: Ints) -> tuple[Floats, Floats]:
        """What our guns and a foe's would do from each end of the move."""
        there = foe.ship.at
        distance = length(there.q - q, there.r - r)
        deal = foe.ours.at(there.q - q, there.r - r, hexside)
        take = foe.theirs.at(q - there.q, r - there.r, foe.ship.heading.hexside)
        if foe.ship.moved:
            deal[distance == 0], take[distance == 0] = foe.ours.entering, foe.theirs.entered
        else:
            deal[distance == 0] = foe.ours.entered
            take = (take + 2 * foe.theirs.at_best(distance)) / 3
        if self.view.terms.chart.cover:
            clear = self._in_the_clear(there, q, r, (deal > 0) | (take > 0))
            deal, take = deal * clear, take * clear
        return deal, take

    def _in_the_clear(self, there: Hex, q: Ints, r: Ints, matters: np.ndarray) -> Floats:
        clear = np.ones(len(q))
        places = [Hex(*place) for place in zip(q[matters].tolist(), r[matters].tolist(), strict=True)]
        blocked = {place: terrain.is_blocked(self.view.terms.chart, place, there) for place in dict.fromkeys(places)}
        clear[matters] = [not blocked[place] for place in places]
        return clear

    def _scores(self, q: Ints, r: Ints, hexside: Ints, speed: Ints) -> Floats:
        if not self.foes:
            return -speed.astype(float)
        next_q, next_r = q + _AHEAD[hexside, 0] * speed, r + _AHEAD[hexside, 1] * speed
        nose_q, nose_r = q + _AHEAD[hexside, 0], r + _AHEAD[hexside, 1]
        deals, takes, later, gaps = [], [], [], []
        for foe in self.foes:
            deal, take = self._exchange(foe, q, r, hexside)
            there, then = foe.ship.at, foe.ship.at.ahead(foe.ship.heading, foe.ship.speed // 2)
            next_range = length(then.q - next_q, then.r - next_r)
            deals.append(deal * foe.weight)
            takes.append(take * self.own_weight)
            later.append(foe.ours.at_best(next_range) * foe.weight)
            ranges = (length(there.q - nose_q, there.r - nose_r), next_range)
            gaps.append(sum(np.maximum(each - _WANTED_RANGE, 0) for each in ranges) / 2)
        # The unit is our best round of fire, so that the small terms weigh the same for every ship.
        unit = max(1e-3, *(foe.ours.by_arc.max() * foe.weight for foe in self.foes))
        exposure = np.sum(takes, axis=0) / max(unit, float(np.sum(takes, axis=0).max()))
        attack = (np.max(deals, axis=0) + _NEXT_ROUND * np.max(later, axis=0)) / unit
        closing = -_CLOSING if self._is_armed() else _CLOSING
        scores: Floats = (
            attack - _CAUTION * exposure + closing * np.min(gaps, axis=0) - 0.015 * np.maximum(speed - 4, 0)
        )
        return scores

    def _is_armed(self) -> bool:
        return any(self.ship.rounds_left) or any(self.ship.health[index].works for index in self.ship.design.mounts)

    def _cloud_worth(self) -> float:
        """What holding course saves, on the scale of the scores."""
        if not self.ship.cloud or not self.foes:
            return 0
        due = [salvo for salvo in network.inbound(self.view, self.ship) if rounds_to_arrive(self.view, salvo)]
        unit = max(1e-3, *(foe.ours.by_arc.max() * foe.weight for foe in self.foes))
        return float(sum(salvo_gain(self.view, salvo) for salvo in due) * self.own_weight / unit)

    def _reason(self, move: Move) -> str:
        ship = self.ship
        if ship.cloud and network.inbound(self.view, ship) and move.speed == ship.speed and not maneuvers(move.legs):
            return "keep network"
        if not self.foes:
            return "stand by"
        _, at, heading = trace(ship.at, ship.heading, move.legs)
        here = (np.array([at.q]), np.array([at.r]), np.array([heading.hexside]))
        deal, take, foe = max(((*self._exchange(foe, *here), foe) for foe in self.foes), key=lambda each: each[0][0])
        there = foe.ship.at
        if not deal[0]:
            return (
                "close in"
                if at.range_to(there) < ship.at.range_to(there)
                else "come about"
                if self._is_armed()
                else "keep away"
            )
        if at == there:
            return f"overrun {foe.ship.id}"
        if not take[0]:
            return f"safe shot at {foe.ship.id}"
        side = {Arc.FORWARD: "bow guns", Arc.AFT: "aft guns"}.get(at.arc_to(there, heading), "broadside")
        return f"{side} on {foe.ship.id}"


def _after_moving(ship: Ship) -> Ship:
    return ship if ship.moved else replace(ship, at=ship.at.ahead(ship.heading, ship.speed))

"""The captain's movement: score every end of the move at once, and keep the best that are safe."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

import numpy as np

from tactical.ai.captain.errands import after_moving, errand_of
from tactical.ai.captain.threat import Floats, Threat, threat
from tactical.ai.captain.worth import importance, rounds_to_arrive, salvo_gain
from tactical.ai.safety import safest_first
from tactical.battle.decisions import Helm
from tactical.battle.legs import Legs, maneuvers, trace
from tactical.battle.orders import Move
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import CENTRE, HEADINGS, Arc, Hex, Ints, length
from tactical.rules import network, terrain
from tactical.rules.gunnery import why_not, why_silent
from tactical.rules.helm import courses_for, helm_of, sling_toward
from tactical.rules.sensors import is_tracked
from tactical.rules.sight import declare_passing, sight

_CRUISING_SPEED = 8
_ENEMIES_WEIGHED = 5
_CAUTION = 0.6
"""Harm taken counts for less than harm dealt, or two captains would never close."""
_NEXT_ROUND = 0.35
_CLOSING = 0.03
_WANTED_RANGE = 3
_SLINGS_WEIGHED = 40
_WORTH_A_PUSH, _WORTH_A_JINK, _CHAFF_SAVES = 0.3, 0.02, 0.2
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
                after_moving(each),
                importance(view, each),
                threat(view, ship, each),
                threat(view, each, ship),
            )
            for each in enemies[:_ENEMIES_WEIGHED]
        ]
        self.errand = errand_of(view, ship)
        self.own_weight = importance(view, ship)
        # Scores are in our best round of fire, so that the small terms weigh the same for every ship.
        self.worst = (
            sum(max(float(foe.theirs.by_arc.max()), foe.theirs.entering) for foe in self.foes) * self.own_weight
        )
        self.unit = max(
            [1e-3, *(max(float(foe.ours.by_arc.max()), foe.ours.entering) * foe.weight for foe in self.foes)]
        )

    def plans(self, wanted: int) -> list[Plan]:
        scores, plots = self._scored(self.helm)
        moves = (Move(self.ship.id, *plots[index]) for index in np.argsort(-scores.round(6), kind="stable"))
        safest = list(
            islice(safest_first(self.view, self.helm, moves, bool(self.errand and self.errand.leaves_map)), wanted)
        )
        push = self._gain_from_pushing(float(scores.max())) > _WORTH_A_PUSH
        return [Plan(replace(move, check="push" if push else self._jink(move)), self._reason(move)) for move in safest]

    def _scored(self, helm: Helm) -> tuple[Floats, list[tuple[int, Legs]]]:
        ship = self.ship
        speeds = [speed for speed in helm.speeds if speed <= _CRUISING_SPEED or speed in (helm.slowest, ship.speed)]
        options = [(speed, courses_for(ship, helm, speed)) for speed in speeds]
        q, r, hexside, turns = (
            np.concatenate([getattr(ends, column) for _, ends in options])
            for column in ("q", "r", "hexside", "maneuvers")
        )
        speed = np.concatenate([np.full(len(ends.legs), self._true_speed(speed)) for speed, ends in options])
        scores = self._scores(q, r, hexside, speed) - 0.001 * turns
        scores += self._cloud_worth() * ((turns == 0) & (speed == ship.speed))
        plots = [(speed, legs) for speed, ends in options for legs in ends.legs]
        # The best few may do better still with a planet's free turn at the end.
        chart, free = self.view.terms.chart, not (helm.halt and ship.slung) and not ship.cloud
        best = np.argsort(-scores.round(6), kind="stable")[: _SLINGS_WEIGHED * bool(chart.planets and free)]
        slings = [
            (i, leg) for i in best if (leg := sling_toward(chart, Hex(int(q[i]), int(r[i])), HEADINGS[hexside[i]]))
        ]
        if slings:
            slung, turn = np.array([i for i, _ in slings]), np.array([leg.turn for _, leg in slings])
            more = self._scores(q[slung], r[slung], (hexside[slung] + turn) % 6, speed[slung]) - 0.001 * (
                turns[slung] + 1
            )
            return np.concatenate([scores, more]), plots + [(plots[i][0], (*plots[i][1], leg)) for i, leg in slings]
        return scores, plots

    def _true_speed(self, points: int) -> int:
        return self.ship.speed if self.helm.halt else points

    def _gain_from_pushing(self, best: float) -> float:
        """Weighed only for a ship that is short of maneuvers."""
        if not self.helm.may_push or self.helm.maneuvers > 1:
            return 0
        pushed = helm_of(self.view, self.ship, class_gained=1)
        return float(self._scored(pushed)[0].max()) - best if pushed.maneuvers > self.helm.maneuvers else 0

    def _jink(self, move: Move) -> Literal["jink"] | None:
        """A jink rules out one next round, so it is kept for when fire is coming."""
        if not (self.helm.may_jink and move.speed) or self._keeps_cloud(move):
            return None
        here = self._end_of(move)
        exposed = any(self._exchange(foe, *here)[1][0] > _WORTH_A_JINK for foe in self.foes)
        return "jink" if exposed or network.inbound(self.view, self.ship) else None

    def _end_of(self, move: Move) -> tuple[Ints, Ints, Ints]:
        _, at, heading = trace(self.ship.at, self.ship.heading, move.legs)
        return np.array([at.q]), np.array([at.r]), np.array([heading.hexside])

    def _keeps_cloud(self, move: Move) -> bool:
        return self._true_speed(move.speed) == self.ship.speed and not maneuvers(move.legs) and self._cloud_worth() > 0

    def outlook(self, move: Move) -> Outlook:
        _, at, heading = trace(self.ship.at, self.ship.heading, move.legs)
        passing = declare_passing(self.view, self.ship, at, move.half, move.facing)
        ship = replace(self.ship, at=at, heading=heading, speed=self._true_speed(move.speed), passing=passing)
        here = self._end_of(move)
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
        nose_q, nose_r = q + _AHEAD[hexside, 0], r + _AHEAD[hexside, 1]
        errand = self.errand.scores(q, r, hexside, speed, (nose_q, nose_r)) if self.errand else None
        if not self.foes:
            return -speed.astype(float) if errand is None else errand
        next_q, next_r = q + _AHEAD[hexside, 0] * speed, r + _AHEAD[hexside, 1] * speed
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
        unit = self.unit
        exposure = np.sum(takes, axis=0) / max(unit, self.worst)
        attack = (np.max(deals, axis=0) + _NEXT_ROUND * np.max(later, axis=0)) / unit
        if errand is not None:
            errand += 0.5 * (attack - _CAUTION * exposure)
            return errand
        closing = -_CLOSING if self._is_armed() else _CLOSING
        scores: Floats = (
            attack - _CAUTION * exposure + closing * np.min(gaps, axis=0) - 0.015 * np.maximum(speed - 4, 0)
        )
        return scores

    def _is_armed(self) -> bool:
        return any(self.ship.rounds_left) or any(self.ship.health[index].works for index in self.ship.design.mounts)

    def _cloud_worth(self) -> float:
        """What holding course saves, on the scale of the scores."""
        saved = 1 if self.ship.cloud else _CHAFF_SAVES * (self.ship.chaff_until >= self.view.round)
        if not saved or not self.foes:
            return 0
        due = [salvo for salvo in network.inbound(self.view, self.ship) if rounds_to_arrive(self.view, salvo)]
        return saved * sum(salvo_gain(self.view, salvo) for salvo in due) * self.own_weight / self.unit

    def _reason(self, move: Move) -> str:
        ship = self.ship
        if self._keeps_cloud(move):
            return "keep network" if ship.cloud else "keep chaff"
        if self.errand or not self.foes:
            return self.errand.reason if self.errand else "stand by"
        _, at, heading = trace(ship.at, ship.heading, move.legs)
        here = self._end_of(move)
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
        if not is_tracked(self.view, ship.side, foe.ship.id):
            return f"hunt {foe.ship.id}"
        if at == there:
            return f"overrun {foe.ship.id}"
        if not take[0]:
            return f"safe shot at {foe.ship.id}"
        side = {Arc.FORWARD: "bow guns", Arc.AFT: "aft guns"}.get(at.arc_to(there, heading), "broadside")
        return f"{side} on {foe.ship.id}"

"""What a ship should deal and take this round, wherever its move ends. It rests on the side's view alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tactical.ai.advice.foe import Foe
from tactical.ai.advice.harm import HARM, POINTS, Fire, Harm, harms, no_fire
from tactical.ai.advice.inbound import Flags, Inbound, missiles_due
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.evasion import jink_odds
from tactical.ai.captain.harm_by_range import batteries
from tactical.ai.captain.move_ends import MoveEnds
from tactical.ai.firing_geometry import Floats, Poses
from tactical.battle import legs
from tactical.battle.orders import Move
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.checks import Quality
from tactical.hexes import Hex, Ints
from tactical.rules.moves import hold_course

_ENEMIES_WEIGHED = 12
_LIKELY, _SENSIBLE = 4, 16
"""Of an enemy's best replies, those that make the likely figure, and those that make the range."""
_FOR_MISSILES = 0.75
"""A gun turns from a ship to missiles only for a clear gain."""
_WORTH = Harm._fields.index("worth")


class Spread(NamedTuple):
    """The harm to expect, and how far enemies that have yet to move can change it. The dice can do more."""

    least: Harm
    likely: Harm
    most: Harm


class Exchange(NamedTuple):
    target: str | None
    """The enemy that it could harm most, if it has a shot."""
    deal: Spread
    take: Spread
    missiles: int
    """Those that arrive this round."""


@dataclass(frozen=True, slots=True)
class Exchanges:
    """The likely figures for many poses. Harm is given as `Harm.worth`."""

    target: list[str | None]
    deal: Floats
    take: Floats


class _Replies(NamedTuple):
    """An enemy's best replies: a row for each of our poses, and a column for each reply."""

    foe: Foe
    our_cells: Ints
    clear: Floats
    their_cells: Ints
    drawn: Floats


def holds_course(ship: Ship, move: Move) -> bool:
    """Whether a cloud can follow it."""
    same_speed = move.speed == hold_course(ship).speed
    return same_speed and set(move.legs) <= {legs.Leg.FORWARD} and move.check in (None, "push")


class Outlook:
    """Keep one for a ship as long as the view stands, as it remembers its tables."""

    def __init__(self, view: State, ship: Ship, appraisal: Appraisal | None = None) -> None:
        self.view, self.ship, self.appraisal = view, ship, appraisal or Appraisal(view)
        self._foes = [Foe(self.appraisal, ship, enemy) for enemy in view.enemies_of(ship)[:_ENEMIES_WEIGHED]]
        self._inbound = Inbound(self.appraisal, ship)
        self._of_moves: dict[Move, Exchange] = {}

    def of_move(self, move: Move) -> Exchange:
        if move not in self._of_moves:
            self._of_moves[move] = self._of_move(move)
        return self._of_moves[move]

    def of_ends(self, ends: MoveEnds, jink: bool | Flags = False) -> Exchanges:
        here, jinking = ends.poses, jink & (ends.poses.speed > 0)
        return self._likely(here, (ends.turns == 0) & (here.speed == self.ship.speed) & ~jinking, jinking)

    def in_hexes(self, hexes: Iterable[Hex]) -> Floats:
        """What it would take in each, on its present heading and speed. Only its present course keeps a network."""
        ship = self.ship
        poses = [(*place, ship.heading.hexside, ship.speed) for place in hexes]
        if not poses:
            return np.zeros(0)
        here = Poses(*np.array(poses).T)
        steady = here.range_to(ship.at.ahead(ship.heading, 0 if ship.this_round.moved else ship.speed)) == 0
        return self._likely(here, steady, np.zeros(len(here), dtype=bool)).take

    def _likely(self, here: Poses, steady: Flags, jinking: Flags) -> Exchanges:
        replies = self._replies(here, _LIKELY)
        jinks, missiles, on_ships = self._defence(here, steady, jinking, replies)
        taken = missiles + sum(self._their_fire(each, jinks).mean(axis=-1) for each in replies)
        dealt = np.zeros((len(replies) + 1, len(here)))
        for row, each in enumerate(replies, start=1):
            fire = self._our_fire(each, on_ships).mean(axis=-1) * each.foe.left_by_its_jink[1]
            shots = fire[HARM] + fire[POINTS] > 0
            dealt[row, shots] = harms(self.view, each.foe.ship, fire[:, shots])[_WORTH]
        weights = np.array([0, *(self.appraisal.importance(each.foe.ship.id) for each in replies)])
        best = (dealt * weights[:, None]).round(9).argmax(axis=0)
        ids = [None, *(each.foe.ship.id for each in replies)]
        return Exchanges(
            [ids[row] for row in best.tolist()],
            dealt[best, np.arange(len(here))],
            harms(self.view, self.ship, taken)[_WORTH],
        )

    def _of_move(self, move: Move) -> Exchange:
        view, ship = self.view, self.ship
        _, at, heading = legs.trace(ship.at, ship.heading, move.legs)
        speed, jinking = ship.speed if ship.motion.halt else move.speed, move.check == "jink"
        here = Poses(*np.array([(*at, heading.hexside, speed)]).T)
        steady = holds_course(ship, move)
        replies = self._replies(here, _SENSIBLE)
        jinks, missiles, on_ships = self._defence(here, np.array([steady]), np.array([jinking]), replies)

        taken = missiles + sum(_bounds(self._their_fire(each, jinks)[:, 0]) for each in replies)
        take = _spread(view, ship, np.broadcast_to(taken, (len(taken), len(Spread._fields))))
        deals = {}
        for each in replies:
            jinked, likely = each.foe.left_by_its_jink
            fire = _bounds(self._our_fire(each, on_ships)[:, 0]) * (jinked, likely, 1)
            deals[each.foe.ship.id] = _spread(view, each.foe.ship, fire)

        def appeal(target: str) -> tuple[float, float]:
            return round(deals[target].likely.worth * self.appraisal.importance(target), 9), deals[target].most.worth

        target = max((each for each in deals if deals[each].most.worth > 0), key=appeal, default=None)
        deal = deals[target] if target else Spread(Harm(), Harm(), Harm())
        return Exchange(target, deal, take, int(missiles_due(view, ship, here)[0]))

    def _replies(self, here: Poses, wanted: int) -> list[_Replies]:
        return [_Replies(foe, *foe.replies(here, wanted)) for foe in self._foes if foe.is_near(here)]

    def _defence(
        self, here: Poses, steady: Flags, jinking: Flags, replies: list[_Replies]
    ) -> tuple[Floats, Fire, list[Flags]]:
        """The chance of each grade of jink; the missiles' fire; and for each battery, where it is free for ships."""
        jinks = np.zeros((len(Quality), len(here)))
        jinks[0] = 1
        for speed in set(here.speed[jinking].tolist()):
            jinks[:, jinking & (here.speed == speed)] = jink_odds(self.view, self.ship, speed)[:, None]
        arriving = self._inbound.arriving(here)
        hunted, shot_down, on_ships = arriving.any(axis=0), np.zeros(len(here)), []
        for index, battery in enumerate(batteries(self.view, self.ship)):
            busy = np.zeros(len(here), dtype=bool)
            if hunted.any() and (kills := self._inbound.kills(battery)):
                shots = [each.foe.our_batteries[index][1][each.our_cells[:, :_LIKELY]].mean(axis=1) for each in replies]
                busy = hunted & (
                    np.max(shots, axis=0, initial=0) < _FOR_MISSILES * kills * self._inbound.worth_of_a_kill
                )
                shot_down += kills * busy
            on_ships.append(~busy)
        return jinks, self._inbound.fire(arriving, steady, jinks, shot_down), on_ships

    def _their_fire(self, replies: _Replies, jinks: Floats) -> Fire:
        fire = replies.foe.their_fire[:, replies.their_cells] * replies.drawn
        if jinks[1:].any() and fire.any():
            fire *= (replies.foe.left_by_our_jink @ jinks)[:, None]
        return fire

    def _our_fire(self, replies: _Replies, on_ships: list[Flags]) -> Fire:
        fire = no_fire(*replies.our_cells.shape)
        for (by_cell, _), free in zip(replies.foe.our_batteries, on_ships, strict=True):
            fire += by_cell[:, replies.our_cells] * (replies.clear * free[:, None])
        fire[:, replies.our_cells == 0] += replies.foe.our_bombs[:, None]
        return fire


def _bounds(fire: Fire) -> Fire:
    """Of the fire after each reply, best reply first: the least, the likely and the most."""
    weight = fire[HARM] + 1e-6 * fire[POINTS]
    return np.stack([fire[:, weight.argmin()], fire[:, :_LIKELY].mean(axis=1), fire[:, weight.argmax()]], axis=1)


def _spread(view: State, target: Ship, fire: Fire) -> Spread:
    least, likely, most = harms(view, target, fire).T
    return Spread(*(Harm(*each.tolist()) for each in (np.minimum(least, likely), likely, np.maximum(most, likely))))

"""Gunfire on a ship that may jink, by the exact odds.

The captain takes each step to leave three quarters of a shot. But the situation dice grow fast: a jink hardly spoils a
sure shot, and all but stops a long one.
"""

from functools import cache

import numpy as np

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.evasion import jink_odds, with_jink_of
from tactical.ai.captain.harm_by_range import HarmByRange
from tactical.ai.firing_geometry import Floats
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.checks import Quality
from tactical.rules.movement.helm import helm_of

_JINKS = range(len(Quality))
"""The steps that one can put on an attack."""


def has_no_next_check(view: State, ship: Ship) -> bool:
    return ship.disabled or ship.motion.checked_in == view.round


class Jinks:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._ships = appraisal, appraisal.view.ships
        self._helm = cache(lambda ship: helm_of(appraisal.view, self._ships[ship]))
        self._odds, self._by_jink = cache(self._odds_by_speed), cache(self._harm_by_jink)

    def may_yet(self, ship: Ship) -> bool:
        """Jink in this round."""
        return not ship.this_round.moved and self._helm(ship.id).may_jink

    def harm(self, ship: Ship, target: Ship, steps: int) -> HarmByRange:
        """With so many steps on each shot, in place of the target's own jink."""
        return self._appraisal.weighted_harm(ship, with_jink_of(target, steps))

    def harm_if_tried(self, ship: Ship, target: Ship, moves_last: bool, more_steps: int) -> Floats:
        """On a target that tries a jink: a row for each speed that it could try it at, and a column for each cell."""
        return self._odds(target.id) @ self._by_jink(ship.id, target.id, more_steps)[:, int(moves_last)]

    def saves(self, target: Ship, ship: Ship) -> float:
        """The share of a ship's fire that a jink at the target's present speed avoids, over all ranges and arcs."""
        odds, by_jink = self._odds(target.id), self._by_jink(ship.id, target.id, 0)[:, 1].sum(axis=1)
        return float(1 - odds[min(max(1, target.speed), len(odds) - 1)] @ by_jink / by_jink[0]) if by_jink[0] else 0

    def _harm_by_jink(self, ship: str, target: str, more_steps: int) -> Floats:
        one, other = self._ships[ship], self._ships[target]
        return np.array([self.harm(one, other, steps + more_steps).by_cell for steps in _JINKS])

    def _odds_by_speed(self, ship_id: str) -> Floats:
        """Thrust that goes unused makes a better jink, and a ship at rest makes none."""
        ship, helm = self._ships[ship_id], self._helm(ship_id)
        odds = np.zeros((max(ship.speed, helm.fastest) + 1, len(_JINKS)))
        odds[:, 0] = 1
        for speed in {*helm.speeds, ship.speed} - {0}:
            odds[speed] = jink_odds(self._appraisal.view, ship, speed)
        return odds

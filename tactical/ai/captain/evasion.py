"""A ship's choice in a move between jinking, holding course under its network or chaff, and neither."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.attack_value import missiles_due, salvo_harm, tapered, unopposed_salvo_harm
from tactical.ai.captain.move_ends import MoveEnds
from tactical.ai.firing_geometry import Floats
from tactical.battle.decisions import Helm
from tactical.battle.orders import Move
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.checks import named, total
from tactical.posts import post_odds
from tactical.rules.defenses import network
from tactical.rules.fire.modifiers import ignores_chaff
from tactical.rules.movement.helm import check_modifiers
from tactical.rules.ordnance.flight_paths import is_spent, line_ahead
from tactical.ships.officers import Post

LEFT_BY_A_STEP = 0.75
"""About what one step of penalty leaves of an attack."""
_KEPT_WITH_THE_EDGE, _KEPT_WITHOUT = 0.35, 0.2
"""A jink rules out one next round, which costs this share of what it could save then. The edge tends to alternate."""
_PAST_THE_GUNS = 0.9
"""What is left of the missiles due, once guns have fired at them."""


def jink_odds(view: State, ship: Ship, speed: int) -> Floats:
    """Of the steps that it would put on attacks, from none to three."""
    modifiers = check_modifiers(view, ship, Move(ship.id, speed, (), check="jink"))
    return np.array(post_odds(ship, Post.HELM, total(modifiers)))


def with_jink_of(ship: Ship, steps: int) -> Ship:
    return ship.but(ship.this_round._replace(jink=steps))


class Evasion:
    def __init__(self, appraisal: Appraisal, ship: Ship, helm: Helm, fire_to_come: float) -> None:
        self.ship, view = ship, appraisal.view
        weight, inbound = _PAST_THE_GUNS * appraisal.importance(ship.id), network.inbound(view, ship)
        due = [salvo for salvo in missiles_due(view, ship) if not is_spent(view, salvo)]

        def toll(harms: Iterable[float]) -> float:
            return weight * tapered(sum(harms), appraisal.fight_left[ship.id])

        def in_the_open(jink: int) -> float:
            chaff = int(ship.expendables.chaff_until >= view.round)
            steps = (
                jink - chaff * (not ignores_chaff(view.missiles_in(salvo), view.ships[salvo.ship])) for salvo in due
            )
            each = (
                replace(salvo, modifiers=salvo.modifiers + named(("jinking", s)))
                for salvo, s in zip(due, steps, strict=True)
            )
            return toll(unopposed_salvo_harm(view, salvo) for salvo in each)

        self.missiles, self.under_cover = in_the_open(0), toll(salvo_harm(view, salvo) for salvo in due)
        """What the missiles that arrive this round should cost: in the open, and if it holds course."""
        self.holding_helps = self.under_cover < self.missiles - 1e-9
        self._coasting = [
            (line_ahead(salvo), toll([unopposed_salvo_harm(view, salvo)])) for salvo in inbound if is_spent(view, salvo)
        ]
        self.may_jink = helm.may_jink
        self._left, self._rest = np.ones(helm.fastest + 1), np.full(helm.fastest + 1, self.missiles)
        """By speed, as thrust that goes unused makes a better jink."""
        if helm.may_jink:
            per_step = (in_the_open(2) / self.missiles) ** 0.5 if self.missiles else 1
            later = toll(unopposed_salvo_harm(view, salvo) for salvo in inbound if salvo not in due)
            kept = _KEPT_WITH_THE_EDGE if view.edge == ship.side else _KEPT_WITHOUT
            for speed in filter(None, helm.speeds):
                chances = jink_odds(view, ship, speed).tolist()
                left, missiles = (
                    sum(c * each**rank for rank, c in enumerate(chances)) for each in (LEFT_BY_A_STEP, per_step)
                )
                self._left[speed] = left
                self._rest[speed] = missiles * self.missiles + (1 - left) * kept * (fire_to_come + later)

    def saved_by_a_jink(self, speed: int) -> float:
        """As a share of the gunfire."""
        return float(1 - self._left[speed])

    def without_jink(self, ends: MoveEnds) -> Floats:
        holds = (ends.turns == 0) & (ends.poses.speed == self.ship.speed)
        return np.where(holds, self.under_cover, self.missiles) + self._in_the_way(ends)

    def with_jink(self, ends: MoveEnds) -> tuple[Floats, Floats]:
        """What a jink leaves of gunfire at each end, and the other costs with it."""
        speed = ends.poses.speed * self.may_jink
        return self._left[speed], self._rest[speed] + self._in_the_way(ends)

    def least_loss(self, ends: MoveEnds, gunfire: Floats) -> tuple[Floats, np.ndarray]:
        """At each end, and whether that is by a jink."""
        left, rest = self.with_jink(ends)
        plain, jinking = gunfire + self.without_jink(ends), gunfire * left + rest
        return np.minimum(plain, jinking), jinking < plain - 1e-9

    def _in_the_way(self, ends: MoveEnds) -> Floats:
        """Spent missiles cost only a ship that stops on their line."""
        loss = np.zeros(len(ends.turns))
        for line, toll in self._coasting:
            for place in line:
                loss[(ends.poses.q == place.q) & (ends.poses.r == place.r)] += toll
        return loss

"""The missiles flying at a ship: where they can reach it this round, and what gets past its defenses."""

from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from tactical.ai.advice.harm import Fire, fire_of, no_fire
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.attack_value import salvo_harm
from tactical.ai.captain.evasion import with_jink_of
from tactical.ai.captain.harm_by_range import Battery
from tactical.ai.firing_geometry import Floats, Poses
from tactical.battle.setup import Chart
from tactical.battle.ship import NEVER, Ship
from tactical.battle.state import Salvo, State
from tactical.checks import total
from tactical.hexes import CENTRE, HEADINGS, Hex, Ints, rotated
from tactical.posts import gunner_of
from tactical.rules.defenses import network
from tactical.rules.fire.modifiers import gun_modifiers
from tactical.rules.fire.volleys import chances_by_mode
from tactical.rules.movement.helm import maneuvers_allowed
from tactical.rules.ordnance.flight_paths import is_spent, missile_reach
from tactical.rules.ordnance.missiles import salvo_chances
from tactical.rules.sight import Sight
from tactical.rules.steering import steer

Flags = NDArray[np.bool_]
_OPEN_SPACE, _ANY_SPEED = Chart(0), range(64)


class Inbound:
    def __init__(self, appraisal: Appraisal, ship: Ship) -> None:
        self.appraisal, self.view, self.ship = appraisal, appraisal.view, ship
        alike = Counter(
            replace(salvo, id="", count=left)
            for salvo in network.inbound(self.view, ship)
            if not self.view.missiles_in(salvo).boards and (left := _past_counter_missiles(self.view, salvo))
        )
        self.salvos, self._times = list(alike), np.array(list(alike.values()))
        self._counts = np.array([salvo.count for salvo in alike]) * self._times

    def arriving(self, here: Poses) -> Flags:
        """A row for each of `salvos`, and a column for each pose."""
        rows = [_reaches(self.view, salvo, here) for salvo in self.salvos]
        return np.array(rows, dtype=bool).reshape(len(self.salvos), len(here))

    def fire(self, arriving: Flags, steady: Flags, jinks: Floats, shot_down: Floats) -> Fire:
        """For each pose: whether the ship holds course, the chance of each grade of jink, and what its guns hit."""
        if not arriving.any():
            return no_fire(len(steady))
        missiles = np.maximum(self._counts @ arriving, 1)
        # Guns are shared out before they roll, so some hits fall on salvos that are already gone.
        past_the_guns = np.exp(-shot_down / missiles)
        engaged = np.minimum(1, network.points_ready(self.ship) / (missiles * past_the_guns + 1e-9))
        under_cover = engaged * (self._netted @ arriving) + (1 - engaged) * (self._held @ arriving)
        in_the_open = sum(
            chance * (self._in_the_open(grade) @ arriving) for grade, chance in enumerate(jinks) if chance.any()
        )
        return np.asarray(np.where(steady, under_cover, in_the_open) * past_the_guns)

    def kills(self, battery: Battery) -> float:
        """The missiles that a battery should hit as they arrive, from either side."""
        ship = self.ship
        steps = total(gun_modifiers(self.view, ship, battery.mount, self._arriving(self.salvos[0]), Sight(0, ())))
        each = [
            max(
                sum(chances.hits)
                for _, chances in chances_by_mode(
                    ship.design, battery.mount, barrels, ship.craft, gunner_of(ship, battery.mount).score, steps
                )
            )
            for barrels in battery.in_own_hex
            if barrels
        ]
        return sum(each) / len(battery.in_own_hex)

    @cached_property
    def worth_of_a_kill(self) -> float:
        """On the scale of `Appraisal.weighted_harm`."""
        harm = self._times @ [salvo_harm(self.view, salvo) for salvo in self.salvos]
        return float(harm / self._counts.sum() * self.appraisal.importance(self.ship.id))

    def _arriving(self, salvo: Salvo) -> Salvo:
        """At about the speed that it will have."""
        reach = missile_reach(self.view, salvo)
        distance = salvo.at.range_to(self.ship.at.ahead(self.ship.heading, self.ship.speed))
        return replace(salvo, speed=max(2 * salvo.speed - reach, min(distance, reach)))

    def _fire_at(self, ship: Ship, salvo: Salvo) -> Fire:
        view = self.view.copy()
        view.ships[ship.id] = ship
        return fire_of(view, ship, view.missiles_in(salvo).punch, salvo_chances(view, self._arriving(salvo)))

    def _columns(self, each: list[Fire]) -> Fire:
        return np.asarray(np.array(each).T * self._times)

    def _in_the_open(self, jink: int) -> Fire:
        ship = self.ship.but(self.ship.expendables._replace(chaff_until=NEVER))
        ship = with_jink_of(ship, jink) if jink else ship
        return self._columns([self._fire_at(ship, salvo) for salvo in self.salvos])

    @cached_property
    def _held(self) -> Fire:
        return self._columns([self._fire_at(self.ship, salvo) for salvo in self.salvos])

    @cached_property
    def _netted(self) -> Fire:
        def through(salvo: Salvo) -> Fire:
            survivors = network.survivor_chances(self.ship, salvo.count).items()
            each = (chance * self._fire_at(self.ship, replace(salvo, count=n)) for n, chance in survivors if n)
            return sum(each, no_fire())

        return self._columns(list(map(through, self.salvos))) if network.points_ready(self.ship) else self._held


def missiles_due(view: State, ship: Ship, here: Poses) -> Ints:
    """How many reach each pose this round, before anything is done about them."""
    each = (salvo.count * _reaches(view, salvo, here) for salvo in network.inbound(view, ship))
    return sum(each, np.zeros(len(here), dtype=np.int64))


def _past_counter_missiles(view: State, salvo: Salvo) -> int:
    chasing = (each for each in view.salvos.values() if each.counter and each.target == salvo.id)
    return max(0, round(salvo.count - sum(sum(salvo_chances(view, each).hits) for each in chasing)))


def _reaches(view: State, salvo: Salvo, here: Poses) -> Flags:
    """Planets aside."""
    if salvo.arrived:
        return np.ones(len(here), dtype=bool)
    body, reach = view.missiles_in(salvo).propulsion, missile_reach(view, salvo)
    maneuvers = maneuvers_allowed(body.maneuver_class, salvo.speed, view.round - salvo.maneuvered_in)
    q, r = rotated(here.q - salvo.at.q, here.r - salvo.at.r, -salvo.heading.hexside)
    if is_spent(view, salvo):
        return np.asarray((q == 0) & (-reach <= r) & (r <= 0))
    found = here.range_to(salvo.at) <= reach
    found[found] = [
        _points_to(*offset, maneuvers) <= reach for offset in zip(q[found].tolist(), r[found].tolist(), strict=True)
    ]
    return found


@lru_cache(maxsize=16384)
def _points_to(q: int, r: int, maneuvers: int) -> float:
    approach = steer(_OPEN_SPACE, CENTRE, HEADINGS[0], Hex(q, r), _ANY_SPEED, maneuvers)
    return approach.speed if approach.course.at == (q, r) else np.inf

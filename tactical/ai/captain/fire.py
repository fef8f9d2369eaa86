"""The captain's gunnery: each mount takes the target and mode that are worth most, given what is already aimed."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.attack_value import salvo_harm, tapered, toward_beating
from tactical.ai.captain.special_orders import is_being_taken
from tactical.ai.captain.tractors import tractor_orders
from tactical.battle.decisions import FireDecision, Gun
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog.rows import Mode
from tactical.catalog.traits import Trait
from tactical.checks import total
from tactical.condition import condition_of
from tactical.posts import gunner_of
from tactical.rules.defenses.decoys import chance_fooled
from tactical.rules.fire.modifiers import gun_modifiers, heat_on, ignores_defenses
from tactical.rules.fire.mounts import barrels_ready, shots_left
from tactical.rules.fire.volleys import Chances, chances_by_mode, in_the_way, volleys
from tactical.rules.flights import SALVO
from tactical.rules.movement import cables
from tactical.rules.ordnance.flight_paths import rounds_to_arrive
from tactical.rules.sight import sight
from tactical.ships.design import Mount

_TARGETS_WEIGHED = 8
_WORTH_A_LAST_SHOT = 0.35
_HINDRANCE = 0.1
"""A hit that does no damage, as by a neural inhibitor or a cable."""
_STILL_FLYING = 0.7
"""A salvo that has not arrived may yet be shot at again, or miss its chance."""
_FALLING_SHORT = 0.1
"""One that will not arrive unless its target turns into it."""
_CLOAK = 3
"""Steps against sensors that are worth keeping quiet for."""


class _Aim(NamedTuple):
    shot: Shot
    effect: float
    """Harm to a ship, or missiles shot down."""
    aside: float
    """The worth of whatever else it strikes, friend or foe."""


def fire(view: State, decision: FireDecision, appraisal: Appraisal | None = None) -> FireOrder:
    appraisal = appraisal or Appraisal(view)
    gunner = _Gunner(appraisal)
    beams = [gun for gun in decision.guns if view.ships[gun.ship].design.mounts[gun.mount].is_tractor]
    holds = tractor_orders(appraisal, beams)
    choices = [gunner.aims(gun) for gun in decision.guns if gun not in beams]
    return FireOrder((*holds.shots, *gunner.in_best_modes(gunner.share_out(choices))), holds.releases)


class _Gunner:
    def __init__(self, appraisal: Appraisal) -> None:
        self.view, self.appraisal = appraisal.view, appraisal
        self._per_missile: dict[str, float] = {}

    def aims(self, gun: Gun) -> list[_Aim]:
        """A mount's best mode at each target that is worth a shot."""
        view, ship = self.view, self.view.ships[gun.ship]
        mount, left = ship.design.mounts[gun.mount], shots_left(ship, gun.mount)
        barrels, score, found = barrels_ready(view, ship, gun.mount), gunner_of(ship, gun.mount).score, []
        nearest = sorted(map(view.unit, gun.targets), key=lambda target: ship.at.range_to(target.at))
        for target in (
            each for kind in (Ship, Salvo) for each in [t for t in nearest if type(t) is kind][:_TARGETS_WEIGHED]
        ):
            steps = total(gun_modifiers(view, ship, gun.mount, target, sight(view.terms.chart, ship, target)))
            fooled = 0 if ignores_defenses(mount.weapon) else chance_fooled(view, ship, target)
            modes = chances_by_mode(ship.design, gun.mount, barrels, ship.craft, score, steps, fooled)
            if ship.power.short and isinstance(target, Ship):  # a sliver gun's bursts can wait for better days
                least = min(mount.weapon.power_in(mode) for mode, _ in modes)
                modes = tuple(each for each in modes if mount.weapon.power_in(each[0]) == least)
            mode, chances = max(modes, key=lambda each: round(self._effect(mount, target, each[1]), 9))
            effect = self._effect(mount, target, chances)
            poor = isinstance(target, Salvo) or chances.any_hit < _WORTH_A_LAST_SHOT
            if left is not None and (not effect or (poor and left <= 2 * mount.barrels)):
                continue
            if isinstance(target, Ship) and mount.weapon.punch and is_being_taken(view, target):
                continue
            if isinstance(target, Ship) and _lies_in_wait(view, ship, gun.mount, target):
                continue
            if Trait.ACCURACY_RAMPS in mount.weapon.traits and heat_on(view, ship, gun.mount, target.id):
                effect *= 1.3  # staying on it will pay again next round
            shot = Shot(gun.ship, gun.mount, target.id, mode)
            found.append(_Aim(shot, effect, self._aside(ship, mount, target, chances)))
        return found

    def share_out(self, choices: list[list[_Aim]]) -> list[Shot]:
        """Each mount in turn takes what adds most, and then each thinks again, knowing what the others chose."""
        aimed: defaultdict[str, float] = defaultdict(float)
        chosen: list[_Aim | None] = [None] * len(choices)

        def adds(aim: _Aim) -> float:
            target, before = aim.shot.target, aimed[aim.shot.target]
            return round(
                self._value_of_effect(target, before + aim.effect) - self._value_of_effect(target, before) + aim.aside,
                12,
            )

        for index in [*range(len(choices))] * 2:
            if earlier := chosen[index]:
                aimed[earlier.shot.target] -= earlier.effect
            best = max(choices[index], key=adds, default=None)
            chosen[index] = best = best if best and adds(best) >= 0 else None
            if best:
                aimed[best.shot.target] += best.effect
        return [aim.shot for aim in chosen if aim]

    def in_best_modes(self, shots: list[Shot]) -> list[Shot]:
        """Like mounts on one target may do better as one battery."""
        alike: defaultdict[object, list[Shot]] = defaultdict(list)
        for shot in shots:
            alike[shot.ship, self.view.ships[shot.ship].design.mounts[shot.mount].weapon.id, shot.target].append(shot)
        found = []
        for group in alike.values():
            mounts = [self.view.ships[shot.ship].design.mounts[shot.mount] for shot in group]
            if len(group) > 1 and all(Mode.BATTERY in mount.weapon.modes for mount in mounts):
                group = max(group, [replace(shot, mode=Mode.BATTERY) for shot in group], key=self._effect_of_shots)
            found += group
        return found

    def _effect_of_shots(self, shots: list[Shot]) -> float:
        mount, target = self.view.ships[shots[0].ship].design.mounts[shots[0].mount], self.view.unit(shots[0].target)
        return round(sum(self._effect(mount, target, volley.chances()) for _, volley in volleys(self.view, shots)), 9)

    def _effect(self, mount: Mount, target: Ship | Salvo, chances: Chances) -> float:
        if isinstance(target, Salvo):
            return 0 if target.counter else min(sum(chances.hits), target.count)
        punch = mount.weapon.punch
        return self.appraisal.hit_on(target, punch).of(chances) if punch else _HINDRANCE * chances.any_hit

    def _value_of_effect(self, target: str, effect: float) -> float:
        if salvo := self.view.salvos.get(target):
            return self._value_per_missile(salvo) * tapered(effect, salvo.count)
        return self.appraisal.importance(target) * toward_beating(effect, self.appraisal.fight_left[target])

    def _value_per_missile(self, salvo: Salvo) -> float:
        if salvo.id not in self._per_missile:
            harm = 0 if salvo.counter else _harm_of_one(self.view, salvo) * self.appraisal.importance(salvo.target)
            urgency = 1 if salvo.arrived else _STILL_FLYING if rounds_to_arrive(self.view, salvo) else _FALLING_SHORT
            self._per_missile[salvo.id] = harm * urgency
        return self._per_missile[salvo.id]

    def _aside(self, ship: Ship, mount: Mount, target: Ship | Salvo, chances: Chances) -> float:
        strays = in_the_way(self.view, ship, mount, target)
        if Trait.AREA_EFFECT in mount.weapon.traits and not strays:
            strays = [self.view.ships[other] for other in cables.in_contact(self.view, target.id)]
        return sum(
            self._value_of_effect(stray.id, self._effect(mount, stray, chances))
            * (-2 if stray.side == ship.side else 1)
            for stray in strays
        )


def _harm_of_one(view: State, salvo: Salvo) -> float:
    """What shooting down one missile prevents. A network lets as many through from a thinned flight as a whole one."""
    few = min(salvo.count, SALVO)
    rest = salvo_harm(view, replace(salvo, count=salvo.count - few)) if salvo.count > few else 0
    return max(0, salvo_harm(view, salvo) - rest) / few


def _lies_in_wait(view: State, ship: Ship, mount: int, target: Ship) -> bool:
    """A shot at long range is not worth showing a concealed mount, or giving a cloaked ship away."""
    cloaked = view.terms.sensors and any(guard.row.sensor_steps >= _CLOAK for guard in condition_of(ship).guards)
    far = ship.at.range_to(target.at) > ship.design.mounts[mount].weapon.ranges[1]
    return far and (cloaked or mount in ship.hidden_mounts)

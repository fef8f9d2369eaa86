"""The captain's gunnery: each mount takes the target and mode that are worth most, given what is already aimed."""

from collections import defaultdict

from tactical.ai.captain.worth import gain, importance, salvo_gain
from tactical.battle.decisions import FireDecision, Gun
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.state import Salvo, State
from tactical.damage import resolver_of
from tactical.rules import network, tractor
from tactical.rules.volleys import Chances, volleys

_TARGETS_WEIGHED = 8
_STILL_FLYING = 0.7
"""A salvo that has not arrived may yet be shot at again, or miss its chance."""


def fire(view: State, decision: FireDecision) -> FireOrder:
    expected: defaultdict[str, float] = defaultdict(float)
    """Harm already aimed at each ship, and kills at each salvo."""
    shots, releases = [], []
    for gun in decision.guns:
        if view.ships[gun.ship].design.mounts[gun.mount].is_tractor:
            if gun.holding and not _worth_holding(view, gun, gun.holding):
                releases.append((gun.ship, gun.mount))
            elif target := _best_catch(view, gun):
                shots.append(Shot(gun.ship, gun.mount, target))
            continue
        weighed = [(*_weigh(view, shot, expected), shot) for shot in _choices(view, gun)]
        _, effect, best = max(weighed, key=lambda each: round(each[0], 9))
        expected[best.target] += effect
        shots.append(best)
    return FireOrder(tuple(shots), tuple(releases))


def _choices(view: State, gun: Gun) -> list[Shot]:
    here = view.ships[gun.ship].at
    nearest = sorted(gun.targets, key=lambda target: here.range_to(view.unit(target).at))[:_TARGETS_WEIGHED]
    # Battery comes first: alone a barrel gains nothing by it, but it may join others.
    return [Shot(gun.ship, gun.mount, target, mode) for target in nearest for mode in reversed(gun.modes)]


def _weigh(view: State, shot: Shot, expected: defaultdict[str, float]) -> tuple[float, float]:
    """A shot's worth, and its effect on the target."""
    chances: Chances = next(volleys(view, [shot]))[1].chances()
    target = view.unit(shot.target)
    if isinstance(target, Salvo):
        kills = min(sum(chances.hits), max(0, target.count - expected[target.id]))
        each = salvo_gain(view, target) / target.count * importance(view, view.ships[target.target])
        return kills * each * (1 if target.arrived else _STILL_FLYING), kills
    punch = view.ships[shot.ship].design.mounts[shot.mount].weapon.punch
    effect = gain(view, target, punch, chances) if punch else 0
    overkill = expected[target.id] > 1.5 * resolver_of(view).status(target).fight_left
    return effect * importance(view, target) * (0.3 if overkill else 1), effect


def _worth_holding(view: State, gun: Gun, target: str) -> bool:
    """Only a ship that is no larger than ours, and that all our beams together could move."""
    holder, caught = view.ships[gun.ship], view.ships[target]
    barrels = sum(mount.barrels for mount in holder.design.mounts.values() if mount.is_tractor)
    return any(pulled is caught and pull for pulled, _, pull in tractor.pulls(holder, caught, barrels))


def _best_catch(view: State, gun: Gun) -> str | None:
    """First a ship to drag out of its network, then one already held, then the most dangerous."""

    def appeal(target: str) -> tuple[bool, bool, float]:
        ship = view.ships[target]
        held = any(lock.target == target for lock in view.locks)
        return bool(ship.cloud or network.deployments_left(ship)), held, importance(view, ship)

    return max((target for target in gun.targets if _worth_holding(view, gun, target)), key=appeal, default=None)

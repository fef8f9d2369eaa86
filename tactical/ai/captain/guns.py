"""The captain's gunnery: each mount takes the target and mode that are worth most, given what is already aimed."""

from collections import defaultdict

from tactical.ai.captain.worth import gain, importance, salvo_gain
from tactical.battle.decisions import FireDecision, Gun
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.damage import resolver_of
from tactical.rules import network, tractor
from tactical.rules.modifiers import heat_on
from tactical.rules.mounts import shots_left
from tactical.rules.volleys import Chances, in_the_way, volleys
from tactical.ships.design import Mount

_TARGETS_WEIGHED = 8
_WORTH_A_LAST_SHOT = 0.35
_HINDRANCE = 0.1
"""A hit that does no damage, as by a neural inhibitor or a cable."""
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
        worth, effect, best = max(weighed, key=lambda each: round(each[0], 9))
        if worth >= 0:
            expected[best.target] += effect
            shots.append(best)
    return FireOrder(tuple(shots), tuple(releases))


def _choices(view: State, gun: Gun) -> list[Shot]:
    here = view.ships[gun.ship].at
    nearest = sorted(gun.targets, key=lambda target: here.range_to(view.unit(target).at))[:_TARGETS_WEIGHED]
    # Battery comes first: alone a barrel gains nothing by it, but it may join others.
    return [Shot(gun.ship, gun.mount, target, mode) for target in nearest for mode in reversed(gun.modes)]


def _weigh(view: State, shot: Shot, expected: defaultdict[str, float]) -> tuple[float, float]:
    """A shot's worth, below 0 if it is better not fired, and its effect on the target."""
    ship, target = view.ships[shot.ship], view.unit(shot.target)
    mount, chances = ship.design.mounts[shot.mount], next(volleys(view, [shot]))[1].chances()
    left = shots_left(ship, shot.mount)
    if (
        left is not None
        and left <= 2 * mount.barrels
        and (isinstance(target, Salvo) or chances.any_hit < _WORTH_A_LAST_SHOT)
    ):
        return -1, 0
    worth, effect = _worth_against(view, mount, target, chances, expected)
    for stray in in_the_way(view, ship, mount, target):
        if isinstance(stray, Ship) or stray.side == ship.side:
            worth += _worth_against(view, mount, stray, chances, expected)[0] * (-2 if stray.side == ship.side else 1)
    if "accuracy-ramps" in mount.weapon.traits and heat_on(view, ship, shot.mount, target.id):
        worth *= 1.3  # staying on it will pay again next round
    return (-1, 0) if left is not None and worth <= 0 else (worth, effect)


def _worth_against(
    view: State, mount: Mount, target: Ship | Salvo, chances: Chances, expected: defaultdict[str, float]
) -> tuple[float, float]:
    if isinstance(target, Salvo):
        if target.counter:
            return 0, 0
        kills = min(sum(chances.hits), max(0, target.count - expected[target.id]))
        each = salvo_gain(view, target) / target.count * importance(view, view.ships[target.target])
        return kills * each * (1 if target.arrived else _STILL_FLYING), kills
    punch = mount.weapon.punch
    effect = gain(view, target, punch, chances) if punch else _HINDRANCE * chances.any_hit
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

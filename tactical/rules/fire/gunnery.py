"""The fire steps: which mounts may fire at what, and their rolls to hit. Damage waits until both sides have fired."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tactical.battle import events as ev
from tactical.battle.decisions import FireDecision, Gun
from tactical.battle.orders import FireOrder, Shot
from tactical.battle.referee import Referee
from tactical.battle.setup import enemy_of
from tactical.battle.ship import Heat, Ship
from tactical.battle.state import HIGH_LOW, Hit, Lock, Salvo, State, Step
from tactical.catalog.rows import Mode, Weapon
from tactical.catalog.traits import Trait
from tactical.checks import SUCCESSES
from tactical.condition import condition_of
from tactical.rules import terrain
from tactical.rules.defenses import decoys
from tactical.rules.fire.modifiers import heat_on
from tactical.rules.fire.mounts import barrels_ready, dice_per_barrel, run_out, shots_left
from tactical.rules.fire.volleys import Volley, squadron_hits, volleys
from tactical.rules.legality import own_ship, require, require_once
from tactical.rules.movement import cables, tractors
from tactical.rules.power import sharing
from tactical.rules.power.sharing import barrels_charged
from tactical.rules.sensors.tracking import is_tracked
from tactical.rules.sight import Sight, aspect, sight
from tactical.ships.design import Design, Mount

SWEEP = 2
"""Autofire's three dice can reach this many targets beyond the first."""


def fires_in(mount: Mount) -> Step:
    weapon = mount.weapon
    early = weapon.category in ("beam", "projectile") and Trait.SPECIAL_STEP not in weapon.traits
    return Step.FIRE_BEAMS if early else Step.FIRE_SPECIAL


def why_silent(ship: Ship, mount_index: int) -> str | None:
    """Why a mount cannot fire at anything now, in a few words."""
    mount, condition = ship.design.mounts[mount_index], condition_of(ship)
    if not ship.health[mount_index].works:
        return ship.health[mount_index].replace("-", " ")
    if mount_index in condition.unmanned:
        return "breached"
    if not (condition.powered and condition.working[mount_index]):
        return "no power"
    if mount_index in ship.this_round.fired:
        return "has fired"
    if shots_left(ship, mount_index) == 0:
        if Trait.GRAPPLE in mount.weapon.traits:
            return "no cable left"
        return "magazine empty" if mount.warheads else "burned out"
    return "a special order" if Trait.BOARDING in mount.weapon.traits else None


def why_not(state: State, ship: Ship, mount_index: int, target: Ship | Salvo, seen: Sight) -> str | None:
    """Why a mount cannot fire at a target, in a few words."""
    mount = ship.design.mounts[mount_index]
    if seen.range > mount.weapon.ranges[-1]:
        return "out of range"
    if not seen.bears(mount):
        return "out of arc"
    if blocked := terrain.why_no_line_of_fire(
        state.terms.chart, ship, target, Trait.VACUUM_ONLY in mount.weapon.traits
    ):
        return blocked
    if not is_tracked(state, ship.side, target.id):
        return "not tracked"
    if not barrels_ready(state, ship, mount_index):
        return "already locked on" if barrels_charged(ship, mount_index) else "charging"
    if mount.weapon.punch is None:
        return _why_no_effect(ship, mount, target, tractors.holding(state, ship, mount_index))
    return None


def _why_no_effect(ship: Ship, mount: Mount, target: Ship | Salvo, held: str | None) -> str | None:
    """For a weapon that does no damage."""
    if isinstance(target, Salvo):
        return "too small to hold" if mount.is_tractor else "only for ships"
    if held not in (None, target.id):
        return "already locked on"
    if Trait.GRAPPLE in mount.weapon.traits and not cables.alongside(ship, target):
        return "not alongside"
    return "already affected" if Trait.CREW_ONLY in mount.weapon.traits and target.crew.inhibited else None


def may_sweep(state: State, weapon: Weapon, first: str, other: str) -> bool:
    """Whether one burst of autofire can take in both. A point-defense gun defends or attacks, never both at once."""
    return Trait.DEFEND_OR_ATTACK not in weapon.traits or (first in state.salvos) == (other in state.salvos)


def targets_of(state: State, side: int) -> list[Ship | Salvo]:
    return [*state.fleet(enemy_of(side)), *state.salvos_of(enemy_of(side))]


def ask(state: State, step: Step, side: int) -> FireDecision | None:
    enemies = targets_of(state, side)
    guns = tuple([gun for ship in state.fleet(side) for gun in _guns_of(state, ship, step, enemies)])
    return FireDecision(side, guns) if guns else None


def _guns_of(state: State, ship: Ship, step: Step, enemies: list[Ship | Salvo]) -> Iterator[Gun]:
    """Its mounts that have something to fire at, or a lock to release."""
    mounts = _mounts_for(ship.design, step)
    # Only for speed: a fleet has many pairs, and most are far apart.
    reach = max([mount.weapon.ranges[-1] for mount in mounts.values()], default=-1)
    near = [(enemy, sight(state.terms.chart, ship, enemy)) for enemy in enemies if ship.at.range_to(enemy.at) <= reach]
    if not (near or state.locks):
        return
    for index, mount in mounts.items():
        targets = tuple([enemy.id for enemy, seen in near if not why_not(state, ship, index, enemy, seen)])
        held = tractors.holding(state, ship, index)
        if (targets or held) and not why_silent(ship, index):
            yield Gun(ship.id, index, targets, mount.weapon.modes, held)


@lru_cache(maxsize=512)
def _mounts_for(design: Design, step: Step) -> dict[int, Mount]:
    return {index: mount for index, mount in design.mounts.items() if fires_in(mount) is step}


def check(state: State, decision: FireDecision, order: FireOrder) -> None:
    guns = {(gun.ship, gun.mount): gun for gun in decision.guns}
    used = [(shot.ship, shot.mount) for shot in order.shots] + list(order.releases)
    require_once(used, "A mount takes one order a round.")
    for shot in order.shots:
        _check_shot(state, own_ship(state, decision.side, shot.ship), shot, guns.get((shot.ship, shot.mount)))
    for release in order.releases:
        require(release in guns and guns[release].holding, "That mount holds nothing to release.")


def _check_shot(state: State, ship: Ship, shot: Shot, gun: Gun | None) -> None:
    label = ship.label
    require(shot.mount in ship.design.mounts, f"{label} has no such mount.")
    weapon = ship.design.mounts[shot.mount].weapon
    whose = f"{label}'s {weapon.name}"
    for target in (shot.target, *shot.also):
        if gun is None or target not in gun.targets:
            require(
                target in [each.id for each in targets_of(state, ship.side)],
                f"{target} is no enemy in action.",
            )
            unit = state.unit(target)
            seen = sight(state.terms.chart, ship, unit)
            reason = why_silent(ship, shot.mount) or why_not(state, ship, shot.mount, unit, seen)
            require(False, f"{whose} cannot fire at {target}: {reason or 'it fires in another step'}.")
        require(state.unit(target).at == state.unit(shot.target).at, "Autofire sweeps only one hex.")
        require(
            may_sweep(state, weapon, shot.target, target),
            f"{whose} fires at missiles or at ships, not both.",
        )
    ready = barrels_ready(state, ship, shot.mount)
    require(0 <= shot.spared < ready, f"{whose} can fire 1 to {ready} of its barrels.")
    require(shot.mode in weapon.modes, f"{whose} has no {shot.mode} mode.")
    require(
        len(shot.also) <= (SWEEP if shot.mode is Mode.AUTOFIRE else 0),
        "Only autofire takes more targets: three in all.",
    )


def carry_out(referee: Referee, step: Step, side: int, order: FireOrder) -> None:
    state = referee.state
    tractors.end_locks(referee, [lock for lock in state.locks if (lock.ship, lock.mount) in order.releases], "released")
    for shots, volley in list(volleys(state, order.shots)):
        _fire(referee, shots, volley)


def _fire(referee: Referee, shots: list[Shot], volley: Volley) -> None:
    state, target = referee.state, shots[0].target
    ship = state.ships[shots[0].ship]
    barrels = {shot.mount: barrels_ready(state, ship, shot.mount) - shot.spared for shot in shots}
    traits = ship.design.mounts[shots[0].mount].weapon.traits
    run_out(referee, ship, barrels)
    fooled = volley.fooled > 0 and decoys.is_fooled(referee, ship, target)
    rolls = volley.roll(referee.dice)
    rolls = decoys.diverted(referee, rolls, target) if fooled else rolls
    catches = Trait.TRACTOR in traits or Trait.GRAPPLE in traits
    caught = [roll for roll in rolls if catches and roll.check.passed and not roll.decoy]
    hits = tuple(_hit(state, ship, roll) for roll in rolls if roll.check.passed and roll not in caught)
    if volley.squadron:
        best = max(rolls, key=lambda roll: roll.check.quality)
        counts = zip(SUCCESSES, squadron_hits(best.check.quality, volley.squadron), strict=True)
        hits = tuple(
            replace(_hit(state, ship, best), quality=quality) for quality, count in counts for _ in range(count)
        )
    referee.emit(ev.Fired(ship.id, tuple(barrels), shots[0].mode.value, rolls, hits))
    for roll in caught:
        if Trait.TRACTOR in traits:
            referee.emit(ev.LockMade(Lock(ship.id, roll.mount or 0, roll.target, roll.check.quality)))
        else:
            cables.fix(referee, ship.id, roll.mount or 0, roll.target, roll.check.quality)
    sharing.discharge(referee, ship.id, barrels, shots[0].mode)
    for mount, count in barrels.items():
        if shots_left(ship, mount) is not None:
            referee.emit(ev.MountExpended(ship.id, mount, count * dice_per_barrel(ship.design.mounts[mount])))
        if Trait.ACCURACY_RAMPS in traits:
            referee.emit(
                ev.HeatBuilt(ship.id, Heat(mount, target, heat_on(state, ship, mount, target) + 1, state.round))
            )


def _hit(state: State, ship: Ship, roll: ev.AttackRoll) -> Hit:
    through = aspect(state.ships[roll.target], ship.at) if roll.target in state.ships else HIGH_LOW
    return Hit(
        ship=ship.id, mount=roll.mount, target=roll.target, quality=roll.check.quality, aspect=through, decoy=roll.decoy
    )

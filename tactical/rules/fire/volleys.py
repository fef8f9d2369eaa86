"""The four fire modes: how a ship's shots become dice, and the exact odds of those dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import NamedTuple

from tactical.battle.events import AttackRoll
from tactical.battle.orders import Shot
from tactical.battle.ship import Ship
from tactical.battle.state import Salvo, State
from tactical.catalog.rows import Mode
from tactical.catalog.traits import Trait
from tactical.checks import SUCCESSES, Modifiers, Quality, best_odds, chance_all_fail, named, odds, roll_together, total
from tactical.condition import crew_score
from tactical.dice import Dice
from tactical.hexes import between
from tactical.posts import gunner_of
from tactical.rules.defenses.decoys import chance_fooled
from tactical.rules.fire.modifiers import gun_modifiers, ignores_defenses
from tactical.rules.fire.mounts import barrels_ready, dice_per_barrel
from tactical.rules.movement.cables import in_contact
from tactical.rules.sight import sight
from tactical.ships.design import Design, Mount, round_half_up

BATTERY = 4
_SQUADRON_PERCENTS = ((25, 15, 10), (30, 20, 10), (35, 20, 15), (40, 25, 20))
"""Of its weapons, those that score Ordinary, Good and Amazing hits, by the quality of its roll from failure up."""
AUTOFIRE_STEPS = (1, 2, 3)


class Attempt(NamedTuple):
    """One situation die."""

    target: str
    modifiers: Modifiers
    mount: int | None = None
    stray: bool = False
    """On something that is merely in the way."""


class Chances(NamedTuple):
    any_hit: float
    hits: tuple[float, ...]
    """How many Ordinary, Good and Amazing hits to expect."""


@dataclass(frozen=True, slots=True)
class Volley:
    """Attacks by one crew. The attempts in each group share a control die."""

    score: int
    groups: tuple[tuple[Attempt, ...], ...]
    fooled: float = 0
    """The chance that a decoy draws half of them."""
    squadron: int = 0
    """The weapons of a squadron, which makes one attack for them all."""
    gunner: str = ""
    """The officer whose skill the score is."""

    def attempts(self, mount: int | None = None) -> list[Attempt]:
        return [attempt for group in self.groups for attempt in _aimed(group, None if self.squadron else mount)]

    def roll(self, dice: Dice) -> tuple[AttackRoll, ...]:
        return tuple(
            AttackRoll(attempt.target, attempt.modifiers, check, attempt.mount)
            for group in self.groups
            for attempt, check in zip(group, roll_together(dice, self.score, _steps(group)), strict=True)
        )

    def chances(self, mount: int | None = None) -> Chances:
        """The exact odds of the whole volley, or of one mount's part in it."""
        if self.squadron:
            return squadron_chances(self.score, _steps(self.groups[0]), self.squadron, self.fooled)
        groups = [_steps(_aimed(group, mount)) for group in self.groups]
        return chances_of(self.score, [group for group in groups if group], self.fooled)


def chances_of(score: int, groups: Sequence[tuple[int, ...]], fooled: float = 0) -> Chances:
    each = [odds(score, steps) for group in groups for steps in group]
    hits = tuple((1 - fooled / 2) * sum(one[quality.rank] for one in each) for quality in SUCCESSES)
    all_fail = prod(chance_all_fail(score, group) for group in groups)
    if fooled:
        all_fail += fooled * (prod(chance_all_fail(score, group, 0.5) for group in groups) - all_fail)
    return Chances(1 - all_fail, hits)


def squadron_weapons(craft: int, mode: Mode, barrels: int) -> int:
    """Autofire doubles the count."""
    return craft * barrels * (2 if mode is Mode.AUTOFIRE else 1)


def squadron_hits(quality: Quality, weapons: int) -> tuple[int, ...]:
    return tuple(round_half_up(weapons * percent / 100) for percent in _SQUADRON_PERCENTS[quality.rank])


def squadron_chances(score: int, steps: tuple[int, ...], weapons: int, fooled: float = 0) -> Chances:
    each = list(zip(best_odds(score, steps), (squadron_hits(quality, weapons) for quality in Quality), strict=True))
    real = 1 - fooled / 2
    return Chances(
        real * sum(chance for chance, hits in each if any(hits)),
        tuple(real * sum(chance * hits[grade] for chance, hits in each) for grade in range(3)),
    )


def mode_steps(mount: Mount, mode: Mode, barrels: int) -> list[list[tuple[int, int]]]:
    """The dice of so many barrels: a list for each control die, of which barrel rolls and at what steps."""
    if (warheads := dice_per_barrel(mount)) > 1:
        return [[(barrel, -place) for place in range(warheads)] for barrel in range(barrels)]
    match mode:
        case Mode.SINGLE:
            return [[(barrel, 0)] for barrel in range(barrels)]
        case Mode.BURST:
            return [[(barrel, -1)] for barrel in range(barrels)]
        case Mode.AUTOFIRE:
            return [[(barrel, steps) for steps in AUTOFIRE_STEPS] for barrel in range(barrels)]
        case Mode.BATTERY:
            firsts = range(0, barrels, BATTERY)
            return [
                [(barrel, first - barrel) for barrel in range(first, min(barrels, first + BATTERY))] for first in firsts
            ]


@lru_cache(maxsize=16384)
def chances_by_mode(
    design: Design, index: int, barrels: int, craft: int, score: int, steps: int, fooled: float = 0
) -> tuple[tuple[Mode, Chances], ...]:
    """The exact odds of so many barrels like a mount's, in each of its modes."""
    mount, found = design.mounts[index], []
    for mode in mount.weapon.modes:
        together = barrels if craft == 1 else min(BATTERY, craft * barrels) if mode is Mode.BATTERY else 1
        dice = [tuple(steps + more for _, more in group) for group in mode_steps(mount, mode, together)]
        if craft > 1:
            found.append((mode, squadron_chances(score, dice[0], squadron_weapons(craft, mode, barrels), fooled)))
        else:
            found.append((mode, chances_of(score, dice, fooled)))
    return tuple(found)


def volleys(state: State, shots: Sequence[Shot]) -> Iterator[tuple[list[Shot], Volley]]:
    """A ship's like weapons with one target and mode fire together, so that a battery can span mounts."""
    together: dict[tuple[object, ...], list[Shot]] = {}
    for shot in shots:
        weapon = _first_alike(state.ships[shot.ship].design, shot.mount)
        together.setdefault((shot.ship, weapon, shot.target, shot.mode, shot.also), []).append(shot)
    for alike in together.values():
        yield alike, _volley(state, alike)


@lru_cache(maxsize=1024)
def _first_alike(design: Design, mount: int) -> int:
    return next(index for index, each in design.mounts.items() if each.weapon == design.mounts[mount].weapon)


def in_the_way(state: State, ship: Ship, mount: Mount, target: Ship | Salvo) -> list[Ship | Salvo]:
    """Whatever else a shot attacks, friend or foe.

    A field takes all in the target's hex, and perhaps on the line to it; submunitions take what touches the target.
    """
    traits = mount.weapon.traits
    if Trait.SEPARATE_ATTACKS in traits:
        return [state.ships[other] for other in in_contact(state, target.id)]
    if Trait.WHOLE_HEX not in traits:
        return []
    line = [left for left, right in between(ship.at, target.at) if left == right and Trait.HITS_INTERVENING in traits]
    units: list[Ship | Salvo] = [*state.in_action(), *state.salvos.values()]
    return [unit for unit in units if unit.at in (target.at, *line) and unit.id not in (ship.id, target.id)]


def _volley(state: State, shots: list[Shot]) -> Volley:
    ship, mode = state.ships[shots[0].ship], shots[0].mode
    first = ship.design.mounts[shots[0].mount]
    targets = [state.unit(target) for target in (shots[0].target, *shots[0].also)]
    strays = in_the_way(state, ship, first, targets[0])
    barrels = [shot.mount for shot in shots for _ in range(barrels_ready(state, ship, shot.mount) - shot.spared)]
    aimed = {
        (shot.mount, unit.id): gun_modifiers(state, ship, shot.mount, unit, seen)
        for unit in (*targets, *strays)
        for seen in [sight(state.terms.chart, ship, unit)]
        for shot in shots
    }
    reason = "salvo" if dice_per_barrel(first) > 1 else mode.value

    def attempt(unit: Ship | Salvo, barrel: int, steps: int) -> Attempt:
        return Attempt(
            unit.id, aimed[barrels[barrel], unit.id] + named((reason, steps)), barrels[barrel], unit in strays
        )

    fooled = 0 if ignores_defenses(first.weapon) else chance_fooled(state, ship, targets[0])
    if ship.craft > 1 and first.weapon.punch:
        rolling = min(BATTERY, ship.craft * len(barrels)) if mode is Mode.BATTERY else 1
        one_attack = tuple(attempt(targets[0], 0, steps) for _, steps in mode_steps(first, mode, rolling)[0])
        return Volley(crew_score(ship), (one_attack,), fooled, squadron_weapons(ship.craft, mode, len(barrels)))
    groups = tuple(
        tuple(attempt(units[place % len(units)], *die) for place, die in enumerate(dice))
        for units in (targets, *([stray] for stray in strays))
        for dice in mode_steps(first, mode, len(barrels))
    )
    gunner = gunner_of(ship, shots[0].mount)
    return Volley(gunner.score, groups, fooled, gunner=gunner.name)


def _aimed(group: Sequence[Attempt], mount: int | None) -> list[Attempt]:
    return [attempt for attempt in group if mount in (None, attempt.mount) and not attempt.stray]


def _steps(attempts: Sequence[Attempt]) -> tuple[int, ...]:
    return tuple(total(attempt.modifiers) for attempt in attempts)

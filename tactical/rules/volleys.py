"""The four fire modes: how a ship's shots become dice, and the exact odds of those dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from tactical.battle.events import AttackRoll
from tactical.battle.orders import Shot
from tactical.battle.state import State
from tactical.catalog.rows import Mode
from tactical.checks import SUCCESSES, Modifiers, chance_all_fail, named, odds, roll_together, total
from tactical.condition import crew_score
from tactical.dice import Dice
from tactical.rules.modifiers import gun_modifiers
from tactical.rules.sight import sight
from tactical.rules.tractor import free_barrels

BATTERY = 4
_AUTOFIRE_STEPS = (1, 2, 3)


class Attempt(NamedTuple):
    """One situation die."""

    target: str
    modifiers: Modifiers
    mount: int | None = None


class Chances(NamedTuple):
    any_hit: float
    hits: tuple[float, ...]
    """How many Ordinary, Good and Amazing hits to expect."""


@dataclass(frozen=True, slots=True)
class Volley:
    """Attacks by one crew. The attempts in each group share a control die."""

    score: int
    groups: tuple[tuple[Attempt, ...], ...]

    def attempts(self, mount: int | None = None) -> list[Attempt]:
        return [attempt for group in self.groups for attempt in group if mount in (None, attempt.mount)]

    def roll(self, dice: Dice) -> tuple[AttackRoll, ...]:
        return tuple(
            AttackRoll(attempt.target, attempt.modifiers, check, attempt.mount)
            for group in self.groups
            for attempt, check in zip(group, roll_together(dice, self.score, _steps(group)), strict=True)
        )

    def chances(self, mount: int | None = None) -> Chances:
        """The exact odds of the whole volley, or of one mount's part in it."""
        groups = [_steps([each for each in group if mount in (None, each.mount)]) for group in self.groups]
        return chances_of(self.score, [group for group in groups if group])


def chances_of(score: int, groups: Sequence[tuple[int, ...]]) -> Chances:
    each = [odds(score, steps) for group in groups for steps in group]
    hits = tuple(sum(one[quality.rank] for one in each) for quality in SUCCESSES)
    return Chances(1 - prod(chance_all_fail(score, group) for group in groups), hits)


def mode_steps(mode: Mode, barrels: int) -> list[list[tuple[int, int]]]:
    """The dice of so many barrels: a list for each control die, of which barrel rolls and at what steps."""
    match mode:
        case Mode.SINGLE:
            return [[(barrel, 0)] for barrel in range(barrels)]
        case Mode.BURST:
            return [[(barrel, -1)] for barrel in range(barrels)]
        case Mode.AUTOFIRE:
            return [[(barrel, steps) for steps in _AUTOFIRE_STEPS] for barrel in range(barrels)]
        case Mode.BATTERY:
            firsts = range(0, barrels, BATTERY)
            return [
                [(barrel, first - barrel) for barrel in range(first, min(barrels, first + BATTERY))] for first in firsts
            ]


def volleys(state: State, shots: Sequence[Shot]) -> Iterator[tuple[list[Shot], Volley]]:
    """A ship's like weapons with one target and mode fire together, so that a battery can span mounts."""
    together: dict[tuple[object, ...], list[Shot]] = {}
    for shot in shots:
        weapon = state.ships[shot.ship].design.mounts[shot.mount].weapon
        together.setdefault((shot.ship, weapon.id, shot.target, shot.mode, shot.also), []).append(shot)
    for alike in together.values():
        yield alike, _volley(state, alike)


def _volley(state: State, shots: list[Shot]) -> Volley:
    ship, mode = state.ships[shots[0].ship], shots[0].mode
    targets = [state.unit(target) for target in (shots[0].target, *shots[0].also)]
    sights = [sight(state.terms.chart, ship, target) for target in targets]
    barrels = [shot.mount for shot in shots for _ in range(free_barrels(state, ship, shot.mount))]
    aimed = {
        shot.mount: [gun_modifiers(state, ship, shot.mount, *each) for each in zip(targets, sights, strict=True)]
        for shot in shots
    }

    def attempt(place: int, barrel: int, steps: int) -> Attempt:
        mount, which = barrels[barrel], place % len(targets)
        return Attempt(targets[which].id, aimed[mount][which] + named((mode.value, steps)), mount)

    groups = [tuple(attempt(place, *die) for place, die in enumerate(dice)) for dice in mode_steps(mode, len(barrels))]
    return Volley(crew_score(ship), tuple(groups))


def _steps(attempts: Sequence[Attempt]) -> tuple[int, ...]:
    return tuple(total(attempt.modifiers) for attempt in attempts)

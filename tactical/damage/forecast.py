"""What a hit is likely to do under compartment damage, worked out from the same table that resolves it."""

from functools import lru_cache
from typing import NamedTuple

from tactical.battle.ship import Health, Ship
from tactical.catalog.punch import Punch, Severity
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.condition import crew_odds, damage_control_steps
from tactical.damage import effects, location, protection, table
from tactical.damage.casualties import HURT, KILLED
from tactical.damage.resolver import Blow, Preview
from tactical.damage.table import DamageResult
from tactical.ships.design import Design, Kind

LOAD_LOST_DESTROYS = 1 / 3
CREW_LOST_STRIKES = 1 / 2
_FAILURE_WORTH = 0.2
"""A system failure or a breach, as a share of losing its whole compartment."""


class _Exposure(NamedTuple):
    """All that decides one damage roll in a compartment, but for its systems."""

    over: int
    traits: tuple[Trait, ...]
    people: bool
    cancelled: float
    passes: float
    """The chance that the crew passes a check against a failure."""


class _Failable(NamedTuple):
    kind: Kind
    size: float
    health: Health


def preview(ship: Ship, blow: Blow) -> Preview:
    """The screen and the crew's checks are taken as they stand before the hit."""
    punch, design = blow.punch, ship.design
    by_screen, passes = protection.screen_chance(ship, punch), crew_odds(ship, damage_control_steps(ship)).success
    nothing = no_casualties = standing = 0.0
    for compartment, struck in location.location_chances(ship, blow.aspect).items():
        over = table.margin(punch, protection.toughness_against(design, compartment, punch))
        cancelled = protection.cancel_chance(design, compartment, punch, by_screen)
        exposure = _Exposure(over, punch.traits, location.anyone_alive(ship, compartment), cancelled, passes)
        systems = _failable(ship, compartment)
        one_roll = _one_roll(exposure, bool(systems))
        for rolls, chance in table.roll_count_chances(table.damage_rolls(blow.quality, over), blow.share):
            nothing += struck * chance * one_roll[DamageResult.NO_EFFECT] ** rolls
            no_casualties += struck * chance * _failures_at_worst(exposure, systems, rolls)
            standing += struck * chance * (1 - sum(one_roll[loss] for loss in table.LOSSES)) ** rolls
    return Preview(0, nothing, max(0, no_casualties - nothing), max(0, standing - no_casualties), max(0, 1 - standing))


def _failable(ship: Ship, compartment: int) -> tuple[_Failable, ...]:
    sizes: dict[int, float] = {}
    for piece in location.failable_pieces(ship, compartment):
        sizes[piece.system] = sizes.get(piece.system, 0) + piece.size
    return tuple(_Failable(ship.design.systems[index].kind, size, ship.health[index]) for index, size in sizes.items())


@lru_cache(maxsize=1024)
def _one_roll(exposure: _Exposure, systems: bool) -> dict[DamageResult, float]:
    chances = dict.fromkeys(DamageResult, 0.0)
    chances[DamageResult.NO_EFFECT] = exposure.cancelled
    for rolled, chance in table.result_chances(exposure.over).items():
        result = table.translated(rolled, exposure.traits, exposure.people, systems)
        chances[result] += chance * (1 - exposure.cancelled)
    return chances


@lru_cache(maxsize=16384)
def _failures_at_worst(exposure: _Exposure, systems: tuple[_Failable, ...], rolls: int) -> float:
    """The chance that so many rolls do nothing worse than make systems fail.

    Once the last system has gone, failures turn on the people. So where that could happen, each roll is followed.
    """
    one_roll = _one_roll(exposure, bool(systems))
    if not 0 < len(systems) < rolls or not exposure.people:
        return sum(one_roll[result] for result in (DamageResult.NO_EFFECT, *table.FAILURES)) ** rolls
    found = one_roll[DamageResult.NO_EFFECT] * _failures_at_worst(exposure, systems, rolls - 1)
    whole = sum(system.size for system in systems)
    for index, system in enumerate(systems):
        others = systems[:index] + systems[index + 1 :]
        for result, severity in zip(table.FAILURES, Severity, strict=False):
            for health, chance in effects.health_chances(system.kind, system.health, severity, exposure.passes):
                gone = result is DamageResult.SEVERE or health is Health.DESTROYED
                left = others if gone else tuple(sorted([*others, system._replace(health=health)]))
                found += one_roll[result] * system.size / whole * chance * _failures_at_worst(exposure, left, rolls - 1)
    return found


@lru_cache(maxsize=4096)
def harm(design: Design, punch: Punch, quality: Quality, by_screen: float) -> float:
    if_struck = []
    for index, share in enumerate(design.hull_shares):
        over = table.margin(punch, protection.toughness_against(design, index, punch))
        if_struck.append(share * _harm_in_one(over, quality, protection.cancel_chance(design, index, punch, by_screen)))
    sizes = design.compartment_sizes
    return sum(
        size * sum(if_struck[index] for index in location.struck_with(first, punch, len(sizes)))
        for first, size in enumerate(sizes)
    ) / sum(sizes)


@lru_cache(maxsize=1024)
def _harm_in_one(over: int, quality: Quality, cancelled: float) -> float:
    """Progress toward beating a ship that was all one compartment, by whichever way is nearer."""
    chances = {result: chance * (1 - cancelled) for result, chance in table.result_chances(over).items()}
    rolls = table.damage_rolls(quality, over)
    lost = 1 - (1 - sum(chances[result] for result in table.LOSSES)) ** rolls
    crew = 1 - (1 - sum(chances[result] * share for result, share in (HURT | KILLED).items())) ** rolls
    failures = rolls * sum(chances[result] for result in (*table.FAILURES, DamageResult.DECOMPRESSION)) * (1 - lost)
    return max(lost / LOAD_LOST_DESTROYS, crew / CREW_LOST_STRIKES) + failures * _FAILURE_WORTH

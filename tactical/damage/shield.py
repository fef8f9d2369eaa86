"""The ablative shield, and the capacitors that it fills."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.catalog.punch import Firepower, Punch, Severity
from tactical.catalog.traits import Trait
from tactical.checks import Quality
from tactical.condition import Guard, condition_of
from tactical.damage.resolver import Blow

BLEEDS_ONE_IN = 10
SHIELD_POINTS = {Severity.STUN: 1, Severity.WOUND: 2, Severity.MORTAL: 3, Severity.CRITICAL: 5}
_TOUGHNESS_BY_GENERATORS = {
    3: Firepower.LIGHT,
    10: Firepower.MEDIUM,
    30: Firepower.HEAVY,
    100: Firepower.SUPER_HEAVY,
}


class _Rate(NamedTuple):
    """How a weapon's damage roll becomes shield points."""

    severity: Severity
    multiplier: int
    each: int
    """Shield points for each point of damage, once it is multiplied."""

    def shield_points(self, rolled: int) -> int:
        return rolled * self.multiplier * self.each


def bleed_off(stored: int) -> int:
    """What capacitors shed in the repair phase: a tenth of their charge, rounded down, and at least 1."""
    return min(stored, max(1, stored // BLEEDS_ONE_IN))


def regraded(severity: Severity, firepower: Firepower, toughness: Firepower) -> tuple[Severity, int]:
    """Damage a grade up or down for each class between them, and its multiplier: 0 below stun, 2 up past critical."""
    rank = severity.rank + firepower.rank - toughness.rank
    return Severity.of_rank(rank), 0 if rank < 0 else max(1, rank - Severity.CRITICAL.rank + 1)


def room(ship: Ship) -> int:
    """Shield points that the shield can still take; none if it is down."""
    condition = condition_of(ship)
    return condition.capacity - ship.defenses.charge if condition.guard(Trait.ABLATIVE) else 0


def share_through(points: int, room_left: int) -> float:
    """How much of a hit of so many shield points does not fit."""
    return (points - room_left) / points if points > room_left else 0


def meet(referee: Referee, ship_id: str, blow: Blow) -> Blow | None:
    """Fill the capacitors with a hit, and return what goes on; None if all of it fitted."""
    ship = referee.state.ships[ship_id]
    generators = _generators_meeting(ship, blow.punch)
    if generators is None:
        return blow
    rate = _rate(blow.punch, blow.quality, _toughness(ship, generators), generators.degraded)
    rolled = blow.punch.damage_at(blow.quality)[0].throw(referee.dice)
    points = rate.shield_points(rolled)
    held = points <= room(ship)
    damage = f"{rolled * rate.multiplier} {rate.severity}"
    referee.emit(ev.ShieldStruck(ship_id, damage, points, min(points, room(ship)), held))
    return None if held else _ablated(blow, rolled, rate, room(ship))


def what_goes_on(ship: Ship, blow: Blow) -> list[tuple[Blow, float]]:
    """The exact odds of `meet`, leaving out the chance that all of the hit fits."""
    generators = _generators_meeting(ship, blow.punch)
    if generators is None:
        return [(blow, 1)]
    rate = _rate(blow.punch, blow.quality, _toughness(ship, generators), generators.degraded)
    return [
        (_ablated(blow, rolled, rate, room(ship)), chance)
        for rolled, chance in blow.punch.damage_at(blow.quality)[0].chances().items()
        if rate.shield_points(rolled) > room(ship)
    ]


def _ablated(blow: Blow, rolled: int, rate: _Rate, room_left: int) -> Blow:
    """What is left of a hit that does not fit. Its damage is regraded first, and the shield takes whole points."""
    stopped = Fraction(room_left // rate.each, rate.multiplier)
    return blow._replace(points=rolled - stopped, share=share_through(rate.shield_points(rolled), room_left))


def _rate(punch: Punch, quality: Quality, toughness: Firepower, degraded: bool) -> _Rate:
    severity, multiplier = severity_against(punch, quality, toughness)
    return _Rate(severity, multiplier, SHIELD_POINTS[severity] * (2 if degraded else 1))


def point_chances(ship: Ship, punch: Punch, quality: Quality) -> tuple[tuple[int, float], ...]:
    """The shield points that a hit may bring, each with its chance; none if no shield meets it."""
    generators = _generators_meeting(ship, punch)
    if generators is None:
        return ()
    return _point_chances(punch, quality, _toughness(ship, generators), generators.degraded)


@lru_cache(maxsize=1024)
def _point_chances(
    punch: Punch, quality: Quality, toughness: Firepower, degraded: bool
) -> tuple[tuple[int, float], ...]:
    rate, rolls = _rate(punch, quality, toughness, degraded), punch.damage_at(quality)[0].chances()
    return tuple((rate.shield_points(rolled), chance) for rolled, chance in rolls.items())


def _generators_meeting(ship: Ship, punch: Punch) -> Guard | None:
    if Trait.IGNORES_ABLATIVE in punch.traits or room(ship) <= 0:
        return None
    return condition_of(ship).guard(Trait.ABLATIVE)


def _toughness(ship: Ship, generators: Guard) -> Firepower:
    earned = [toughness for needed, toughness in _TOUGHNESS_BY_GENERATORS.items() if generators.units >= needed]
    return max([ship.design.hull.toughness, *earned])


def severity_against(punch: Punch, quality: Quality, toughness: Firepower) -> tuple[Severity, int]:
    """The severity of a hit on that toughness, and its multiplier."""
    firepower = min(punch.firepower, toughness) if Trait.NEVER_UPGRADES in punch.traits else punch.firepower
    return regraded(punch.damage_at(quality)[1], firepower, toughness)

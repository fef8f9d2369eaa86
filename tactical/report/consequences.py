"""What a ship can no longer do."""

from collections.abc import Sequence
from typing import NamedTuple

from tactical.battle.ship import Ship, Trouble
from tactical.catalog.traits import Trait
from tactical.condition import Condition, condition_of, is_usable
from tactical.report.naming import series
from tactical.report.wording import counted
from tactical.ships.design import Kind


class Consequence(NamedTuple):
    says: str
    """What follows `it`."""
    crippling: bool = False


def consequences(before: Ship, now: Ship, round_number: int, hidden: bool) -> list[Consequence]:
    """The gravest first. Of a ship whose insides are hidden, what is left is only an upper bound."""

    def left(systems: Sequence[int]) -> int | None:
        """How many it can still use, or None if that is no fewer than before."""
        usable_before, usable = (sum(is_usable(ship, system) for system in systems) for ship in (before, now))
        return usable if usable < usable_before else None

    was, has, of_kind = condition_of(before), condition_of(now), now.design.of_kind
    if was.powered and not has.powered:
        return [Consequence("has no power to fire or steer", crippling=True)]
    found, at_most = [], "at most " if hidden else ""
    guns = [index for index, mount in now.design.mounts.items() if not mount.is_tractor]
    barred = {
        "fire": left(guns) == 0,
        "steer": (was.steers and not has.steers) or (now.motion.adrift and not before.motion.adrift),
        "launch": left(of_kind(Kind.LAUNCHER)) == 0,
        "use its hangars": left(of_kind(Kind.HANGAR)) == 0,
        "make starfall": left(of_kind(Kind.FTL)) == 0,
    }
    if cannot := [deed for deed, lost in barred.items() if lost]:
        found.append(Consequence(f"cannot {series(cannot, 'or')}", barred["fire"] or barred["steer"]))
    if has.steers and before.damage.helm_lost_in < now.damage.helm_lost_in >= round_number:
        found.append(Consequence(f"cannot steer in round {now.damage.helm_lost_in}", crippling=True))
    if was.guard(Trait.ABLATIVE) and not has.guard(Trait.ABLATIVE):
        found.append(Consequence("has no shield", crippling=True))
    if left(of_kind(Kind.SENSOR)) == 0:
        found.append(Consequence("is blind", crippling=True))
    if now.trouble > before.trouble:
        found.append(Consequence(f"is {now.trouble} ({_penalty(now.trouble)})", now.disabled))
    if has.guard(Trait.ABLATIVE) and has.capacity < was.capacity:
        found.append(Consequence(f"can shield {has.capacity} points, not {was.capacity}"))
    if firing := left(guns):
        found.append(Consequence(f"has {at_most}{firing} of {len(guns)} guns left"))
    if plants := left(of_kind(Kind.POWER_PLANT)):
        found.append(Consequence(f"runs on {at_most}{plants} of {len(of_kind(Kind.POWER_PLANT))} power plants"))
    if has.steers and has.acceleration < was.acceleration:
        found.append(Consequence(f"accelerates by {at_most}{has.acceleration:.2g}, not {was.acceleration:.2g}"))
    if _has_a_screen(was) and not _has_a_screen(has) and not was.guard(Trait.ABLATIVE):
        found.append(Consequence("has no screen"))
    if left(of_kind(Kind.LIFE_SUPPORT)) == 0:
        found.append(Consequence("is running out of air"))
    return found


def trouble_said(trouble: Trouble) -> str:
    """A ship in trouble is still in the fight, which the bare word would not tell."""
    return f"{trouble}: it fights on, with {_penalty(trouble)}"


def _penalty(trouble: Trouble) -> str:
    """In words, since a bare `+2` reads as a bonus."""
    return f"every roll {counted(trouble.rank, 'step')} harder"


def _has_a_screen(condition: Condition) -> bool:
    return any(guard.row.category == "screen" for guard in condition.guards)

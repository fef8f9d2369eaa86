"""What a ship can no longer do."""

from typing import NamedTuple

from tactical.battle.ship import Ship, Trouble
from tactical.catalog.traits import Trait
from tactical.condition import condition_of, is_usable
from tactical.report.naming import in_prose, series
from tactical.ships.design import Kind


class Consequence(NamedTuple):
    says: str
    crippling: bool = False


def consequences(before: Ship, now: Ship, round_number: int, hidden: bool) -> list[Consequence]:
    """The gravest first. Of a ship whose insides are hidden, what is left is only an upper bound."""
    was, has = condition_of(before), condition_of(now)
    if was.powered and not has.powered:
        return [Consequence("it has no power, and cannot fire or steer", crippling=True)]
    found, at_most = [], "at most " if hidden else ""
    guns, launchers = _left(before, now, Kind.WEAPON), _left(before, now, Kind.LAUNCHER)
    barred = {
        "fire": guns == 0,
        "steer": was.steers and not has.steers,
        "launch missiles": launchers == 0,
        "use its hangars": _left(before, now, Kind.HANGAR) == 0,
        "make starfall": _left(before, now, Kind.FTL) == 0,
    }
    if cannot := [deed for deed, lost in barred.items() if lost]:
        found.append(Consequence(f"it cannot {series(cannot, 'or')}", barred["fire"] or barred["steer"]))
    if has.steers and before.damage.helm_lost_in < now.damage.helm_lost_in >= round_number:
        found.append(Consequence(f"it cannot steer in round {now.damage.helm_lost_in}", crippling=True))
    if was.guard(Trait.ABLATIVE) and not has.guard(Trait.ABLATIVE):
        found.append(Consequence("its shield is down", crippling=True))
    elif has.capacity < was.capacity:
        found.append(Consequence(f"its shield holds {has.capacity}, not {was.capacity}"))
    if _left(before, now, Kind.SENSOR) == 0:
        found.append(Consequence("it is blind", crippling=True))
    if guns:
        found.append(Consequence(f"it has {at_most}{guns} of {len(now.design.of_kind(Kind.WEAPON))} guns left"))
    if plants := _left(before, now, Kind.POWER_PLANT):
        aboard = len(now.design.of_kind(Kind.POWER_PLANT))
        found.append(Consequence(f"it runs on {at_most}{plants} of {aboard} power plants"))
    if has.steers and has.acceleration < was.acceleration:
        found.append(Consequence(f"its acceleration is {at_most}{has.acceleration:.2g}, not {was.acceleration:.2g}"))
    running = [guard.row for guard in has.guards]
    screens = [guard.row for guard in was.guards if guard.row.category == "screen" and guard.row not in running]
    found += [Consequence(f"its {in_prose(row.name)} is down") for row in screens if Trait.ABLATIVE not in row.traits]
    if _left(before, now, Kind.LIFE_SUPPORT) == 0:
        found.append(Consequence("its air is failing"))
    return found


def trouble_said(trouble: Trouble) -> str:
    """A ship in trouble still fights, which the bare word would not tell."""
    return f"{trouble}: it fights on, at +{trouble.rank} on every roll"


def _left(before: Ship, now: Ship, kind: Kind) -> int | None:
    """How many systems of a kind it can still use, or None if that is no fewer than before."""
    had, has = (sum(is_usable(ship, system) for system in now.design.of_kind(kind)) for ship in (before, now))
    return has if has < had else None

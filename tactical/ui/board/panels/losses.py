"""What a ship can no longer do, in a few words, as far as a view shows it."""

from tactical.battle.ship import Ship, Trouble
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.damage import shield
from tactical.ships.design import Kind


def has_shield(ship: Ship) -> bool:
    return any(system.defense and Trait.ABLATIVE in system.defense.traits for system in ship.design.systems)


def shield_left(ship: Ship) -> tuple[str, str]:
    """The points that it can still take."""
    if not has_shield(ship):
        return "none", "dim"
    if not condition_of(ship).guard(Trait.ABLATIVE):
        return "down", "bad"
    return (str(shield.room(ship)), "text") if shield.room(ship) > 0 else ("spent", "warning")


def trouble_words(ship: Ship) -> str:
    """Neither "disabled" nor "crippled" stops a ship, so each comes with what it does mean."""
    return f"{ship.trouble} but fires at +{ship.trouble.rank}" if _can_fire(ship) else ship.trouble.value


def losses(ship: Ship) -> list[str]:
    """The gravest first."""
    if not condition_of(ship).powered:
        return ["no power: cannot steer or fire"]
    said = []
    if ship.crew.fleeing:
        said.append("fleeing")
    if ship.trouble is not Trouble.NONE:
        said.append(trouble_words(ship))
    if ship.design.acceleration and (ship.motion.adrift or not condition_of(ship).steers):
        said.append("cannot steer")
    elif engines := _out(ship, Kind.ENGINE, "engine"):
        said.append(engines)
    others = (
        _guns_out(ship),
        _out(ship, Kind.LAUNCHER, "launcher"),
        _out(ship, Kind.POWER_PLANT, "reactor"),
        _out(ship, Kind.COMMAND, "bridge"),
    )
    return said + [each for each in others if each]


def _can_fire(ship: Ship) -> bool:
    condition, arms = condition_of(ship), ship.design.of_kind(Kind.WEAPON, Kind.LAUNCHER)
    return condition.powered and any(ship.health[index].works and index not in condition.unmanned for index in arms)


def _guns_out(ship: Ship) -> str:
    """A main gun is one of its largest, where it has smaller ones too."""
    sizes = {index: ship.design.systems[index].size for index in ship.design.mounts}
    main = tuple(index for index, size in sizes.items() if size == max(sizes.values()))
    if len(main) < len(sizes) and any(ship.health[index].works for index in sizes):
        lesser = tuple(index for index in sizes if index not in main)
        return _count_out(ship, main, "main gun") or _count_out(ship, lesser, "lesser gun")
    return _count_out(ship, tuple(sizes), "gun")


def _out(ship: Ship, kind: Kind, name: str) -> str:
    return _count_out(ship, ship.design.of_kind(kind), name)


def _count_out(ship: Ship, systems: tuple[int, ...], name: str) -> str:
    out = sum(not ship.health[index].works for index in systems)
    if not out:
        return ""
    if len(systems) == 1:
        return f"{name} out"
    return f"all {name}s out" if out == len(systems) else f"{out} of {len(systems)} {name}s out"

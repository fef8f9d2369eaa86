"""Entries turned into systems: their size, power and cost, and how they divide for damage."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from math import ceil

from tactical import catalog
from tactical.catalog import Edition, rows
from tactical.catalog.punch import Firepower, Grade, Punch
from tactical.catalog.traits import Trait
from tactical.hexes import BOW_TO_STERN, Arc
from tactical.ships.armament import launcher_system, mount_system
from tactical.ships.design import LARGEST_COMPARTMENT, Kind, Load, System
from tactical.ships.form import EquipmentEntry, LauncherEntry, SystemEntry, WeaponEntry

MOST_SYSTEMS = 2000
_FEWEST_GENERATORS = 4
_FITTING_KINDS = {
    "life-support": Kind.LIFE_SUPPORT,
    "accommodation": Kind.BERTHS,
    "stores": Kind.STORES,
    "cargo": Kind.CARGO,
}


def systems_of(
    entry: EquipmentEntry, hull: rows.Hull, fitted: Sequence[System], edition: Edition = catalog.STOCK
) -> list[System]:
    """The systems that an entry installs. A control computer is priced by what it serves in `fitted`."""
    count = min(entry.count or 1, MOST_SYSTEMS + 1)  # one too many is enough to be refused
    zones = catalog.LAYOUTS[hull.layout].zone_names
    sections = tuple(zone for zone in entry.sections if zone in zones and takes_sections(entry.type))
    match entry.type:
        case _ if isinstance(entry, WeaponEntry):
            systems = [mount_system(entry, hull, edition)] * count
        case _ if isinstance(entry, LauncherEntry):
            systems = [launcher_system(entry, edition)] * count
        case rows.Drive() as drive if sections:
            return [replace(_machinery(drive, entry.size, hull)[0], zone=sections[0], sections=sections)] * count
        case rows.Sized() as row:
            systems = _machinery(row, entry.size, hull) * count
        case rows.Defense() as defense:
            systems = _defense(defense, entry.count, hull, max(_FEWEST_GENERATORS, len(sections)))
        case rows.Sensor() as sensor if isinstance(entry, SystemEntry):
            systems = _sensors(sensor, count, entry.arcs, fitted)
        case rows.Control() as control if isinstance(entry, SystemEntry):
            systems = _control(control, entry, hull, fitted)
        case fitting:
            systems = _fitting(fitting, entry, hull)
    in_turn = cycle(sections or [entry.zone or ""])
    return [replace(system, zone=next(in_turn)) for system in systems[: MOST_SYSTEMS + 1]]


def units_to_cover(row: rows.Defense | rows.Fitting, hull: rows.Hull) -> int:
    return ceil(hull.hull_points / row.covers_hull) if row.covers_hull else 1


def takes_size(row: rows.Item) -> bool:
    return isinstance(row, rows.Sized) or is_hangar(row)


def takes_sections(row: rows.Item) -> bool:
    return isinstance(row, rows.Drive) or (isinstance(row, rows.Defense) and row.category == "screen")


def is_hangar(row: rows.Item) -> bool:
    return isinstance(row, rows.Fitting) and row.capacity_unit == "craft-hull"


def is_magazine(row: rows.Item) -> bool:
    return isinstance(row, rows.Fitting) and row.capacity_unit == "ordnance-size"


def least_size(row: rows.Sized, hull: rows.Hull) -> float:
    return max(row.min_size, hull.hull_points * row.hull_percent / 100 if isinstance(row, rows.Drive) else 0)


def _units(row: rows.Item, kind: Kind, units: int) -> System:
    return System(
        name=row.name,
        kind=kind,
        size=row.hull * units,
        power=row.power * units,
        cost=row.cost * units,
        units=units,
    )


def _by_percent(row: rows.Defense | rows.Fitting, kind: Kind, hull: rows.Hull) -> System:
    size = hull.share(row.hull_percent)
    return System(name=row.name, kind=kind, size=size, power=row.power * size, cost=row.cost * size)


def _shared_out(row: rows.Item, kind: Kind, units: int, fewest: int, largest: float) -> list[System]:
    """Units gathered into as few even systems as keep each within `largest`."""
    systems = min(units, MOST_SYSTEMS + 1, max(fewest, ceil(units / max(1, largest // row.hull))))
    return [_units(row, kind, units // systems + (index < units % systems)) for index in range(systems)]


def _sensors(row: rows.Sensor, count: int, named: Sequence[Arc], fitted: Sequence[System]) -> list[System]:
    """Ruling: units of one kind cover the arcs named, or else forward, port, starboard and aft, and start again."""
    arcs = tuple(dict.fromkeys(named)) or BOW_TO_STERN
    before = 0 if named else sum(system.sensor is row for system in fitted)
    firsts = range(before * row.arcs, (before + count) * row.arcs, row.arcs)
    covered = [tuple(arcs[(first + arc) % len(arcs)] for arc in range(min(row.arcs, len(arcs)))) for first in firsts]
    return [replace(_units(row, Kind.SENSOR, 1), sensor=row, arcs=arcs) for arcs in covered]


def _machinery(row: rows.Sized, chosen: float | None, hull: rows.Hull) -> list[System]:
    size = chosen or max(1, least_size(row, hull))
    parts = 1 if isinstance(row, rows.Drive) else ceil(size / LARGEST_COMPARTMENT)
    cost = (row.base_cost + row.cost_per_hull * size) / parts
    part = System(name=row.name, kind=Kind.OTHER, size=size / parts, cost=cost)
    draw = row.power_per_hull * part.size
    match row:
        case rows.Engine():
            part = replace(part, kind=Kind.ENGINE, power=draw, engine=row)
        case rows.Drive():
            part = replace(part, kind=Kind.FTL, power=draw, drive=row)
        case rows.PowerPlant():
            part = replace(part, kind=Kind.POWER_PLANT if row.power_per_hull else Kind.OTHER, plant=row)
    return [part] * parts


def _defense(row: rows.Defense, count: int | None, hull: rows.Hull, generators: int) -> list[System]:
    units = count or units_to_cover(row, hull)
    if row.hull_percent:
        systems = [_by_percent(row, Kind.DEFENSE, hull)] * units
    elif row.category in ("screen", "shield-component") and units * row.hull > _FEWEST_GENERATORS:
        systems = _shared_out(row, Kind.DEFENSE, units, generators, LARGEST_COMPARTMENT)
        if row.category == "screen" and units < _FEWEST_GENERATORS:
            systems = _quartered(_units(row, Kind.DEFENSE, units))
    else:
        systems = [_units(row, Kind.DEFENSE, units)]
    return [replace(system, defense=row) for system in systems[: MOST_SYSTEMS + 1]]


def _quartered(screen: System) -> list[System]:
    """Too few whole units to go round: the first generator carries the count, and all four share the rest."""
    parts = _FEWEST_GENERATORS
    part = replace(screen, size=screen.size / parts, power=screen.power / parts, cost=screen.cost / parts)
    return [part, *[replace(part, units=0)] * (parts - 1)]


def _control(row: rows.Control, entry: SystemEntry, hull: rows.Hull, fitted: Sequence[System]) -> list[System]:
    count = entry.count or 1
    if Trait.COCKPIT in row.traits:
        system, count = _units(row, Kind.COMMAND, count), 1
    elif Trait.HELM in row.traits:
        size = min(row.max_hull, row.hull + hull.hull_points // row.per_ship_hull)
        system = System(name=row.name, kind=Kind.COMMAND, size=size, cost=row.cost * size)
    elif Trait.CORE in row.traits:
        system = _units(row, Kind.CORE, ceil(hull.hull_points / row.per_ship_hull))
    else:
        system = _units(row, Kind.COMMUNICATIONS if row.category == "communication" else Kind.OTHER, 1)
    if row.applies_to in ("attack", "sensor"):
        serves = _served(row, entry.serves, fitted)
        served_size = sum(other.size for other in fitted if other.item.id == serves)
        system = replace(system, serves=serves, cost=row.cost * (served_size if row.cost_per == "linked-hull" else 1))
    return [replace(system, control=row)] * count


def _served(row: rows.Control, named: rows.Item | None, fitted: Sequence[System]) -> str | None:
    """What a control computer serves: what it names, or else the largest thing it could."""
    if named:
        return named.launcher if isinstance(named, rows.Package) else named.id
    kinds = (Kind.SENSOR,) if row.applies_to == "sensor" else (Kind.WEAPON, Kind.LAUNCHER)
    limit = row.max_served_hull
    able = [system.item for system in fitted if system.kind in kinds and (not limit or system.item.hull <= limit)]
    return max(able, key=lambda item: item.hull).id if able else None


def _boarding_pods(row: rows.Fitting, count: int) -> System:
    """Pods fly and are shot at as slow missiles are, so they are a launcher and its load."""
    body = rows.Propulsion(
        id=row.id,
        name=row.name,
        kind="missile",
        size=1,
        max_warhead=1,
        endurance=30,
        acceleration=1,
        burns_every=2,
        maneuver_class=2,
        size_steps=3,
    )
    harmless = Punch.impact("d4s", Firepower.GOOD, Grade.MARGINAL)
    pods = Load(
        propulsion=body,
        warhead=rows.Warhead(id=row.id, name=row.name, size=1, punch=harmless, traits=(Trait.BOARDERS,)),
        count=count,
    )
    rack = rows.Launcher(id=row.id, name=row.name, pl=row.pl, capacity=count, rate_of_fire="all", carries=("missile",))
    return replace(_units(row, Kind.OTHER, count), launcher=rack, loads=(pods,))


def _fitting(row: rows.Fitting, entry: EquipmentEntry, hull: rows.Hull) -> list[System]:
    kind = Kind.HANGAR if is_hangar(row) else _FITTING_KINDS.get(row.category, Kind.OTHER)
    count = entry.count or units_to_cover(row, hull)
    if row.hull_percent:
        systems = [_by_percent(row, kind, hull)] * count
    elif kind is Kind.HANGAR:
        bays, units = (count, ceil(entry.size / row.hull)) if entry.size else (1, count)
        bay = _units(row, kind, units)
        systems = [replace(bay, cost=bay.cost + row.base_cost)] * bays
    elif row.capacity_unit == "troops":
        systems = [_boarding_pods(row, count)]
    elif entry.extra:
        one = _units(row, kind, 1)
        cost = one.cost + entry.extra * (row.extra_cost or row.cost / row.hull)
        systems = [replace(one, size=one.size + entry.extra, cost=cost)] * count
    else:
        systems = _shared_out(row, kind, count, 1, min(LARGEST_COMPARTMENT, hull.zone_limit / 3))
    return [replace(system, fitting=row) for system in systems[: MOST_SYSTEMS + 1]]

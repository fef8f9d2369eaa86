"""The parts of a record sheet that list what a ship carries."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from tactical.catalog.punch import Punch
from tactical.hexes import ZERO_ARCS, Arc
from tactical.report.item_notes import notes
from tactical.report.sheet.parts import (
    FireDiagram,
    Row,
    Table,
    TickBoxes,
)
from tactical.report.wording import arc_letters, firepower, mount_name, ranges_of, times
from tactical.ships.design import Design, Kind, Mount, System
from tactical.ships.equipment import units_to_cover

_MODES = {"single": "F", "battery": "G"}
_DAMAGE_TYPES = {"li": "low impact", "hi": "high impact", "en": "energy"}
_LISTED_APART = (Kind.WEAPON, Kind.DEFENSE, Kind.SENSOR)


def fire_diagram(design: Design) -> FireDiagram:
    arcs: dict[Arc, dict[str, int]] = {arc: Counter() for arc in Arc}
    for mount in design.mounts.values():
        for arc in mount.arcs:
            arcs[arc][mount.weapon.name] += mount.barrels
    return FireDiagram(arcs)


def weapons(design: Design, by_tracks: bool) -> Table:
    alike: dict[Mount, list[System]] = defaultdict(list)
    for index, mount in design.mounts.items():
        alike[mount].append(design.systems[index])
    rows: list[Row] = []
    for mount, systems in alike.items():
        weapon = mount.weapon
        zones = ", ".join(dict.fromkeys(system.zone for system in systems))
        rows.append(
            (
                f"{times(len(systems), mount_name(mount))}{', concealed' if mount.concealed else ''} in {zones}",
                " ".join([arc_letters(mount), *(f"0{arc[5].upper()}" for arc in ZERO_ARCS if arc in mount.arcs)]),
                ranges_of(weapon),
                f"{weapon.accuracy:+}",
                "/".join(_MODES.get(mode, mode[0].upper()) for mode in weapon.modes),
                f"{systems[0].power:g}",
                _strength(weapon.punch, by_tracks),
            )
        )
    legend = (
        "Arcs: Forward, Port, Starboard, Aft; 0P and 0S are the halves of its own hex. "
        "Modes: F single shot, B burst, A autofire, G battery. Power is for each mount."
    )
    return Table("Weapons", ("Mount", "Arcs", "Range", "Acc", "Modes", "Power", "Firepower"), rows, legend)


def ordnance(design: Design, by_tracks: bool) -> Table:
    rows: list[Row] = []
    for index, load in design.loads:
        system, body = design.systems[index], load.propulsion
        rate = system.launcher.rate_of_fire if system.launcher else 0
        rows.append(
            (
                f"{system.name} in {system.zone}, {'all at once' if rate == 'all' else f'{rate} a round'}",
                ", ".join(dict.fromkeys(part.short_name for part in load.parts)),
                f"{sum(part.accuracy for part in load.parts):+}",
                f"{body.acceleration} for {body.endurance}" if load.flies else "-",
                "boarders" if load.boards else _strength(load.punch, by_tracks),
                TickBoxes(load.count),
            )
        )
    legend = "Flight is acceleration, and the rounds that it lasts."
    return Table("Ordnance", ("Launcher", "Load", "Acc", "Flight", "Firepower", "Rounds"), rows, legend)


def _strength(punch: Punch | None, by_tracks: bool) -> str:
    return punch.firepower.title if punch and by_tracks else firepower(punch)


def effects(design: Design, by_tracks: bool) -> Table:
    arms = {
        mount.weapon.name: (mount.weapon.punch, notes(mount.weapon, fitted=True)) for mount in design.mounts.values()
    }
    for _, load in design.loads:
        rules = "; ".join(filter(None, (notes(part, fitted=True) for part in load.parts)))
        arms[load.name] = (None if load.boards else load.punch, rules)
    rows: list[Row] = [
        (name, f"{punch.firepower.title}, {_DAMAGE_TYPES[punch.damage_type]}", "/".join(punch.damage), rules)
        if punch
        else (name, "-", "-", rules)
        for name, (punch, rules) in arms.items()
    ]
    legend = "The dice are for an Ordinary, a Good and an Amazing hit, in stun, wound, mortal or critical points."
    if not by_tracks:
        legend += " They are rolled only against an ablative shield."
    return Table("Damage and special rules", ("Weapon", "Kind", "Dice", "Rules"), rows, legend)


def expendables(design: Design) -> Table:
    """A dispenser has its charges once for each time that it covers the hull."""
    rows: list[Row] = [
        (f"{design.systems[index].name} in {design.systems[index].zone}", TickBoxes(mount.warheads))
        for index, mount in design.mounts.items()
        if mount.warheads
    ]
    for systems in _by_item(design.systems):
        first = systems[0]
        if first.defense and first.defense.charges:
            covers = sum(system.units for system in systems) // units_to_cover(first.defense, design.hull)
            rows.append((first.name, TickBoxes(first.defense.charges * covers)))
        elif first.sensor and first.sensor.charges:
            rows.append((first.name, TickBoxes(first.sensor.charges * len(systems))))
    return Table("Magazines and dispensers", ("System", "Uses"), rows)


def _by_item(systems: Iterable[System]) -> list[list[System]]:
    alike: dict[tuple[str, str | None], list[System]] = defaultdict(list)
    for system in systems:
        alike[system.name, system.serves].append(system)
    return list(alike.values())


def _totals(systems: list[System]) -> tuple[str, str, str]:
    """The name with its number, the space and the power. Hangars are counted by the bay."""
    name = times(sum(1 if system.berths else system.units for system in systems), systems[0].name)
    return name, f"{round(sum(s.size for s in systems), 2):g}", f"{round(sum(s.power for s in systems), 2):g}"


def defenses(design: Design) -> Table:
    rows: list[Row] = []
    for systems in _by_item(system for system in design.systems if system.defense):
        stored = sum(system.defense.shield_points * system.units for system in systems if system.defense)
        effect = notes(systems[0].item, fitted=True)
        rows.append((*_totals(systems), f"{effect} ({stored} in all)" if stored else effect))
    return Table("Defenses", ("Defense", "Space", "Power", "Effect"), rows)


def sensors(design: Design) -> Table:
    rows: list[Row] = []
    for systems in _by_item(design.systems):
        if sensor := systems[0].sensor:
            covered = {arc[0].upper() for system in systems for arc in system.arcs}
            targeting = "-" if sensor.targeting_steps is None else f"{sensor.targeting_steps:+}"
            arcs = "".join(letter for letter in "FPSA" if letter in covered)
            rows.append((*_totals(systems), sensor.type, arcs, ranges_of(sensor), targeting))
    return Table("Sensors", ("Sensor", "Space", "Power", "Type", "Arcs", "Range", "Targeting"), rows)


def other_systems(design: Design) -> Table:
    names = {system.item.id: system.item.name for system in design.systems}
    rest = [s for s in design.systems if s.kind not in _LISTED_APART and not s.launcher]
    rows: list[Row] = []
    for systems in _by_item(rest):
        first = systems[0]
        if first.plant:
            does = f"makes {round(first.plant.power_per_hull * sum(s.size for s in systems), 2):g} power"
        elif first.berths:
            does = f"holds {sum(system.berths for system in systems)} hull points of craft"
        else:
            does = notes(first.item, fitted=True) + (
                f", for the {names[first.serves]}" if first.serves in names else ""
            )
            several = sum(system.units for system in systems) > 1
            if several and first.fitting and (first.fitting.people or first.fitting.capacity_unit):
                does += " each"
        rows.append((*_totals(systems), does))
    return Table("Systems", ("System", "Space", "Power", "Notes"), rows)

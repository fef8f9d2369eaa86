"""What goes on a design's record sheet: all that a table needs to fight the ship with pencil and dice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from tactical.catalog.punch import Punch
from tactical.checks import CREW_SCORES
from tactical.hexes import ZERO_ARCS, Arc
from tactical.reading.words import printable
from tactical.report.record_sheet import firepower
from tactical.report.reference import notes
from tactical.report.sheet.parts import Boxes, Budget, FireDiagram, Listing, Part, Plan, PlannedZone, Remark, Sheet
from tactical.report.wording import arc_letters, mount_name, ranges_of
from tactical.ships.design import Compartment, Design, Kind, Mount, System
from tactical.ships.equipment import units_to_cover
from tactical.ships.loading import Survey
from tactical.ships.problems import Problem
from tactical.ships.zones import skin_inward

_TRACKS = ("stun", "wound", "mortal", "critical")
_MODES = {"single": "F", "battery": "G"}
_DAMAGE_TYPES = {"li": "low impact", "hi": "high impact", "en": "energy"}
_LISTED_APART = (Kind.WEAPON, Kind.DEFENSE, Kind.SENSOR)


def record_sheet(survey: Survey, by_tracks: bool = False) -> Sheet:
    design = survey.design
    parts: list[Part] = [
        *([fire_diagram(design)] if design.mounts else []),
        _weapons(design, by_tracks),
        _ordnance(design, by_tracks),
        _effects(design, by_tracks),
        _defenses(design),
        _expendables(design),
        _sensors(design),
        Listing("Craft", ("Craft", "Hull", "Aboard"), [(c.name, c.hull.name, Boxes(n)) for c, n in survey.craft]),
        _other_systems(design),
        zone_plan(design, by_tracks),
        *(_tracks(design) if by_tracks else [_compartments(design)]),
        _hit_locations(design),
    ]
    filled = [part for part in parts if not isinstance(part, Listing) or part.rows]
    return Sheet(design.name, design.role, _facts(design), budgets(design), filled, remarks(survey))


def budgets(design: Design) -> list[Budget]:
    return [
        Budget("Space", design.hull_points_used, design.hull_points_total, "hull points", binding=True),
        Budget("Power", design.power_required, design.power_generated, "with everything on", binding=False),
    ]


def maneuver_class(design: Design) -> int:
    return design.hull.maneuver_class + any("stabilizes" in system.item.traits for system in design.systems)


def credits(cost: float) -> str:
    """Such as `1.25M`."""
    unit, mark = next(((unit, mark) for unit, mark in ((1e9, "B"), (1e6, "M"), (1e3, "K")) if cost >= unit), (1, ""))
    return f"{cost / unit:.4g}{mark}"


def remarks(survey: Survey) -> list[Remark]:
    """Errors first, and last what an import lost or reckons differently."""
    found = dict.fromkeys(remark_on(survey, each) for each in survey.problems)
    causes = tuple(printable(each.cause) for each in survey.problems)
    notes = (each.partition(": ") for each in survey.warnings if not each.endswith(causes))
    imported = [Remark(f"{Path(file).name}: {' '.join(note.split())}", illegal=False) for file, _, note in notes]
    return sorted(found, key=lambda each: not each.illegal) + imported


def remark_on(survey: Survey, problem: Problem) -> Remark:
    """It names the equipment that it is about, where a file would give the line."""
    name = next((entry.type.name for place, entry in survey.form.entries() if place == problem.place[:2]), "")
    cause = " ".join(printable(problem.cause).split())
    text = cause if name.casefold() in cause.casefold() else f"{name}: {cause}"
    return Remark(text[:1].upper() + text[1:], problem.illegal)


def fire_diagram(design: Design) -> FireDiagram:
    arcs: dict[Arc, dict[str, int]] = {arc: Counter() for arc in Arc}
    for mount in design.mounts.values():
        for arc in mount.arcs:
            arcs[arc][mount.weapon.name] += mount.barrels
    return FireDiagram(arcs)


def zone_plan(design: Design, by_tracks: bool = False) -> Plan:
    port = min(zone.column for zone in design.layout.zones)
    zones = [
        PlannedZone(
            zone.name,
            zone.column - port,
            zone.row,
            f"{round(sum(system.size_in(zone.name) for system in design.systems), 1):g}",
            Boxes(0 if by_tracks else sum(each.zone == zone.name for each in design.compartments)),
        )
        for zone in design.layout.zones
    ]
    legend = f"Bow at the top. Each zone shows the hull points in it, of {design.hull.zone_limit} at most"
    if by_tracks:
        return Plan("Zone plan", zones, f"{legend}.")
    return Plan("Compartment plan", zones, f"{legend}, and a box to cross off for each compartment.")


def _facts(design: Design) -> list[tuple[str, str]]:
    hull, armor = design.hull, design.armor
    facts = {
        "Hull": f"{hull.name} ({hull.ship_class} {hull.category})",
        "PL": str(design.progress_level),
        "Cost": f"{design.cost:,} credits",
        "Acceleration": f"{design.acceleration:g}" + " (Fusion Age)" * design.fusion_age,
        "Maneuver class": str(maneuver_class(design)),
        "Target size": f"{hull.target_modifier:+}",
        "Crew": f"{hull.crew:,}, {design.crew} (score {CREW_SCORES[design.crew]})",
        "Troops": f"{design.troops:,}{' in powered armor' * design.powered_troops}" if design.troops else "",
        "Passengers": f"{design.passengers:,}" if design.passengers else "",
        "Armor": f"{armor.name} ({armor.li} low impact, {armor.hi} high, {armor.en} energy)" if armor else "none",
        "Plating": "all" if len(design.plating) == len(design.layout.zones) else ", ".join(design.plating),
    }
    return [(title, fact) for title, fact in facts.items() if fact]


def _weapons(design: Design, by_tracks: bool) -> Listing:
    alike: dict[Mount, list[System]] = defaultdict(list)
    for index, mount in design.mounts.items():
        alike[mount].append(design.systems[index])
    rows: list[tuple[str | Boxes, ...]] = []
    for mount, systems in alike.items():
        weapon = mount.weapon
        zones = ", ".join(dict.fromkeys(system.zone for system in systems))
        rows.append(
            (
                _times(len(systems), mount_name(mount)) + ", concealed" * mount.concealed + f" in {zones}",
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
    return Listing("Weapons", ("Mount", "Arcs", "Range", "Acc", "Modes", "Power", "Firepower"), rows, legend)


def _ordnance(design: Design, by_tracks: bool) -> Listing:
    rows: list[tuple[str | Boxes, ...]] = []
    for index, load in design.loads:
        system, body = design.systems[index], load.propulsion
        parts = [part for part in (body, load.warhead, load.guidance) if part]
        rate = system.launcher.rate_of_fire if system.launcher else 0
        rows.append(
            (
                f"{system.name} in {system.zone}, {'all at once' if rate == 'all' else f'{rate} a round'}",
                ", ".join(dict.fromkeys(part.name.split(" (")[0] for part in parts)),
                f"{sum(part.accuracy for part in parts):+}",
                f"{body.acceleration} for {body.endurance}" if load.flies else "-",
                "boarders" if load.boards else _strength(load.punch, by_tracks),
                Boxes(load.count),
            )
        )
    legend = "Flight is acceleration, and the rounds that it lasts."
    return Listing("Ordnance", ("Launcher", "Load", "Acc", "Flight", "Firepower", "Rounds"), rows, legend)


def _strength(punch: Punch | None, by_tracks: bool) -> str:
    return punch.firepower.title if punch and by_tracks else firepower(punch)


def _effects(design: Design, by_tracks: bool) -> Listing:
    arms = {
        mount.weapon.name: (mount.weapon.punch, notes(mount.weapon, fitted=True)) for mount in design.mounts.values()
    }
    for _, load in design.loads:
        parts = (part for part in (load.propulsion, load.warhead, load.guidance) if part)
        rules = "; ".join(filter(None, (notes(part, fitted=True) for part in parts)))
        arms[load.name] = (None if load.boards else load.punch, rules)
    rows: list[tuple[str | Boxes, ...]] = [
        (name, f"{punch.firepower.title}, {_DAMAGE_TYPES[punch.damage_type]}", "/".join(punch.damage), rules)
        if punch
        else (name, "-", "-", rules)
        for name, (punch, rules) in arms.items()
    ]
    legend = "The dice are for an Ordinary, a Good and an Amazing hit, in stun, wound, mortal or critical points."
    legend += " They are rolled only against an ablative shield." * (not by_tracks)
    return Listing("Damage and special rules", ("Weapon", "Kind", "Dice", "Rules"), rows, legend)


def _expendables(design: Design) -> Listing:
    """A dispenser has its charges once for each time that it covers the hull."""
    rows: list[tuple[str | Boxes, ...]] = [
        (f"{design.systems[index].name} in {design.systems[index].zone}", Boxes(mount.warheads))
        for index, mount in design.mounts.items()
        if mount.warheads
    ]
    for systems in _by_item(design.systems):
        first = systems[0]
        if first.defense and first.defense.charges:
            covers = sum(system.units for system in systems) // units_to_cover(first.defense, design.hull)
            rows.append((first.name, Boxes(first.defense.charges * covers)))
        elif first.sensor and first.sensor.charges:
            rows.append((first.name, Boxes(first.sensor.charges * len(systems))))
    return Listing("Magazines and dispensers", ("System", "Uses"), rows)


def _by_item(systems: Iterable[System]) -> list[list[System]]:
    alike: dict[tuple[str, str | None], list[System]] = defaultdict(list)
    for system in systems:
        alike[system.name, system.serves].append(system)
    return list(alike.values())


def _totals(systems: list[System]) -> tuple[str, str, str]:
    """The name with its number, the space and the power. Hangars are counted by the bay."""
    name = _times(sum(1 if system.berths else system.units for system in systems), systems[0].name)
    return name, f"{round(sum(s.size for s in systems), 2):g}", f"{round(sum(s.power for s in systems), 2):g}"


def _defenses(design: Design) -> Listing:
    rows: list[tuple[str | Boxes, ...]] = []
    for systems in _by_item(system for system in design.systems if system.defense):
        stored = sum(system.defense.shield_points * system.units for system in systems if system.defense)
        rows.append((*_totals(systems), notes(systems[0].item, fitted=True) + f" ({stored} in all)" * bool(stored)))
    return Listing("Defenses", ("Defense", "Space", "Power", "Effect"), rows)


def _sensors(design: Design) -> Listing:
    rows: list[tuple[str | Boxes, ...]] = []
    for systems in _by_item(design.systems):
        if sensor := systems[0].sensor:
            covered = {arc[0].upper() for system in systems for arc in system.arcs}
            targeting = "-" if sensor.targeting_steps is None else f"{sensor.targeting_steps:+}"
            arcs = "".join(letter for letter in "FPSA" if letter in covered)
            rows.append((*_totals(systems), sensor.type, arcs, ranges_of(sensor), targeting))
    return Listing("Sensors", ("Sensor", "Space", "Power", "Type", "Arcs", "Range", "Targeting"), rows)


def _other_systems(design: Design) -> Listing:
    names = {system.item.id: system.item.name for system in design.systems}
    rest = [s for s in design.systems if s.kind not in _LISTED_APART and not s.launcher]
    rows: list[tuple[str | Boxes, ...]] = []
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
            does += " each" * bool(several and first.fitting and (first.fitting.people or first.fitting.capacity_unit))
        rows.append((*_totals(systems), does))
    return Listing("Systems", ("System", "Space", "Power", "Notes"), rows)


def _compartments(design: Design) -> Listing:
    """Neighbours that are alike share a row."""

    def described(each: Compartment) -> tuple[str, ...]:
        systems = _names(design, [piece.system for piece in each.pieces])
        return each.zone, f"{each.load:.3g} {each.label}", each.toughness.title, str(each.crew), systems

    rows: list[tuple[str | Boxes, ...]] = []
    for (zone, *cells), alike in groupby(design.compartments, described):
        first, *others = (each.name for each in alike)
        rows.append((f"{first}-{others[-1].removeprefix(zone)}" if others else first, *cells))
    return Listing("Compartments, bow to stern", ("Name", "Size", "Toughness", "Crew", "Systems"), rows)


def _tracks(design: Design) -> Iterator[Listing]:
    hull = design.hull
    yield Listing(
        "Damage tracks",
        ("Track", "Points", "Boxes"),
        [(track.title(), str(getattr(hull, track)), Boxes(getattr(hull, track))) for track in _TRACKS],
        f"Toughness: {hull.toughness.title}.",
    )
    yield Listing(
        "Hit zones",
        ("Zone", "Then", "Systems, from the skin inward"),
        [(z.name, z.next_zone, _names(design, skin_inward(design.systems, z.name))) for z in design.layout.zones],
    )


def _hit_locations(design: Design) -> Listing:
    aspects = design.layout.hit_locations
    rows: list[tuple[str | Boxes, ...]] = [
        (zone.name, *(_faces(faces, zone.name) for faces in aspects.values())) for zone in design.layout.zones
    ]
    columns = ("Zone", *(aspect.capitalize().replace("-", "/") for aspect in aspects))
    die = len(next(iter(aspects.values())))
    return Listing(f"Hit location, d{die}", columns, rows, "Read down the arc that the hit comes through.")


def _faces(faces: tuple[str, ...], zone: str) -> str:
    """The rolls that strike a zone, such as `3-5`."""
    runs = [
        [roll for roll, _ in run] for name, run in groupby(enumerate(faces, 1), lambda face: face[1]) if name == zone
    ]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs) or "-"


def _times(count: int, name: str) -> str:
    return f"{count} x {name}" if count > 1 else name


def _names(design: Design, systems: list[int]) -> str:
    names = Counter(design.systems[system].name for system in systems)
    return "; ".join(_times(count, name) for name, count in names.items())

"""A design's record sheet: its budget, weapons, compartment plan and problems."""

from collections import Counter
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tactical.catalog.punch import Punch
from tactical.hexes import ZERO_ARCS
from tactical.report.wording import arc_letters, mount_name, ranges_of
from tactical.ships.design import Design
from tactical.ships.loading import Survey
from tactical.ships.zones import skin_inward

_BAR = 30


def sheet_json(survey: Survey) -> dict[str, Any]:
    design = survey.design
    return {
        "name": design.name,
        "hull": design.hull.id,
        "hull_points_total": design.hull_points_total,
        "hull_points_used": design.hull_points_used,
        "power_generated": design.power_generated,
        "power_required": design.power_required,
        "cost": design.cost,
        "acceleration": design.acceleration,
        "weapon_barrels": design.weapon_barrels,
        "compartments": [
            {
                "name": compartment.name,
                "zone": compartment.zone,
                "size": round(compartment.load, 2),
                "label": compartment.label,
                "toughness": compartment.toughness.value,
                "crew": compartment.crew,
                "systems": [design.systems[piece.system].name for piece in compartment.pieces],
            }
            for compartment in design.compartments
        ],
        "tracks": {track: getattr(design.hull, track) for track in ("stun", "wound", "mortal", "critical")},
        "craft": [{"name": craft.name, "count": count} for craft, count in survey.craft],
        "errors": list(survey.errors),
        "warnings": list(survey.warnings),
    }


def table(title: str, *columns: str, rows: list[tuple[object, ...]]) -> Table:
    """Cells are plain text, whatever brackets they hold."""
    made = Table(*columns, title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD, pad_edge=False)
    for column in made.columns:
        column.overflow = "fold"
    for row in rows:
        made.add_row(*(Text(str(cell)) for cell in row))
    return made


def firepower(punch: Punch | None, by_tracks: bool = False) -> str:
    if punch is None:
        return "none"
    if by_tracks:
        return f"{punch.firepower.title} {'/'.join(punch.damage)}"
    return punch.grade.title + (f", spread {punch.spread}" if punch.spread else "")


def record_sheet(design: Design, by_tracks: bool = False) -> RenderableType:
    hull = design.hull
    facts = f"{hull.name}, PL {design.progress_level}, {design.crew} crew of {hull.crew}, {design.cost:,} credits"
    agility = f"Acceleration {design.acceleration:g}, maneuver class {hull.maneuver_class}"
    parts: list[RenderableType] = [
        Text(design.name, "bold"),
        *([Text(design.role, "italic")] if design.role else []),
        Text(f"{facts}\n{agility}, target size {hull.target_modifier:+}\n"),
        _budget("Space", design.hull_points_used, design.hull_points_total, "hull points"),
        _budget("Power", design.power_required, design.power_generated, "with everything on\n"),
    ]
    if design.mounts:
        parts.append(_weapons(design, by_tracks))
    if design.loads:
        loads = [
            (design.systems[system].name, load.count, load.name, firepower(load.punch, by_tracks))
            for system, load in design.loads
        ]
        parts.append(table("Ordnance", "Launcher", "Rounds", "Of", "Firepower", rows=list(loads)))
    return Group(*parts, *(_tracks(design) if by_tracks else [_compartments(design)]))


def _compartments(design: Design) -> Table:
    plan: list[tuple[object, ...]] = [
        (
            each.name,
            f"{each.load:.3g} {each.label}",
            each.toughness.title,
            each.crew,
            _names(design, [p.system for p in each.pieces]),
        )
        for each in design.compartments
    ]
    return table("Compartments, bow to stern", "", "Size", "Toughness", "Crew", "Systems", rows=plan)


def _tracks(design: Design) -> list[Table]:
    hull, armor = design.hull, design.armor
    plate = f"{armor.li} low impact, {armor.hi} high impact, {armor.en} energy" if armor else "none"
    boxes = (hull.toughness.title, hull.stun, hull.wound, hull.mortal, hull.critical, plate)
    zones: list[tuple[object, ...]] = [
        (zone.name, zone.next_zone, _names(design, skin_inward(design.systems, zone.name)))
        for zone in design.layout.zones
    ]
    return [
        table("Damage tracks", "Toughness", "Stun", "Wound", "Mortal", "Critical", "Armor", rows=[boxes]),
        table("Hit zones", "", "Then", "Systems, from the skin inward", rows=zones),
    ]


def _budget(name: str, used: float, available: float, unit: str) -> Text:
    filled = min(_BAR, round(_BAR * used / available)) if available else _BAR * bool(used)
    bar = ("█" * filled + "·" * (_BAR - filled), "red" if used > available else "cyan")
    return Text.assemble(f"{name} ", bar, f" {used:g} of {available:g} {unit}")


def _weapons(design: Design, by_tracks: bool) -> Table:
    rows: list[tuple[object, ...]] = []
    for mount, count in Counter(design.mounts.values()).items():
        weapon = mount.weapon
        zero = "".join(f" 0{arc[5].upper()}" for arc in ZERO_ARCS if arc in mount.arcs)
        name = f"{count} x " * (count > 1) + mount_name(mount)
        ranges = ranges_of(weapon)
        rows.append(
            (
                name,
                arc_letters(mount) + zero,
                ranges,
                f"{weapon.accuracy:+}",
                ", ".join(weapon.modes),
                firepower(weapon.punch, by_tracks),
            )
        )
    return table("Weapons", "Mount", "Arcs", "Range", "Acc", "Modes", "Firepower", rows=rows)


def _names(design: Design, systems: list[int]) -> str:
    names = Counter(design.systems[system].name for system in systems)
    return "; ".join(f"{count} x {name}" if count > 1 else name for name, count in names.items())

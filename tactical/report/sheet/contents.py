"""What goes on a design's record sheet: all that a table needs to fight the ship with pencil and dice."""

from pathlib import Path

from tactical.checks import CREW_SCORES
from tactical.files.words import printable
from tactical.report.sheet import equipment, structure
from tactical.report.sheet.parts import (
    Budget,
    Part,
    Remark,
    Sheet,
    Table,
    TickBoxes,
)
from tactical.ships.design import Design
from tactical.ships.loading import Survey
from tactical.ships.problems import Problem


def record_sheet(survey: Survey, by_tracks: bool = False) -> Sheet:
    design = survey.design
    parts: list[Part] = [
        *([equipment.fire_diagram(design)] if design.mounts else []),
        equipment.weapons(design, by_tracks),
        equipment.ordnance(design, by_tracks),
        equipment.effects(design, by_tracks),
        equipment.defenses(design),
        equipment.expendables(design),
        equipment.sensors(design),
        Table("Craft", ("Craft", "Hull", "Aboard"), [(c.name, c.hull.name, TickBoxes(n)) for c, n in survey.craft]),
        equipment.other_systems(design),
        structure.officers(design),
        *(structure.tracks(design) if by_tracks else structure.compartments(design)),
        structure.hit_locations(design),
    ]
    filled = [part for part in parts if not isinstance(part, Table) or part.rows]
    return Sheet(design.name, design.role, _facts(design), budgets(design), filled, remarks(survey))


def budgets(design: Design) -> list[Budget]:
    return [
        Budget("Space", design.hull_points_used, design.hull_points_total, "hull points", binding=True),
        Budget("Power", design.power_required, design.power_generated, "with everything on", binding=False),
    ]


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


def _facts(design: Design) -> list[tuple[str, str]]:
    hull, armor = design.hull, design.armor
    zones_plated = ("all",) if len(design.plating) == len(design.layout.zones) else design.plating
    facts = {
        "Hull": f"{hull.name} ({hull.ship_class} {hull.category})",
        "PL": str(design.progress_level),
        "Cost": f"{design.cost:,} credits",
        "Acceleration": f"{design.acceleration:g}{' (Fusion Age)' if design.fusion_age else ''}",
        "Maneuver class": str(design.maneuver_class),
        "Target size": f"{hull.target_modifier:+}",
        "Crew": f"{hull.crew:,}, {design.crew} (score {CREW_SCORES[design.crew]})",
        "Troops": f"{design.troops:,}{' in powered armor' if design.powered_troops else ''}" if design.troops else "",
        "Passengers": f"{design.passengers:,}" if design.passengers else "",
        "Armor": f"{armor.name} ({armor.li} low impact, {armor.hi} high, {armor.en} energy)" if armor else "none",
        "Plating": ", ".join([*zones_plated, *(each.name for each in design.compartments if each.plated)]),
    }
    return [(title, fact) for title, fact in facts.items() if fact]

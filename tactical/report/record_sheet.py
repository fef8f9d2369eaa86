"""A design's record sheet as JSON, and the short forms that its tables share with others."""

from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from tactical.catalog.punch import Punch
from tactical.ships.loading import Survey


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

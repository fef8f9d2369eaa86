"""A design's record sheet as JSON."""

from typing import Any

from tactical.battle.ship import Boxes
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
                "size": round(compartment.size, 2),
                "load": round(compartment.load, 2),
                "designed": compartment.designed,
                "plated": compartment.plated or compartment.zone in design.plating,
                "spare_armor": compartment.spare_armor,
                "neighbours": [design.compartments[other].name for other in neighbours],
                "label": compartment.label,
                "toughness": compartment.toughness.value,
                "crew": compartment.crew,
                "systems": [design.systems[piece.system].name for piece in compartment.pieces],
            }
            for compartment, neighbours in zip(design.compartments, design.neighbours, strict=True)
        ],
        "officers": [
            officer._asdict() | {"compartment": design.compartments[officer.compartment].name}
            for officer in design.officers
        ],
        "tracks": {track: getattr(design.hull, track) for track in Boxes._fields},
        "craft": [{"name": craft.name, "count": count} for craft, count in survey.craft],
        "errors": list(survey.errors),
        "warnings": list(survey.warnings),
    }

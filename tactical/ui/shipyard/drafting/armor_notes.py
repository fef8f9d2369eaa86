"""What armor and plating really do for this ship's compartments."""

from collections.abc import Sequence
from dataclasses import replace

from tactical.catalog import rows
from tactical.ships.armor import armored
from tactical.ships.compartments import bare_toughness
from tactical.ships.design import Compartment, Design


def protection(design: Design, armor: rows.Armor | None, plating: Sequence[str]) -> str:
    """How the ship would stand under these, with the plating that single compartments have."""
    bare = bare_toughness(design.hull)
    compartments = armored(_stripped(design), design.systems, armor, plating)
    tougher = sum(each.toughness is not bare for each in compartments)
    said = f"Compartments a grade tougher: {tougher} of {len(compartments)}."
    if spare := sum(each.spare_armor > 0 for each in compartments):
        said += f" With a spare layer, which stops one damage roll in six: {spare}."
    return said


def with_plating(design: Design, index: int, plated: bool) -> Compartment:
    """One compartment as it would be, with or without plating of its own."""
    compartments = _stripped(design)
    compartments[index] = replace(compartments[index], plated=plated)
    return armored(compartments, design.systems, design.armor, design.plating)[index]


def _stripped(design: Design) -> list[Compartment]:
    return [replace(each, toughness=bare_toughness(design.hull), spare_armor=0) for each in design.compartments]

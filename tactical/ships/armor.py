"""What armor and plating do for compartments. Each tenth of the hull that is spent on them is one layer over all."""

from collections.abc import Sequence
from dataclasses import replace

from tactical.catalog import rows
from tactical.catalog.punch import Grade
from tactical.ships.design import Compartment, Kind, System

PERCENT_FOR_A_LAYER = 10
MOST_SPARE_LAYERS = 3
_MOST_VITAL_FIRST = (Kind.COMMAND, Kind.POWER_PLANT, Kind.ENGINE)


def armored(
    compartments: Sequence[Compartment], systems: Sequence[System], armor: rows.Armor | None, plating: Sequence[str]
) -> tuple[Compartment, ...]:
    """The compartments under a ship's armor, the plating of these zones, and any plating of their own."""
    whole, part = divmod(armor.hull_percent / PERCENT_FOR_A_LAYER, 1) if armor else (0, 0)
    layers = [int(whole) + (each.zone in plating) + each.plated for each in compartments]
    for index in _covered(compartments, systems, layers, part):
        layers[index] += 1
    return tuple(_under(each, count) for each, count in zip(compartments, layers, strict=True))


def _under(compartment: Compartment, layers: int) -> Compartment:
    """A hull can be given one grade. Ruling: layers beyond that, or beyond the top grade, are kept as spare."""
    if not layers:
        return compartment
    toughness = Grade.of_rank(compartment.toughness.rank + 1)
    spare = layers if toughness is compartment.toughness else layers - 1
    return replace(compartment, toughness=toughness, spare_armor=min(spare, MOST_SPARE_LAYERS))


def _covered(
    compartments: Sequence[Compartment], systems: Sequence[System], layers: Sequence[int], share: float
) -> list[int]:
    """Ruling: part of a layer covers as near to that share of the ship as it can, and always something."""
    if not share or not compartments:
        return []

    def need(index: int) -> tuple[int, int]:
        kinds = {systems[piece.system].kind for piece in compartments[index].pieces}
        vital = [rank for rank, kind in enumerate(_MOST_VITAL_FIRST) if kind in kinds]
        return layers[index], min(vital, default=len(_MOST_VITAL_FIRST))

    neediest_first = sorted(range(len(compartments)), key=need)
    left = share * sum(each.size for each in compartments)
    covered = []
    for index in neediest_first:
        if compartments[index].size / 2 < left:
            covered.append(index)
            left -= compartments[index].size
    return covered or [min(neediest_first, key=lambda index: compartments[index].size)]

"""Dividing a ship into compartments, each with its toughness and its share of the crew."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from tactical.catalog import rows
from tactical.catalog.punch import Grade
from tactical.ships.compartment_names import spoken_names
from tactical.ships.design import (
    LARGEST_COMPARTMENT,
    Compartment,
    Piece,
    System,
    compartment_in_command,
)

_LOAD_THAT_NEEDS_TWO = 24
_CIVILIAN_ARMOR_PERCENT = 10
_MILITARY_ARMOR_PERCENT = 20


def base_toughness(hull: rows.Hull) -> Grade:
    return Grade.of_rank(hull.ship_class.rank + 1)


def armor_adds_a_grade(hull: rows.Hull, armor: rows.Armor | None) -> bool:
    needed = _CIVILIAN_ARMOR_PERCENT if hull.category == "civilian" else _MILITARY_ARMOR_PERCENT
    return armor is not None and armor.hull_percent >= needed


def divide(
    systems: tuple[System, ...], hull: rows.Hull, layout: rows.Layout, plated: Sequence[str]
) -> tuple[Compartment, ...]:
    """The compartments, bow to stern. Each zone in `plated` is a grade tougher."""
    compartments = []
    for zone in layout.zones:
        toughness = Grade.of_rank(base_toughness(hull).rank + (hull.category != "civilian") + (zone.name in plated))
        packed = _pack([piece for i, s in enumerate(systems) for piece in _pieces(i, s, zone.name)])
        compartments += [
            Compartment(
                name="",
                zone=zone.name,
                toughness=toughness,
                pieces=tuple(pieces),
                cargo_space=all(systems[piece.system].passes_for_cargo for piece in pieces),
            )
            for pieces in packed
        ]
    names = spoken_names(compartments, systems, hull, layout)
    named = tuple(replace(each, name=name) for each, name in zip(compartments, names, strict=True))
    return _crewed(named, systems, hull.crew)


def _pieces(index: int, system: System, zone: str) -> list[Piece]:
    if zone != system.zone and zone not in system.sections:
        return []
    size = system.size_in(zone)
    parts = max(system.components, ceil(size / LARGEST_COMPARTMENT))
    return [Piece(system=index, size=size / parts)] * parts


def _pack(pieces: list[Piece]) -> list[list[Piece]]:
    """Largest first into the emptiest compartment, opening another rather than overfill."""
    load = sum(piece.size for piece in pieces)
    count = max(ceil(load / LARGEST_COMPARTMENT), 2 if load > _LOAD_THAT_NEEDS_TWO else 1)
    packed: list[list[Piece]] = [[] for _ in range(count)]
    loads = [0.0] * count
    for piece in sorted(pieces, key=lambda piece: -piece.size):
        emptiest = loads.index(min(loads))
        if loads[emptiest] + piece.size > LARGEST_COMPARTMENT:
            emptiest = len(packed)
            packed.append([])
            loads.append(0)
        packed[emptiest].append(piece)
        loads[emptiest] += piece.size
    return [pieces for pieces in packed if pieces]


def _crewed(compartments: tuple[Compartment, ...], systems: tuple[System, ...], crew: int) -> tuple[Compartment, ...]:
    """The captain takes the command compartment, and the rest spread by load, cargo aside."""
    command = compartment_in_command(systems, compartments)
    extras = crew - (command is not None)
    weights = [sum(p.size for p in c.pieces if not systems[p.system].passes_for_cargo) for c in compartments]
    weights = weights if any(weights) else [compartment.load for compartment in compartments]
    shares = [extras * weight / (sum(weights) or 1) for weight in weights]
    by_remainder = sorted(range(len(shares)), key=lambda index: -(shares[index] % 1))
    rounded_up = by_remainder[: extras - sum(int(share) for share in shares)]
    return tuple(
        replace(compartment, crew=int(shares[index]) + (index in rounded_up) + (index == command))
        for index, compartment in enumerate(compartments)
    )

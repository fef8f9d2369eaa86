"""Dividing a ship into compartments, each with its toughness and its share of the crew."""

from collections import Counter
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
_SAFE_SUBDIVISION = 3


def base_toughness(hull: rows.Hull) -> Grade:
    return Grade.of_rank(hull.ship_class.rank + 1)


def bare_toughness(hull: rows.Hull) -> Grade:
    """Before any armor that is paid for. A military hull or a station has a grade built in."""
    return Grade.of_rank(base_toughness(hull).rank + (hull.category != "civilian"))


def divide(
    systems: tuple[System, ...], hull: rows.Hull, layout: rows.Layout, designed: Sequence[Compartment] = ()
) -> tuple[Compartment, ...]:
    """The compartments, bow to stern. In each zone those that were designed come first, and hold what they hold."""
    compartments = []
    for zone in layout.zone_names:
        here = [each for each in designed if each.zone == zone]
        compartments += here
        held = Counter(piece.system for each in here for piece in each.pieces)
        loose = [piece for i, system in enumerate(systems) for piece in pieces_in(zone, i, system)[held[i] :]]
        compartments += [
            Compartment(
                name="",
                zone=zone,
                toughness=bare_toughness(hull),
                pieces=tuple(pieces),
                cargo_space=all(systems[piece.system].passes_for_cargo for piece in pieces),
            )
            for pieces in _pack(loose)
        ]
    if designed:
        least_loss = _least_loss(divide(systems, hull, layout), len(compartments))
        compartments = [replace(each, least_loss=least_loss) if each.designed else each for each in compartments]
    names = spoken_names(compartments, systems, hull, layout)
    named = tuple(replace(each, name=name) for each, name in zip(compartments, names, strict=True))
    return _crewed(named, systems, hull.crew)


def _least_loss(automatic: Sequence[Compartment], count: int) -> float:
    """Hull points broken with any designed compartment, in a ship that has `count` in place of the automatic ones.

    Ruling: it is the load that a hit finds on average in the automatic layout. A hit wrecks a small room as easily as a
    large one, so a ship of small rooms would otherwise be many times harder to destroy. A hull that is cut into a great
    many is weaker still, since each hit there reaches so few of the crew.
    """
    loads = [each.load for each in automatic]
    if not any(loads):
        return 0
    usual = sum(load * load for load in loads) / sum(loads)
    return round(usual * max(1, count / (_SAFE_SUBDIVISION * len(automatic))), 2)


def pieces_in(zone: str, index: int, system: System) -> list[Piece]:
    """The equal parts of a system that lie in a zone: its components, or as many as fit into compartments."""
    if zone != system.zone and zone not in system.sections:
        return []
    size = system.size_in(zone)
    components = system.components
    if system.sections:
        components = components * system.sections.count(zone) // len(system.sections)
    parts = max(1, components, ceil(round(size / LARGEST_COMPARTMENT, 9)))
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
    weights = weights if any(weights) else [compartment.size for compartment in compartments]
    shares = [extras * weight / (sum(weights) or 1) for weight in weights]
    by_remainder = sorted(range(len(shares)), key=lambda index: -(shares[index] % 1))
    rounded_up = by_remainder[: extras - sum(int(share) for share in shares)]
    return tuple(
        replace(compartment, crew=int(shares[index]) + (index in rounded_up) + (index == command))
        for index, compartment in enumerate(compartments)
    )

"""Placing systems in zones: weapons toward their arcs, engines aft, command central, like systems apart."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tactical.catalog import rows
from tactical.hexes import OPPOSITE_ARCS, Arc
from tactical.ships.design import Kind, Mount, System


def can_bear_from(zone: rows.Zone, mount: Mount) -> bool:
    """A mount may not sit on a side of the ship that it fires only away from."""
    sits = {
        Arc.FORWARD: zone.name.startswith("F"),
        Arc.AFT: zone.name.startswith("A"),
        Arc.PORT: zone.column < 0,
        Arc.STARBOARD: zone.column > 0,
    }
    return not any(
        sits[here] and away in mount.arcs and here not in mount.arcs
        for pair in OPPOSITE_ARCS
        for here, away in (pair, pair[::-1])
    )


def skin_inward(systems: Sequence[System], zone: str) -> list[int]:
    """A zone's systems in the order that hits reach them: by kind, with the lightest weapons first."""
    kinds = list(Kind)

    def depth(index: int) -> tuple[float, float]:
        system = systems[index]
        if system.plant and system.kind is Kind.OTHER:  # fuel
            return kinds.index(Kind.HANGAR) - 0.5, 0
        computer = system.control is not None and system.control.category == "computer"
        return kinds.index(Kind.CORE if computer else system.kind), system.item.hull if system.mount else 0

    return sorted((i for i, system in enumerate(systems) if zone == system.zone or zone in system.sections), key=depth)


def place(systems: Sequence[System], layout: rows.Layout, limit: float) -> tuple[System, ...]:
    """Give a zone to each system that the designer left without one."""
    placed = list(systems)
    loads = {zone.name: 0.0 for zone in layout.zones}
    alike: Counter[tuple[str, str]] = Counter()

    def put(index: int, zone: str) -> None:
        placed[index] = replace(systems[index], zone=zone)
        for each in dict.fromkeys((zone, *systems[index].sections)):
            loads[each] += placed[index].size_in(each)
        alike[zone, systems[index].name] += 1

    def unfitness(system: System, zone: rows.Zone) -> tuple[bool, float, float]:
        load = loads[zone.name]
        crowding = load / limit + 0.5 * alike[zone.name, system.name]
        return (
            system.mount is not None and not can_bear_from(zone, system.mount),
            max(0, load + system.size - limit),
            round(crowding + _remoteness(system, zone, layout), 6),
        )

    for index, system in enumerate(systems):
        if system.zone in loads:
            put(index, system.zone)
    free = [index for index, system in enumerate(systems) if system.zone not in loads]
    for index in sorted(free, key=lambda index: -systems[index].size):
        put(index, min(layout.zones, key=lambda zone: unfitness(systems[index], zone)).name)
    return tuple(placed)


def _remoteness(system: System, zone: rows.Zone, layout: rows.Layout) -> float:
    """How far a zone is from where a system belongs."""
    astern = zone.row / layout.zones[-1].row
    if system.mount:
        arcs = system.mount.arcs
        wanted = 0.5 + ((Arc.AFT in arcs) - (Arc.FORWARD in arcs)) / 2
        side = (Arc.STARBOARD in arcs) - (Arc.PORT in arcs)
        return abs(astern - wanted) + 0.4 * min(2, abs(zone.column - side))
    if system.kind is Kind.ENGINE:
        return 2 * (1 - astern)
    if system.kind in (Kind.COMMAND, Kind.CORE):
        return 2 * abs(astern - 0.5) + abs(zone.column)
    return 0

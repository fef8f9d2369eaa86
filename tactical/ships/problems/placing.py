"""Problems with where systems sit."""

from collections.abc import Iterator, Sequence

from tactical.files.forms import Place
from tactical.ships.design import Design, System
from tactical.ships.equipment import takes_sections, takes_size
from tactical.ships.form import EquipmentEntry, ShipForm
from tactical.ships.problems.problem import Problem, warning
from tactical.ships.zones import can_bear_from


def problems(entry: EquipmentEntry, system: System, design: Design) -> Iterator[Problem]:
    zones = {zone.name: zone for zone in design.layout.zones}
    for key, named in (("zone", [entry.zone]), ("sections", entry.sections)):
        for zone in dict.fromkeys(zone for zone in named if zone and zone not in zones):
            yield Problem((key,), f"a {design.hull.name.lower()} has no zone {zone}. It has {', '.join(zones)}.")
    if entry.sections and not takes_sections(entry.type):
        yield Problem(("sections",), "only a screen or an FTL drive comes in sections. Use zone.")
    elif entry.sections and entry.zone:
        yield Problem(("sections",), "both zone and sections say where it sits. Keep one.")
    if entry.zone in zones and system.mount and not can_bear_from(zones[entry.zone], system.mount):
        fit = [name for name, zone in zones.items() if can_bear_from(zone, system.mount)]
        yield Problem(("zone",), f"these arcs cannot bear from zone {entry.zone}. Use one of {', '.join(fit)}.")


def zone_limits(form: ShipForm, design: Design, installed: Sequence[Sequence[System]]) -> Iterator[Problem]:
    """Only the designer's own placing is illegal: not ours, and not one system larger than any zone."""
    limit = design.hull.zone_limit
    for zone in design.layout.zones:
        load = round(design.zone_load(zone.name), 2)
        if not any(compartment.zone == zone.name for compartment in design.compartments):
            cause = f"zone {zone.name} is empty, so its hits go on to {zone.next_zone}."
            yield warning(("hull",), f"{cause} Give a system zone: {zone.name}.")
        if load <= limit:
            continue
        cause = f"zone {zone.name} holds {load:g} hull points, over its limit of {limit}."
        pinned = [
            (place, size)
            for (place, entry), systems in zip(form.entries(), installed, strict=True)
            for size in _sizes(entry, systems, zone.name)
        ]
        if held := _held(form, design, installed, zone.name):
            sizes = [size for _, size in pinned + held if size <= limit]
            if round(sum(sizes), 2) > limit:
                yield Problem((*held[-1][0], "zone"), f"{cause} Move a compartment to another zone, or hold less.")
                continue
        movable = [(place, size) for place, size in pinned if size <= limit]
        if round(sum(size for _, size in movable), 2) > limit:
            yield Problem((*movable[-1][0], "zone"), f"{cause} Move some to another zone, or leave their zones out.")
        else:
            yield warning(pinned[-1][0] if pinned else ("hull",), f"{cause} More and smaller systems would fit better.")


def _held(
    form: ShipForm, design: Design, installed: Sequence[Sequence[System]], zone: str
) -> list[tuple[Place, float]]:
    """What designed compartments bring into a zone, beyond what the equipment's own entries put there."""
    as_entered = [system for systems in installed for system in systems]
    places = {entry.name: ("compartments", index) for index, entry in enumerate(form.compartments)}
    return [
        (places[compartment.name], piece.size)
        for compartment in design.compartments
        if compartment.designed and compartment.zone == zone
        for piece in compartment.pieces
        if not as_entered[piece.system].size_in(zone)
    ]


def _sizes(entry: EquipmentEntry, systems: Sequence[System], zone: str) -> list[float]:
    """What an entry puts in a zone. A plant or engine counts whole, though damage meets it in parts."""
    sizes = [size for system in systems if (size := system.size_in(zone))]
    if not sizes or not takes_size(entry.type) or not entry.size:
        return sizes
    count = entry.count or 1
    return [sum(sizes) / count] * count

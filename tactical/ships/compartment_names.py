"""What the crew call each compartment: what it is mostly for and, where there are several such, where it is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.files.words import slug
from tactical.ships.design import Compartment, Kind, System

_BRIDGE, _COCKPIT = "bridge", "cockpit"
_BY_KIND = {
    Kind.WEAPON: "gun deck",
    Kind.DEFENSE: "defense bay",
    Kind.SENSOR: "sensor room",
    Kind.COMMUNICATIONS: "radio room",
    Kind.HANGAR: "hangar",
    Kind.CARGO: "hold",
    Kind.BERTHS: "quarters",
    Kind.OTHER: "machine room",
    Kind.STORES: "storeroom",
    Kind.LIFE_SUPPORT: "air plant",
    Kind.ENGINE: "engine room",
    Kind.POWER_PLANT: "reactor room",
    Kind.FTL: "drive room",
    Kind.CORE: "computer room",
}
_MAIN_MACHINERY = (Kind.WEAPON, Kind.LAUNCHER, Kind.ENGINE, Kind.POWER_PLANT)
"""These count double in naming a compartment."""
_BY_ORDNANCE = {"missile": "missile room", "bomb": "bomb bay", "mine": "mine bay"}
_ON_SMALL_CRAFT = {"gun deck": "gun bay", "engine room": "engine bay", "reactor room": "reactor bay"}


def spoken_names(
    compartments: Sequence[Compartment], systems: Sequence[System], hull: rows.Hull, layout: rows.Layout
) -> list[str]:
    """A name for each, all different. A designed compartment keeps its own."""
    names = [each.name for each in compartments]
    taken = {slug(each.name) for each in compartments if each.designed}
    zones = {zone.name: zone for zone in layout.zones}
    alike: dict[str, list[int]] = defaultdict(list)
    for index, compartment in enumerate(compartments):
        if not compartment.designed:
            alike[_purpose(compartment, systems, hull)].append(index)
    for purpose, indices in alike.items():
        if len(indices) == 1 and slug(purpose) not in taken:
            wanted = [purpose]
        else:
            wanted = [f"{at} {purpose}" for at in _whereabouts([zones[compartments[i].zone] for i in indices], layout)]
        for index, name in zip(indices, _numbered(wanted, taken), strict=True):
            names[index] = name
    return names


def _purpose(compartment: Compartment, systems: Sequence[System], hull: rows.Hull) -> str:
    sizes: dict[str, float] = defaultdict(float)
    for piece in compartment.pieces:
        system = systems[piece.system]
        stands_out = system.kind in _MAIN_MACHINERY and not system.passes_for_cargo
        sizes[room_for(system)] += 2 * piece.size if stands_out else piece.size
    purpose = max(sizes, key=lambda room: (room in (_BRIDGE, _COCKPIT), sizes[room]), default=_BY_KIND[Kind.CARGO])
    return _ON_SMALL_CRAFT.get(purpose, purpose) if hull.ship_class is rows.ShipClass.SMALL else purpose


def room_for(system: System) -> str:
    if system.passes_for_cargo:
        return _BY_KIND[Kind.CARGO]
    if system.kind is Kind.COMMAND:
        return _COCKPIT if Trait.COCKPIT in system.item.traits else _BRIDGE
    if system.kind is Kind.LAUNCHER:
        return _BY_ORDNANCE[system.loads[0].propulsion.kind if system.loads else "missile"]
    if system.defense and system.defense.category in ("screen", "shield-component"):
        return "shield room"
    if system.fitting and (system.fitting.category, system.fitting.capacity_unit) == ("hangar", "people"):
        return "boat deck"
    if system.plant and system.kind is Kind.OTHER:
        return "fuel bunker"
    if system.control and system.control.category == "computer":
        return _BY_KIND[Kind.CORE]
    return _BY_KIND[system.kind]


def _whereabouts(zones: Sequence[rows.Zone], layout: rows.Layout) -> list[str]:
    """One word for each, such as `port` or `aft`, or two where that tells all those on one side apart."""
    middle = layout.zones[-1].row / 2
    ahead, astern = 0.75 * middle, 1.25 * middle
    along = ["forward" if zone.row < ahead else "aft" if zone.row > astern else "midships" for zone in zones]
    words = list(along)
    for side, sign in (("port", -1), ("starboard", 1)):
        there = [index for index, zone in enumerate(zones) if zone.column * sign > 0]
        ends = ["forward" if zones[index].row < middle else "aft" for index in there]
        for index, end in zip(there, ends, strict=True):
            words[index] = f"{end} {side}" if sorted(ends) == ["aft", "forward"] else side
    return words


def _numbered(names: Sequence[str], taken: set[str]) -> Iterable[str]:
    """Those that are alike are numbered from the bow."""
    times = Counter(names)
    numbers = {name: count(1) for name in times}
    for name in names:
        if times[name] == 1 and slug(name) not in taken:
            yield name
        else:
            numbered = (f"{name} {number}" for number in numbers[name])
            yield next(each for each in numbered if slug(each) not in taken)

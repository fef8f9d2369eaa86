"""What makes a design illegal (errors), and what its designer should know (warnings)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tactical.catalog import rows
from tactical.hexes import QUADRANTS, ZERO_ARCS
from tactical.reading.forms import Place
from tactical.reading.words import unknown
from tactical.ships.armament import REDESIGNED_FROM, has_zero_arc
from tactical.ships.compartments import armor_adds_a_grade
from tactical.ships.design import PATTERN, Design, Kind, Load, Mount, System
from tactical.ships.equipment import is_hangar, least_size, takes_size, units_to_cover
from tactical.ships.form import Entry, ShipForm, SystemEntry, WeaponEntry
from tactical.ships.zones import can_bear_from

_STANDARD_MOUNT_SHARE = 0.25


class Problem(NamedTuple):
    place: Place
    cause: str
    illegal: bool = True


def _warning(place: Place, cause: str) -> Problem:
    return Problem(place, cause, illegal=False)


def problems(form: ShipForm, design: Design, installed: Sequence[Sequence[System]]) -> list[Problem]:
    """`installed` has the systems of each of the form's entries, before we gave them zones."""
    as_written = [system for systems in installed for system in systems]
    found = [*_budget(design), *_armor(form, design), *_zones(design, as_written), *_needs(design)]
    for (place, entry), systems in zip(form.entries(), installed, strict=True):
        found += [Problem(place + key, cause, illegal) for key, cause, illegal in _entry(entry, systems[0], design)]
    return found


def _budget(design: Design) -> Iterator[Problem]:
    used, space = design.hull_points_used, design.hull_points_total
    if used > space:
        yield Problem(
            ("hull",),
            f"uses {used:g} hull points of {space}. Remove {used - space:g}, or pick a larger hull.",
        )
    if design.power_required > design.power_generated:
        draws = f"draws {design.power_required:g} power with everything on, and makes {design.power_generated}."
        yield _warning(("power_plants",), draws)
    limit = design.hull.hull_points * _STANDARD_MOUNT_SHARE
    for arc in QUADRANTS:
        size = sum(s.size for s in design.systems if s.mount and s.mount.type.id == "standard" and arc in s.mount.arcs)
        if size > limit:
            cause = f"standard mounts on the {arc} arc take {size:g} hull points, over the 25% limit of {limit:g}."
            yield Problem(("weapons",), f"{cause} Move some to another arc or mount.")


def _armor(form: ShipForm, design: Design) -> Iterator[Problem]:
    armor, hull = design.armor, design.hull
    zones = [zone.name for zone in design.layout.zones]
    for index, zone in enumerate(form.plating):
        if zone not in (*zones, "ALL"):
            yield Problem(("plating", index), unknown("zone", zone, [*zones, "all"]))
    if armor is None:
        return
    yield from _too_advanced(("armor",), armor, design)
    if hull.ship_class < armor.min_ship_class:
        yield Problem(("armor",), f"{armor.weight} armor needs a {armor.min_ship_class} ship or larger.")
    if not armor_adds_a_grade(hull, armor):
        yield _warning(("armor",), f"{armor.name} armor adds no toughness under compartment damage; plating would.")
    elif design.plating:
        yield _warning(("plating",), "plating adds nothing to this armor, and still takes space.")


def _zones(design: Design, as_written: Sequence[System]) -> Iterator[Problem]:
    limit = design.hull.zone_limit
    for zone in design.layout.zones:
        sizes = [system.size for system in design.systems if system.zone == zone.name]
        if not sizes:
            yield _warning(("hull",), f"zone {zone.name} is empty, so its hits go on to {zone.next_zone}.")
        elif round(sum(sizes), 2) > limit:
            cause = f"zone {zone.name} holds {sum(sizes):g} hull points, over its limit of {limit}."
            # Only the designer's own placing is illegal: not ours, and not one system larger than any zone.
            pinned = [system.size for system in as_written if system.zone == zone.name]
            yield Problem(("hull",), cause, illegal=len(pinned) > 1 and sum(pinned) > limit >= max(pinned))


def _needs(design: Design) -> Iterator[Problem]:
    hull = design.hull
    if not design.of_kind(Kind.COMMAND):
        yield Problem(("systems",), "no command-deck or cockpit. Add one to the systems.")
    if not design.of_kind(Kind.POWER_PLANT):
        yield _warning(("power_plants",), "no power plant, so the ship can neither maneuver nor fire.")
    fittings = [(system.fitting, system.units) for system in design.systems if system.fitting]
    if (covered := sum(row.covers_hull * units for row, units in fittings)) < hull.hull_points:
        yield _warning(("systems",), f"life support covers {covered} of {hull.hull_points} hull points.")
    seats = sum(system.units for system in design.systems if "cockpit" in system.item.traits)
    if (
        berths := seats + sum(row.people * units for row, units in fittings)
    ) < hull.crew + design.troops + design.passengers:
        yield _warning(
            ("systems",), f"berths for {berths} of the {hull.crew + design.troops + design.passengers} people aboard."
        )


def _too_advanced(place: Place, row: rows.Item, design: Design) -> Iterator[Problem]:
    if row.pl > design.progress_level:
        yield Problem(place, f"{row.name} is PL {row.pl}, above the ship's progress_level {design.progress_level}.")


def _entry(entry: Entry, system: System, design: Design) -> Iterator[Problem]:
    row, hull = entry.type, design.hull
    yield from _too_advanced((), system.mount.weapon if system.mount else row, design)
    yield from _placing(entry, system, design)
    if entry.size and not takes_size(row):
        yield Problem(("size",), f"{row.name} has a fixed size. Use count for more of it.")
    if entry.size and isinstance(row, rows.Sized) and entry.size < least_size(row, hull):
        yield Problem(("size",), f"{row.name} needs at least {least_size(row, hull):g} hull points here.")
    expands = getattr(system.item, "extra_hull", 0) or (system.mount and system.mount.weapon.magazine)
    if entry.extra and not expands and getattr(row, "capacity_unit", None) != "ordnance-size":
        yield Problem(("extra",), f"{row.name} cannot be expanded. Use count for more of it.")
    if isinstance(entry, WeaponEntry) and system.mount:
        yield from _mount(entry, system.mount, design)
        yield from _scaling(entry, system)
    if system.launcher and not system.fitting:
        yield from _launcher(system.launcher, system.loads, design)
    if system.defense:
        yield from _defense(system.defense, design)
    if system.control:
        yield from _control(system.control, system, design)
    if isinstance(entry, SystemEntry) and entry.craft and not is_hangar(row):
        yield Problem(("craft",), "only a hangar or a docking clamp carries craft.")
    if ("boarding" in row.traits or any(load.boards for load in system.loads)) and not design.troops:
        yield _warning((), f"{row.name} has no troops to send. Give the ship some.")


def _placing(entry: Entry, system: System, design: Design) -> Iterator[Problem]:
    zones = {zone.name: zone for zone in design.layout.zones}
    if entry.zone is None:
        return
    if entry.zone not in zones:
        yield Problem(("zone",), f"a {design.hull.name.lower()} has no zone {entry.zone}. It has {', '.join(zones)}.")
    elif system.mount and not can_bear_from(zones[entry.zone], system.mount):
        fit = [name for name, zone in zones.items() if can_bear_from(zone, system.mount)]
        yield Problem(("zone",), f"these arcs cannot bear from zone {entry.zone}. Use one of {', '.join(fit)}.")


def _mount(entry: WeaponEntry, mount: Mount, design: Design) -> Iterator[Problem]:
    weapon, mount_type = mount.weapon, mount.type
    kind = mount_type.name.lower()
    if weapon.category not in mount_type.categories or weapon.pl < mount_type.min_pl:
        takes = f"{' or '.join(mount_type.categories)} weapons of PL {mount_type.min_pl} and up"
        yield Problem(("mount",), f"a {kind} takes only {takes}.")
    if len(mount.quadrants) > mount_type.arcs and "every-arc" not in weapon.traits:
        yield Problem(("arcs",), f"a {kind} covers {mount_type.arcs} of the four arcs, not {len(mount.quadrants)}.")
    small = design.hull.ship_class is rows.ShipClass.SMALL
    if any(half in entry.arcs for half in ZERO_ARCS) and not small and not has_zero_arc(weapon, mount_type):
        yield Problem(
            ("arcs",), "only a beam or projectile weapon of 9 hull points or less, not fixed, has a zero arc."
        )
    if entry.rapid and not weapon.rapid:
        yield Problem(("rapid",), f"{weapon.name} has no rapid-fire modification.")
    if entry.warhead and not weapon.magazine:
        yield Problem(("warhead",), f"{weapon.name} fires no warheads.")
    elif entry.warhead and entry.warhead.size > weapon.max_warhead:
        yield Problem(("warhead",), f"{weapon.name} takes warheads up to size {weapon.max_warhead}.")


def _scaling(entry: WeaponEntry, system: System) -> Iterator[Problem]:
    weapon = entry.type
    if entry.redesigned and weapon.pl != REDESIGNED_FROM:
        yield Problem(("redesigned",), f"only a PL {REDESIGNED_FROM} weapon can be redesigned; this is PL {weapon.pl}.")
    if entry.components > 1 and not weapon.least_component:
        yield Problem(("components",), "only a Heavy or Super-Heavy weapon of the compartment rule comes in parts.")
    elif entry.components > 1 and system.size / entry.components < weapon.least_component:
        yield Problem(
            ("components",), f"each part must be {weapon.least_component} hull points or more, of {system.size:g}."
        )


def _overflow(launcher: rows.Launcher, loads: Sequence[Load]) -> int:
    return max(0, sum(load.count * load.propulsion.size for load in loads) - launcher.capacity)


def _magazines_suffice(design: Design) -> bool:
    """Whether the ship's magazines hold all that its reloading launchers do not."""
    stores = [(s.fitting, s.size) for s in design.systems if s.fitting and s.fitting.capacity_unit == "ordnance-size"]
    spare = sum(_overflow(s.launcher, s.loads) for s in design.systems if s.launcher and s.launcher.reload_in_space)
    return spare <= sum(row.capacity * size / row.hull for row, size in stores)


def _launcher(launcher: rows.Launcher, loads: Sequence[Load], design: Design) -> Iterator[Problem]:
    if not loads:
        yield _warning((), f"the {launcher.name} is empty. Give it a load.")
    if (over := _overflow(launcher, loads)) and not (launcher.reload_in_space and _magazines_suffice(design)):
        size = launcher.capacity + over
        yield Problem(("load",), f"the load is {size} size points, and the {launcher.name} holds {launcher.capacity}.")
    for index, load in enumerate(loads):
        place, body = ("load", index), load.propulsion
        for part in filter(None, (body, load.warhead, load.guidance)):
            yield from _too_advanced(place, part, design)
        if body.kind not in launcher.carries:
            yield Problem(place, f"a {launcher.name} does not carry a {body.kind}.")
        if load.warhead.size > body.max_warhead:
            yield Problem(
                place,
                f"{load.warhead.name} is size {load.warhead.size}; a {body.name} takes {body.max_warhead}.",
            )
        if body.kind == "mine" and load.count % PATTERN:
            yield _warning(
                place, f"mines are laid in patterns of {PATTERN}, so {load.count % PATTERN} will stay aboard."
            )
        if (load.guidance is None) != (body.kind == "bomb"):
            yield Problem(place, "a bomb takes no guidance." if load.guidance else f"a {body.kind} needs guidance.")


def _defense(row: rows.Defense, design: Design) -> Iterator[Problem]:
    aboard = [(system.defense, system.units) for system in design.systems if system.defense]
    units, needed = (
        sum(units for other, units in aboard if other.id == row.id),
        units_to_cover(row, design.hull),
    )
    if units < needed:
        yield _warning(("count",), f"{row.name} does nothing: this hull needs {needed} and has {units}.")
    for other in dict.fromkeys(other for other, _ in aboard if other.id != row.id and row.excludes(other)):
        yield _warning((), f"{row.name} cannot run together with the {other.name}. The power phase chooses one.")
    if "ablative" in row.traits and not any(other.shield_points for other, _ in aboard):
        yield _warning((), f"{row.name} does nothing without a capacitor.")


def _control(row: rows.Control, system: System, design: Design) -> Iterator[Problem]:
    if "cockpit" in row.traits and design.hull.hull_points > row.max_served_hull:
        yield Problem((), f"a cockpit serves ships of up to {row.max_served_hull} hull points. Use a command-deck.")
    cores = [design.systems[index].control for index in design.of_kind(Kind.CORE)]
    if (
        row.applies_to
        and row.quality
        and not any(core and core.quality and core.quality >= row.quality for core in cores)
    ):
        yield Problem((), f"{row.name} needs computer-core-{row.quality} or better.")
    if row.applies_to in ("attack", "sensor"):
        served = [other.item for other in design.systems if other.item.id == system.serves]
        if not served:
            yield _warning(("serves",), f"{row.name} serves nothing that is aboard.")
        elif row.max_served_hull and served[0].hull > row.max_served_hull:
            yield Problem(("serves",), f"{row.name} serves weapons of up to {row.max_served_hull} hull points.")

"""Problems with mounts, magazines and launchers."""

from collections.abc import Iterator, Sequence

from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.hexes import ZERO_ARCS
from tactical.ships.armament import REDESIGNED_FROM, has_zero_arc, magazine_holds
from tactical.ships.design import PATTERN, Design, Load, System
from tactical.ships.equipment import is_magazine
from tactical.ships.form import ShipForm, WeaponEntry
from tactical.ships.problems.problem import Lack, Problem, warning
from tactical.ships.problems.whole_ship import beyond_its_builders


def mount_problems(entry: WeaponEntry, system: System, design: Design) -> Iterator[Problem]:
    mount = system.mount
    assert mount is not None
    weapon, mount_type = mount.weapon, mount.type
    kind = mount_type.name.lower()
    if weapon.category not in mount_type.categories or weapon.pl < mount_type.min_pl:
        level = f" of PL {mount_type.min_pl} and up" if mount_type.min_pl > REDESIGNED_FROM else ""
        takes = f"{' or '.join(mount_type.categories)} weapons{level}"
        yield Problem(("mount",), f"a {kind} takes only {takes}. Pick another mount.")
    if len(mount.quadrants) > mount_type.arcs and Trait.EVERY_ARC not in weapon.traits:
        cause = f"a {kind} covers {mount_type.arcs} of the four arcs, not {len(mount.quadrants)}."
        yield Problem(("arcs",), f"{cause} Name fewer, or pick another mount.")
    always = design.hull.ship_class is rows.ShipClass.SMALL or weapon.ranges[-1] == 0
    if any(half in entry.arcs for half in ZERO_ARCS) and not always and not has_zero_arc(weapon, mount_type):
        cause = "only a beam or projectile weapon of 9 hull points or less, not fixed, has a zero arc."
        yield Problem(("arcs",), f"{cause} Leave it out.")
    if entry.rapid and not weapon.rapid:
        yield Problem(("rapid",), f"{weapon.name} has no rapid-fire modification. Leave rapid out.")
    yield from _scaling(entry, system)


def _scaling(entry: WeaponEntry, system: System) -> Iterator[Problem]:
    weapon = entry.type
    if entry.redesigned and weapon.pl != REDESIGNED_FROM:
        cause = f"only a PL {REDESIGNED_FROM} weapon can be redesigned; this is PL {weapon.pl}."
        yield Problem(("redesigned",), f"{cause} Leave redesigned out.")
    if entry.components > 1 and not weapon.least_component:
        cause = "only a Heavy or Super-Heavy weapon of the compartment rule comes in parts."
        yield Problem(("components",), f"{cause} Leave components out.")
    elif entry.components > 1 and system.size / entry.components < weapon.least_component:
        cause = f"each part must be {weapon.least_component} hull points or more, of {system.size:g}."
        yield Problem(("components",), f"{cause} Use {max(1, system.size // weapon.least_component):g} at most.")


def magazine_problems(entry: WeaponEntry, warhead: rows.Warhead | None, form: ShipForm) -> Iterator[Problem]:
    weapon = entry.type
    if warhead is None:
        for key in ("warhead", "rounds"):
            if getattr(entry, key):
                yield Problem((key,), f"{weapon.name} fires no warheads. Leave {key} out.")
        return
    yield from beyond_its_builders(("warhead",), warhead, form)
    if warhead.size > weapon.max_warhead:
        cause = f"{weapon.name} takes warheads up to size {weapon.max_warhead}, and {warhead.name} is {warhead.size}."
        yield Problem(("warhead",), f"{cause} Pick a smaller one.")
    if (entry.rounds or 0) > (room := magazine_holds(entry, warhead)):
        yield Problem(("rounds",), f"the magazine holds {room} of {warhead.name}. Carry fewer, or add extra.")


def launcher_problems(system: System, form: ShipForm, design: Design) -> Iterator[Problem]:
    launcher, loads = system.launcher, system.loads
    if launcher is None:
        return
    if not loads:
        yield warning((), f"the {launcher.name} is empty. Give it a load.", Lack.LOAD)
    if (over := _overflow(launcher, loads)) and not (launcher.reload_in_space and _magazines_suffice(design)):
        cause = (
            f"the load is {launcher.capacity + over} size points, and the {launcher.name} holds {launcher.capacity}."
        )
        more = "extra or a magazine" if launcher.reload_in_space else "extra" if launcher.extra_hull else "a launcher"
        yield Problem(("load",), f"{cause} Carry fewer, or add {more}.")
    for index, load in enumerate(loads):
        for part in load.parts:
            yield from beyond_its_builders(("load", index), part, form)
        yield from (each._replace(place=("load", index)) for each in _round(load, launcher))


def _round(load: Load, launcher: rows.Launcher) -> Iterator[Problem]:
    body = load.propulsion
    if body.kind not in launcher.carries:
        carries = " or ".join(f"{kind}s" for kind in launcher.carries)
        yield Problem((), f"a {launcher.name} does not carry a {body.kind}. Load it with {carries}.")
    if load.warhead.size > body.max_warhead:
        cause = f"{load.warhead.name} is size {load.warhead.size}; a {body.name} takes {body.max_warhead}."
        yield Problem((), f"{cause} Pick a heavier {body.kind} or a smaller warhead.")
    if body.kind == "mine" and load.count % PATTERN:
        cause = f"mines are laid in patterns of {PATTERN}, so {load.count % PATTERN} will stay aboard."
        yield warning((), f"{cause} Carry whole patterns.")
    if body.kind == "bomb" and load.guidance:
        yield Problem((), "a bomb takes no guidance. Leave it out.")
    elif body.kind != "bomb" and not load.guidance:
        yield Problem((), f"a {body.kind} needs guidance. Add one, such as guidance: em-homing.")


def _overflow(launcher: rows.Launcher, loads: Sequence[Load]) -> int:
    return max(0, sum(load.count * load.propulsion.size for load in loads) - launcher.capacity)


def _magazines_suffice(design: Design) -> bool:
    """Whether the ship's magazines hold all that its reloading launchers do not."""
    stores = [(s.fitting, s.size) for s in design.systems if s.fitting and is_magazine(s.fitting)]
    spare = sum(_overflow(s.launcher, s.loads) for s in design.systems if s.launcher and s.launcher.reload_in_space)
    return spare <= sum(row.capacity * size / row.hull for row, size in stores)

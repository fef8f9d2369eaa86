"""Weapon mounts and launchers, worked out from their entries."""

from dataclasses import replace

from tactical import catalog
from tactical.catalog import Edition, rows
from tactical.catalog.traits import Trait
from tactical.hexes import BOW_TO_STERN, QUADRANTS, ZERO_ARCS, Arc
from tactical.ships.design import Kind, Load, Mount, System, round_half_up
from tactical.ships.form import LauncherEntry, WeaponEntry

REDESIGNED_FROM, REDESIGNED_AT = 6, 8
_BARREL_MULTIPLIERS = (1, 1.5, 2, 2.5)
_CONCEALMENT_MULTIPLIER = 1.5
MAGAZINE_COST_PER_HULL = 50_000
_MAGAZINE_ROOM_PER_HULL = 4
_LARGEST_WITH_ZERO_ARC = 9


def mount_system(entry: WeaponEntry, hull: rows.Hull, edition: Edition = catalog.STOCK) -> System:
    """The weapon, then its mount, then barrels, then concealment."""
    warhead = warhead_of(entry, edition)
    weapon = _as_fitted(entry, warhead)
    mount_type: rows.MountType = entry.mount
    size = weapon.hull
    if mount_type.hull_multiplier != 1:
        size = round_half_up(size * mount_type.hull_multiplier) or size  # half a point must not round to nothing
    multiplier = housing_multiplier(entry.barrels, entry.concealed)
    arcs = _arcs(entry, weapon, hull)
    return System(
        name=weapon.name,
        kind=Kind.WEAPON,
        size=size * multiplier + entry.extra,
        power=weapon.power * entry.barrels,
        cost=weapon.cost * mount_type.cost_multiplier * multiplier + entry.extra * MAGAZINE_COST_PER_HULL,
        components=entry.components,
        mount=Mount(
            weapon=weapon,
            type=mount_type,
            barrels=entry.barrels,
            arcs=arcs,
            concealed=entry.concealed,
            warheads=entry.rounds or magazine_holds(entry, warhead) if warhead else 0,
        ),
    )


def housing_multiplier(barrels: int, concealed: bool) -> float:
    return _BARREL_MULTIPLIERS[barrels - 1] * (_CONCEALMENT_MULTIPLIER if concealed else 1)


def warhead_of(entry: WeaponEntry, edition: Edition) -> rows.Warhead | None:
    """What a gun with a magazine fires."""
    return entry.warhead or edition.of(catalog.WARHEADS)[entry.type.default_warhead] if entry.type.magazine else None


def _as_fitted(entry: WeaponEntry, warhead: rows.Warhead | None) -> rows.Weapon:
    weapon: rows.Weapon = entry.type
    if entry.rapid and (refit := weapon.refit):
        weapon = replace(
            weapon,
            hull=weapon.hull + refit.hull,
            power=refit.power,
            cost=weapon.cost + refit.cost,
            modes=tuple(dict.fromkeys((*weapon.modes, *rows.RAPID_MODES))),
        )
    elif weapon.refit:
        weapon = replace(weapon, modes=tuple(mode for mode in weapon.modes if mode not in rows.RAPID_MODES))
    if entry.redesigned and weapon.pl == REDESIGNED_FROM:
        hull, power = (round_half_up(figure) / 2 for figure in (weapon.hull, weapon.power))  # half, to the half point
        weapon = replace(weapon, pl=REDESIGNED_AT, hull=hull, power=power, cost=round(weapon.cost * hull / weapon.hull))
    if warhead and weapon.punch:
        traits = tuple(dict.fromkeys(weapon.punch.traits + warhead.punch.traits))
        weapon = replace(
            weapon,
            punch=replace(warhead.punch, spread=1 if warhead.punch.spread else 0, traits=traits),
            default_warhead=warhead.id,
            traits=tuple(dict.fromkeys(weapon.traits + warhead.traits)),
        )
    return weapon


def magazine_holds(entry: WeaponEntry, warhead: rows.Warhead) -> int:
    """Each barrel brings its own magazine, and extra hull points add to the mount's."""
    room: int = entry.type.magazine * entry.barrels + entry.extra * _MAGAZINE_ROOM_PER_HULL
    return max(1, room // warhead.size)


def has_zero_arc(weapon: rows.Weapon, mount_type: rows.MountType) -> bool:
    """Whether a weapon on a ship larger than small craft can train on its own hex."""
    light = weapon.hull <= _LARGEST_WITH_ZERO_ARC
    return light and weapon.category in ("beam", "projectile") and not mount_type.off_line_steps


def _arcs(entry: WeaponEntry, weapon: rows.Weapon, hull: rows.Hull) -> tuple[Arc, ...]:
    chosen = tuple(arc for arc in QUADRANTS if arc in entry.arcs) or BOW_TO_STERN[: min(3, entry.mount.arcs)]
    quadrants = tuple(arc for arc in QUADRANTS if arc in chosen or Trait.EVERY_ARC in weapon.traits)
    if hull.ship_class is rows.ShipClass.SMALL or weapon.ranges[-1] == 0:
        return quadrants + ZERO_ARCS
    if named := tuple(half for half in ZERO_ARCS if half in entry.arcs):
        return quadrants + named
    if not has_zero_arc(weapon, entry.mount):
        return quadrants
    if (Arc.PORT in quadrants) == (Arc.STARBOARD in quadrants):
        return quadrants + ZERO_ARCS
    return (*quadrants, Arc.ZERO_PORT if Arc.PORT in quadrants else Arc.ZERO_STARBOARD)


def launcher_system(entry: LauncherEntry, edition: Edition = catalog.STOCK) -> System:
    loads = tuple(
        Load(propulsion=load.propulsion, warhead=load.warhead, guidance=load.guidance, count=load.count)
        for load in entry.load
    )
    if isinstance(entry.type, rows.Package):
        launcher = edition.of(catalog.LAUNCHERS)[entry.type.launcher]
        extra = entry.extra + int(entry.type.hull - catalog.LAUNCHERS[launcher.id].hull)
        loads = tuple(_unpacked(load, edition) for load in entry.type.load) + loads
    else:
        launcher, extra = entry.type, entry.extra
    steps = extra // launcher.extra_hull if launcher.extra_hull else 0
    return System(
        name=entry.type.name,
        kind=Kind.LAUNCHER,
        size=launcher.hull + extra,
        power=launcher.power + steps * launcher.extra_power,
        cost=launcher.cost + steps * launcher.extra_cost + sum(load.cost for load in loads),
        launcher=replace(launcher, capacity=launcher.capacity + steps * launcher.extra_capacity),
        loads=loads,
    )


def _unpacked(load: rows.PackedLoad, edition: Edition) -> Load:
    return Load(
        propulsion=edition.of(catalog.PROPULSION)[load.propulsion],
        warhead=edition.of(catalog.WARHEADS)[load.warhead],
        guidance=edition.of(catalog.GUIDANCE)[load.guidance] if load.guidance else None,
        count=load.count,
    )

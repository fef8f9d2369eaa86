"""A design of the generator's, row by row, as the keys and values of one of our ship files."""

from collections.abc import Callable, Iterator
from pathlib import Path

from tactical import catalog
from tactical.catalog import rows
from tactical.catalog.traits import Trait
from tactical.files.finding import FileError
from tactical.files.words import printable, unknown
from tactical.hexes import QUADRANTS
from tactical.ships.equipment import MOST_SYSTEMS, is_hangar, units_to_cover
from tactical.ships.form import LARGEST_COUNT, MOST_PEOPLE
from tactical.ships.warship.arms import add_launchers, add_weapons
from tactical.ships.warship.ledger import Ledger, Written, without_blanks
from tactical.ships.warship.ordnance import PROXIMITY, evenly
from tactical.ships.warship.saved import Loaded, Row, Warship

CraftFinder = Callable[[Loaded], Written | str]
"""Gives an embarked craft as a ship, or says why it cannot."""
_VERSIONS = ("1.0", "1.1", "1.2")


def convert(saved: Warship, path: Path, find_craft: CraftFinder) -> tuple[Written, Ledger]:
    if sum(row.quantity for row in saved.weapons + saved.launch_systems) > MOST_SYSTEMS:
        raise FileError(f"{path}: weapons: past the limit of {MOST_SYSTEMS:,} systems.")
    ledger = Ledger(saved, _hull(saved, path))
    head = {
        "name": saved.name or printable(path.name).split(".")[0][:200].strip() or ledger.hull.name,
        "role": saved.role,
        "hull": ledger.hull.id,
        "progress_level": saved.design_progress_level,
        "tech_tracks": _tech_tracks(ledger),
        "imported": True,
        "armor": _armor(ledger),
        "troops": _troops(saved),
    }
    for add in (_machinery, add_weapons, add_launchers, _defenses, _controls, _crew, _sensors):
        add(ledger)
    _fittings(ledger, find_craft)
    if not any(ledger.lists.values()):
        helm = "cockpit" if ledger.hull.ship_class is rows.ShipClass.SMALL else "command-deck"
        ledger.notes.append(f"the design is a bare hull. It was given a {helm}, so that there is a ship to fight.")
        ledger.lists["systems"].append({"type": helm})
    loads = [load for launcher in ledger.lists["launchers"] for load in launcher.get("load", ())]
    fused = any(load.get("guidance") == PROXIMITY["id"] for load in loads)
    return without_blanks(head | {"catalog": fused and {"guidance": [PROXIMITY]}} | ledger.lists), ledger


def beyond_us(saved: Warship, unread: list[str]) -> list[str]:
    """Notes on the parts of a file that are not converted at all."""
    notes = [
        f"activeMods: the mod {mod.name} {mod.version} is not in the file, so its items have stock figures or are lost."
        for mod in saved.active_mods
    ]
    if saved.version not in _VERSIONS:
        notes.append(f"version: {saved.version} is not one that we know (1.0 to 1.2), so some of it may be lost.")
    if saved.station_type in ("ground-base", "outpost"):
        notes.append(f"stationType: the {saved.station_type} is in open space, unless a scenario says it is landed.")
    if saved.hit_location_chart:
        notes.append("hitLocationChart: left out. The book's table is used.")
    return notes + [f"{key}: left out, as we do not know this list." for key in unread]


def _hull(saved: Warship, path: Path) -> rows.Hull:
    if not saved.hull.id:
        raise FileError(f"{path}: hull: none is chosen. Finish the design in the Warship Generator.")
    if saved.hull.id not in catalog.HULLS:
        mods = "".join(f" It may come from the mod {mod.name}." for mod in saved.active_mods)
        raise FileError(f"{path}: hull: {unknown('hull', saved.hull.id, catalog.HULLS)}{mods}")
    return catalog.HULLS[saved.hull.id]


def _troops(saved: Warship) -> int:
    """The generator has no troops but berths for them, so we fill those."""
    berths = [
        row for row in saved.accommodations if row.type_id.startswith("troop-") and row.type_id in catalog.FITTINGS
    ]
    return min(MOST_PEOPLE, sum(catalog.FITTINGS[row.type_id].people * row.quantity for row in berths))


def _tech_tracks(ledger: Ledger) -> list[str]:
    tracks = list(dict.fromkeys(track.upper() for track in ledger.saved.design_tech_tracks))
    for track in tracks:
        if track not in rows.TECH_TRACKS:
            ledger.notes.append(f"designTechTracks: left out '{track}', which the rules do not have.")
    return [track for track in tracks if track in rows.TECH_TRACKS]


def _armor(ledger: Ledger) -> str | None:
    ledger.where = "armorLayers" if ledger.saved.armor_layers else "armor"
    named = [layer.id for layer in ledger.saved.armor_layers or [ledger.saved.armor] if layer.id]
    layers = [row for each in named if (row := ledger.item(each, catalog.ARMOR))]
    layers.sort(key=lambda row: -row.hull_percent)
    for layer in layers[1:]:
        ledger.note(f"left out '{layer.id}'. A ship has one layer of armor, so the heaviest was kept.")
    ledger.armor = next(iter(layers), None)
    return ledger.armor.id if ledger.armor else None


def _machinery(ledger: Ledger) -> None:
    saved, drives = ledger.saved, [ledger.saved.ftl_drive] if ledger.saved.ftl_drive else []
    lists: list[tuple[str, list[Row], catalog.Table[rows.Item], str, str]] = [
        ("powerPlants", saved.power_plants, catalog.POWER_PLANTS, "power_plants", "pp"),
        ("fuelTanks", saved.fuel_tanks, catalog.POWER_PLANTS, "power_plants", "ppfuel"),
        ("engines", saved.engines, catalog.ENGINES, "engines", "eng"),
        ("engineFuelTanks", saved.engine_fuel_tanks, catalog.POWER_PLANTS, "power_plants", "engfuel"),
        ("ftlDrive", drives, catalog.DRIVES, "systems", "ftl"),
        ("ftlFuelTanks", saved.ftl_fuel_tanks, catalog.POWER_PLANTS, "power_plants", "ftlfuel"),
    ]
    for theirs, listed, table, ours, prefix in lists:
        for row, item in ledger.usable(theirs, listed, table, "fuel-tank" if prefix.endswith("fuel") else ""):
            ledger.add(ours, prefix, row, item, [{"size": row.hull_points}])


def _defenses(ledger: Ledger) -> None:
    for row, defense in ledger.usable("defenses", ledger.saved.defenses, catalog.DEFENSES):
        units = ledger.units_of(row, defense)
        just_enough = defense.hull_percent or units == units_to_cover(defense, ledger.hull)
        ledger.add("defenses", "def", row, defense, [{"count": None if just_enough else min(units, LARGEST_COUNT)}])


def _controls(ledger: Ledger) -> None:
    for row, control in ledger.usable("commandControl", ledger.saved.command_control, catalog.CONTROLS):
        # The generator's quantity for a core is its size, not a number of cores.
        entry: Written = {"count": 1 if Trait.CORE in control.traits else row.quantity}
        if control.applies_to in ("attack", "sensor"):
            entry["serves"] = (
                _sensor_link(ledger, row) if control.applies_to == "sensor" else _battery_link(ledger, row)
            )
            if not entry["serves"]:
                ledger.note(f"{control.name} is linked to nothing that we know, and serves the largest that it can.")
        ledger.add("systems", "cc", row, control, [entry])


def _crew(ledger: Ledger) -> None:
    helms = [row for row in ledger.saved.command_control if row.type_id in ("cockpit", "command-deck")]
    seats, hull = sum(row.quantity for row in helms), ledger.hull
    if all(row.type_id == "cockpit" for row in helms) and 0 < seats < hull.crew:
        ledger.notes.append(
            f"commandControl: the crew is {hull.crew}, not {seats}. The generator counts the seats in the cockpit, "
            f"and here every {hull.name.lower()} has the full crew of its hull."
        )


def _sensor_link(ledger: Ledger, row: Row) -> str | None:
    linked = (each.type_id for each in ledger.saved.sensors if row.linked_sensor_id and each.id == row.linked_sensor_id)
    return next((each for each in linked if each in catalog.SENSORS), None)


def _battery_link(ledger: Ledger, row: Row) -> str | None:
    """The generator links a computer to a weapon in one kind of mount, and our rule is all mounts of the weapon."""
    served = row.linked_battery.weapon
    if served not in catalog.WEAPONS:
        return served if served in catalog.LAUNCHERS else None
    saved = ledger.saved
    links = {each.linked_battery for each in saved.command_control if each.type_id == row.type_id}
    if any(each.battery.weapon == served and each.battery not in links for each in saved.weapons):
        ledger.note(f"a computer here serves every mount of '{served}', not only '{row.linked_weapon_battery_key}'.")
    return served


def _sensors(ledger: Ledger) -> None:
    for row, sensor in ledger.usable("sensors", ledger.saved.sensors, catalog.SENSORS):
        reach = sensor.arcs * row.quantity
        arcs = list(dict.fromkeys(arc for arc in row.arcs if arc in QUADRANTS)) or [arc.value for arc in QUADRANTS]
        entry = {"count": row.quantity, "arcs": arcs[:reach] if min(reach, len(arcs)) < len(QUADRANTS) else None}
        ledger.add("systems", "sen", row, sensor, [entry])


def _fittings(ledger: Ledger, find_craft: CraftFinder) -> None:
    saved = ledger.saved
    for key, listed, prefix in (
        ("lifeSupport", saved.life_support, "ls"),
        ("accommodations", saved.accommodations, "acc"),
        ("storeSystems", saved.store_systems, "store"),
        ("gravitySystems", saved.gravity_systems, "grav"),
        ("hangarMisc", saved.hangar_misc, "hm"),
    ):
        for row, fitting in ledger.usable(key, listed, catalog.FITTINGS):
            ledger.add("systems", prefix, row, fitting, _fitting(ledger, row, fitting, find_craft))


def _fitting(ledger: Ledger, row: Row, fitting: rows.Fitting, find_craft: CraftFinder) -> list[Written]:
    if row.extra_hp and fitting.extra_hull and row.quantity <= MOST_SYSTEMS:
        return [{"extra": extra} for extra in evenly(row.extra_hp, row.quantity)]
    if row.extra_hp:
        ledger.note(f"left out {row.extra_hp} extra hull points, as a {fitting.name} cannot be expanded.")
    if is_hangar(fitting):
        return [{"size": row.quantity * fitting.hull, "craft": list(_craft(ledger, row, find_craft))}]
    return [{} if fitting.hull_percent else {"count": row.quantity}]


def _craft(ledger: Ledger, row: Row, find_craft: CraftFinder) -> Iterator[Written]:
    for each in (each for each in row.loadout if each.quantity):
        if isinstance(ship := find_craft(each), str):
            ledger.note(f"left out {each.quantity} of the craft '{each.name}': {ship}")
        else:
            yield {"design": ship, "count": each.quantity}

"""Supplying what a design's problems say that it lacks. Nothing is taken away."""

from math import ceil
from typing import Any

from tactical import catalog
from tactical.catalog import rows
from tactical.files.forms import Place
from tactical.ships.design import Kind
from tactical.ships.equipment import least_size
from tactical.ships.form import EquipmentEntry
from tactical.ships.loading import Survey
from tactical.ships.problems.problem import Lack
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, put
from tactical.ui.shipyard.drafting.following import refitted
from tactical.ui.shipyard.drafting.mending import Fix, mended
from tactical.ui.shipyard.drafting.new_equipment import ENGINE_SHARE, added, best, fresh_entry, fresh_load
from tactical.ui.shipyard.drafting.plan_fixes import PLAN_FIXES

_FUEL_PERCENT = 5
_COCKPIT_CREW = 3


def with_fixes(survey: Survey) -> ShipData:
    """What the ship's builders cannot make stays lacking."""
    return mended(survey, FIXES | PLAN_FIXES)


def _command(ship: Blueprint, _: Place) -> ShipData:
    hull = ship.survey.design.hull
    if hull.crew <= _COCKPIT_CREW and hull.hull_points <= ship.table(catalog.CONTROLS)["cockpit"].max_served_hull:
        return added(ship.data, "systems", {"type": "cockpit", "count": max(1, hull.crew)})
    return added(ship.data, "systems", {"type": "command-deck"})


def _sensor(ship: Blueprint, _: Place) -> ShipData:
    design = ship.survey.design
    radar = "multiband-radar" if design.progress_level > 6 else "air-space-radar"
    count = 1 if design.hull.ship_class is rows.ShipClass.SMALL else 4
    return added(ship.data, "systems", {"type": radar, "count": count})


def _computer_core(ship: Blueprint, _: Place) -> ShipData:
    """One core serves every computer, so a lesser one is upgraded."""
    controls = (system.control for system in ship.survey.design.systems if system.control)
    core = f"computer-core-{max(each.quality for each in controls if each.applies_to and each.quality)}"
    for (place, _entry), systems in zip(ship.survey.form.entries(), ship.survey.installed, strict=True):
        if systems[0].kind is Kind.CORE:
            return refitted(ship, place, ship.data[place[0]][place[1]] | {"type": core})
    return added(ship.data, "systems", {"type": core})


def _capacitor(ship: Blueprint, _: Place) -> ShipData:
    return added(ship.data, "defenses", {"type": "capacitor"})


def _shield_generator(ship: Blueprint, _: Place) -> ShipData:
    return added(ship.data, "defenses", {"type": "ablative-shield-generator"})


def _load(ship: Blueprint, place: Place) -> ShipData:
    installed = dict(zip(dict(ship.survey.form.entries()), ship.survey.installed, strict=True))
    launcher = installed[str(place[0]), int(place[1])][0].launcher
    load = launcher and fresh_load(ship, launcher, launcher.capacity)
    return put(ship.data, (*place, "load"), [load]) if load else ship.data


def _life_support(ship: Blueprint, _: Place) -> ShipData:
    design = ship.survey.design
    unit = ship.table(catalog.FITTINGS)["autosupport" if design.progress_level > 6 else "life-support-unit"]
    count = ceil((design.hull.hull_points - design.life_support) / unit.covers_hull) if design.life_support else None
    return added(ship.data, "systems", {"type": unit.id, "count": count})


def _berths(ship: Blueprint, _: Place) -> ShipData:
    people, fittings = ship.survey.design.people - ship.survey.design.beds, ship.table(catalog.FITTINGS)
    room = fittings["crew-quarters" if people <= fittings["crew-quarters"].people else "crew-bunkroom"]
    more = ceil(people / room.people)
    for index, entry in enumerate(ship.data.get("systems", ())):
        if entry["type"] == room.id:
            return put(ship.data, ("systems", index, "count"), entry.get("count", 1) + more)
    return added(ship.data, "systems", {"type": room.id, "count": more if more > 1 else None})


def _least_size(ship: Blueprint, place: Place) -> ShipData:
    return put(ship.data, place, least_size(_entry_at(ship, place).type, ship.survey.design.hull))


def _engines(ship: Blueprint, _: Place) -> ShipData:
    hull = ship.survey.design.hull
    if aboard := ship.survey.form.engines:
        first = aboard[0]
        least = hull.hull_points * first.type.accelerations[0][0] / 100
        return put(ship.data, ("engines", 0, "size"), ceil(least / (first.count or 1)))
    engines = ship.choices(catalog.ENGINES)
    roomy = [each for each in engines if each.min_size <= hull.hull_points * 2 * ENGINE_SHARE]
    engine = best(ship, roomy or engines, lambda each: (not each.fusion_age_scale, each.accelerations[-1][1]))
    return (
        added(ship.data, "engines", _paired(engine, fresh_entry(ship, engine)["size"], hull)) if engine else ship.data
    )


def _drive_plant(ship: Blueprint, place: Place) -> ShipData:
    wanted = _entry_at(ship, place).type.needs_plant
    plants = (each for each in ship.choices(catalog.POWER_PLANTS) if each.id.endswith(wanted))
    plant = best(ship, plants, lambda each: each.power_per_hull)
    return added(ship.data, "power_plants", {"type": plant.id}) if plant else ship.data


def _power(ship: Blueprint, _: Place) -> ShipData:
    design = ship.survey.design
    short = design.power_required - sum(s.plant.power_per_hull * s.size for s in design.systems if s.plant)
    for index, entry in enumerate(ship.survey.form.power_plants):
        if output := entry.type.power_per_hull * (entry.count or 1):
            size = entry.size or max(1, least_size(entry.type, design.hull))
            return put(ship.data, ("power_plants", index, "size"), ceil(size + short / output))
    plants = [each for each in ship.choices(catalog.POWER_PLANTS) if each.power_per_hull]

    def size_of(plant: rows.PowerPlant) -> float:
        return max(1, plant.min_size, ceil(short / plant.power_per_hull))

    plant = best(ship, plants, lambda each: (-size_of(each), each.power_per_hull))
    return added(ship.data, "power_plants", _paired(plant, size_of(plant), design.hull)) if plant else ship.data


def _fuel(ship: Blueprint, _: Place) -> ShipData:
    return added(ship.data, "power_plants", {"type": "fuel-tank", "size": ship.survey.design.hull.share(_FUEL_PERCENT)})


def _entry_at(ship: Blueprint, place: Place) -> EquipmentEntry:
    return next(entry for where, entry in ship.survey.form.entries() if where == place[:2])


def _paired(row: rows.Sized, size: float, hull: rows.Hull) -> dict[str, Any]:
    """Two of half the size where there is room, so that one hit cannot take it all."""
    if hull.ship_class is rows.ShipClass.SMALL or size < 2 * max(1, row.min_size):
        return {"type": row.id, "size": size}
    return {"type": row.id, "count": 2, "size": ceil(size / 2)}


FIXES: dict[Lack, Fix] = {
    Lack.COMMAND: _command,
    Lack.SENSOR: _sensor,
    Lack.COMPUTER_CORE: _computer_core,
    Lack.CAPACITOR: _capacitor,
    Lack.SHIELD_GENERATOR: _shield_generator,
    Lack.LOAD: _load,
    Lack.LIFE_SUPPORT: _life_support,
    Lack.BERTHS: _berths,
    Lack.LEAST_SIZE: _least_size,
    Lack.ENGINES: _engines,
    Lack.DRIVE_PLANT: _drive_plant,
    Lack.POWER: _power,
    Lack.FUEL: _fuel,
}
"""In the order that they are made: a cockpit is a berth too, and power must serve all that came before."""

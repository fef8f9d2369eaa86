"""Sensible first choices, so that what a designer adds works before it is tuned."""

from collections.abc import Callable, Iterable
from math import ceil
from typing import Any, TypeVar

from tactical import catalog
from tactical.catalog import rows
from tactical.ships.design import PATTERN, Kind
from tactical.ships.equipment import is_hangar, least_size
from tactical.ships.loading import Survey
from tactical.ships.writing import written
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Plan, put, surveyed

R = TypeVar("R", bound=rows.Item)
_ENGINE_SHARE, _PLANT_SHARE = 0.15, 0.1
_FUEL_PERCENT = 5
_FIRST_HANGAR = 10
_COCKPIT_CREW = 3


def new_ship(name: str, hull: str, progress_level: int) -> Survey:
    """A hull that flies and has air to breathe, and is yet to be armed."""
    bare = Blueprint(surveyed({"name": name, "hull": hull, "progress_level": progress_level}))
    return surveyed(with_essentials(bare))


def copy_of(original: Survey) -> Survey:
    return surveyed(written(original.form) | {"name": f"{original.design.name[:190]} II"})


def fresh_entry(ship: Blueprint, item: rows.Item) -> dict[str, Any]:
    hull = ship.survey.design.hull
    entry: dict[str, Any] = {"type": item.id}
    match item:
        case rows.Engine():
            entry["size"] = max(least_size(item, hull), hull.hull_points * _ENGINE_SHARE)
        case rows.PowerPlant() if item.power_per_hull:
            entry["size"] = max(least_size(item, hull), ceil(hull.hull_points * _PLANT_SHARE))
        case rows.Weapon() if hull.ship_class is not rows.ShipClass.SMALL:
            entry["mount"] = "turret"
        case rows.Launcher():
            load = fresh_load(ship, item, item.capacity)
            entry["load"] = [load] if load else []
        case rows.Fitting() if is_hangar(item):
            entry["size"] = item.hull * ceil(_FIRST_HANGAR / item.capacity)
    return entry


def fresh_load(
    ship: Blueprint, launcher: rows.Launcher, room: int, body: rows.Propulsion | None = None
) -> dict[str, Any] | None:
    """As many as fit of the newest light round, with the hardest-hitting warhead that it takes."""
    if body is None:
        bodies = [each for each in ship.choices(catalog.PROPULSION) if each.kind == launcher.carries[0]]
        body = _best(ship, bodies, lambda each: (each.pl, -each.size, each.max_warhead))
    if body is None:
        return None
    largest = body.max_warhead
    warheads = [each for each in ship.choices(catalog.WARHEADS) if each.size <= largest]
    warhead = _best(ship, warheads, lambda each: (each.punch.grade.rank, each.pl))
    guidance = _best(ship, ship.choices(catalog.GUIDANCE), lambda each: -each.accuracy)
    if warhead is None or guidance is None:
        return None
    count = max(1, room // body.size)
    return {
        "propulsion": body.id,
        "warhead": warhead.id,
        "guidance": None if body.kind == "bomb" else guidance.id,
        "count": count - count % PATTERN if body.kind == "mine" and count > PATTERN else count,
    }


def added(plan: Plan, section: str, entry: dict[str, Any]) -> Plan:
    return put(plan, (section, len(plan.get(section, ()))), entry)


def with_essentials(ship: Blueprint) -> Plan:
    """Add what no ship can do without, and grow its berths and its plant to what is aboard. Nothing is taken away."""
    design, plan = ship.survey.design, ship.plan
    hull, beds = design.hull, design.beds
    if not design.of_kind(Kind.COMMAND):
        in_cockpit = hull.crew <= _COCKPIT_CREW and hull.hull_points <= catalog.CONTROLS["cockpit"].max_served_hull
        seats = max(1, hull.crew) * in_cockpit
        plan = added(plan, "systems", {"type": "cockpit", "count": seats} if seats else {"type": "command-deck"})
        beds += seats
    if not design.of_kind(Kind.SENSOR):
        radar = "multiband-radar" if design.progress_level > 6 else "air-space-radar"
        plan = added(plan, "systems", {"type": radar, "count": 1 if hull.ship_class is rows.ShipClass.SMALL else 4})
    if (airless := hull.hull_points - design.life_support) > 0:
        unit = catalog.FITTINGS["autosupport" if design.progress_level > 6 else "life-support-unit"]
        whole = airless == hull.hull_points
        plan = added(plan, "systems", {"type": unit.id, "count": None if whole else ceil(airless / unit.covers_hull)})
    if design.people > beds:
        plan = _with_berths(plan, design.people - beds)
    if not design.of_kind(Kind.ENGINE) and hull.category != "station":
        engines = ship.choices(catalog.ENGINES)
        roomy = [each for each in engines if each.min_size <= hull.hull_points * 2 * _ENGINE_SHARE]
        if engine := _best(ship, roomy or engines, lambda each: (not each.fusion_age_scale, each.accelerations[-1][1])):
            plan = added(plan, "engines", _paired(engine, fresh_entry(ship, engine)["size"], hull))
    return _with_fuel(ship, _with_power(ship, plan))


def _with_berths(plan: Plan, people: int) -> Plan:
    quarters, bunkroom = catalog.FITTINGS["crew-quarters"], catalog.FITTINGS["crew-bunkroom"]
    room = quarters if people <= quarters.people else bunkroom
    more = ceil(people / room.people)
    for index, entry in enumerate(plan.get("systems", ())):
        if entry["type"] == room.id:
            return put(plan, ("systems", index, "count"), entry.get("count", 1) + more)
    return added(plan, "systems", {"type": room.id, "count": more if more > 1 else None})


def _with_power(ship: Blueprint, plan: Plan) -> Plan:
    found = surveyed(plan)
    design = found.design
    short = design.power_required - sum(s.plant.power_per_hull * s.size for s in design.systems if s.plant)
    if design.power_required <= design.power_generated and design.of_kind(Kind.POWER_PLANT):
        return plan
    for index, entry in enumerate(found.form.power_plants):
        if output := entry.type.power_per_hull * (entry.count or 1):
            size = entry.size or max(1, least_size(entry.type, design.hull))
            return put(plan, ("power_plants", index, "size"), ceil(size + short / output))
    plants = [each for each in ship.choices(catalog.POWER_PLANTS) if each.power_per_hull]

    def size_of(plant: rows.PowerPlant) -> float:
        return max(1, plant.min_size, ceil(short / plant.power_per_hull))

    plant = _best(ship, plants, lambda each: (-size_of(each), each.power_per_hull))
    return added(plan, "power_plants", _paired(plant, size_of(plant), design.hull)) if plant else plan


def _paired(row: rows.Sized, size: float, hull: rows.Hull) -> dict[str, Any]:
    """Two of half the size where there is room, so that one hit cannot take it all."""
    if hull.ship_class is rows.ShipClass.SMALL or size < 2 * max(1, row.min_size):
        return {"type": row.id, "size": size}
    return {"type": row.id, "count": 2, "size": ceil(size / 2)}


def _with_fuel(ship: Blueprint, plan: Plan) -> Plan:
    if surveyed(plan).design.lacks_fuel:
        return added(plan, "power_plants", {"type": "fuel-tank", "size": ship.survey.design.hull.share(_FUEL_PERCENT)})
    return plan


def _best(ship: Blueprint, items: Iterable[R], merit: Callable[[R], Any]) -> R | None:
    return max((each for each in items if each.pl <= ship.survey.design.progress_level), key=merit, default=None)

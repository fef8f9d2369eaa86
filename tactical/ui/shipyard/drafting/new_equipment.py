"""Sensible first choices, so that what a designer adds works before it is tuned."""

from collections.abc import Callable, Iterable
from math import ceil
from typing import Any, TypeVar

from tactical import catalog
from tactical.catalog import rows
from tactical.ships.design import PATTERN
from tactical.ships.equipment import is_hangar, least_size
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, put

R = TypeVar("R", bound=rows.Item)
ENGINE_SHARE, _PLANT_SHARE = 0.15, 0.1
_FIRST_HANGAR = 10


def fresh_entry(ship: Blueprint, item: rows.Item) -> dict[str, Any]:
    hull = ship.survey.design.hull
    entry: dict[str, Any] = {"type": item.id}
    match item:
        case rows.Engine():
            entry["size"] = max(least_size(item, hull), hull.hull_points * ENGINE_SHARE)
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
        body = best(ship, bodies, lambda each: (each.pl, -each.size, each.max_warhead))
    if body is None:
        return None
    largest = body.max_warhead
    warheads = [each for each in ship.choices(catalog.WARHEADS) if each.size <= largest]
    warhead = best(ship, warheads, lambda each: (each.punch.grade.rank, each.pl))
    guidance = best(ship, ship.choices(catalog.GUIDANCE), lambda each: -each.accuracy)
    if warhead is None or guidance is None:
        return None
    count = max(1, room // body.size)
    return {
        "propulsion": body.id,
        "warhead": warhead.id,
        "guidance": None if body.kind == "bomb" else guidance.id,
        "count": count - count % PATTERN if body.kind == "mine" and count > PATTERN else count,
    }


def added(data: ShipData, section: str, entry: dict[str, Any]) -> ShipData:
    return put(data, (section, len(data.get(section, ()))), entry)


def best(ship: Blueprint, items: Iterable[R], merit: Callable[[R], Any]) -> R | None:
    """Of those that the ship's builders can make."""
    level, tracks = ship.survey.design.progress_level, set(ship.survey.form.tech_tracks)
    known = (each for each in items if not tracks or not each.tech or tracks.intersection(each.tech))
    return max((each for each in known if each.pl <= level), key=merit, default=None)

"""The generator's own totals, worked out only to tell the designer where ours differ."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from tactical.catalog import rows
from tactical.ships.armament import housing_multiplier
from tactical.ships.design import Design, Kind, System
from tactical.ships.form import Entry, ShipForm

_COLUMNS = (0, 5, 10, 15, 20, 30, 40, 50)


class Totals(NamedTuple):
    hull_points_used: float
    power_generated: float
    acceleration: float


def their_totals(form: ShipForm, installed: Sequence[Sequence[System]], core_quantity: int) -> Totals:
    base, armor = form.hull.hull_points, form.armor
    space: float = ceil(base * armor.hull_percent / 100) if armor and armor.weight != "light" else 0
    space += ceil(base / 200) * core_quantity
    for (_, entry), systems in zip(form.entries(), installed, strict=True):
        space += sum(_size(entry, system, base) for system in systems)
    power = sum(each.plant.power_per_hull * each.size for systems in installed for each in systems if each.plant)
    thrust = sum((each.count or 1) * _acceleration(each.type, 100 * (each.size or 0) / base) for each in form.engines)
    return Totals(space, power, thrust)


def differences(theirs: Totals, design: Design) -> list[str]:
    figures = (
        ("hull points used", theirs.hull_points_used, design.hull_points_used),
        ("power made", theirs.power_generated, design.power_generated),
        ("acceleration", theirs.acceleration, design.acceleration),
    )
    told = [f"{what} {ours:g}, not {round(other, 2):g}" for what, other, ours in figures if abs(ours - other) > 0.005]
    return [f"our arithmetic differs from the generator's, and ours is used: {'; '.join(told)}."] if told else []


def _size(entry: Entry, system: System, base: int) -> float:
    if mount := system.mount:
        exact = mount.weapon.hull * mount.type.hull_multiplier * housing_multiplier(mount.barrels, mount.concealed)
        return ceil(2 * exact - 0.5) / 2 + entry.extra  # once, to the half point, with ties going down
    if system.control and system.control.max_hull:
        return min(system.control.max_hull, system.control.hull + ceil(base / system.control.per_ship_hull))
    if isinstance(entry.type, rows.Defense | rows.Fitting) and entry.type.hull_percent:
        return ceil(base * entry.type.hull_percent / 100)
    return 0 if system.kind is Kind.CORE else system.size


def _acceleration(engine: rows.Engine, percent: float) -> float:
    """On a straight line between the columns."""
    rating = dict(engine.accelerations)
    for low, high in pairwise(_COLUMNS):
        if percent <= high:
            return rating.get(low, 0) + (rating.get(high, 0) - rating.get(low, 0)) * (percent - low) / (high - low)
    return rating.get(_COLUMNS[-1], 0)

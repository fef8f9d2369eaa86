"""The generator's own totals, worked out only to tell the designer where ours differ."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from tactical import catalog
from tactical.catalog import rows
from tactical.ships.armament import MAGAZINE_COST_PER_HULL, housing_multiplier
from tactical.ships.design import Design
from tactical.ships.warship.ledger import Ledger
from tactical.ships.warship.ordnance import round_of
from tactical.ships.warship.saved import Row

_COLUMNS = (0, 5, 10, 15, 20, 30, 40, 50)
_FUEL_PRICES = {
    "fusion-generator": 1000,
    "grav-fusion-cell": 1000,
    "planetary-thruster": 10_000,
    "fusion-torch": 1000,
    "ion-engine": 5000,
}
_THEIR_POWER = {"hydrogen-bore": 50, "zero-bore": 100}
_THEIR_PRICES = {"singularity-generator": 5_000_000, "x-ray-laser": 750_000}
"""For each hull point of the one, and for the other with its refit."""


class Totals(NamedTuple):
    """Named as a design's are."""

    hull_points_used: float = 0
    power_required: float = 0
    cost: float = 0
    power_generated: float = 0
    acceleration: float = 0


_CALLED = ("hull points used", "power drawn", "cost", "power made", "acceleration")


def differences(theirs: Totals, design: Design) -> list[str]:
    told = [
        f"{what} {_figure(ours)}, not {_figure(other)}"
        for what, key, other in zip(_CALLED, Totals._fields, theirs, strict=True)
        if abs((ours := getattr(design, key)) - other) > 0.005
    ]
    return [f"our arithmetic differs from the generator's, and ours is used: {'; '.join(told)}."] if told else []


def _figure(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".")


def their_totals(ledger: Ledger) -> Totals:
    """Of what was carried over."""
    shares = [Totals(cost=ledger.hull.cost), *_armor(ledger), *(_share(ledger, *each) for each in ledger.carried)]
    return Totals(*map(sum, zip(*shares, strict=True)))


def _armor(ledger: Ledger) -> Iterator[Totals]:
    if armor := ledger.armor:
        size = ceil(ledger.hull.hull_points * armor.hull_percent / 100)
        yield Totals(0 if armor.weight == "light" else size, cost=size * armor.cost_per_hull)


def _share(ledger: Ledger, row: Row, item: rows.Item) -> Totals:
    base = ledger.hull.hull_points
    match item:
        case rows.Sized():
            return _machinery(row, item, base)
        case rows.Weapon():
            return _mounts(row, item)
        case rows.Launcher():
            return _launchers(ledger, row, item)
        case rows.Control():
            return _control(ledger, row, item)
        case rows.Defense() | rows.Fitting() if item.hull_percent:
            return _times(replace(item, hull=1), ceil(base * item.hull_percent / 100))
        case rows.Defense():
            return _times(item, ledger.units_of(row, item))
        case rows.Fitting():
            size, power, cost, *_ = _times(item, row.quantity)
            craft = sum(each.design_cost * each.quantity for each in row.loadout)
            return Totals(size + row.extra_hp, power, cost + item.base_cost + row.extra_hp * item.extra_cost + craft)
    return _times(item, row.quantity)


def _times(item: rows.Item, units: int) -> Totals:
    return Totals(item.hull * units, item.power * units, item.cost * units)


def _machinery(row: Row, item: rows.Sized, base: int) -> Totals:
    size = row.hull_points or 0
    price = _THEIR_PRICES.get(item.id, item.cost_per_hull) + _FUEL_PRICES.get(row.fuel_for, 0)
    cost = price * size
    if row.fuel_for not in catalog.DRIVES:
        cost += item.base_cost
    if isinstance(item, rows.PowerPlant):
        return Totals(size, cost=cost, power_generated=item.power_per_hull * size)
    thrust = _acceleration(item, 100 * size / base) if isinstance(item, rows.Engine) else 0
    return Totals(size, ceil(round(item.power_per_hull * size, 6)), cost, acceleration=thrust)


def _acceleration(engine: rows.Engine, percent: float) -> float:
    """On a straight line between the columns."""
    rating = dict(engine.accelerations)
    for low, high in pairwise(_COLUMNS):
        if percent <= high:
            return rating.get(low, 0) + (rating.get(high, 0) - rating.get(low, 0)) * (percent - low) / (high - low)
    return rating.get(_COLUMNS[-1], 0)


def _mounts(row: Row, weapon: rows.Weapon) -> Totals:
    size, power, price = weapon.hull, _THEIR_POWER.get(weapon.id, weapon.power), weapon.cost
    if row.battery.refitted and (refit := weapon.rapid):
        size, power, price = size + refit.hull, refit.power, _THEIR_PRICES.get(weapon.id, price + refit.cost)
    mount, barrels = catalog.MOUNTS.get(row.mount_type) or catalog.MOUNTS["standard"], row.barrels or 1
    housing = housing_multiplier(barrels, row.concealed)
    size = ceil(2 * size * mount.hull_multiplier * housing - 0.5) / 2  # once, to the half point, with ties going down
    loaded = [(catalog.WARHEADS.get(each.design_id), each.quantity) for each in row.magazine_loadout]
    magazine = row.extra_hp * MAGAZINE_COST_PER_HULL + sum(each.cost * count for each, count in loaded if each)
    cost = price * mount.cost_multiplier * housing + magazine
    return Totals(*(row.quantity * each for each in (size + row.extra_hp, power * barrels, cost)))


def _launchers(ledger: Ledger, row: Row, launcher: rows.Launcher) -> Totals:
    size, power, cost, *_ = _times(launcher, row.quantity)
    steps = row.expansion / (launcher.extra_hull or 1)
    loaded = [(round_of(ledger.saved, each.design_id), each.quantity) for each in row.loadout]
    rounds = sum(kind.cost * count for kind, count in loaded if not isinstance(kind, str))
    return Totals(
        size + row.expansion, power + steps * launcher.extra_power, cost + steps * launcher.extra_cost + rounds
    )


def _control(ledger: Ledger, row: Row, control: rows.Control) -> Totals:
    if control.per_ship_hull:
        size = ceil(ledger.hull.hull_points / control.per_ship_hull)
        size = min(control.max_hull, int(control.hull) + size) if control.max_hull else size
        # A core's quantity is its size as well, so the generator squares it.
        return Totals(size * row.quantity, control.power * row.quantity, control.cost * size * row.quantity)
    if control.cost_per != "linked-hull":
        return _times(control, row.quantity)
    served = sum(_share(ledger, *each).hull_points_used for each in ledger.carried if _is_linked(row, *each))
    return _times(control, row.quantity)._replace(cost=control.cost * served)


def _is_linked(computer: Row, row: Row, item: rows.Item) -> bool:
    if isinstance(item, rows.Sensor):
        return bool(row.id) and row.id == computer.linked_sensor_id
    if isinstance(item, rows.Launcher):
        return computer.linked_battery.weapon == item.id
    return isinstance(item, rows.Weapon) and computer.linked_battery == row.battery

"""The catalog as tables, with what sets each item apart. `tactical catalog` and the game's reference both show it."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from operator import attrgetter
from typing import Any

from pydantic_core import to_jsonable_python

from tactical import catalog
from tactical.catalog import rows
from tactical.catalog.punch import Punch
from tactical.report.item_notes import notes
from tactical.report.wording import firepower, ranges_of
from tactical.ships.loading import load_ship, stock_ships

Columns = dict[str, Callable[[Any], object]]


def _fields(**columns: str) -> Columns:
    return {title: attrgetter(field) for title, field in columns.items()}


_BUDGET = _fields(Hull="hull", Power="power", Cost="cost")
_SIZED = _fields(Power="power_per_hull", Least="min_size", Base="base_cost", Each="cost_per_hull")
_PUNCH: Columns = {"Grade": lambda item: firepower(item.punch), "Tracks": lambda item: firepower(item.punch, True)}
_TABLES: dict[str, tuple[catalog.Table[rows.Item], Columns]] = {
    "weapons": (
        catalog.WEAPONS,
        _BUDGET | _fields(Acc="accuracy") | {"Range": ranges_of} | _fields(Modes="modes") | _PUNCH,
    ),
    "mounts": (catalog.MOUNTS, _fields(Hull="hull_multiplier", Cost="cost_multiplier", Arcs="arcs", For="categories")),
    "launchers": (catalog.LAUNCHERS, _BUDGET | _fields(Holds="capacity", Rate="rate_of_fire", Carries="carries")),
    "propulsion": (
        catalog.PROPULSION,
        _fields(
            Size="size", Warhead="max_warhead", Cost="cost", Acc="accuracy", Rounds="endurance", Accel="acceleration"
        ),
    ),
    "warheads": (catalog.WARHEADS, _fields(Size="size", Cost="cost", Acc="accuracy") | _PUNCH),
    "guidance": (catalog.GUIDANCE, _fields(Cost="cost", Acc="accuracy")),
    "packages": (
        catalog.PACKAGES,
        _fields(Hull="hull", Launcher="launcher")
        | {"Load": lambda item: [f"{each.count} {each.warhead} ({each.propulsion})" for each in item.load]},
    ),
    "defenses": (catalog.DEFENSES, _BUDGET),
    "sensors": (
        catalog.SENSORS,
        _BUDGET | _fields(Type="type") | {"Range": ranges_of} | _fields(Arcs="arcs", Targeting="targeting_steps"),
    ),
    "command": (catalog.CONTROLS, _BUDGET),
    "hulls": (
        catalog.HULLS,
        _fields(
            Class="ship_class",
            Points="hull_points",
            Bonus="bonus_points",
            Target="target_modifier",
            MC="maneuver_class",
            Crew="crew",
            Cost="cost",
        ),
    ),
    "armor": (catalog.ARMOR, _fields(Low="li", High="hi", Energy="en", Each="cost_per_hull")),
    "power-plants": (catalog.POWER_PLANTS, _SIZED),
    "engines": (
        catalog.ENGINES,
        _SIZED | {"Acceleration": lambda item: [f"{rate:g} at {share}%" for share, rate in item.accelerations]},
    ),
    "ftl": (catalog.DRIVES, _SIZED),
    "fittings": (catalog.FITTINGS, _BUDGET),
}
KINDS = (*_TABLES, "ships")


@dataclass(frozen=True, slots=True)
class ShownItem:
    id: str
    name: str
    figures: dict[str, str]
    notes: str
    fields: dict[str, Any]
    """The whole row, for JSON."""


def listings(kind: str) -> list[ShownItem]:
    if kind == "ships":
        return [_stock_ship(key, str(path)) for key, path in stock_ships().items()]
    table, columns = _TABLES[kind]
    return [
        ShownItem(
            item.id,
            item.name,
            {"PL": str(item.pl)} | {title: _shown(read(item)) for title, read in columns.items()},
            notes(item),
            _json(item),
        )
        for item in table.values()
    ]


def _stock_ship(key: str, path: str) -> ShownItem:
    design = load_ship(path).design
    figures = {"PL": str(design.progress_level), "Hull": design.hull.name, "Cost": _shown(design.cost)}
    fields = {"id": key, "name": design.name, "hull": design.hull.id, "pl": design.progress_level, "cost": design.cost}
    return ShownItem(key, design.name, figures, design.role, fields)


def _shown(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value / 1e6:g}M" if value >= 1e6 else f"{value / 1e3:g}K" if value >= 1e4 else f"{value:g}"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ", ".join(map(str, value))
    return "-" if value is None else str(value)


def _json(item: rows.Item) -> dict[str, Any]:
    """The row, with its punch brought to the top."""
    fields = asdict(item)
    if "punch" in fields:
        punch: Punch | None = getattr(item, "punch", None)
        flat = fields.pop("punch") or {"grade": None, "spread": 0}
        fields |= flat | {"traits": item.traits + (punch.traits if punch else ())}
    return dict(to_jsonable_python(fields | {"notes": notes(item)}))

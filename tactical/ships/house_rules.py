"""House rules: the catalog items that a ship or a scenario adds or changes in its own file.

Every item starts from one that exists. Its figures may change, and what kind of thing it is may not, so the rules
never meet an item that they have no way to play.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import Any

from tactical import catalog
from tactical.catalog import Edition, Table, rows
from tactical.catalog.punch import Punch
from tactical.files.finding import FileError
from tactical.files.forms import Document, Place
from tactical.files.words import unknown
from tactical.ships.form import SERVED, SYSTEMS
from tactical.ships.house_form import PUNCH_KEYS, TABLES, house_form

_ONLY_IF_IT_HAS_ONE = (
    *("hull", "power_per_hull", "hull_percent", "covers_hull", "capacity", "people", "charges", "shield_points"),
    *("li", "hi", "en", "ranges", "magazine", "max_warhead", "endurance", "acceleration", "steps"),
)
"""To have one of these or not is what makes an item the kind of thing that it is."""


def edition_for(document: Document, edition: Edition = catalog.STOCK) -> Edition:
    """An edition with a ship's or a scenario's own `catalog` on top."""
    written = document.root.child("catalog")
    if written is None or written.value is None:
        return edition
    rules = document.part(("catalog",))
    form, problems = rules.fill(house_form(), edition), list[tuple[Place, str]]()
    for name, table in TABLES.items():
        items = getattr(form, name)
        for index, item in enumerate(items):
            changes = {key: value for key, value in item if key != "like" and value is not None}
            base = item.like or edition.of(table).get(item.id)
            repeated = any(other.id == item.id for other in items[:index])
            found = [("id", f"'{item.id}' is listed twice. Keep one.")] if repeated else []
            found += _problems(item.id, changes, base, table, edition)
            problems += [((name, index, key), cause) for key, cause in found]
            if base and not found:
                edition = edition.with_row(table, _changed(base, changes | ({} if item.like else {"id": base.id})))
    if problems:
        raise FileError(*rules.in_line_order(problems))
    return edition


def _problems(
    new_id: str, changes: dict[str, Any], base: rows.Item | None, table: Table[rows.Item], edition: Edition
) -> Iterator[tuple[str, str]]:
    if base is None:
        yield "id", f"{unknown('item', new_id, edition.of(table))} For a new one, say which it is like."
        return
    for keyed_together in (SERVED, (*SYSTEMS, catalog.DEFENSES, catalog.POWER_PLANTS)):
        names = [each.name for each in keyed_together]
        for other in keyed_together if table.name in names else ():
            if other.name != table.name and new_id in list(edition.of(other)):
                yield "id", f"'{new_id}' is taken in {other.name}. Pick another id."
    for key in changes:
        figure = getattr(base, "punch" if key in PUNCH_KEYS else key)
        if (key in PUNCH_KEYS or key in _ONLY_IF_IT_HAS_ONE) and figure in (None, 0, (0, 0, 0)):
            yield key, f"{base.name} has no {key} to change. Start from an item that has."
    modes = changes.get("modes", (rows.Mode.SINGLE,))
    if getattr(base, "refit", None) and rows.Mode.SINGLE not in modes:
        yield "modes", f"{base.name} gets burst and autofire only from its refit. Keep single among its modes."


def _changed(base: rows.Item, changes: dict[str, Any]) -> rows.Item:
    if changes["id"] != base.id:
        changes.setdefault("name", changes["id"].replace("-", " ").title())
        changes |= {key: () for key in ("known_as", "aliases") if hasattr(base, key)}
    if isinstance(base, rows.Weapon | rows.Warhead) and base.punch:
        changes |= _with_punch(base.punch, {key: changes.pop(key) for key in PUNCH_KEYS if key in changes})
        punch = changes["punch"]
        if isinstance(base, rows.Warhead) and (punch.grade, punch.spread) != (base.punch.grade, base.punch.spread):
            changes["deliveries"] = ()
    if isinstance(base, rows.Hull) and (size := changes.get("hull_points")):
        changes |= {"five_percent": size / 20, "ten_percent": size / 10}
        changes.setdefault("zone_limit", ceil(base.zone_limit * size / base.hull_points))
    return replace(base, **changes)


def _with_punch(punch: Punch, changes: dict[str, Any]) -> dict[str, Any]:
    """A file lists traits together, and a row keeps those of its hits apart."""
    if "traits" not in changes:
        return {"punch": replace(punch, **changes)}
    of_hits = {trait for row in catalog.WEAPONS.values() if row.punch for trait in row.punch.traits}
    traits = changes.pop("traits")
    return {
        "punch": replace(punch, traits=tuple(trait for trait in traits if trait in of_hits), **changes),
        "traits": tuple(trait for trait in traits if trait not in of_hits),
    }

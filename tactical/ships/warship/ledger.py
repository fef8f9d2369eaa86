"""The entries made so far from a design of the generator's: where each came from, and what was lost."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeVar

from tactical import catalog
from tactical.catalog import rows
from tactical.files.forms import Place
from tactical.ships.design import round_half_up
from tactical.ships.equipment import takes_sections, units_to_cover
from tactical.ships.warship.saved import Row, Warship

R = TypeVar("R", bound=rows.Item)
Written = dict[str, Any]
"""Keys and values, as a ship file would say them."""
_LISTS = ("power_plants", "engines", "weapons", "launchers", "defenses", "systems")
_RENAMED = {"staterooms": "staterooms-1st-class"}


def without_blanks(entry: Written) -> Written:
    return {key: value for key, value in entry.items() if value}


class Ledger:
    def __init__(self, saved: Warship, hull: rows.Hull) -> None:
        self.saved, self.hull = saved, hull
        self.lists: dict[str, list[Written]] = {key: [] for key in _LISTS}
        self.armor: rows.Armor | None = None
        self.carried: list[tuple[Row, rows.Item]] = []
        self.origins: dict[Place, str] = {}
        self.notes: list[str] = []
        self.where = ""
        """The part of the file that is being read, such as `weapons[2]`."""
        self._zones = {
            each.installed_system_id: zone.code.upper() for zone in saved.damage_diagram_zones for each in zone.systems
        }

    def note(self, text: str) -> None:
        self.notes.append(f"{self.where}: {text}")

    def item(self, type_id: str, table: catalog.Table[R]) -> R | None:
        if (item := table.get(_RENAMED.get(type_id, type_id))) is None:
            self.note(f"left out '{type_id}', which the catalog does not have." if type_id else "left out: no typeId.")
        return item

    def usable(
        self, key: str, listed: list[Row], table: catalog.Table[R], type_id: str = ""
    ) -> Iterator[tuple[Row, R]]:
        """The rows that can be carried over, each with its catalog item."""
        for number, row in enumerate(listed, 1):
            self.where = key if row is self.saved.ftl_drive else f"{key}[{number}]"
            if item := self.item(type_id or row.battery.weapon, table):
                if row.quantity and (not isinstance(item, rows.Sized) or (row.hull_points or 0) >= 0.01):
                    yield row, item
                else:
                    self.note(f"left out '{item.id}', which has no quantity or size.")

    def units_of(self, row: Row, defense: rows.Defense) -> int:
        """Version 1.2 counts countermeasures in whole-ship sets. Older files may count units, or sets."""
        if defense.category != "countermeasure":
            return row.quantity
        cover = units_to_cover(defense, self.hull)
        in_units = self.saved.version != "1.2" and row.quantity >= cover
        return cover * (round_half_up(row.quantity / cover) if in_units else row.quantity)

    def add(self, key: str, prefix: str, row: Row, item: rows.Item, entries: list[Written]) -> None:
        """Add a row's entries in its zone. Those that are alike become one, with a count."""
        self.carried.append((row, item))
        own = f"{prefix}-{row.id}"
        zones = catalog.LAYOUTS[self.hull.layout].zone_names
        pieces = [self._zones[each] for piece in row.sub_systems if (each := f"{own}-{piece.id}") in self._zones]
        named = pieces or ([self._zones[own]] if own in self._zones else [])
        for zone in dict.fromkeys(zone for zone in named if zone not in zones):
            self.note(f"a {self.hull.name.lower()} has no zone '{zone}', so {item.name} was placed elsewhere.")
        named = [zone for zone in named if zone in zones]
        split = len(set(named)) > 1 and takes_sections(item)
        placing = {"sections": named} if split else {"zone": next(iter(named), None)}
        for entry, alike in groupby(entries):
            self.origins[key, len(self.lists[key])] = self.where
            written = without_blanks({"type": item.id, "count": len(list(alike))} | entry | placing)
            if written.get("count") == 1 and not getattr(item, "covers_hull", 0):
                del written["count"]
            self.lists[key].append(written)

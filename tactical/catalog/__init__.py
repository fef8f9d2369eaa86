"""Equipment figures, packaged as YAML. Each table is read when it is first used."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml
from pydantic import TypeAdapter

from tactical.catalog import rows
from tactical.files.tree import LOADER
from tactical.files.words import slug

R = TypeVar("R", bound=rows.Item, covariant=True)


def _other_names(row: rows.Item) -> tuple[str, ...]:
    return row.name, *getattr(row, "known_as", ())


class Table(Mapping[str, R], Generic[R]):
    """Rows by id. A row also answers to its printed name and its aliases."""

    def __init__(self, name: str, row: type[R]) -> None:
        self.name = name
        self.row = row

    @cached_property
    def _by_id(self) -> Mapping[str, R]:
        content = (Path(__file__).parent / "tables" / f"{self.name}.yaml").read_bytes()
        read = TypeAdapter(self.row).validate_python
        return {row["id"]: read(row) for row in yaml.load(content, LOADER)}

    @cached_property
    def _by_other_name(self) -> Mapping[str, R]:
        """Leaves out a name that two rows share. An alias is an id elsewhere, and wins over a name."""
        named = [(name, row) for row in self._by_id.values() for name in dict.fromkeys(map(slug, _other_names(row)))]
        uses = Counter(name for name, _ in named)
        aliases = {alias: row for row in self._by_id.values() for alias in getattr(row, "aliases", ())}
        return {name: row for name, row in named if uses[name] == 1} | aliases

    def with_row(self, row: rows.Item) -> "Table[R]":
        """A copy with a row added, or in place of the one of its id."""
        assert isinstance(row, self.row)
        amended = Table(self.name, self.row)
        amended._by_id = {**self._by_id, row.id: row}
        return amended

    def __getitem__(self, key: str) -> R:
        return self._by_id.get(key) or self._by_other_name[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._by_id)


@dataclass(frozen=True, slots=True)
class Edition:
    """The catalog as one file sees it. House rules amend copies of the tables, so no other file sees them."""

    amended: Mapping[str, Table[Any]] = field(default_factory=dict)

    def of(self, table: Table[R]) -> Table[R]:
        return self.amended.get(table.name, table)

    def with_row(self, table: Table[rows.Item], row: rows.Item) -> "Edition":
        return Edition({**self.amended, table.name: self.of(table).with_row(row)})


STOCK = Edition()
HULLS = Table("hulls", rows.Hull)
LAYOUTS = Table("layouts", rows.Layout)
ARMOR = Table("armor", rows.Armor)
POWER_PLANTS = Table("power_plants", rows.PowerPlant)
ENGINES = Table("engines", rows.Engine)
DRIVES = Table("ftl", rows.Drive)
WEAPONS = Table("weapons", rows.Weapon)
MOUNTS = Table("mounts", rows.MountType)
LAUNCHERS = Table("launchers", rows.Launcher)
PROPULSION = Table("propulsion", rows.Propulsion)
WARHEADS = Table("warheads", rows.Warhead)
GUIDANCE = Table("guidance", rows.Guidance)
PACKAGES = Table("packages", rows.Package)
DEFENSES = Table("defenses", rows.Defense)
SENSORS = Table("sensors", rows.Sensor)
CONTROLS = Table("command", rows.Control)
FITTINGS = Table("fittings", rows.Fitting)

"""Equipment figures, packaged as YAML. Each table is read when it is first used."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

import yaml
from pydantic import TypeAdapter

from tactical.catalog import rows
from tactical.reading.words import slug

R = TypeVar("R", bound=rows.Item, covariant=True)


def _other_names(row: rows.Item) -> tuple[str, ...]:
    return row.name, *getattr(row, "aliases", ()), *getattr(row, "known_as", ())


class Table(Mapping[str, R], Generic[R]):
    """Rows by id. A row also answers to its printed name and its aliases."""

    def __init__(self, name: str, row: type[R]) -> None:
        self.name = name
        self._row = row

    @cached_property
    def _by_id(self) -> Mapping[str, R]:
        content = (Path(__file__).parent / "tables" / f"{self.name}.yaml").read_bytes()
        read = TypeAdapter(self._row).validate_python
        return {row["id"]: read(row) for row in yaml.load(content, yaml.CSafeLoader)}

    def __getitem__(self, key: str) -> R:
        if key in self._by_id:
            return self._by_id[key]
        named = [row for row in self._by_id.values() if key in map(slug, _other_names(row))]
        if len(named) != 1:
            raise KeyError(key)
        return named[0]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_id)

    def __len__(self) -> int:
        return len(self._by_id)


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

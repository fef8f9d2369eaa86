"""Designs saved by the Alternity Warship Generator, read as if they were ship files of ours."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

import yaml

from tactical.files.finding import FileError, in_any_case
from tactical.files.forms import Document, Place
from tactical.files.tree import parse
from tactical.files.words import printable
from tactical.ships.form import MOST_CRAFT_DESIGNS
from tactical.ships.warship.arithmetic import Totals, their_totals
from tactical.ships.warship.conversion import convert
from tactical.ships.warship.file import is_warship, read_warship
from tactical.ships.warship.ledger import Written
from tactical.ships.warship.saved import Loaded, Warship

__all__ = ["Imported", "import_warship", "is_warship"]

_VERSIONS = ("1.0", "1.1", "1.2")
_THEIR_KEYS = {
    "hull": "hull",
    "armor": "armor",
    "power_plants": "powerPlants",
    "engines": "engines",
    "weapons": "weapons",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Imported(Document):
    ship: Written
    """As a ship file would say it, with its craft written in place."""
    origins: Mapping[Place, str]
    their_totals: Totals

    def locate(self, place: Place, cause: str) -> str:
        """By the generator's own list and row, as there is no line of ours to point to."""
        place = self.prefix + place
        origin = self.origins.get(place[:2]) or _THEIR_KEYS.get(str(place[0]) if place else "")
        return printable(f"{self.path}: {origin}: {cause}" if origin else f"{self.path}: {cause}")


def import_warship(path: Path) -> Imported:
    wing = _Wing(path)
    saved, unread = read_warship(path)
    ship, ledger = convert(saved, path, wing.craft)
    notes = [f"{path}: {note}" for note in _beyond_us(saved, unread) + ledger.notes] + wing.notes
    return Imported(
        path,
        parse(yaml.dump(ship, Dumper=yaml.CSafeDumper, sort_keys=False, encoding="utf-8"), path),
        notes=tuple(dict.fromkeys(map(printable, notes))),
        ship=ship,
        origins=ledger.origins,
        their_totals=their_totals(ledger),
    )


def _beyond_us(saved: Warship, unread: list[str]) -> list[str]:
    notes = [
        f"activeMods: the mod {mod.name} {mod.version} is not in the file, so its items have stock figures or are lost."
        for mod in saved.active_mods
    ]
    if saved.version not in _VERSIONS:
        notes.append(f"version: {saved.version} is not one that we know (1.0 to 1.2), so some of it may be lost.")
    if saved.station_type in ("ground-base", "outpost"):
        notes.append(f"stationType: the {saved.station_type} is in open space, unless a scenario says it is landed.")
    if saved.hit_location_chart:
        notes.append("hitLocationChart: left out. The book's table is used.")
    return notes + [f"{key}: left out, as we do not know this list." for key in unread]


class _Wing:
    """A carrier's craft, found by file name beside it. The stored path is on another computer, and is never opened."""

    def __init__(self, carrier: Path) -> None:
        self.carrier = carrier
        self.notes: list[str] = []
        self._found: dict[str, Written | str] = {}

    def craft(self, loaded: Loaded) -> Written | str:
        name = PureWindowsPath(loaded.file_path).name
        if name not in self._found:
            if len(self._found) == MOST_CRAFT_DESIGNS:
                return f"past the limit of {MOST_CRAFT_DESIGNS} kinds of craft."
            self._found[name] = self._read(name) if name else "the file does not say where its design is."
        return self._found[name]

    def _read(self, name: str) -> Written | str:
        try:
            if (path := in_any_case(self.carrier.parent / name)) is None:
                return f"its design is not in the file. Put {name[:200]} beside this one."
            saved, unread = read_warship(path)
            ship, ledger = convert(saved, path, lambda _: "embarked craft cannot carry craft of their own.")
        except FileError as error:
            return str(error)
        self.notes += [f"{path}: {note}" for note in _beyond_us(saved, unread) + ledger.notes]
        return ship

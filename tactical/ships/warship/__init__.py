"""Designs saved by the Alternity Warship Generator, read as if they were ship files of ours."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tactical.files.forms import Document, Place
from tactical.files.tree import tree_of
from tactical.files.words import printable
from tactical.ships.warship.arithmetic import Totals, their_totals
from tactical.ships.warship.conversion import beyond_us, convert
from tactical.ships.warship.craft import CraftFiles
from tactical.ships.warship.file import is_warship, read_warship
from tactical.ships.warship.ledger import Written

__all__ = ["Imported", "import_warship", "is_warship"]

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
    saved, unread = read_warship(path)
    craft = CraftFiles(path, saved)
    ship, ledger = convert(saved, path, craft.design_of)
    notes = [f"{path}: {note}" for note in beyond_us(saved, unread) + ledger.notes] + craft.notes
    return Imported(
        path,
        tree_of(ship, path),
        notes=tuple(dict.fromkeys(map(printable, notes))),
        ship=ship,
        origins=ledger.origins,
        their_totals=their_totals(ledger),
    )

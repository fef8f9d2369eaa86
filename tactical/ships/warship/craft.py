"""The designs of a carrier's craft, which the generator keeps in files of their own."""

from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from tactical import catalog
from tactical.files.finding import FileError, in_any_case
from tactical.files.words import slug
from tactical.ships.form import MOST_CRAFT_DESIGNS
from tactical.ships.warship.conversion import beyond_us, convert
from tactical.ships.warship.file import read_warship
from tactical.ships.warship.ledger import Written
from tactical.ships.warship.saved import Loaded, Warship


class CraftFiles:
    """Finds each by file name beside the carrier. The stored path is on another computer, and is never opened."""

    def __init__(self, path: Path, carrier: Warship) -> None:
        self.path = path
        self.notes: list[str] = []
        self._aboard = [loaded for bay in carrier.hangar_misc for loaded in bay.loadout]
        self._found: dict[tuple[str, str, str], Written | str] = {}
        self._read: dict[Path, Written] = {}

    def design_of(self, loaded: Loaded) -> Written | str:
        """The craft as a ship, or why it cannot be had."""
        if not _file_name(loaded):
            return "the file does not say where its design is."
        key = (_file_name(loaded), loaded.name, loaded.hull_name)
        if key not in self._found:
            if len(self._found) == MOST_CRAFT_DESIGNS:
                return f"past the limit of {MOST_CRAFT_DESIGNS} kinds of craft."
            try:
                self._found[key] = self._search(loaded)
            except FileError as error:
                self._found[key] = str(error)
        return self._found[key]

    def _search(self, loaded: Loaded) -> Written | str:
        """Two craft may have had one file name in two folders, so a file called after the craft will do as well."""
        stored, spare = _file_name(loaded), PureWindowsPath(f"{loaded.name}.warship.json").name
        ship = self._ship_in(stored)
        if ship is None or any(_differences(loaded, ship)):
            other = self._ship_in(spare)
            if other and not any(_differences(loaded, other)):
                return other
        if ship is None:
            return f"its design is not in the file. Put {stored[:200]} beside this one."
        differences = list(_differences(loaded, ship))
        namesakes = [
            each
            for each in self._aboard
            if _file_name(each).casefold() == stored.casefold() and each.file_path != loaded.file_path
        ]
        holds = f"{stored} holds '{ship['name']}', a {catalog.HULLS[ship['hull']].name.lower()}"
        if differences == ["name", "hull"] or (differences and namesakes):
            return f"{holds}, which is another craft. Put the right design beside this file, as {spare}."
        if differences:
            self.notes.append(f"{self.path}: {holds}. It is used for '{loaded.name}', whose {differences[0]} differs.")
        elif any(each.design_cost != loaded.design_cost and not any(_differences(each, ship)) for each in namesakes):
            self.notes.append(f"{self.path}: {holds}. It is used for two craft of that name, whose costs differ.")
        return ship

    def _ship_in(self, name: str) -> Written | None:
        if (path := in_any_case(self.path.parent / name)) is None:
            return None
        if path not in self._read:
            saved, unread = read_warship(path)
            self._read[path], ledger = convert(saved, path, lambda _: "embarked craft cannot carry craft of their own.")
            self.notes += [f"{path}: {note}" for note in beyond_us(saved, unread) + ledger.notes]
        return self._read[path]


def _file_name(loaded: Loaded) -> str:
    return PureWindowsPath(loaded.file_path).name


def _differences(loaded: Loaded, ship: Written) -> Iterator[str]:
    """Where a design is not as the carrier's file describes it."""
    if loaded.name and slug(loaded.name) != slug(ship["name"]):
        yield "name"
    if (hull := catalog.HULLS.get(slug(loaded.hull_name))) and hull.id != ship["hull"]:
        yield "hull"

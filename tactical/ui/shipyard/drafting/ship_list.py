"""The ships that a player can pick from: their own files, and the stock."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from tactical.files.finding import FileError
from tactical.files.home import ships_folder
from tactical.files.words import printable
from tactical.ships.loading import Survey, load_ship, stock_ships
from tactical.ui.shipyard.drafting.ship_file import is_spare

_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class ListedShip:
    """A ship's file, which is read only when it is looked at."""

    path: Path
    own: bool

    @cached_property
    def _read(self) -> Survey | str:
        try:
            return load_ship(str(self.path))
        except FileError as error:
            return str(error)

    @property
    def survey(self) -> Survey | None:
        return None if isinstance(self._read, str) else self._read

    @property
    def trouble(self) -> str:
        """Why it cannot be read, if it cannot."""
        return self._read if isinstance(self._read, str) else ""

    @property
    def name(self) -> str:
        return self.survey.design.name if self.survey else printable(self.path.name)

    @property
    def reference(self) -> str:
        """What another of the player's files would call it."""
        return self.path.name if self.own else self.path.stem


def listed_ships() -> list[ListedShip]:
    return [*(ListedShip(path, own=True) for path in _own_files()), *_stock()]


def fit_to_fight() -> list[tuple[ListedShip, Survey]]:
    """The legal ships, without the spare of any that is being edited."""
    ships = (each for each in listed_ships() if not is_spare(each.path))
    return [(each, each.survey) for each in ships if each.survey and not each.survey.errors]


@cache
def _stock() -> list[ListedShip]:
    """Smallest first."""
    ships = [ListedShip(path, own=False) for path in stock_ships().values()]
    return sorted(ships, key=lambda each: each.survey.design.hull.hull_points if each.survey else 0)


def _own_files() -> list[Path]:
    with suppress(OSError):
        files = (path for path in ships_folder().iterdir() if path.suffix.lower() in _SUFFIXES and path.is_file())
        return sorted((path for path in files if not path.name.startswith(".")), key=lambda path: path.name.casefold())
    return []

"""Keeping a design in the player's folder, without ever destroying something unasked."""

import re
from contextlib import suppress
from itertools import chain, count
from os.path import lexists
from pathlib import Path

from tactical.reading.files import FileError, read_bytes
from tactical.reading.forms import LIMIT_MEGABYTES
from tactical.ships.loading import stock_ships
from tactical.storage.folders import ships_folder
from tactical.storage.whole_files import write_whole
from tactical.ui.shipyard.drafting.blueprint import Blueprint

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def file_for(name: str, folder: Path, suffix: str) -> Path:
    """Named for a ship, in a way that every system allows."""
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:48].strip("-") or "ship"
    return folder / f"{stem}{'-ship' * bool(_WINDOWS_DEVICES.fullmatch(stem))}{suffix}"


def unused(path: Path) -> Path:
    """That path or, if it is taken, the first free one with a number."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not lexists(each))


class Filing:
    """Where a blueprint is saved, and whether it has changed since."""

    def __init__(self, ship: Blueprint, opened_from: Path | None = None) -> None:
        """A copy or a new ship was opened from no file. An import is saved beside its file, never over it."""
        self.ship = ship
        self.path = opened_from if opened_from and opened_from.suffix.lower() != ".json" else None
        self._kept = ship.text
        self._on_disk = _content(self.path) if self.path else None
        self._has_comments = (self._on_disk or b"").count(b"#") > self._kept.count("#")

    @property
    def unsaved(self) -> bool:
        return self.ship.text != self._kept

    @property
    def target(self) -> Path:
        """A new file never has a stock ship's id, which would always name the stock ship."""
        named = file_for(self.ship.survey.design.name, ships_folder(), ".yaml")
        return self.path or (named.with_stem(f"my-{named.stem}") if named.stem in stock_ships() else named)

    def would_destroy(self) -> str:
        """What saving to the target would lose, or nothing."""
        target = self.target
        if not lexists(target):
            return ""
        if self.path is None:
            return f"You already have a ship in {target.name}."
        if _content(target) != self._on_disk:
            return f"Something else has changed {target.name} since you opened it."
        return f"{target.name} has comments, and the shipyard cannot keep them." * self._has_comments

    def save(self, path: Path) -> None:
        """Raises FileError, and then the file and the design are both as they were."""
        text = self.ship.text
        write_whole(path, text)
        self.path, self._kept, self._on_disk, self._has_comments = path, text, text.encode(), False

    def discard(self) -> None:
        self._kept = self.ship.text

    def rescue(self) -> None:
        """For a game that is closed over unsaved work: keep it in a file of its own."""
        if self.unsaved:
            with suppress(FileError):  # there is no screen left to say so on
                self.save(unused(file_for(self.ship.survey.design.name, ships_folder(), "-unsaved.yaml")))


def _content(path: Path) -> bytes | None:
    with suppress(FileError):
        return read_bytes(path, LIMIT_MEGABYTES)
    return None

"""Keeping a design in the player's folder, without ever destroying something unasked."""

import os
import re
from contextlib import suppress
from pathlib import Path

from tactical.files.finding import FileError, read_bytes
from tactical.files.forms import LIMIT_MEGABYTES
from tactical.files.home import ships_folder
from tactical.files.whole_files import numbered, write_whole
from tactical.ships.loading import stock_ships
from tactical.ui.shipyard.drafting.blueprint import Blueprint

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_SPARE = re.compile(r"\.unsaved(-\d+)?\.yaml$")


def file_for(name: str, folder: Path, suffix: str) -> Path:
    """Named for a ship, in a way that every system allows."""
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:48].strip("-") or "ship"
    return folder / f"{stem}{'-ship' * bool(_WINDOWS_DEVICES.fullmatch(stem))}{suffix}"


def unused(path: Path) -> Path:
    """That path or, if it is taken, the first free one with a number."""
    return next(each for each in numbered(path) if not os.path.lexists(each))


def is_spare(path: Path) -> bool:
    """Whether a file holds work that had not been saved when the game ended."""
    return bool(_SPARE.search(path.name))


class Filing:
    """Where a blueprint is saved, and whether it has changed since."""

    def __init__(self, ship: Blueprint, opened_from: Path | None = None) -> None:
        """A copy or a new ship was opened from no file. An import is saved beside its file, never over it."""
        self.ship = ship
        self._spare = opened_from if opened_from and is_spare(opened_from) else None
        self.path = opened_from if opened_from and opened_from.suffix.lower() != ".json" and not self._spare else None
        self._kept = "" if self._spare else ship.text
        self._spared = ship.text if self._spare else ""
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
        if not os.path.lexists(target):
            return ""
        if self.path is None:
            return f"You already have a ship in {target.name}."
        if not os.access(target, os.W_OK):
            return f"{target.name} is read-only."
        if _content(target) != self._on_disk:
            return f"Something else has changed {target.name} since you opened it."
        return f"{target.name} has comments, and the shipyard cannot keep them." * self._has_comments

    def save(self, path: Path) -> None:
        """Raises FileError, and then the file and the design are both as they were."""
        text = self.ship.text
        write_whole(path, text)
        self.path, self._kept, self._on_disk, self._has_comments = path, text, text.encode(), False
        self.keep_spare()

    def discard(self) -> None:
        self._kept = self.ship.text
        self.keep_spare()

    def keep_spare(self) -> None:
        """While there is unsaved work it is in a file of its own, as a game can end with no chance to write one."""
        with suppress(FileError, OSError):  # a folder that refuses is reported by the next save
            if self.unsaved and self._spared != self.ship.text:
                spare = self._spare or unused(file_for(self.ship.survey.design.name, ships_folder(), ".unsaved.yaml"))
                write_whole(spare, self.ship.text)
                self._spare, self._spared = spare, self.ship.text
            elif self._spare and not self.unsaved:
                self._spare.unlink(missing_ok=True)
                self._spare, self._spared = None, ""


def _content(path: Path) -> bytes | None:
    with suppress(FileError):
        return read_bytes(path, LIMIT_MEGABYTES)
    return None

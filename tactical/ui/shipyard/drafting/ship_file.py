"""Keeping a design in the player's folder, without ever destroying something unasked."""

import os
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from pathlib import Path

from yaml import YAMLError

from tactical.files.finding import FileError, read_bytes
from tactical.files.forms import LIMIT_MEGABYTES
from tactical.files.home import ships_folder
from tactical.files.whole_files import numbered, write_whole
from tactical.ships.loading import stock_ships
from tactical.ships.revising import revised
from tactical.ships.writing import ship_yaml
from tactical.ui.shipyard.drafting.blueprint import Blueprint, ShipData, data_in

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_SPARE = re.compile(r"\.unsaved(-\d+)?\.yaml$")


def file_for(name: str, folder: Path, suffix: str) -> Path:
    """Named for a ship, in a way that every system allows."""
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:48].strip("-") or "ship"
    if _WINDOWS_DEVICES.fullmatch(stem):
        stem += "-ship"
    return folder / f"{stem}{suffix}"


def unused(path: Path) -> Path:
    """That path or, if it is taken, the first free one with a number."""
    return next(each for each in numbered(path) if not os.path.lexists(each))


def is_spare(path: Path) -> bool:
    """Whether a file holds work that had not been saved when the game ended."""
    return bool(_SPARE.search(path.name))


class ShipFile:
    """Where a blueprint is saved, and whether it has changed since."""

    def __init__(self, ship: Blueprint, opened_from: Path | None = None) -> None:
        """A copy or a new ship was opened from no file. An import is saved beside its file, never over it."""
        self.ship = ship
        is_yaml = opened_from is not None and opened_from.suffix.lower() != ".json"
        self._spare = opened_from if opened_from and is_spare(opened_from) else None
        self.path = opened_from if is_yaml and not self._spare else None
        self._kept = "" if self._spare else ship.text
        self._spared = ship.text if self._spare else ""
        self._on_disk = _content(opened_from) if opened_from and is_yaml else None
        self._as_opened = _decoded(self._on_disk or b""), ship.data

    def keep_comments_of(self, original: Path, data: ShipData) -> None:
        """A copy is written as its original's file, which says `data`, with the changes made in it."""
        if original.suffix.lower() != ".json":
            self._as_opened = _decoded(_content(original) or b""), data

    @property
    def unsaved(self) -> bool:
        return self.ship.text != self._kept

    @property
    def standing(self) -> str:
        """In a few words, for the title."""
        return "not saved" if self.unsaved or self.path is None else self.path.name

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
        if self._revised() is None:
            return f"The shipyard cannot make these changes in {target.name} and keep its comments and layout."
        return ""

    def save(self, path: Path) -> str:
        """Says what it did. Raises FileError, and then the file and the design are both as they were."""
        text = self._revised() or self.ship.text
        write_whole(path, text)
        self.path, self._kept, self._on_disk = path, self.ship.text, text.encode()
        self.keep_spare()
        return f"Saved in {path}"

    def discard(self) -> None:
        self._kept = self.ship.text
        self.keep_spare()

    def keep_spare(self) -> None:
        """While there is unsaved work it is in a file of its own, as a game can end with no chance to write one."""
        with suppress(FileError, OSError):  # a folder that refuses is reported by the next save
            if self.unsaved and self._spared != self.ship.text:
                spare = self._spare or unused(file_for(self.ship.survey.design.name, ships_folder(), ".unsaved.yaml"))
                write_whole(spare, self._revised() or self.ship.text)
                self._spare, self._spared = spare, self.ship.text
            elif self._spare and not self.unsaved:
                self._spare.unlink(missing_ok=True)
                self._spare, self._spared = None, ""

    def _revised(self) -> str | None:
        """The file as it was opened, with the changes made in it. None if that would not read back as this design."""
        text, data = self._as_opened
        if not text or text == ship_yaml(data):
            return self.ship.text
        line_end = "\r\n" if "\r\n" in text else "\n"
        for write_out_aliases in (False, True):
            with suppress(FileError, YAMLError, LookupError):
                changed = revised(
                    re.sub("\r\n?", "\n", text), data, self.ship.data, self.ship.removed, write_out_aliases
                )
                if data_in(changed) == self.ship.data:
                    return changed.replace("\n", line_end)
        return None


def _decoded(content: bytes) -> str:
    return content.decode("utf-16" if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig", "replace")


def _content(path: Path) -> bytes | None:
    with suppress(FileError):
        return read_bytes(path, LIMIT_MEGABYTES)
    return None

"""Writing a battle down as it goes, so that a kill loses at most the order in progress."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from tactical.battle.events import Record
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle, Entry
from tactical.storage.folders import bundled_saves, saves_folder
from tactical.storage.save_format import Header, entry_line, header_line
from tactical.storage.saves import Save


class Journal:
    """Appends a battle's lines to its save.

    Lines that the disk refuses wait, and are tried again with the next. If another game has written to the save
    meanwhile, this one leaves it alone and goes on in a file of its own.
    """

    def __init__(self, path: Path, content: bytes, size_on_disk: int | None = None, saved: int = 0) -> None:
        """Of `content`, the first `saved` bytes are on disk already. With no size on disk, the file is new."""
        self.path = path
        self.trouble = ""
        """Why the last write failed, if it did."""
        self._content, self._size_on_disk, self._saved = bytearray(content), size_on_disk, saved

    def record(self, entry: Entry) -> None:
        self._content += entry_line(entry)
        try:
            with self._open() as file:
                try:
                    file.seek(self._saved)
                    file.truncate()
                    file.write(self._content[self._saved :])
                    file.flush()
                finally:
                    self._size_on_disk = os.fstat(file.fileno()).st_size
        except OSError as error:
            self.trouble = f"Cannot save to {self.path}: {error.strerror}."
        else:
            self._saved, self.trouble = len(self._content), ""

    def _open(self) -> BinaryIO:
        if self.path.is_file() and self.path.stat().st_size == self._size_on_disk:
            return self.path.open("r+b")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._saved = 0
        for path in chain([self.path], (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(2))):
            with suppress(FileExistsError):
                file, self.path = path.open("xb"), path
                return file
        raise AssertionError("the numbers never run out")


@dataclass(frozen=True, slots=True)
class Game:
    """A battle, who plays it, all that has happened in it, and its journal."""

    header: Header
    battle: Battle
    records: list[Record]
    journal: Journal


def new_game(header: Header) -> Game:
    return _begun(Game(header, Battle(State.opening(header.setup), SeededDice(header.seed)), [], new_journal(header)))


def resumed_game(save: Save) -> Game:
    """Go on with a save. A bundled or damaged one is left as it is, and the battle goes on in a copy."""
    if save.damaged_line or save.path.resolve() in [path.resolve() for path in bundled_saves().values()]:
        journal = Journal(_path_for(save.header), save.good + b"\n")
    else:
        journal = Journal(save.path, save.good + b"\n", save.size, saved=len(save.good))
    dice = SeededDice(save.header.seed, save.entries[-1].dice_position if save.entries else 0)
    return _begun(Game(save.header, Battle(save.state.copy(), dice), save.records, journal))


def _begun(game: Game) -> Game:
    game.battle.subscribe(game.journal.record)
    game.battle.subscribe(lambda entry: game.records.extend(entry.records))
    game.battle.begin()
    return game


def new_journal(header: Header, folder: Path | None = None, mark: str = "") -> Journal:
    return Journal(_path_for(header, folder, mark), header_line(header))


def _path_for(header: Header, folder: Path | None = None, mark: str = "") -> Path:
    """Named for the scenario and, unless another mark is given, the time."""
    title = "-".join(re.findall(r"[a-z0-9]+", header.setup.terms.name.lower()))[:40] or "battle"
    return (folder or saves_folder()) / f"{title}-{mark or datetime.now().strftime('%Y%m%d-%H%M%S')}.jsonl"

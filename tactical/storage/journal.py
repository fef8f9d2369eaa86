"""Writing a battle down as it goes, so that a kill loses at most the order in progress."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from tactical.battle.events import Record
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle, Entry
from tactical.storage.folders import bundled_saves, saves_folder
from tactical.storage.save_format import Header, entry_line, header_line
from tactical.storage.saves import Save


class Journal:
    """Appends lines to a save. If the disk refuses them, they wait and are tried again with the next."""

    def __init__(self, path: Path, lines: Iterable[bytes] = (), written: int = 0) -> None:
        self.path = path
        self.trouble = ""
        """Why the last write failed, if it did."""
        self._written = written
        self._unwritten = b"".join(lines)

    def record(self, entry: Entry) -> None:
        self._unwritten += entry_line(entry)
        self.flush()

    def flush(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                file.truncate(self._written)
                file.write(self._unwritten)
        except OSError as error:
            self.trouble = f"Cannot save to {self.path}: {error.strerror}."
        else:
            self._written += len(self._unwritten)
            self._unwritten, self.trouble = b"", ""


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
        journal = Journal(_unused_path(save.header), [save.good, b"\n"])
    else:
        journal = Journal(save.path, [b"\n"], written=len(save.good))
    dice = SeededDice(save.header.seed, save.entries[-1].dice_position if save.entries else 0)
    return _begun(Game(save.header, Battle(save.state.copy(), dice), save.records, journal))


def _begun(game: Game) -> Game:
    game.battle.subscribe(game.journal.record)
    game.battle.subscribe(lambda entry: game.records.extend(entry.records))
    game.battle.begin()
    return game


def new_journal(header: Header, folder: Path | None = None, mark: str = "") -> Journal:
    return Journal(_unused_path(header, folder, mark), [header_line(header)])


def _unused_path(header: Header, folder: Path | None = None, mark: str = "") -> Path:
    """Named for the scenario and, unless another mark is given, the time."""
    title = "-".join(re.findall(r"[a-z0-9]+", header.setup.terms.name.lower()))[:40] or "battle"
    stem = f"{title}-{mark or datetime.now().strftime('%Y%m%d-%H%M%S')}"
    names = (f"{stem}.jsonl" if number == 1 else f"{stem}-{number}.jsonl" for number in count(1))
    paths = ((folder or saves_folder()) / name for name in names)
    return next(path for path in paths if not os.path.lexists(path))

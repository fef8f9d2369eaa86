"""Writing a battle down as it goes, so that a kill loses at most the order in progress."""

import os
import re
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO

from tactical.engine import JournalEntry
from tactical.files.home import home_folder
from tactical.files.whole_files import numbered
from tactical.files.words import printable
from tactical.saves.folders import saves_folder
from tactical.saves.loading import Save
from tactical.saves.save_format import Header, entry_line, header_line


class Journal:
    """Appends a battle's lines to its save.

    Lines that the disk refuses wait, and are tried again with the next. A save that another game holds, that has
    changed or that is read-only is left alone, and the battle goes on in a file of its own.
    """

    def __init__(self, path: Path, content: bytes, held: bool = True) -> None:
        """A new file, at this path or one like it. If it is `held`, other games keep off it while this one lives."""
        self.path = path
        self.content = bytearray(content)
        self._fresh_path, self._held = path, held
        self._lock: object = None
        self._saved = 0
        self._size_on_disk: int | None = None
        self._moved = ""
        self.refusal = ""
        """Why the disk refused the last write, if it did."""
        self._warned = False

    @property
    def trouble(self) -> str:
        """That the last write failed, if it did."""
        return self.refusal and printable(f"Cannot save ({self.refusal}), but play goes on: {self.path}")

    def adopt(self, save: Save) -> None:
        """Go on in a save's own file, unless it is damaged or another running game holds it."""
        if save.notice:
            self._moved = f"{save.path.stem} is kept as it is"
        elif self._hold(save.path):
            self.path, self._saved, self._size_on_disk = save.path, len(save.good), save.size
        else:
            self._moved = f"Another game has {save.path.stem} open"

    def news(self) -> str:
        """What the player should be told: trouble for as long as it lasts, and a change of file once."""
        if self.trouble or not self._moved:
            return self.trouble
        why, self._moved = self._moved, ""
        return printable(f"{why}, so this battle goes on as {self.path.stem}.")

    def warning_on_leaving(self) -> str:
        """Try the disk again. If it still refuses, the player is told once what leaving would lose."""
        if self.refusal:
            self.write()
        if self._warned or not self.refusal:
            return ""
        self._warned = True
        return f"Cannot save ({self.refusal}). Leave again to try once more; if that fails, you lose {self._at_stake}."

    def farewell(self) -> str:
        """What the shell is told of a battle that is not over."""
        if self.refusal:
            self.write()
        if self.refusal:
            return printable(f"Could not save {self._at_stake} ({self.refusal}): {self.path}")
        return printable(f"Saved in {self.path}\nContinue with: tactical resume")

    @property
    def _at_stake(self) -> str:
        waiting = self.content.count(b"\n", self._saved + 1)
        return ("the last order" if waiting <= 1 else f"the last {waiting} orders") if self._saved else "this battle"

    def record(self, entry: JournalEntry) -> None:
        self.content += entry_line(entry)
        self._warned = False
        self.write()

    def write(self) -> None:
        try:
            file = self._reopened() or self._created()
            try:
                with file:
                    file.seek(self._saved)
                    file.truncate()
                    file.write(self.content[self._saved :])
            finally:
                self._size_on_disk = self.path.stat().st_size  # a full disk may have taken part of a line
        except OSError as error:
            self.refusal = error.strerror or str(error)
        else:
            self._saved, self.refusal = len(self.content), ""

    def _reopened(self) -> BinaryIO | None:
        if self._size_on_disk is None or not self.path.is_file():
            return None
        if self.path.stat().st_size != self._size_on_disk:
            self._moved = f"Something else has changed {self.path.stem}"
        elif not os.access(self.path, os.W_OK):
            self._moved = f"{self.path.stem} is read-only"
        else:
            return self.path.open("r+b")
        return None

    def _created(self) -> BinaryIO:
        first = self._fresh_path
        first.parent.mkdir(parents=True, exist_ok=True)
        for path in numbered(first):
            if not path.exists() and self._hold(path):
                with suppress(FileExistsError):
                    file = path.open("xb")
                    self.path, self._saved = path, 0
                    return file
        raise AssertionError("the numbers never run out")

    def _hold(self, path: Path) -> bool:
        """The system lets go of the lock when a game ends, however it ends."""
        if not self._held:
            return True
        from filelock import FileLock, Timeout  # slow to import, and most commands write no save

        name = sha256(os.fsencode(path.resolve())).hexdigest()[:16]
        try:
            lock = FileLock(home_folder() / "locks" / name, blocking=False, is_singleton=True, thread_local=False)
            lock.acquire()
        except Timeout:
            return False
        except OSError:
            return True  # with nowhere to keep a lock, the check of the size still guards the save
        self._lock = lock
        return True


def new_journal(header: Header, folder: Path | None = None, mark: str = "") -> Journal:
    """With a folder, it is one of a batch of recordings, which need no lock."""
    return Journal(path_for(header, folder, mark), header_line(header), held=folder is None)


def path_for(header: Header, folder: Path | None = None, mark: str = "") -> Path:
    """Named for the scenario and, unless another mark is given, the time."""
    title = "-".join(re.findall(r"[a-z0-9]+", header.setup.terms.name.lower()))[:40] or "battle"
    return (folder or saves_folder()) / f"{title}-{mark or datetime.now().strftime('%Y%m%d-%H%M%S')}.jsonl"

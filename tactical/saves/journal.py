"""Writing a battle down as it goes, so that a kill or a power cut loses at most the order in progress."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tactical.dice import Dice, SeededDice, fresh_seed
from tactical.engine import JournalEntry
from tactical.files.finding import FileError
from tactical.files.words import printable
from tactical.saves import save_file
from tactical.saves.branches import descended, with_players
from tactical.saves.folders import is_sample, unfinished_saves
from tactical.saves.loading import Save, parse_save
from tactical.saves.locks import SaveLock
from tactical.saves.save_format import HUMAN, VERSION, Header, Lines


class Journal:
    """Appends a battle's lines to its save.

    Lines that the disk refuses wait, and are tried again with the next. A save that cannot be added to safely is
    left alone, and the battle goes on in a copy, with fresh dice so that neither foretells the other.
    """

    def __init__(self, header: Header, entries: Sequence[JournalEntry], path: Path) -> None:
        """Its file will be a new one, at this path or one like it."""
        self.header, self.path = header, path.absolute()
        self._entries = list(entries)
        self._lines = Lines(header, entries)
        self._lock = SaveLock()
        self._on_disk: bytes | None = None
        """What the file held after the last whole write, or None if there is no file yet."""
        self._saved = 0
        """How many entries that was."""
        self._version = VERSION
        self._header_unsaved = False
        self.refusal = ""
        """Why the disk refused the last write, if it did."""
        self._moved = ""

    def dice(self) -> Dice:
        """The dice for the battle that this journal records."""
        return _Dice(self, self._entries[-1].dice_position if self._entries else 0)

    def as_save(self) -> Save:
        """The battle so far, whether or not the disk has taken it."""
        return parse_save(self.path, bytes(self._lines.content))

    def record(self, entry: JournalEntry) -> None:
        self._entries.append(entry)
        self._lines.add(entry)
        self.write()

    def note_aid(self) -> None:
        """A suggestion is about to be shown. The disk is told at once, or quitting would wipe the slate."""
        if self.header.unaided:
            self.amend(replace(self.header, unaided=False))

    def amend(self, header: Header) -> None:
        """Put this header on the disk now, without waiting for an order."""
        self.header, self._header_unsaved = header, True
        self._lines = Lines(self.header, self._entries)
        self.write()

    def write(self) -> None:
        """Give the disk all that is waiting. If it refuses, `trouble` says so."""
        self._leave_if_unsafe()
        try:
            if self._on_disk is None:
                self.path, self._on_disk = save_file.create(self.path), b""
                self._lock.take(self.path)
                save_file.force_name_to_disk(self.path)
            if self._lines.content.startswith(self._on_disk):
                # A full disk may have taken a part of what is waiting.
                save_file.append(self.path, bytes(self._lines.content[self.path.stat().st_size :]))
            elif self._saved < len(self._entries) or self._header_unsaved:
                keep_as = f".v{self._version}" if self._version < VERSION else ""
                save_file.rewrite(self.path, bytes(self._lines.content), keep_as)
            else:
                return  # a save that is only looked at is not rewritten
        except OSError as error:
            self.refusal = error.strerror or str(error)
        else:
            self._on_disk, self._saved = bytes(self._lines.content), len(self._entries)
            self._version, self._header_unsaved, self.refusal = VERSION, False, ""

    def close(self) -> None:
        """Let other games have the save."""
        self._lock.release()

    @property
    def trouble(self) -> str:
        """That the last write failed, if it did."""
        return self.refusal and printable(f"Cannot save ({self.refusal}), but play goes on: {self.path}")

    def news(self) -> str:
        """What the player should be told: trouble for as long as it lasts, and a change of file once."""
        if self.trouble or not self._moved:
            return self.trouble
        why, self._moved = self._moved, ""
        return printable(f"{why}, so this battle goes on as {self.path.stem}, with fresh dice.")

    def farewell(self, hosting: Sequence[str] = ()) -> str:
        """What the shell is told of a battle that is not over. A hosted one gives the options that host it again."""
        if self.refusal:
            self.write()
        if self.refusal:
            return printable(f"Could not save {self.at_stake} ({self.refusal}): {self.path}")
        words = ["host", str(self.path), *hosting] if hosting else _words_to_resume(self.path)
        command = (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["tactical", *words])
        return printable(f"Saved in {self.path}\nContinue with: {command}")

    @property
    def at_stake(self) -> str:
        """What the disk has yet to take, in words."""
        if not self._on_disk:
            return "this battle"
        waiting = len(self._entries) - self._saved
        return "the last order" if waiting <= 1 else f"the last {waiting} orders"

    def _adopt(self, save: Save) -> None:
        """Go on in a save's own file, if that is safe."""
        self._on_disk, self._saved, self._version = save.content, len(save.entries), save.version
        if is_sample(save.path):
            self._go_on_in_a_copy("")
        elif save.notice:
            self._go_on_in_a_copy(f"{self.path.stem} is kept as it is")
        elif not self._lock.take(self.path):
            self._go_on_in_a_copy(f"Another game has {self.path.stem} open")

    def _leave_if_unsafe(self) -> None:
        if self._on_disk is not None and (danger := self._danger(self._on_disk)):
            self._go_on_in_a_copy(danger)

    def _danger(self, expected: bytes) -> str:
        name = self.path.stem
        try:
            if not self.path.is_file():
                return f"{name} is gone"
            found = self.path.read_bytes()
        except OSError:
            return f"{name} cannot be read"
        partly_written = found.startswith(expected) and self._lines.content.startswith(found)
        if found != expected and not partly_written:
            return f"Something else has changed {name}"
        needs_rewriting = not self._lines.content.startswith(expected)
        if not os.access(self.path, os.W_OK) or (needs_rewriting and not os.access(self.path.parent, os.W_OK)):
            return f"{name} is read-only"
        return ""

    def _go_on_in_a_copy(self, why: str) -> None:
        self._lock.release()
        disclosed = HUMAN not in self.header.players
        self.header = descended(self.header, self.path, len(self._entries), fresh_seed(), disclosed)
        self._lines = Lines(self.header, self._entries)
        self.path, self._on_disk, self._moved = save_file.path_for(self.header).absolute(), None, why


class _Dice:
    """Before an order's first roll, the journal looks at its file, so a copy never rolls its original's dice."""

    def __init__(self, journal: Journal, position: int) -> None:
        self.position = position
        self._journal = journal
        self._orders: int | None = None
        self._stream = SeededDice(journal.header.dice_seed, position)

    def roll(self, sides: int) -> int:
        return self._next().roll(sides)

    def fraction(self) -> float:
        return self._next().fraction()

    def _next(self) -> SeededDice:
        if self._orders != len(self._journal._entries):
            self._orders = len(self._journal._entries)
            self._journal._leave_if_unsafe()
            self._stream = SeededDice(self._journal.header.dice_seed, self.position)
        self.position += 1
        return self._stream


def new_journal(header: Header) -> Journal:
    """It has no file until its first entry."""
    return Journal(header, (), save_file.path_for(header))


def resumed_journal(save: Save, players: tuple[str, str] | None = None) -> Journal:
    """Go on with a save, in its own file if that is safe, and with other players if they are given."""
    journal = Journal(with_players(save.header, players or save.header.players), save.entries, save.path)
    if save.content is not None:
        journal._adopt(save)
    journal.write()
    with suppress(OSError):
        os.utime(journal.path)  # the latest save is the one that Continue opens
    return journal


def keep_recording(header: Header, entries: Sequence[JournalEntry], folder: Path) -> None:
    """Write one of a batch of battles between bots. It can be fought again, so it is not forced to the disk."""
    path = save_file.path_for(header, folder, f"seed-{header.seed}")
    try:
        path = save_file.create(path)
        path.write_bytes(Lines(header, entries).content)
    except OSError as error:
        raise FileError(f"Cannot save ({error.strerror}): {path}") from None


def _words_to_resume(save: Path) -> list[str]:
    latest = next(unfinished_saves(), None)
    return ["resume"] if latest and latest.resolve() == save.resolve() else ["resume", str(save)]

"""Reading a save: fold its events, as far as they are good."""

import gc
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from tactical.battle.apply import apply
from tactical.battle.events import Record
from tactical.battle.state import State
from tactical.engine import JournalEntry
from tactical.files.finding import FileError, find, read_bytes
from tactical.files.words import printable
from tactical.saves import checksums, save_format, soundness, version_1
from tactical.saves.folders import bundled_saves, own_saves, unfinished_saves
from tactical.saves.save_format import Header

LIMIT_MEGABYTES = 200
DAMAGE = (ValueError, LookupError, TypeError, ArithmeticError, RecursionError)
"""What reading and folding a damaged line may raise."""
_LINE = re.compile(rb"\S[^\r\n]*")


@dataclass(frozen=True, slots=True)
class Save:
    path: Path
    header: Header
    entries: tuple[JournalEntry, ...]
    state: State
    content: bytes | None
    """The file as it was read, or None if there is none yet."""
    version: int
    """Of the format that it is in."""
    torn: bool = False
    """Its last line was cut short, as by a kill in mid-write."""
    damaged_line: int | None = None

    @property
    def records(self) -> list[Record]:
        return [record for entry in self.entries for record in entry.records]

    @property
    def notice(self) -> str:
        if self.damaged_line:
            return printable(f"{self.path}:{self.damaged_line}: this line is damaged, so the battle stops before it.")
        return printable(f"{self.path}: the last line was cut short, and is dropped.") if self.torn else ""


class FirstLine(NamedTuple):
    fields: dict[str, Any]
    """The header's JSON, in today's format."""
    version: int
    checksum: int
    end: int


def load_save(reference: str) -> Save:
    """Read the save that a path, or the name of a bundled or saved battle, gives."""
    return read_save(find("save", reference, bundled_saves() | own_saves()))


def is_save(path: Path) -> bool:
    return path.suffix.lower() == ".jsonl"


def latest_unfinished() -> Save | None:
    for path in unfinished_saves():
        with suppress(FileError):
            if (save := read_save(path)).state.outcome is None:
                return save
    return None


def read_save(path: Path) -> Save:
    return parse_save(path, read_bytes(path, LIMIT_MEGABYTES))


@contextmanager
def collector_paused() -> Iterator[None]:
    """For building a great many objects that will all be kept. Looking among them for garbage takes a third longer."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


@collector_paused()
def parse_save(path: Path, content: bytes) -> Save:
    fields, version, checksum, end = first_line(path, content)
    try:
        if version == 1:
            version_1.migrate_header(fields)
        header = save_format.read_header(fields)
        soundness.check_setup(header.setup)
        state = State.opening(header.setup)
    except DAMAGE as error:
        raise damaged_setup(path, error) from None
    entries: list[JournalEntry] = []
    torn, damaged_line = False, None
    for line in _LINE.finditer(content, end):
        try:
            fields = save_format.parse_line(line[0])
            if version == 1:
                version_1.migrate_entry(fields)
            else:
                checksum = checksums.verified(line[0], checksum)
            entry = save_format.read_entry(fields, save_format.is_plain(line[0]))
            state = _after(state, entry)
        except DAMAGE:
            torn = line.end() == len(content) and not _json_in(line[0])
            damaged_line = None if torn else content.count(b"\n", 0, line.start()) + 1
            break
        entries.append(entry)
    return Save(path, header, tuple(entries), state, content, version, torn, damaged_line)


def first_line(path: Path, content: bytes) -> FirstLine:
    """The line as it is stored, unmigrated. Raises FileError unless this is a save in a format that we know."""
    line = _LINE.search(content, len(BOM_UTF8) if content.startswith(BOM_UTF8) else 0)
    if line is None:
        raise FileError(f"{path}:1: the file is empty.")
    fields = _json_in(line[0])
    if fields.get("format") != save_format.FORMAT:
        raise FileError(f"{path}:1: not a Tactical save (UTF-8, a JSON object on each line), or this line is damaged.")
    version = fields.get("version")
    if isinstance(version, int | float) and version > save_format.VERSION:
        raise FileError(f"{path}:1: saved by a newer Tactical (format version {version}). Upgrade to open it.")
    try:
        if version == 1:
            return FirstLine(fields, 1, checksums.FIRST, line.end())
        return FirstLine(fields, save_format.VERSION, checksums.verified(line[0], checksums.FIRST), line.end())
    except DAMAGE as error:
        raise damaged_setup(path, error) from None


def damaged_setup(path: Path, error: Exception) -> FileError:
    cause = str(error) if isinstance(error, ValueError) else "something is missing"
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    return FileError(f"{path}:1: the battle's set-up is damaged ({cause[:200]}).")


def _after(before: State, entry: JournalEntry) -> State:
    state = before.copy()
    for record in entry.records:
        soundness.check_event(state, record.event)
        apply(state, record.event)
    soundness.check_state(before, state)
    if not (entry.records and (state.waiting or state.outcome)):
        raise ValueError("a line runs to the next decision, or to the end")
    return state


def _json_in(line: bytes) -> dict[str, Any]:
    try:
        return save_format.parse_line(line)
    except ValueError:
        return {}

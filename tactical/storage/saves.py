"""Reading a save: fold its events, as far as they are good."""

from dataclasses import dataclass
from pathlib import Path

from tactical.battle.apply import apply
from tactical.battle.events import BattleEnded, Event, Record, RoundBegan, TurnBegan
from tactical.battle.state import State
from tactical.engine import Entry
from tactical.reading.files import FileError, find, read_bytes
from tactical.storage import save_format
from tactical.storage.folders import bundled_saves, own_saves
from tactical.storage.save_format import Header
from tactical.storage.scenario_form import damage_model

LIMIT_MEGABYTES = 200
_DAMAGE = (ValueError, LookupError, RecursionError)


@dataclass(frozen=True, slots=True)
class Save:
    path: Path
    header: Header
    entries: tuple[Entry, ...]
    state: State
    size: int
    good: bytes
    """The file, to the end of its last good line."""
    torn: bool = False
    """Its last line was cut short, as by a kill in mid-write."""
    damaged_line: int | None = None

    @property
    def records(self) -> list[Record]:
        return [record for entry in self.entries for record in entry.records]

    @property
    def notice(self) -> str:
        if self.damaged_line:
            return f"{self.path}:{self.damaged_line}: this line is damaged, so the battle stops before it."
        return f"{self.path}: the last line was cut short, and is dropped." if self.torn else ""


def load_save(reference: str) -> Save:
    """Read the save that a path, or the name of a bundled or saved battle, gives."""
    return read_save(find("save", reference, bundled_saves() | own_saves()))


def is_save(path: Path) -> bool:
    return path.suffix.lower() == ".jsonl"


def latest_unfinished() -> Save | None:
    for path in own_saves().values():
        try:
            if not _ends_the_battle(path) and (save := read_save(path)).state.outcome is None:
                return save
        except FileError:
            continue
    return None


def read_save(path: Path) -> Save:
    lines = read_bytes(path, LIMIT_MEGABYTES).splitlines(keepends=True)
    numbered = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    header, state = _opening(path, numbered[0][1] if numbered else b"")
    entries: list[Entry] = []
    bad = None
    for number, line in numbered[1:]:
        try:
            entry = save_format.read_entry(save_format.parse_line(line))
            after = state.copy()
            for record in entry.records:
                _check_sequence(after, record.event)
                apply(after, record.event)
        except _DAMAGE:
            bad = number
            break
        state = after
        entries.append(entry)
    torn = bad == numbered[-1][0] and not _is_json(numbered[-1][1])
    good = b"".join(lines[: numbered[len(entries)][0]]).rstrip()
    return Save(path, header, tuple(entries), state, sum(map(len, lines)), good, torn, None if torn else bad)


def _check_sequence(state: State, event: Event) -> None:
    """A line that was lost or repeated shows as a turn out of order."""
    if state.outcome or (isinstance(event, TurnBegan) and state.agenda[:1] != (event.turn,)):
        raise ValueError("out of sequence")
    if isinstance(event, RoundBegan) and (state.agenda or event.round != state.round + 1):
        raise ValueError("out of sequence")


def _opening(path: Path, line: bytes) -> tuple[Header, State]:
    content = save_format.parse_line(line) if _is_json(line) else {}
    if content.get("format") != save_format.FORMAT:
        raise FileError(f"{path}:1: not a Tactical save, or its first line is damaged.")
    version = content.get("version")
    if isinstance(version, int) and version > save_format.VERSION:
        raise FileError(f"{path}:1: saved by a newer Tactical (format version {version}). Upgrade to open it.")
    try:
        header = save_format.read_header(content)
        damage_model(header.setup.terms.damage)
        return header, State.opening(header.setup)
    except _DAMAGE:
        raise FileError(f"{path}:1: the battle's set-up is damaged.") from None


def _is_json(line: bytes) -> bool:
    try:
        save_format.parse_line(line)
    except _DAMAGE:
        return False
    return True


def _ends_the_battle(path: Path) -> bool:
    """A quick look, to spare folding every finished battle in the folder."""
    return f'"{BattleEnded.kind}"'.encode() in read_bytes(path, LIMIT_MEGABYTES)[-500:]

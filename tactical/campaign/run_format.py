"""A run's file as JSON lines: the campaign, the run as it last was, and the run as it is."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from tactical.campaign.fleet import strength
from tactical.campaign.run import Run
from tactical.campaign.setting import LEVELS
from tactical.files.finding import FileError, read_bytes
from tactical.files.words import printable
from tactical.saves import checksums
from tactical.saves.loading import DAMAGE
from tactical.saves.save_format import parse_line

FORMAT = "tactical-run"
VERSION = 1
LIMIT_MEGABYTES = 50


@cache
def _adapter() -> TypeAdapter[Run]:
    return TypeAdapter(Run)


def run_text(before: Run, run: Run) -> str:
    lines: list[dict[str, Any]] = [{"format": FORMAT, "version": VERSION}]
    for each in (before, run):
        fields = _adapter().dump_python(each, mode="json", exclude_defaults=True)
        lines[0]["campaign"] = fields.pop("campaign")
        lines.append(fields | {"over": each.over})
    content, checksum = b"", checksums.FIRST
    for fields in lines:
        line, checksum = checksums.sealed(json.dumps(fields, separators=(",", ":")).encode(), checksum)
        content += line
    return content.decode()


def read_run(path: Path) -> tuple[Run, str]:
    """The run, and a notice if damage has put it back a step. Raises FileError."""
    first, *rest = read_bytes(path, LIMIT_MEGABYTES).decode("utf-8-sig", "replace").encode().splitlines() or [b""]
    header, checksum = _header(path, first)
    run = None
    for number, line in enumerate([*filter(bytes.strip, rest), b"", b""][:2], 2):
        try:
            checksum = checksums.verified(line, checksum)
            run = _sound(_adapter().validate_python(parse_line(line) | {"campaign": header["campaign"]}))
        except (*DAMAGE, FileError):
            if run is None:
                raise FileError(f"{path}:{number}: this line is damaged, and the run cannot be opened.") from None
            return run, printable(f"{path}:{number}: this line is damaged, so the run goes back one step.")
    assert run is not None
    return run, ""


def _header(path: Path, line: bytes) -> tuple[dict[str, Any], int]:
    header: dict[str, Any] = {}
    with suppress(ValueError):
        header = parse_line(line)
    if header.get("format") != FORMAT:
        raise FileError(f"{path}:1: not a run of a Tactical campaign, or this line is damaged.")
    if isinstance(version := header.get("version"), int | float) and version > VERSION:
        raise FileError(f"{path}:1: saved by a newer Tactical (format version {version}). Upgrade to open it.")
    try:
        return header, checksums.verified(line, checksums.FIRST)
    except ValueError:
        raise FileError(f"{path}:1: this line is damaged, and the run cannot be opened.") from None


def _sound(run: Run) -> Run:
    if run.level not in LEVELS or run.battles_left < 0:
        raise ValueError("no such run could be")
    for ship in (*run.ships, run.rival):
        strength(ship)  # it reads the design, and every compartment and load that the scars name
    return run

"""What a list of saves shows of each, read from its first and last lines without folding the battle."""

import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tactical.battle.events import BattleEnded, RoundBegan
from tactical.battle.setup import Terms
from tactical.battle.state import Outcome
from tactical.files.finding import read_bytes
from tactical.saves import save_format, version_1
from tactical.saves.loading import DAMAGE, LIMIT_MEGABYTES, damaged_setup, first_line


@dataclass(frozen=True, slots=True, kw_only=True)
class _Scenario:
    terms: Terms


@dataclass(frozen=True, slots=True, kw_only=True)
class Listing:
    players: tuple[str, str]
    names: tuple[str, str] = ("", "")
    seed: int
    tickets: tuple[str, str] = ("", "")
    origins: tuple[save_format.Origin, ...] = ()
    setup: _Scenario
    played: datetime
    round: int
    outcome: Outcome | None


def listing(path: Path) -> Listing:
    content = read_bytes(path, LIMIT_MEGABYTES)
    fields, version, *_ = first_line(path, content)
    try:
        fields["setup"] = {"terms": fields["setup"]["terms"]}  # the designs are the bulk of it, and slow to migrate
        if version == 1:
            version_1.migrate_header(fields)
        fields |= {
            "played": datetime.fromtimestamp(path.stat().st_mtime),
            "round": _last_round(content),
            "outcome": _outcome(content.rstrip().rpartition(b"\n")[2]),
        }
        found: Listing = save_format.read_as(Listing, fields)
    except (*DAMAGE, OSError) as error:
        raise damaged_setup(path, error) from None
    return found


def _last_round(content: bytes) -> int:
    start = content.rfind(f'"{RoundBegan.kind}"'.encode())
    number = re.search(rb"\d{1,4}", content[start : start + 40]) if start > 0 else None
    return int(number[0]) if number else 0


def _outcome(last_line: bytes) -> Outcome | None:
    try:
        event = save_format.read_as(BattleEnded, save_format.parse_line(last_line)["events"][-1])
    except DAMAGE:
        return None
    outcome: Outcome = event.outcome
    return outcome if outcome.winner in (None, 0, 1) else None

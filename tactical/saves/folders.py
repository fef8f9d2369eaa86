"""Where the sample saves and the player's own are. Listing them needs no engine."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tactical.files.bundled import BUNDLED
from tactical.files.finding import by_id
from tactical.files.home import home_folder

_TAIL = 500


def bundled_saves() -> dict[str, Path]:
    return by_id(BUNDLED / "saves", ".jsonl")


def saves_folder() -> Path:
    chosen = os.environ.get("TACTICAL_SAVES")
    return Path(chosen).expanduser() if chosen else home_folder() / "saves"


def own_saves() -> dict[str, Path]:
    """The player's saves, latest first."""
    found = [(key, path) for key, path in by_id(saves_folder(), ".jsonl").items() if path.is_file()]
    return dict(sorted(found, key=lambda each: each[1].stat().st_mtime_ns, reverse=True))


def unfinished_saves() -> Iterator[Path]:
    """The player's saves that seem to be, latest first: a look at the end of each, which needs no engine."""
    for path in own_saves().values():
        with suppress(OSError), path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - _TAIL))
            if b'"battle-ended"' not in file.read():
                yield path


def has_unfinished_save() -> bool:
    return any(unfinished_saves())


def is_sample(save: Path) -> bool:
    return save.resolve().parent == (BUNDLED / "saves").resolve()

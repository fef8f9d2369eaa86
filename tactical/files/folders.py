"""Where bundled files and the player's own are."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from tactical.files.finding import by_id
from tactical.files.home import home_folder as home_folder
from tactical.files.home import ships_folder as ships_folder

_PACKAGE = Path(__file__).parent.parent
_BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
"""A wheel carries scenarios/ and saves/ inside the package; a checkout keeps them beside it."""
_TAIL = 500


def bundled_scenarios() -> dict[str, Path]:
    return by_id(_BUNDLED / "scenarios", ".yaml")


def bundled_saves() -> dict[str, Path]:
    return by_id(_BUNDLED / "saves", ".jsonl")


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
    return save.resolve().parent == (_BUNDLED / "saves").resolve()


def numbered(path: Path) -> Iterator[Path]:
    """The names to try for a new file: this one, and then the same with -2, -3 and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))

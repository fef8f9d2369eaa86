"""Where campaigns and runs are. Listing them needs no engine."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tactical.files.bundled import BUNDLED
from tactical.files.finding import by_id
from tactical.files.home import home_folder
from tactical.saves.folders import saves_folder

RUN_FILE = "run.jsonl"
_TAIL = 100


def bundled_campaigns() -> dict[str, Path]:
    return by_id(BUNDLED / "campaigns", ".yaml")


def campaigns_folder() -> Path:
    return home_folder() / "campaigns"


def own_campaigns() -> dict[str, Path]:
    return by_id(campaigns_folder(), ".yaml", ".yml")


def campaigns() -> dict[str, Path]:
    """The bundled ones first. One of the player's with a bundled id goes by its path."""
    found = bundled_campaigns()
    return found | {str(path) if key in found else key: path for key, path in own_campaigns().items()}


def runs_folder() -> Path:
    """Each run has a folder in it, for its own file and its battles' saves."""
    return saves_folder() / "runs"


def last_played(run: Path) -> int:
    """In nanoseconds. Its battles count too."""
    with suppress(OSError, ValueError):
        return max(each.stat().st_mtime_ns for each in run.parent.iterdir())
    return 0


def saved_runs() -> list[Path]:
    """Latest first."""
    return sorted(runs_folder().glob(f"*/{RUN_FILE}"), key=last_played, reverse=True)


def unfinished_runs() -> Iterator[Path]:
    """Those that seem to be, latest first, by a look at the end of each."""
    for path in saved_runs():
        with suppress(OSError), path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - _TAIL))
            if b'"over":true' not in file.read():
                yield path

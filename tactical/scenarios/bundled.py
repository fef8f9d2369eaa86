"""The scenarios that come with the game. Listing them needs no engine."""

from pathlib import Path

from tactical.files.bundled import BUNDLED
from tactical.files.finding import by_id


def bundled_scenarios() -> dict[str, Path]:
    return by_id(BUNDLED / "scenarios", ".yaml")

"""The folder that the game keeps for a player."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    """Holds all that the game keeps for a player: saves, ships, reports and settings."""
    chosen = os.environ.get("TACTICAL_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("tactical", appauthor=False)


def ships_folder() -> Path:
    return home_folder() / "ships"


def scenarios_folder() -> Path:
    return home_folder() / "scenarios"

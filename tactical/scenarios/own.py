"""The scenarios in the player's own folder."""

import re
from pathlib import Path

from tactical.files.finding import FileError, by_id
from tactical.files.forms import Document
from tactical.files.home import scenarios_folder
from tactical.files.whole_files import numbered, write_new
from tactical.files.words import slug
from tactical.scenarios.bundled import bundled_scenarios


def files_among_scenarios() -> dict[str, Path]:
    """By id. Ship files may lie among them, for a scenario to name."""
    return by_id(scenarios_folder(), ".yaml", ".yml")


def own_scenarios() -> dict[str, Path]:
    """Without the ships. A file that cannot be read may be a scenario, and stays."""
    return {key: path for key, path in files_among_scenarios().items() if not _is_a_ship(path)}


def _is_a_ship(path: Path) -> bool:
    try:
        document = Document.read(path)
    except FileError:
        return False
    return bool(document.root.child("hull")) and not document.is_scenario


def keep_scenario(name: str, text: str) -> Path:
    """Write a new file in the folder, under an id that nothing else has. Raises FileError."""
    stem = "-".join(re.findall(r"\w+", name.lower()))[:40] or "scenario"
    taken = {*bundled_scenarios(), *files_among_scenarios()}
    path = next(each for each in numbered(scenarios_folder() / f"{stem}.yaml") if slug(each.stem) not in taken)
    write_new(path, text)
    return path

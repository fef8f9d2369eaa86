"""Where a new design starts: from a bare hull, or from another ship."""

from pathlib import Path

from tactical.ships.loading import Survey
from tactical.ships.writing import written
from tactical.ui.shipyard.drafting.blueprint import Blueprint, surveyed
from tactical.ui.shipyard.drafting.fixes import with_fixes
from tactical.ui.shipyard.drafting.ship_file import ShipFile


def new_ship(name: str, hull: str, progress_level: int) -> Survey:
    """A hull that flies and has air to breathe, and is yet to be armed."""
    return surveyed(with_fixes(surveyed({"name": name, "hull": hull, "progress_level": progress_level})))


def copy_of(original: Survey, path: Path) -> ShipFile:
    data = written(original.form)
    file = ShipFile(Blueprint(surveyed(data | {"name": f"{original.design.name[:190]} II"})))
    file.keep_comments_of(path, data)
    return file

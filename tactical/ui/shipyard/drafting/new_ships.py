"""Where a new design starts: from a bare hull, or from another ship."""

from tactical.ships.loading import Survey
from tactical.ships.writing import written
from tactical.ui.shipyard.drafting.blueprint import surveyed
from tactical.ui.shipyard.drafting.fixes import with_fixes


def new_ship(name: str, hull: str, progress_level: int) -> Survey:
    """A hull that flies and has air to breathe, and is yet to be armed."""
    return surveyed(with_fixes(surveyed({"name": name, "hull": hull, "progress_level": progress_level})))


def copy_of(original: Survey) -> Survey:
    return surveyed(written(original.form) | {"name": f"{original.design.name[:190]} II"})

"""The commands that read ships, scenarios and saves without playing them."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tactical.reading.files import FileError, find
from tactical.reading.forms import Document
from tactical.reading.words import printable
from tactical.report.wording import counted
from tactical.ships.loading import stock_ships, survey
from tactical.storage.folders import bundled_saves, bundled_scenarios, own_saves
from tactical.storage.saves import is_save, read_save
from tactical.storage.scenario import set_up


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Paths, or bundled ids.")],
) -> None:
    """Validate scenarios, ships and saves."""
    known = own_saves() | bundled_saves() | stock_ships() | bundled_scenarios()
    failed = False
    for reference in files:
        try:
            print(printable(f"{reference}: {_checked(find('file', reference, known))}"))
        except FileError as error:
            print(error, file=sys.stderr)
            failed = True
    raise typer.Exit(int(failed))


def _checked(path: Path) -> str:
    if is_save(path):
        save = read_save(path)
        if save.damaged_line:
            raise FileError(save.notice)
        ending = "finished" if save.state.outcome else "unfinished"
        return f"ok, a save of {counted(save.state.round, 'round')}, {ending}" + f"\nwarning: {save.notice}" * save.torn
    document = Document.read(path)
    if document.is_scenario:
        return f"ok, a scenario with {counted(len(set_up(document).ships), 'ship')}"
    found = survey(document)
    return "\nwarning: ".join([f"ok, a ship ({found.legal_design().hull.name.lower()})", *found.warnings])


COMMANDS = {"check": check}

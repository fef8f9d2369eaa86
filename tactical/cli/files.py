"""The commands that read ships, scenarios and saves without playing them."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from tactical.cli.options import AsJson, Damage, chosen_model, print_json
from tactical.reading.files import FileError, find
from tactical.reading.forms import Document
from tactical.reading.words import printable
from tactical.report.record_sheet import record_sheet, sheet_json, table
from tactical.report.wording import counted
from tactical.ships.loading import load_ship, stock_ships, survey
from tactical.storage.folders import bundled_saves, bundled_scenarios, own_saves
from tactical.storage.saves import is_save, read_save
from tactical.storage.scenario import load_scenario, set_up


def ship(
    reference: Annotated[str, typer.Argument(metavar="SHIP", help="A stock ship's id, or a path.")],
    damage: Damage = None,
    as_json: AsJson = False,
) -> None:
    """Print a ship's record sheet, budget, problems and compartment plan."""
    model, found = chosen_model(damage), load_ship(reference)
    if as_json:
        print_json(sheet_json(found))
    else:
        Console().print(record_sheet(found.design, by_tracks=model == "tracks"))
        for craft, count in found.craft:
            print(f"Carries {count} x {craft.name}")
        for warning in found.warnings:
            print(f"warning: {printable(warning)}")
    found.legal_design()


def scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios."""
    setups = {key: load_scenario(str(path)) for key, path in bundled_scenarios().items()}
    rows = [
        {
            "id": key,
            "name": setup.terms.name,
            "briefing": setup.terms.briefing,
            "sides": {
                name: [ship.name for ship in setup.ships if ship.side == side]
                for side, name in enumerate(setup.terms.sides)
            },
        }
        for key, setup in setups.items()
    ]
    if as_json:
        print_json(rows)
    else:
        Console().print(
            table(
                "",
                "Id",
                "Name",
                "Briefing",
                rows=[(row["id"], row["name"], f"{row['briefing']}\n") for row in rows],
            )
        )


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

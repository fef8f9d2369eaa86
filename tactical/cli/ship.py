"""`tactical ship`."""

from typing import Annotated

import typer
from rich.console import Console

from tactical.cli.options import AsJson, Damage, chosen_model, print_json
from tactical.reading.words import printable
from tactical.report.record_sheet import record_sheet, sheet_json
from tactical.ships.loading import load_ship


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


COMMANDS = {"ship": ship}

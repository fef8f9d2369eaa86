"""The commands that work on files without playing them."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from tactical.cli.options import choice
from tactical.files.finding import FileError, find
from tactical.files.whole_files import write_new
from tactical.files.words import printable
from tactical.report.wording import counted
from tactical.saves.folders import bundled_saves, own_saves
from tactical.saves.loading import is_save, read_save
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import read_scenario
from tactical.schemas.from_forms import SCHEMAS, schema_text
from tactical.ships.loading import known_ships, own_ships, read_ship, survey
from tactical.ships.warship import import_warship
from tactical.ships.writing import ship_yaml


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Paths, or bundled ids.")],
) -> None:
    """Validate scenarios, ships and saves."""
    known = own_saves() | bundled_saves() | known_ships() | bundled_scenarios()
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
    document = read_ship(path)
    if document.is_scenario:
        setup, warnings, _ = read_scenario(document)
        return "\nwarning: ".join([f"ok, a scenario with {counted(len(setup.ships), 'ship')}", *warnings])
    found = survey(document)
    return "\nwarning: ".join([f"ok, a ship ({found.legal_design().hull.name.lower()})", *found.warnings])


def import_ship(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A .warship.json file.")],
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="OUT", help="A new file, or a folder. By default, print it.")
    ] = None,
) -> None:
    """Convert a design from the Alternity Warship Generator to YAML."""
    source = find("file", file, own_ships())
    if source.suffix.lower() in (".yaml", ".yml"):
        raise FileError(f"{source}: this is YAML already. Give the .warship.json that the generator saved.")
    document = import_warship(source)
    warnings = survey(document).warnings
    remarks = [
        f"Imported from {source.name}.",
        *(note.replace(f"{source.parent}{os.sep}", "") for note in document.notes),
    ]
    text = "".join(f"# {' '.join(printable(remark).split())}\n" for remark in remarks) + ship_yaml(document.ship)
    if out is None:
        print(text, end="")
    else:
        if os.path.isdir(out):  # noqa: PTH112 (Path's raises for a name that is too long)
            out /= source.stem.lower().removesuffix(".warship") + ".yaml"
        write_new(out, text)
        print(printable(f"Wrote {out}"))
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def schema(kind: Annotated[str, typer.Argument(metavar="KIND", help=f"One of: {', '.join(SCHEMAS)}.")]) -> None:
    """Print the JSON Schema of ships or scenarios, for an editor."""
    print(schema_text(choice("KIND", "kind", kind, SCHEMAS)), end="")


COMMANDS: dict[str, Callable[..., None]] = {"check": check, "import": import_ship, "schema": schema}

"""The commands that work on files without playing them."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from tactical.campaign.loading import campaign_warnings, is_campaign, read_campaign
from tactical.campaign.run_format import read_run
from tactical.cli.file_kinds import expecting, holds_a_run, holds_a_save, known_files
from tactical.cli.options import choice
from tactical.files.finding import FileError, by_id, find, stem_of
from tactical.files.home import ships_folder
from tactical.files.whole_files import write_new
from tactical.files.words import printable, slug
from tactical.report.wording import counted
from tactical.saves.loading import read_save
from tactical.scenarios.loading import read_scenario
from tactical.schemas.from_forms import SCHEMAS, schema_text
from tactical.ships.loading import own_ships, read_ship, survey
from tactical.ships.warship import import_warship
from tactical.ships.writing import ship_yaml


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Paths, or bundled ids.")],
) -> None:
    """Validate scenarios, ships, campaigns and saves."""
    failed = False
    for reference in files:
        try:
            path = find("file", reference, *known_files())
            print(printable(f"{reference}: {_checked(path)}"))
            for other in _sharing_the_id(reference, path):
                print(printable(f"warning: {other} has this id too, and was not checked. Give its path."))
        except FileError as error:
            print(error, file=sys.stderr)
            failed = True
    raise typer.Exit(int(failed))


def _sharing_the_id(reference: str, checked: Path) -> list[Path]:
    known = (path for files in known_files() for path in files.values())
    return [path for path in known if slug(stem_of(path)) == slug(reference) and path != checked]


def _checked(path: Path) -> str:
    if holds_a_run(path):
        run, notice = read_run(path)
        if notice:
            raise FileError(notice)
        return f"ok, a run of {counted(run.fought, 'battle')}, {'finished' if run.over else 'unfinished'}"
    if holds_a_save(path):
        save = read_save(path)
        if save.damaged_line:
            raise FileError(save.notice)
        ending = "finished" if save.state.outcome else "unfinished"
        verdict = f"ok, a save of {counted(save.state.round, 'round')}, {ending}"
        return f"{verdict}\nwarning: {save.notice}" if save.notice else verdict
    document = read_ship(path)
    if is_campaign(document):
        campaign = read_campaign(document)
        doubts = campaign_warnings(document, campaign)
        return "\nwarning: ".join([f"ok, a campaign of {counted(len(campaign.stages), 'battle')}", *doubts])
    if document.is_scenario:
        setup, warnings, _ = read_scenario(document)
        return "\nwarning: ".join(
            [f"ok, a scenario with {counted(len(setup.ships) + len(setup.reserves), 'ship')}", *warnings]
        )
    found = survey(document)
    return "\nwarning: ".join([f"ok, a ship ({found.legal_design().hull.name.lower()})", *found.warnings])


def import_ship(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A .warship.json file.")],
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="OUT", help="A new file, or a folder. By default, print it.")
    ] = None,
) -> None:
    """Convert a design from the Alternity Warship Generator to YAML."""
    with expecting("ship", file):
        source = find("file", file, by_id(ships_folder(), ".warship.json"), own_ships())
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
    """Print a JSON Schema of the files, for editors."""
    print(schema_text(choice("KIND", "kind", kind, SCHEMAS)), end="")


COMMANDS: dict[str, Callable[..., None]] = {"check": check, "import": import_ship, "schema": schema}

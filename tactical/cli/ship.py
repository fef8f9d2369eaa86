"""`tactical ship`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from tactical.cli.options import AsJson, Damage, bad_usage, chosen_model, ship_for
from tactical.files.words import printable

_SUFFIXES = {".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html", ".txt": "text"}
_WIDEST, _NARROWEST, _FILE_WIDTH = 120, 60, 100


def ship(
    reference: Annotated[str, typer.Argument(metavar="SHIP", help="A ship's id, or a path.")],
    damage: Damage = None,
    as_json: AsJson = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    html: Annotated[bool, typer.Option("--html", help="Print a web page.")] = False,
    output: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="FILE", help="Write to a .md, .html or .txt file.")
    ] = None,
) -> None:
    """Print or export a ship's record sheet.

    It has the budget, the problems, the fire diagram, the weapons and the deck plan.
    """
    from rich.console import Console

    from tactical.files.whole_files import write_whole
    from tactical.report.sheet.as_json import sheet_json
    from tactical.report.sheet.contents import record_sheet
    from tactical.report.sheet.exports import sheet_html, sheet_markdown
    from tactical.report.sheet.terminal import SHELL_THEME, sheet_rows, sheet_text

    style = _style({"json": as_json, "markdown": markdown, "html": html}, output)
    model, found = chosen_model(damage), ship_for(reference)
    sheet = record_sheet(found, by_tracks=model == "tracks")
    writers = {
        "json": lambda: json.dumps(sheet_json(found), indent=2, ensure_ascii=False) + "\n",
        "markdown": lambda: sheet_markdown(sheet),
        "html": lambda: sheet_html(sheet),
        "text": lambda: sheet_text(sheet, _FILE_WIDTH),
    }
    if output:
        write_whole(output, writers[style]())
        print(printable(f"Wrote {output}"))
    elif style == "text":
        console = Console(theme=SHELL_THEME)
        console.print(*sheet_rows(sheet, max(_NARROWEST, min(_WIDEST, console.width))), sep="\n", soft_wrap=True)
    else:
        sys.stdout.write(writers[style]())
    found.legal_design()


def _style(flags: dict[str, bool], output: Path | None) -> str:
    """The file's ending must agree with any flag, so that a slip cannot write a sheet over a ship."""
    asked = [style for style, wanted in flags.items() if wanted]
    if len(asked) > 1:
        raise bad_usage(f"--{asked[1]}", "choose one of --json, --markdown and --html.")
    if output is None:
        return asked[0] if asked else "text"
    if (style := _SUFFIXES.get(output.suffix.lower())) is None:
        raise bad_usage("--out", "name a file that ends in .md, .html or .txt.")
    if asked not in ([], [style]):
        raise bad_usage("--out", f"a {output.suffix} file cannot hold what --{asked[0]} prints.")
    return style


COMMANDS = {"ship": ship}

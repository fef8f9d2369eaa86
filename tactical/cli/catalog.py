"""`tactical catalog`."""

from typing import Annotated

import typer
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from tactical.cli.options import AsJson, choice, print_json
from tactical.files.words import slug
from tactical.report.reference import KINDS, listings


def catalog(
    kind: Annotated[str | None, typer.Argument(metavar="KIND", help=f"One of: {', '.join(KINDS)}.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show an equipment table, or list the tables."""
    if kind is None:
        _list_kinds(as_json)
        return
    plural = f"{slug(kind)}s"
    chosen = plural if plural in KINDS else choice("KIND", "kind", kind, KINDS)
    if as_json:
        print_json([listing.fields for listing in listings(chosen)])
        return
    console = Console(highlight=False)
    for listing in listings(chosen):
        console.print(Text.assemble((listing.name, "bold"), (f"  {listing.id}", "cyan")))
        figures = Text("  ").join(
            Text.assemble((f"{title} ", "dim"), value) for title, value in listing.figures.items()
        )
        for text in (figures, Text(listing.notes, "italic")):
            if text:
                console.print(Padding.indent(text, 2))


def _list_kinds(as_json: bool) -> None:
    kinds = [{"id": kind, "name": kind.replace("-", " ").capitalize(), "items": len(listings(kind))} for kind in KINDS]
    if as_json:
        print_json(kinds)
        return
    for kind in kinds:
        print(f"{kind['id']:<14}{kind['items']:>3} items")
    print("Show one with: tactical catalog weapons")


COMMANDS = {"catalog": catalog}

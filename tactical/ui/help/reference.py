"""The equipment reference: a page for each of the catalog's tables."""

from functools import partial

from rich.text import Text

from tactical.report.reference import KINDS, listings
from tactical.ui.look.text import clickable, flowed, row, wrapped
from tactical.ui.widgets.page import Page


def reference_pages() -> Page:
    return Page("EQUIPMENT", [partial(_table, kind) for kind in KINDS], "reference", turns_to="other tables")


def _table(kind: str, width: int) -> list[Text]:
    tabs = (
        clickable((f" {each} ", "current" if each == kind else "dim"), "page", number)
        for number, each in enumerate(KINDS)
    )
    rows = [*flowed(tabs, width, gap=""), row()]
    for listing in listings(kind):
        figures = flowed((row((f"{title} ", "dim"), value) for title, value in listing.figures.items()), width - 2)
        rows.append(row((listing.name, "first_side"), (f"  {listing.id}", "dim")))
        rows += [row("  ", each) for text in figures for each in wrapped(text, width - 2)]
        rows += [row("  ", each) for each in (wrapped((listing.notes, "good"), width - 2) if listing.notes else ())]
    return rows

"""A scenario in one file, with every ship that is not a stock one written into it."""

from typing import Any

from tactical.catalog import Edition
from tactical.files.forms import Document
from tactical.files.tree import parse, tree_of
from tactical.scenarios.designs import design_source
from tactical.scenarios.loading import read_scenario
from tactical.scenarios.writing import Plain, gather_designs, listed, scenario_yaml, ship_entries
from tactical.ships.house_rules import edition_for
from tactical.ships.loading import source_of, stock_ships, survey
from tactical.ships.recovering import recovered


def packed(document: Document) -> str:
    """The text of the file. Raises FileError if the scenario has an error, or would not fit in one file."""
    read_scenario(document)
    scenario: Plain = document.root.plain()
    edition, written = edition_for(document), dict[str, Any]()
    for entry in ship_entries(scenario):
        design = entry["design"]
        if repr(design) not in written:
            source = design_source(document, (), design) if isinstance(design, str) else document
            ship = source.root.plain() if isinstance(design, str) else design
            written[repr(design)] = _stock_id(source) or _with_its_craft(ship, source, edition)
        entry["design"] = written[repr(design)]
    gather_designs(scenario)
    text = scenario_yaml(scenario)
    read_scenario(Document(document.path, parse(text.encode(), document.path)))
    return text


def _stock_id(source: Document) -> str | None:
    return next((key for key, path in stock_ships().items() if path == source.path), None)


def _with_its_craft(ship: Plain, source: Document, edition: Edition) -> Plain:
    """`source` is the file that the ship was written in, beside which its craft are looked for."""
    for bay in listed(ship.get("systems")):
        if isinstance(bay, dict) and bay.get("craft"):
            craft = bay["craft"].split(",") if isinstance(bay["craft"], str) else listed(bay["craft"])
            bay["craft"] = [each if isinstance(each, dict) else {"design": each.strip()} for each in craft]
            for each in bay["craft"]:
                if isinstance(each["design"], str):
                    each["design"] = _craft(source_of(source, (), each["design"]), ship, edition)
    return ship


def _craft(source: Document, carrier: Plain, edition: Edition) -> Any:
    """A carrier's house rules reach the craft that are written in its file, so there this one must undo them."""
    if key := _stock_id(source):
        return key
    if not carrier.get("catalog"):
        return source.root.plain()
    aboard = edition_for(Document(source.path, tree_of(carrier, source.path)), edition)
    return recovered(survey(source, embarked=True, edition=edition).design, edition=aboard).written

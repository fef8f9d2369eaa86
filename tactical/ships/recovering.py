"""From a finished design back to a ship file that builds it. A save holds designs, and not the files they came from."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from tactical.catalog import STOCK, Edition
from tactical.files.forms import Document
from tactical.files.tree import tree_of
from tactical.files.words import slug
from tactical.ships.design import Compartment, Design, System
from tactical.ships.form import CARGO_SPACE
from tactical.ships.house_rules import edition_for
from tactical.ships.loading import read_ship, stock_ships, survey
from tactical.ships.muster import officer_entry
from tactical.ships.recovered_entries import Entry, catalog_rows, entries_for, outline
from tactical.ships.recovered_rules import rules_for

Wing = Sequence[tuple[Design, int]]
"""The craft that a ship carries, and how many of each."""


class Recovered(NamedTuple):
    written: str | dict[str, Any]
    """A stock id, or a ship as a file has it."""
    design: Design
    """What that builds today."""
    exact: bool


def recovered(design: Design, wing: Wing = (), edition: Edition = STOCK) -> Recovered:
    """`edition` is that of the file in which it will be written. Raises FileError if no file can say it at all."""
    rules = rules_for(catalog_rows(design, edition), edition)
    if not rules and (stock := _stock(design, wing)):
        return stock
    own = edition_for(_document({"catalog": rules}), edition)
    for zoned in (False, True):
        ship = _ship(design, wing, own, zoned) | ({"catalog": rules} if rules else {})
        found = survey(_document(ship), edition=edition)
        if found.errors:  # it was built by other rules: an import's, or an older release's
            ship["imported"] = True
        if exact := is_same(found.design, design):
            break
    return Recovered(ship, found.design, exact)


def is_same(one: Design, other: Design) -> bool:
    def facts(design: Design) -> tuple[object, ...]:
        return (
            *(design.name, design.hull.id, design.armor and design.armor.id, design.plating),
            *(design.crew, design.troops, design.powered_troops, design.passengers, design.officers),
            [outline(each) for each in design.systems],
            [(each.name, each.zone, each.pieces, each.plated) for each in design.compartments],
        )

    return facts(one) == facts(other)


def _stock(design: Design, wing: Wing) -> Recovered | None:
    key = slug(design.name)
    if key not in stock_ships():
        return None
    found = survey(read_ship(stock_ships()[key]))
    carries = all(any(is_same(craft, each) and count <= most for each, most in found.craft) for craft, count in wing)
    return Recovered(key, found.design, True) if is_same(found.design, design) and carries else None


def _document(content: dict[str, Any]) -> Document:
    return Document(Path("a saved design"), tree_of(content, Path("a saved design")))


def _ship(design: Design, wing: Wing, edition: Edition, zoned: bool) -> dict[str, Any]:
    ship: dict[str, Any] = {
        "name": design.name,
        "role": design.role,
        "hull": design.hull.id,
        "progress_level": design.progress_level,
        "crew": design.crew if design.crew != "trained" else None,
        "troops": design.troops,
        "powered_troops": design.powered_troops,
        "passengers": design.passengers,
        "armor": design.armor and design.armor.id,
        "plating": list(design.plating),
    }
    to_embark = Counter(dict(wing))
    for key, entry, systems in entries_for(design, edition, zoned):
        entries = _with_craft(entry, systems, to_embark, edition) if systems[0].berths else [entry]
        ship.setdefault(key, []).extend(entries)
    ship["compartments"] = [_compartment(each, design) for each in design.compartments if each.designed]
    ship["officers"] = [officer_entry(each, design) for each in design.officers]
    return {key: value for key, value in ship.items() if value}


def _with_craft(entry: Entry, bays: Sequence[System], to_embark: Counter[Design], edition: Edition) -> list[Entry]:
    """Each bay is filled in turn, with the largest craft first."""
    loads = []
    for bay in bays:
        room, craft = bay.berths, []
        for design in sorted(to_embark, key=lambda each: -each.hull.hull_points):
            if count := min(to_embark[design], room // design.hull.hull_points):
                craft.append({"design": recovered(design, edition=edition).written, "count": count})
                to_embark[design] -= count
                room -= count * design.hull.hull_points
        loads.append(craft)
    alike = [(craft, len(list(same))) for craft, same in groupby(loads)]
    if len(alike) == 1:
        return [entry | {"craft": loads[0]} if loads[0] else entry]
    return [entry | {"count": count} | ({"craft": craft} if craft else {}) for craft, count in alike]


def _compartment(compartment: Compartment, design: Design) -> Entry:
    held = groupby(design.systems[piece.system].item.id for piece in compartment.pieces)
    counts = [(item, len(list(pieces))) for item, pieces in held]
    return {
        "name": compartment.name,
        "zone": compartment.zone,
        "size": CARGO_SPACE if compartment.cargo_space else compartment.label.lower(),
        "holds": [{"type": item, "count": count} if count > 1 else item for item, count in counts],
    } | ({"plated": True} if compartment.plated else {})

"""What the compartments of a blueprint hold, and what is still to be placed."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, NamedTuple

from tactical.catalog import rows
from tactical.files.forms import Place
from tactical.files.words import slug
from tactical.ships.design import Compartment, System
from tactical.ships.loading import Survey
from tactical.ships.zones import can_bear_from

_LONGEST_STEM = 190


class Part(NamedTuple):
    """A system, or one part of a large one, with the entry that installs it."""

    entry: Place
    item: rows.Item
    system: System
    size: float

    def answers_to(self, item_id: str) -> bool:
        """A package is also held by the id of its launcher."""
        return item_id in (self.item.id, self.system.item.id)


def laid_out(survey: Survey, number: int) -> int | None:
    """Where an entry of `compartments` is in the design. One with a fault in its name or zone is not there."""
    entries, design = survey.form.compartments, survey.design
    if any(slug(earlier.name) == slug(entries[number].name) for earlier in entries[:number]):
        return None
    index = design.compartment_named(entries[number].name)
    return index if index is not None and design.compartments[index].designed else None


def parts_in(survey: Survey, compartments: Iterable[Compartment]) -> list[Part]:
    entries = zip(survey.form.entries(), survey.installed, strict=True)
    owners = [(place, entry.type) for (place, entry), systems in entries for _ in systems]
    return [
        Part(*owners[piece.system], survey.design.systems[piece.system], piece.size)
        for compartment in compartments
        for piece in compartment.pieces
    ]


def held_by(survey: Survey, number: int) -> list[Part]:
    index = laid_out(survey, number)
    return [] if index is None else parts_in(survey, [survey.design.compartments[index]])


def unplaced(survey: Survey) -> list[Part]:
    return parts_in(survey, (each for each in survey.design.compartments if not each.designed))


def bearing_zones(survey: Survey, parts: Iterable[Part]) -> list[rows.Zone]:
    """Those from which every whole gun among these can fire."""
    mounts = [part.system.mount for part in parts if part.system.mount and part.size == part.system.size]
    return [zone for zone in survey.design.layout.zones if all(can_bear_from(zone, mount) for mount in mounts)]


def mention(item_id: str, how_many: int) -> dict[str, Any]:
    """An entry under `holds`."""
    return {"type": item_id, "count": how_many}


def holding(holds: list[dict[str, Any]], item_id: str, how_many: int) -> list[dict[str, Any]]:
    """With so many of one item, which keeps its place in the list."""
    first = next((number for number, each in enumerate(holds) if each["type"] == item_id), len(holds))
    others = [each for each in holds if each["type"] != item_id]
    if how_many:
        others.insert(first, mention(item_id, how_many))
    return others


def unused_name(name: str, taken: Iterable[str]) -> str:
    def names() -> Iterator[str]:
        yield name
        yield from (f"{name[:_LONGEST_STEM]} {number}" for number in count(2))

    used = {slug(each) for each in taken}
    return next(each for each in names() if slug(each) not in used)

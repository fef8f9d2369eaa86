"""The migration from format 1: the JSON of an old line becomes the JSON that today's reader expects.

Nothing else knows what version 1 looked like. When a stored name, default or meaning changes, write a function that
mends the JSON in place, and list it in `_HEADER_STEPS` or, under the event's old kind, in `_EVENT_STEPS`. A step may
raise on a damaged line, which is then reported like any other.
"""

from collections.abc import Callable, Iterator
from typing import Any

from tactical.saves.save_format import read_as
from tactical.ships.compartment_names import spoken_names
from tactical.ships.design import Design

Json = dict[str, Any]
Step = Callable[[Json], None]

_RETIRED_TRAITS = (
    "lasts-3-rounds",
    "lost-on-maneuver",
    "needs-psionic",
    "not-vs-ladar",
    "not-vs-mass-detector",
    "sees-underground",
)
"""Catalog rows named these, and no rule read them."""


def _drop_retired_traits(header: Json) -> None:
    for row in _objects_in(header):
        if "traits" in row:
            row["traits"] = [trait for trait in row["traits"] if trait not in _RETIRED_TRAITS]


def _name_the_compartments(header: Json) -> None:
    """They were called by their zones. This reads each design, so it comes after every step that mends one."""
    for stored in header["setup"].get("designs", ()):  # a listing leaves them out
        design = read_as(Design, stored)
        names = spoken_names(design.compartments, design.systems, design.hull, design.layout)
        for compartment, name in zip(stored["compartments"], names, strict=True):
            compartment["name"] = name


def _name_the_expendable(event: Json) -> None:
    event["expendable"] = event.pop("gear")


_HEADER_STEPS: tuple[Step, ...] = (_drop_retired_traits, _name_the_compartments)
_EVENT_STEPS: dict[str, Step] = {"gear-lost": _name_the_expendable}


def migrate_header(header: Json) -> None:
    _refuse_checksum(header)
    for step in _HEADER_STEPS:
        step(header)


def migrate_entry(entry: Json) -> None:
    _refuse_checksum(entry)
    for event in entry["events"]:
        if step := _EVENT_STEPS.get(event["kind"]):
            step(event)


def _refuse_checksum(line: Json) -> None:
    """Or one wrong digit in a newer save's version would switch its checksums off."""
    if "sum" in line:
        raise ValueError("version 1 has no checksums")


def _objects_in(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _objects_in(each)

"""What a scenario calls the systems of a design: an id, with a number if there are several, such as `laser 2`."""

import re
from collections import Counter
from collections.abc import Container
from functools import lru_cache

from tactical.files.words import slug, unknown
from tactical.ships.design import Design


def system_names(design: Design) -> list[str]:
    aboard, seen = Counter(system.item.id for system in design.systems), Counter[str]()
    names = []
    for system in design.systems:
        seen[system.item.id] += 1
        names.append(f"{system.item.id} {seen[system.item.id]}" if aboard[system.item.id] > 1 else system.item.id)
    return names


def systems_called(design: Design, written: str) -> list[int]:
    """By id or as the sheet prints it: one if it has a number, and else all of that kind."""
    if alike := _of_a_kind(design, written):
        return alike
    numbered = re.fullmatch(r"(.+?)[\s#-]*([0-9]{1,4})", written)
    if numbered is None or not int(numbered[2]):
        return []
    return _of_a_kind(design, numbered[1])[int(numbered[2]) - 1 :][:1]


def _of_a_kind(design: Design, written: str) -> list[int]:
    return _kinds(design).get(_key(written), [])


@lru_cache(maxsize=16)
def _kinds(design: Design) -> dict[str, list[int]]:
    kinds: dict[str, list[int]] = {}
    for index, system in enumerate(design.systems):
        for key in dict.fromkeys((system.item.id, _key(system.name))):
            kinds.setdefault(key, []).append(index)
    return kinds


def _key(name: str) -> str:
    return slug(name.replace(",", " "))


def next_system(design: Design, written: str, taken: Container[int]) -> int:
    """The first of that name that is not yet taken. Raises ValueError."""
    alike = systems_called(design, written)
    if not alike:
        raise ValueError(no_such_system(design, written))
    for index in alike:
        if index not in taken:
            return index
    raise ValueError(f"'{written}' is listed more often than the ship has one. Take one out.")


def no_such_system(design: Design, written: str) -> str:
    return f"{unknown('system', written, system_names(design))} 'tactical ship' lists what is aboard."

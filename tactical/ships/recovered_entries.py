"""The entries of a ship file that would install a design's systems. Each guess is proved by installing it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product, takewhile
from typing import Any

from pydantic import ValidationError

from tactical import catalog
from tactical.catalog import Edition, rows
from tactical.ships.armament import housing_multiplier, mount_system
from tactical.ships.design import Design, Kind, Load, Mount, System, round_half_up
from tactical.ships.equipment import systems_of
from tactical.ships.form import (
    LISTED_UNDER,
    DefenseEntry,
    EngineEntry,
    EquipmentEntry,
    LauncherEntry,
    PlantEntry,
    SystemEntry,
    WeaponEntry,
)
from tactical.ships.recovered_rules import likest

Entry = dict[str, Any]
_FORMS: dict[str, type[EquipmentEntry]] = {
    "weapons": WeaponEntry,
    "launchers": LauncherEntry,
    "defenses": DefenseEntry,
    "power_plants": PlantEntry,
    "engines": EngineEntry,
    "systems": SystemEntry,
}
_MOST_PARTS = 12
"""Lengths of run that are all tried. Of a longer one, only the whole is."""


def catalog_rows(design: Design, edition: Edition) -> list[rows.Item]:
    """Every row that the design was built from, as it stood in its table."""
    items: list[rows.Item | None] = [design.hull, design.armor]
    for system in design.systems:
        if system.mount:
            items += [system.mount.type, _unfitted(system.mount, design.hull, edition)]
        elif system.launcher and not system.fitting:
            more = _expansions(system) * system.launcher.extra_capacity
            items.append(replace(system.launcher, capacity=system.launcher.capacity - more))
            items += [part for load in system.loads for part in load.parts]
        else:
            items.append(system.fitting or system.item)
    return [item for item in items if item]


def _expansions(system: System) -> int:
    row = system.launcher
    return int((system.size - row.hull) // row.extra_hull) if row and row.extra_hull else 0


def _unfitted(mount: Mount, hull: rows.Hull, edition: Edition) -> rows.Weapon:
    """A mount holds its weapon as refitted. This takes off the refit that explains it best."""
    fitted: rows.Weapon = mount.weapon
    base: rows.Weapon = likest(fitted, edition.of(catalog.WEAPONS))
    warhead = edition.of(catalog.WARHEADS).get(fitted.default_warhead or "")
    guesses = []
    for rapid, redesigned in product((False, True), repeat=2):
        entry = WeaponEntry.model_construct(
            type=base, mount=mount.type, rapid=rapid, redesigned=redesigned, warhead=warhead
        )
        if guess := mount_system(entry, hull, edition).mount:
            keys = ("id", "name", "pl", "tech", "hull", "power", "cost", "accuracy", "ranges", "modes", "magazine")
            keys += () if base.magazine else ("punch", "traits")  # type: ignore[assignment]
            changed = {key: getattr(fitted, key) for key in keys if getattr(fitted, key) != getattr(guess.weapon, key)}
            for key in {"hull", "cost"} & set(changed):
                changed[key] += getattr(base, key) - getattr(guess.weapon, key)
            guesses.append(changed)
    return replace(base, **min(guesses, key=len))


def entries_for(design: Design, edition: Edition, zoned: bool) -> Iterator[tuple[str, Entry, Sequence[System]]]:
    """Each with its list in the file, and the systems that it stands for. If `zoned`, entries say where they sit."""
    systems, done, lists = design.systems, 0, list(LISTED_UNDER)
    while done < len(systems):
        first = systems[done]
        run = list(takewhile(lambda each: each.item.id == first.item.id, systems[done:]))  # noqa: B023
        key = _list_of(first, lists)
        lists = lists[lists.index(key) :]
        # Control computers are priced by all that they could serve, and sensors take turns with those before them.
        fitted = systems if first.control else systems[:done]
        found = _entry(key, run, design.hull, fitted, edition, zoned)
        entry, count = found or _entry(key, run, design.hull, fitted, edition, False) or (next(_guesses(run[:1])), 1)
        yield key, entry, run[:count]
        done += count


def _list_of(system: System, lists: Sequence[str]) -> str:
    """Systems lie in the order of the file's lists, so a defense that comes late was under `systems`."""
    rows_by_list = {
        "weapons": system.mount,
        "launchers": system.kind is Kind.LAUNCHER,
        "defenses": system.defense,
        "power_plants": system.plant,
        "engines": system.engine,
    }
    return next((key for key in lists if rows_by_list.get(key)), "systems")


def _entry(
    key: str, run: Sequence[System], hull: rows.Hull, fitted: Sequence[System], edition: Edition, zoned: bool
) -> tuple[Entry, int] | None:
    """The one that installs the most of the run's first systems, and how many."""
    alike = len(list(takewhile(lambda each: _same(each, run[0], zoned), run)))
    for count in sorted({len(run), alike, *range(1, min(len(run), _MOST_PARTS) + 1)}, reverse=True):
        for guess in _guesses(run[:count]):
            entry = guess | _where(run[:count]) if zoned or run[0].sections else guess
            try:
                installed = systems_of(_FORMS[key].model_validate(entry, context=edition), hull, fitted, edition)
            except ValidationError:
                continue
            if len(installed) == count and all(_same(*pair, zoned) for pair in zip(installed, run, strict=False)):
                return entry, count
    return None


def _where(systems: Sequence[System]) -> Entry:
    if systems[0].drive and systems[0].sections:
        return {"sections": list(systems[0].sections)}
    zones = [each.zone for each in systems]
    return {"zone": zones[0]} if len(set(zones)) == 1 else {"sections": zones}


def _same(one: System, other: System, zoned: bool) -> bool:
    return outline(one, zoned) == outline(other, zoned)


def outline(system: System, zoned: bool = True) -> tuple[object, ...]:
    """What tells one entry's systems from another's, whatever figures their catalog rows have."""
    mount = system.mount
    return (
        *(system.item.id, system.name, round(system.size, 4), round(system.power, 4), round(system.cost), system.units),
        *(system.components, system.serves, system.arcs, system.zone if zoned else ""),
        mount and (mount.type.id, mount.barrels, mount.arcs, mount.concealed, mount.warheads, mount.weapon.modes),
        [_load(each) for each in system.loads],
    )


def _guesses(systems: Sequence[System]) -> Iterator[Entry]:
    """The shortest first."""
    first, count = systems[0], len(systems)
    base: Entry = {"type": first.item.id}
    if first.mount:
        guesses = _weapon_guesses(first, first.mount)
    elif first.kind is Kind.LAUNCHER:
        guesses = _launcher_guesses(first)
    elif isinstance(first.item, rows.Sized):
        for parts in (each for each in range(1, count + 1) if count % each == 0):
            yield base | {"size": round(first.size * parts, 4)} | _count(count // parts)
        return
    else:
        yield from (base | each for each in _other_guesses(systems))
        return
    yield from (base | each | _count(count) for each in guesses)


def _count(count: int) -> Entry:
    return {"count": count} if count > 1 else {}


def _weapon_guesses(system: System, mount: Mount) -> Iterator[Entry]:
    size = round_half_up(mount.weapon.hull * mount.type.hull_multiplier) or mount.weapon.hull
    bare = mount.weapon.hull if mount.type.hull_multiplier == 1 else size
    said = {
        "mount": mount.type.id if mount.type.id != "standard" else None,
        "barrels": mount.barrels if mount.barrels > 1 else None,
        "concealed": mount.concealed,
        "components": system.components if system.components > 1 else None,
        "warhead": mount.weapon.default_warhead if mount.warheads else None,
        "extra": round(system.size - bare * housing_multiplier(mount.barrels, mount.concealed)),
    }
    arcs = (None, [arc.value for arc in mount.quadrants], [arc.value for arc in mount.arcs])
    for rounds, redesigned, rapid, named in product((None, mount.warheads), (False, True), (False, True), arcs):
        guess = said | {"arcs": named, "rapid": rapid, "redesigned": redesigned, "rounds": rounds}
        yield {key: value for key, value in guess.items() if value}


def _launcher_guesses(system: System) -> Iterator[Entry]:
    loads, extra = [_load(each) for each in system.loads], round(system.size - system.item.hull)
    packaged = [
        {"type": each.id, "extra": round(system.size - each.hull), "load": loads[len(each.load) :]}
        for each in catalog.PACKAGES.values()
        if each.name == system.name
    ]
    guesses: list[Entry] = [{"extra": extra, "load": loads}, *packaged]
    return ({key: value for key, value in each.items() if value} for each in guesses)


def _load(load: Load) -> Entry:
    guidance = {"guidance": load.guidance.id} if load.guidance else {}
    return {"propulsion": load.propulsion.id, "warhead": load.warhead.id, **guidance, "count": load.count}


def _other_guesses(systems: Sequence[System]) -> Iterator[Entry]:
    first, units = systems[0], sum(each.units for each in systems)
    details: list[Entry] = [{}]
    if first.serves:
        details.append({"serves": first.serves})
    if first.sensor:
        details.append({"arcs": [arc.value for arc in dict.fromkeys(arc for each in systems for arc in each.arcs)]})
    if first.fitting:
        details += [{"size": first.size}, {"extra": max(0, round(first.size - first.fitting.hull))}]
    counts: list[Entry] = [{}, {"count": units}, {"count": len(systems)}]
    return (count | detail for detail, count in product(details, counts))

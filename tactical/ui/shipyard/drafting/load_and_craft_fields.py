"""The editor's fields for what launchers and hangars hold."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tactical import catalog
from tactical.catalog import rows
from tactical.files.forms import Place
from tactical.report.wording import counted, credits
from tactical.ships.design import PATTERN, System
from tactical.ships.form import LauncherEntry, LoadEntry, SystemEntry
from tactical.ui.shipyard.drafting import catalog_choices
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Refused, ShipData, put
from tactical.ui.shipyard.drafting.fields import Field, adder
from tactical.ui.shipyard.drafting.inputs import Choice, Number, Option
from tactical.ui.shipyard.drafting.new_equipment import fresh_load
from tactical.ui.shipyard.drafting.ship_list import fit_to_fight


def load_fields(ship: Blueprint, place: Place, entry: LauncherEntry, system: System) -> Iterator[Field]:
    launcher = system.launcher
    assert launcher is not None
    room = launcher.capacity - sum(load.count * load.propulsion.size for load in system.loads)
    holds = f"Each launcher has {launcher.capacity - room} size points loaded, and holds {launcher.capacity}."
    for index, load in enumerate(entry.load):
        yield from _load(ship, (*place, "load", index), load, launcher, room, holds)

    def add(body: str) -> ShipData:
        """In a full launcher, the first load gives up half of its room."""
        data, freed = ship.data, 0
        if room < ship.table(catalog.PROPULSION)[body].size and entry.load:
            first = entry.load[0]
            data = put(data, (*place, "load", 0, "count"), first.count - first.count // 2)
            freed = first.count // 2 * first.propulsion.size
        return put(data, (*place, "load", len(entry.load)), _fresh(ship, launcher, room + freed, body))

    yield adder((*place, "load"), "Add a load", holds, partial(_bodies, ship, launcher), add)


def _load(
    ship: Blueprint, place: Place, load: LoadEntry, launcher: rows.Launcher, room: int, holds: str
) -> Iterator[Field]:
    body = load.propulsion

    def rebuilt(chosen: str) -> ShipData:
        """The new round takes the old one's room, and keeps its warhead and guidance if it can."""
        new = ship.table(catalog.PROPULSION)[chosen]
        leftover = room if 0 < room < body.size else 0
        fresh = _fresh(ship, launcher, load.count * body.size + leftover, chosen)
        if load.warhead.size <= new.max_warhead:
            fresh["warhead"] = load.warhead.id
        if load.guidance and fresh["guidance"]:
            fresh["guidance"] = load.guidance.id
        return put(ship.data, place, fresh)

    def part(key: str, label: str, item: rows.Item | None, items: list[Any]) -> Field:
        input = Choice(
            partial(catalog_choices.parts, ship, items), item and item.id, partial(put, ship.data, (*place, key))
        )
        about = catalog_choices.about(item) if item else "It needs one."
        return Field((*place, key), f"  {label}", item.name if item else "none", about, input, removes=place)

    step = PATTERN if body.kind == "mine" else 1
    count = Number(load.count, partial(put, ship.data, (*place, "count")), least=min(step, load.count), step=step)
    yield Field(
        place,
        f"Load {int(place[-1]) + 1}",
        counted(load.count, body.kind),
        holds,
        count,
        removes=place,
    )
    bodies = Choice(partial(_bodies, ship, launcher), body.id, rebuilt)
    yield Field((*place, "propulsion"), "  Round", body.name, catalog_choices.about(body), bodies, removes=place)
    yield part(
        "warhead", "Warhead", load.warhead, [w for w in ship.choices(catalog.WARHEADS) if w.size <= body.max_warhead]
    )
    if body.kind != "bomb":
        yield part("guidance", "Guidance", load.guidance, ship.choices(catalog.GUIDANCE))


def _bodies(ship: Blueprint, launcher: rows.Launcher) -> list[Option]:
    return catalog_choices.parts(
        ship, (each for each in ship.choices(catalog.PROPULSION) if each.kind in launcher.carries)
    )


def _fresh(ship: Blueprint, launcher: rows.Launcher, room: int, body: str) -> dict[str, Any]:
    load = fresh_load(ship, launcher, room, ship.table(catalog.PROPULSION)[body])
    if load is None:
        raise Refused("No warhead of this progress level fits that round.")
    return load


def craft_fields(ship: Blueprint, place: Place, entry: SystemEntry, bay: System) -> Iterator[Field]:
    holds = f"Each bay holds {bay.berths} hull points of craft. A fighter is 10."
    for index, craft in enumerate(entry.craft):
        where = (*place, "craft", index)
        name = craft.design.get("name", "") if isinstance(craft.design, dict) else craft.design
        count = Number(craft.count, partial(put, ship.data, (*where, "count")))
        yield Field(where, "Craft", f"{craft.count} x {name}", holds, count, removes=where)

    def add(picked: tuple[str, int]) -> ShipData:
        design, size = picked
        count = 1 if entry.craft else max(1, bay.berths // size)
        return put(ship.data, (*place, "craft", len(entry.craft)), {"design": design, "count": count})

    yield adder((*place, "craft"), "Add craft", holds, partial(_craft, ship), add)


def _craft(ship: Blueprint) -> list[Option]:
    """Legal ships that carry none of their own and are smaller than this one, smallest first."""
    options = []
    for each, found in fit_to_fight():
        design, size = found.design, found.design.hull.hull_points
        if not found.craft and size < ship.survey.design.hull.hull_points:
            figures = (("PL", str(design.progress_level)), ("Size", str(size)), ("Cost", credits(design.cost)))
            options.append(Option((each.reference, size), design.name, design.role or design.hull.name, figures))
    return sorted(options, key=lambda option: option.value[1])

"""From a ship file to a design and its problems."""

from dataclasses import dataclass
from pathlib import Path

from tactical.reading.files import FileError, by_id, find
from tactical.reading.forms import Document, Place
from tactical.ships.compartments import armor_adds_a_grade, divide
from tactical.ships.design import Design, System
from tactical.ships.equipment import systems_of
from tactical.ships.form import ShipForm, SystemEntry
from tactical.ships.problems import Problem, problems
from tactical.ships.zones import place

MOST_SYSTEMS = 2000
MOST_HULL_POINTS = 100_000


@dataclass(frozen=True, slots=True)
class Survey:
    """A design with what is wrong with it, each problem placed in its file."""

    design: Design
    errors: tuple[str, ...]
    warnings: tuple[str, ...]
    craft: tuple[tuple[Design, int], ...] = ()
    """What its hangars and clamps carry, and how many of each."""

    def legal_design(self) -> Design:
        if self.errors:
            raise FileError(*self.errors)
        return self.design


def stock_ships() -> dict[str, Path]:
    return by_id(Path(__file__).parent / "stock", ".yaml")


def load_ship(reference: str) -> Survey:
    """Read the ship that a stock id or a path names."""
    return survey(Document.read(find("ship", reference, stock_ships())))


def source_of(document: Document, place: Place, design: object) -> Document:
    """The ship that a file names by stock id or by a path beside it, or writes in place."""
    if not isinstance(design, str):
        return document.part(place)
    try:
        path = find("ship", design, stock_ships(), beside=document.path.parent)
    except FileError as error:
        raise FileError(document.locate(place, str(error))) from None
    return Document.read(path)


def survey(document: Document, embarked: bool = False) -> Survey:
    if document.root.child("sides"):
        raise FileError(document.locate((), "this is a scenario, and a ship is wanted here."))
    form = document.fill(ShipForm)
    installed = _install(form, document)
    design = _design(form, [system for systems in installed for system in systems])
    found = problems(form, design, installed)
    craft: dict[str, tuple[Design, int]] = {}
    for (where, entry), bays in zip(form.entries(), installed, strict=True):
        if isinstance(entry, SystemEntry) and entry.craft:
            found += (
                _embark(document, where, entry, bays, craft)
                if not embarked
                else [Problem((*where, "craft"), "embarked craft cannot carry craft of their own.")]
            )
    return Survey(
        design,
        errors=tuple(document.locate(place, cause) for place, cause, illegal in found if illegal),
        warnings=tuple(document.locate(place, cause) for place, cause, illegal in found if not illegal),
        craft=tuple(craft.values()),
    )


def _embark(
    document: Document, where: Place, entry: SystemEntry, bays: list[System], craft: dict[str, tuple[Design, int]]
) -> list[Problem]:
    """Add an entry's craft to the ship's, and say if they do not fit. Like a load, they are for each of its bays."""
    size = 0
    for index, each in enumerate(entry.craft):
        key = repr(each.design)
        if key not in craft:
            craft[key] = (
                survey(
                    source_of(document, (*where, "craft", index, "design"), each.design), embarked=True
                ).legal_design(),
                0,
            )
        design, count = craft[key]
        craft[key] = design, count + each.count * len(bays)
        size += each.count * design.hull.hull_points
    if size <= bays[0].berths:
        return []
    return [
        Problem(
            (*where, "craft"), f"these craft are {size} hull points, and the {bays[0].name} holds {bays[0].berths}."
        )
    ]


def _install(form: ShipForm, document: Document) -> list[list[System]]:
    """Each entry's systems. Control computers come last, as they are priced by what they serve."""
    entries = form.entries()
    installed: list[list[System]] = [[] for _ in entries]
    fitted: list[System] = []
    size = 0.0
    for index in sorted(range(len(entries)), key=lambda i: hasattr(entries[i][1].type, "applies_to")):
        where, entry = entries[index]
        installed[index] = systems_of(entry, form.hull, fitted)
        fitted += installed[index]
        size += sum(system.size for system in installed[index])
        if len(fitted) > MOST_SYSTEMS or size > MOST_HULL_POINTS:
            limit = f"past the limit of {MOST_SYSTEMS:,} systems or {MOST_HULL_POINTS:,} hull points."
            raise FileError(document.locate(where, limit))
    return installed


def _design(form: ShipForm, systems: list[System]) -> Design:
    zones = [zone.name for zone in form.layout.zones]
    plating = tuple(zone for zone in zones if zone in form.plating or "ALL" in form.plating)
    placed = place(systems, form.layout, form.hull.zone_limit)
    plated = zones if armor_adds_a_grade(form.hull, form.armor) else plating
    parts = [part for s in systems for load in s.loads for part in (load.propulsion, load.warhead, load.guidance)]
    items = [form.hull, form.armor, *parts, *(system.item for system in systems)]
    items += [entry.warhead for entry in form.weapons] + [entry.type for entry in form.launchers]
    return Design(
        name=form.name,
        role=form.role or "",
        hull=form.hull,
        layout=form.layout,
        progress_level=form.progress_level or max(item.pl for item in items if item),
        crew=form.crew,
        troops=form.troops,
        powered_troops=form.powered_troops,
        passengers=form.passengers,
        armor=form.armor,
        plating=plating,
        systems=placed,
        compartments=divide(placed, form.hull, form.layout, plated),
    )

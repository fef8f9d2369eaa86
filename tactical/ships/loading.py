"""From a ship file to a design and its problems."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from tactical.catalog import STOCK, Edition
from tactical.files.finding import FileError, by_id, find, named
from tactical.files.forms import Document, Place
from tactical.files.home import ships_folder
from tactical.files.words import slug
from tactical.ships.armor import armored
from tactical.ships.compartments import divide
from tactical.ships.design import Compartment, Design, System
from tactical.ships.designed_compartments import DesignedCompartments
from tactical.ships.equipment import MOST_SYSTEMS, systems_of
from tactical.ships.form import MOST_CRAFT_DESIGNS, ShipForm, SystemEntry
from tactical.ships.house_rules import edition_for
from tactical.ships.muster import muster, officer_problems
from tactical.ships.problems import Problem, problems
from tactical.ships.warship import Imported, import_warship, is_warship
from tactical.ships.warship.arithmetic import differences
from tactical.ships.zones import place

MOST_HULL_POINTS = 100_000


@dataclass(frozen=True, slots=True)
class Survey:
    """A design with what is wrong with it, each problem placed in its file."""

    design: Design
    errors: tuple[str, ...]
    warnings: tuple[str, ...]
    craft: tuple[tuple[Design, int], ...] = ()
    """What its hangars and clamps carry, and how many of each."""
    lost: tuple[str, ...] = ()
    """Those of the warnings that name what an import could not carry over."""
    form: ShipForm = field(kw_only=True)
    edition: Edition = field(kw_only=True)
    installed: list[list[System]] = field(kw_only=True)
    """The systems of each of the form's entries, before they were given zones."""
    problems: tuple[Problem, ...] = field(kw_only=True)

    def legal_design(self) -> Design:
        if self.errors:
            raise FileError(*self.errors)
        return self.design


def stock_ships() -> dict[str, Path]:
    return by_id(Path(__file__).parent / "stock", ".yaml")


def own_ships() -> dict[str, Path]:
    return _ships_in(ships_folder())


def _ships_in(folder: Path) -> dict[str, Path]:
    """The shipyard saves an import as YAML beside it, and then the id is that edited ship's."""
    return by_id(folder, ".yaml", ".yml", giving_way=(".warship.json",))


def behind_a_stock_id(design: object, folder: Path) -> Path | None:
    """A file of this folder that a reference seems to name, where it names a stock ship."""
    if isinstance(design, str) and named(design, stock_ships()) and not (folder / design).is_file():
        return _ships_in(folder).get(slug(design))
    return None


def read_ship(path: Path) -> Document:
    return import_warship(path) if is_warship(path) else Document.read(path)


def load_ship(reference: str) -> Survey:
    """Read the ship that an id or a path names. A stock id wins, so that no player's file changes a scenario."""
    return survey(read_ship(find("ship", reference, stock_ships(), own_ships())))


def source_of(document: Document, place: Place, design: object) -> Document:
    """The ship that a file names by id or by a path beside it, or writes in place."""
    if not isinstance(design, str):
        return document.part(place)
    folder = document.path.parent
    try:
        path = find("ship", design, stock_ships(), _ships_in(folder), own_ships(), beside=folder)
    except FileError as error:
        raise FileError(document.locate(place, str(error))) from None
    return read_ship(path)


def survey(document: Document, embarked: bool = False, edition: Edition = STOCK) -> Survey:
    """`edition` has the house rules of the scenario that the ship is in."""
    if document.root.child("sides"):
        raise FileError(document.locate((), "this is a scenario, and a ship is wanted here."))
    own = edition_for(document, edition)
    form = document.fill(ShipForm, own)
    installed = _install(form, document, own)
    designed = DesignedCompartments(form, installed)
    design = _design(form, designed.systems, designed.compartments)
    design = replace(design, officers=muster(form.officers, design))
    found = designed.problems + problems(form, design, installed, own)
    found += officer_problems(form.officers, design, form.crew)
    wing = _Wing(document, in_place=own, elsewhere=edition)
    for (where, entry), bays in zip(form.entries(), installed, strict=True):
        if isinstance(entry, SystemEntry) and entry.craft and bays[0].berths:
            nested = [Problem((*where, "craft"), "embarked craft cannot carry craft of their own. Leave them out.")]
            found += nested if embarked else wing.embark((*where, "craft"), entry, bays)
    if form.imported and design.systems:
        found = [_allowed(problem) for problem in found]
    lost, remarks = document.notes + tuple(wing.lost), []
    if isinstance(document, Imported) and not document.prefix:
        remarks = differences(document.their_totals, design)
    remarks = [document.locate((), each) for each in remarks]
    remarks += document.in_line_order((each.place, each.cause) for each in found if not each.illegal)
    return Survey(
        design,
        errors=tuple(document.in_line_order((each.place, each.cause) for each in found if each.illegal)),
        warnings=tuple(dict.fromkeys((*lost, *remarks))),
        lost=lost,
        craft=tuple(wing.counts.items()),
        form=form,
        edition=own,
        installed=installed,
        problems=tuple(found),
    )


def _allowed(problem: Problem) -> Problem:
    if not problem.illegal:
        return problem
    return problem._replace(cause=f"{problem.cause} (Allowed, as the ship is imported.)", illegal=False)


class _Wing:
    """The craft that one ship carries. Its house rules reach only those written in its own file."""

    def __init__(self, document: Document, in_place: Edition, elsewhere: Edition) -> None:
        self.document, self.in_place, self.elsewhere = document, in_place, elsewhere
        self.counts: dict[Design, int] = {}
        self.lost: list[str] = []
        self._built: dict[str, Design | FileError] = {}

    def embark(self, where: Place, entry: SystemEntry, bays: list[System]) -> Iterator[Problem]:
        """Like a load, an entry's craft are for each of its bays."""
        size = 0
        for index, each in enumerate(entry.craft):
            design = self._design((*where, index, "design"), each.design)
            if isinstance(design, FileError):
                yield Problem((*where, index), f"this craft cannot be used. Mend it first:\n{design}")
                continue
            self.counts[design] = self.counts.get(design, 0) + each.count * len(bays)
            size += each.count * design.hull.hull_points
        if size > bays[0].berths:
            cause = f"these craft are {size} hull points, and the {bays[0].name} holds {bays[0].berths}."
            yield Problem(where, f"{cause} Carry fewer, or enlarge it.")

    def _design(self, where: Place, written: object) -> Design | FileError:
        key = repr(written)
        if key not in self._built:
            if len(self._built) == MOST_CRAFT_DESIGNS:
                raise FileError(self.document.locate(where, f"past the limit of {MOST_CRAFT_DESIGNS} kinds of craft."))
            edition = self.elsewhere if isinstance(written, str) else self.in_place
            try:
                found = survey(source_of(self.document, where, written), True, edition)
                self._built[key] = found.legal_design()
                self.lost += found.lost
            except FileError as error:
                self._built[key] = error
        return self._built[key]


def _install(form: ShipForm, document: Document, edition: Edition) -> list[list[System]]:
    """Each entry's systems. Control computers come last, as they are priced by what they serve."""
    entries = form.entries()
    installed: list[list[System]] = [[] for _ in entries]
    fitted: list[System] = []
    size = 0.0
    for index in sorted(range(len(entries)), key=lambda i: hasattr(entries[i][1].type, "applies_to")):
        where, entry = entries[index]
        installed[index] = systems_of(entry, form.hull, fitted, edition)
        fitted += installed[index]
        size += sum(system.size for system in installed[index])
        if len(fitted) > MOST_SYSTEMS or size > MOST_HULL_POINTS:
            limit = f"past the limit of {MOST_SYSTEMS:,} systems or {MOST_HULL_POINTS:,} hull points."
            raise FileError(document.locate(where, limit))
    return installed


def _design(form: ShipForm, systems: list[System], designed: list[Compartment]) -> Design:
    zones = form.layout.zone_names
    plating = tuple(zone for zone in zones if zone in form.plating or "ALL" in form.plating)
    placed = place(systems, form.layout, form.hull.zone_limit)
    parts = [part for s in systems for load in s.loads for part in load.parts]
    items = [form.hull, form.armor, *parts, *(system.item for system in systems)]
    items += [entry.warhead for entry in form.weapons] + [system.fitting for system in systems]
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
        compartments=armored(divide(placed, form.hull, form.layout, designed), placed, form.armor, plating),
    )

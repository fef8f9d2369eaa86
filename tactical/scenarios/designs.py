"""The designs that a scenario uses, each built once."""

from collections.abc import Mapping

from tactical.files.finding import FileError
from tactical.files.forms import Document, Place
from tactical.files.words import slug
from tactical.scenarios.form import ShipEntry
from tactical.ships.design import Design
from tactical.ships.house_rules import edition_for
from tactical.ships.loading import Survey, behind_a_stock_id, source_of, survey

_MOST_SYSTEMS = 30_000
"""In all of a scenario's designs together, each counted once."""
_MOST_BAD_DESIGNS = 10
Message = tuple[Place, str]
"""Words that name their own file and line, with the place in the scenario that led to them."""


def by_line(document: Document, messages: list[Message]) -> tuple[str, ...]:
    in_order = sorted(messages, key=lambda message: document.line_of(message[0]))
    return tuple(dict.fromkeys(text for _, text in in_order))


def shared_designs(document: Document) -> list[tuple[str, Place]]:
    """The name of each ship under `designs`, or nothing if it has none, and its place."""
    written = document.root.child("designs")
    if written is None or not written.value:
        return []
    many = len(written.value) if isinstance(written.value, list) else 0
    places: list[Place] = [("designs", index) for index in range(many)] if many else [("designs",)]
    names = [document.part(place).root.child("name") for place in places]
    return [(slug(str(name.value)) if name else "", place) for name, place in zip(names, places, strict=True)]


def shared_design_problems(document: Document) -> list[tuple[Place, str]]:
    problems, names = [], set[str]()
    for name, place in shared_designs(document):
        if not name or name in names:
            problems.append((place, "each design here needs a name of its own, for entries to use."))
        names.add(name)
    return problems


def design_source(document: Document, place: Place, design: object) -> Document:
    """The scenario's own `designs` come before any other of that name."""
    shared = dict(shared_designs(document)) if isinstance(design, str) else {}
    if where := shared.get(slug(str(design))):
        return document.part(where)
    return source_of(document, place, design)


class Designs:
    def __init__(self, document: Document, at_hand: Mapping[str, Survey]) -> None:
        self.document, self._at_hand = document, at_hand
        self.designs: list[Design] = []
        self.craft: dict[int, list[tuple[int, int]]] = {}
        """For each design, those that it carries and how many."""
        self.errors: list[Message] = []
        self.warnings: list[Message] = []
        self.notices: list[Message] = []
        self.edition = edition_for(document)
        self._systems = 0
        self._named: set[str] = set()
        self._built: dict[str, int | None] = {}

    def design_for(self, entry: ShipEntry, place: Place) -> int | None:
        key = repr(entry.design)
        if isinstance(entry.design, str):
            self._named.add(slug(entry.design))
        if key not in self._built:
            try:
                found = self._at_hand.get(str(entry.design)) or self._read(entry, place)
                self._systems += sum(len(design.systems) for design, _ in ((found.design, 1), *found.craft))
                self.warnings += [(place, warning) for warning in found.warnings]
                self.notices += [(place, note) for note in found.lost]
                hidden = behind_a_stock_id(entry.design, self.document.path.parent)
                if hidden and slug(entry.design) not in dict(shared_designs(self.document)):
                    cause = f"this is the stock ship. For the file beside this one, write {hidden.name}."
                    self.notices.append((place, self.document.locate(place, cause)))
                self._built[key] = index = self._add(found.legal_design())
                self.craft[index] = [(self._add(design), count) for design, count in found.craft]
            except FileError as error:
                self.errors.append((place, str(error)))
                self._built[key] = None
            if self._systems > _MOST_SYSTEMS:
                limit = f"past the limit of {_MOST_SYSTEMS:,} systems in all the different designs."
                raise FileError(self.document.locate(place, limit))
            if len(self.errors) == _MOST_BAD_DESIGNS:
                raise FileError(*by_line(self.document, self.errors))
        return self._built[key]

    def check_unused(self) -> None:
        """Those under `designs` that no entry has named."""
        for name, place in shared_designs(self.document):
            if name and name not in self._named:
                try:
                    design = survey(self.document.part(place), edition=self.edition).legal_design()
                    self._systems += len(design.systems)
                except FileError as error:
                    self.errors.append((place, str(error)))
                self._named.add(name)
            if len(self.errors) >= _MOST_BAD_DESIGNS or self._systems > _MOST_SYSTEMS:
                return

    def _read(self, entry: ShipEntry, place: Place) -> Survey:
        return survey(design_source(self.document, place, entry.design), edition=self.edition)

    def _add(self, design: Design) -> int:
        self.designs.append(design)
        return len(self.designs) - 1

"""A ship on the drawing board. Every change goes through the text of a ship file, so what shows is what saves."""

from collections.abc import Mapping
from copy import deepcopy
from itertools import count, islice
from typing import Any, NamedTuple, TypeVar

from tactical.catalog import STOCK, Table, rows
from tactical.files.finding import FileError
from tactical.files.forms import Document, Place
from tactical.files.home import ships_folder
from tactical.files.tree import parse
from tactical.ships.design import System
from tactical.ships.equipment import systems_of
from tactical.ships.form import ShipForm
from tactical.ships.house_rules import edition_for
from tactical.ships.loading import Survey, survey
from tactical.ships.writing import ship_yaml, written

ShipData = dict[str, Any]
"""What a ship file says, as plain data. None is ever changed in place."""
R = TypeVar("R", bound=rows.Item)


class Refused(Exception):
    """A change that no ship file could hold, in words for the player."""


def document_of(data: Mapping[str, Any]) -> Document:
    return _document(ship_yaml(data))


def data_in(text: str) -> ShipData:
    document = _document(text)
    return written(document.fill(ShipForm, edition_for(document, STOCK)))


def _document(text: str) -> Document:
    """As if it were a file among the player's ships, which is where it looks for its craft."""
    path = ships_folder() / "design.yaml"
    return Document(path, parse(text.encode(), path))


def surveyed(data: ShipData) -> Survey:
    try:
        return survey(document_of(data))
    except FileError as error:
        cause = str(error).splitlines()[0]
        if cause.startswith(f"{ships_folder() / 'design.yaml'}:"):
            cause = cause.removeprefix(str(ships_folder())).partition(": ")[2]
        raise Refused(cause) from None


def put(data: ShipData, place: Place, value: Any) -> ShipData:
    """A copy with one value set, or removed by None. A place one past a list's end adds to it."""
    changed = deepcopy(data)
    holder: Any = changed
    for key in place[:-1]:
        holder = holder.setdefault(key, []) if isinstance(key, str) else holder[key]
    if isinstance(last := place[-1], int):
        holder[last : last + 1] = [] if value is None else [value]
    elif value is None:
        holder.pop(last, None)
    else:
        holder[last] = value
    return changed


class _Draft(NamedTuple):
    survey: Survey
    removed: frozenset[Place] = frozenset()


class Blueprint:
    def __init__(self, found: Survey) -> None:
        self._past: list[_Draft] = []
        self._future: list[_Draft] = []
        self._show(_Draft(found))

    def table(self, stock: Table[R]) -> Table[R]:
        """As this ship's house rules leave it."""
        return self.survey.edition.of(stock)

    def choices(self, stock: Table[R]) -> list[R]:
        return list(self.table(stock).values())

    def samples(self, section: str, entries: list[dict[str, Any]]) -> list[list[System]]:
        """What each of these entries would install, if it were the one added."""
        design, edition = self.survey.design, self.survey.edition
        form = document_of({"name": "Samples", "hull": design.hull.id, section: entries}).fill(ShipForm, edition)
        return [systems_of(entry, design.hull, design.systems, edition) for _, entry in form.entries()]

    def change(self, data: ShipData, removing: Place = ()) -> None:
        """An illegal design is taken, with its problems. One that cannot be read at all is `Refused`."""
        found = surveyed(data)
        if written(found.form) != self.data:
            self._past.append(_Draft(self.survey, self.removed))
            self._future.clear()
            self._show(_Draft(found, self._removed_with(removing)))

    def _removed_with(self, place: Place) -> frozenset[Place]:
        """New entries only ever go at the end of a section, so the first ones keep their order."""
        if len(place) != 2:
            return self.removed
        left = ((place[0], number) for number in count() if (place[0], number) not in self.removed)
        return self.removed | {next(islice(left, int(place[1]), None))}

    def undo(self) -> bool:
        return self._step(self._past, self._future)

    def redo(self) -> bool:
        return self._step(self._future, self._past)

    def _step(self, source: list[_Draft], other: list[_Draft]) -> bool:
        if not source:
            return False
        other.append(_Draft(self.survey, self.removed))
        self._show(source.pop())
        return True

    def _show(self, draft: _Draft) -> None:
        self.survey, self.data = draft.survey, written(draft.survey.form)
        self.removed = draft.removed
        """The entries that have been taken out, by the places that they had at first."""
        self.text = ship_yaml(self.data)

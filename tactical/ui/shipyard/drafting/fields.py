"""A field of the editor: what it shows, what it explains, and what it sets."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from tactical.files.forms import Place
from tactical.files.words import slug
from tactical.ui.shipyard.drafting.blueprint import Refused, ShipData, put
from tactical.ui.shipyard.drafting.inputs import Choice, FreeText, Input, Option


class Role(Enum):
    VALUE = auto()
    ENTRY = auto()
    """A piece of equipment, a compartment or an officer, which opens to show its values."""
    ADDER = auto()
    """Its input is the choice of what to add."""


@dataclass(frozen=True, slots=True)
class Field:
    place: Place
    """Where it is in the file, which is also how problems name it."""
    label: str
    shown: str
    about: str
    input: Input
    role: Role = Role.VALUE
    removes: Place | None = None
    figures: tuple[tuple[str, str], ...] = ()

    @property
    def section(self) -> str:
        """The list that it belongs to, or nothing for the ship's own particulars and for the whole catalog."""
        in_a_list = self.is_in_entry or (self.role is Role.ADDER and self.place)
        return str(self.place[0]) if in_a_list else ""

    @property
    def is_in_entry(self) -> bool:
        """Whether it is an entry, or lies inside one."""
        return len(self.place) > 1

    @property
    def can_step(self) -> bool:
        return self.role is not Role.ADDER and not isinstance(self.input, FreeText)


def choice(
    place: Place, label: str, about: str, options: list[Option], value: Any, put: Callable[[Any], ShipData]
) -> Field:
    shown = next((option.name for option in options if option.value == value), str(value))
    return Field(place, label, shown, about, Choice(lambda: options, value, put))


def switch(data: ShipData, place: Place, label: str, about: str, on: bool) -> Field:
    return choice(place, label, about, [Option(False, "no"), Option(True, "yes")], on, partial(put, data, place))


def name_field(data: ShipData, entry: Place, noun: str, rename: Callable[[str], ShipData]) -> Field:
    """No two entries of a section may share a name."""
    names, number = [each["name"] for each in data[str(entry[0])]], int(entry[1])

    def named(name: str) -> ShipData:
        if slug(name) in map(slug, names[:number] + names[number + 1 :]):
            raise Refused(f"Another {noun} is called {name}.")
        return rename(name)

    about = f"What the log and the record sheet call this {noun}."
    return Field((*entry, "name"), "Name", names[number], about, FreeText(names[number], named, noun))


def adder(
    place: Place, label: str, about: str, options: Callable[[], list[Option]], put: Callable[[Any], ShipData]
) -> Field:
    return Field(place, label, "", about, Choice(options, None, put), Role.ADDER)

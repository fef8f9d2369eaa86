"""The ways to set a field: a choice, a number or free text. Each gives the ship's data that would result."""

from collections.abc import Callable
from dataclasses import dataclass
from math import isfinite
from typing import Any
from unicodedata import normalize

from tactical.files.words import slug
from tactical.ui.shipyard.drafting.blueprint import Refused, ShipData


@dataclass(frozen=True, slots=True)
class Option:
    value: Any
    name: str
    about: str = ""
    figures: tuple[tuple[str, str], ...] = ()
    """A heading and a figure for each of a picker's columns."""
    kind: str = ""
    """Searched with the name, as `beam weapon` is."""
    too_advanced: bool = False
    in_turn: bool = True
    """Whether the arrows come to it. If not, only the picker offers it."""


def matching(options: list[Option], search: str) -> list[Option]:
    """Those with every word of the search, and first those that the ship can have and whose names match."""
    words = [word for word in slug(search).split("-") if word]

    def holds(text: str) -> bool:
        folded = normalize("NFKC", text).casefold()
        return all(word in folded for word in words)

    def starts_words(name: str) -> bool:
        return all(f"-{word}" in f"-{slug(name)}" for word in words)

    found = (each for each in options if holds(f"{each.name} {each.kind} {each.about}"))
    return sorted(found, key=lambda each: (each.too_advanced, not starts_words(each.name), not holds(each.name)))


@dataclass(frozen=True, slots=True)
class Choice:
    options: Callable[[], list[Option]]
    value: Any
    put: Callable[[Any], ShipData]

    def stepped(self, by: int) -> ShipData:
        values = [o.value for o in self.options() if (o.in_turn and not o.too_advanced) or o.value == self.value]
        if not values:
            raise Refused("There is nothing to choose from at this progress level.")
        return self.put(values[(values.index(self.value) + by) % len(values) if self.value in values else 0])


@dataclass(frozen=True, slots=True)
class Number:
    value: float
    put: Callable[[float], ShipData]
    least: float = 1
    most: float = 10_000
    step: float = 1
    whole: bool = True

    def stepped(self, by: int) -> ShipData:
        return self.put(max(self.least, min(self.most, round(self.value + by * self.step, 2))))

    def typed(self, text: str) -> ShipData:
        try:
            figure = float(normalize("NFKC", text))
        except ValueError:
            figure = float("nan")
        if not isfinite(figure) or not self.least <= figure <= self.most or (self.whole and figure % 1):
            kind = "whole number" if self.whole else "number"
            raise Refused(f"Type a {kind} from {self.least:g} to {self.most:.0f}.")
        return self.put(figure)


@dataclass(frozen=True, slots=True)
class FreeText:
    value: str
    put: Callable[[Any], ShipData]
    names: str = ""
    """What it is the name of, if it cannot be left blank."""

    def typed(self, text: str) -> ShipData:
        if self.names and not text:
            raise Refused(f"Every {self.names} needs a name.")
        return self.put(text or None)


Input = Choice | Number | FreeText

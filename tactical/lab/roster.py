"""The ships that a skirmish can call on: the stock ones, and the player's own."""

from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from tactical.files.finding import FileError
from tactical.ships.design import Design
from tactical.ships.loading import Survey, load_ship, own_ships, stock_ships

SQUADRON = 6
"""Craft small enough to form a squadron join a skirmish so many at a time."""


@dataclass(frozen=True, slots=True)
class Recruit:
    """One counter's worth of a design: a ship with the craft that it carries, or a squadron."""

    reference: str
    """What a scenario file calls its design."""
    design: Design
    craft: int = 1
    wings: tuple[tuple[Design, int], ...] = ()
    lost: tuple[str, ...] = ()
    """What its import could not carry over."""
    survey: Survey | None = field(default=None, compare=False)

    @property
    def label(self) -> str:
        return f"{self.design.name} ×{self.craft}" if self.craft > 1 else self.design.name


def recruit(reference: str) -> Recruit:
    found = load_ship(reference)
    design = found.legal_design()
    flocks = design.forms_squadrons and not found.craft
    lost = tuple(each.replace(reference, Path(reference).name) for each in found.lost)
    return Recruit(reference, design, SQUADRON if flocks else 1, found.craft, lost, found)


@cache
def stock_recruit(ship: str) -> Recruit:
    return replace(recruit(str(stock_ships()[ship])), reference=ship)


def stock() -> list[Recruit]:
    """By era, and smallest first."""
    recruits = map(stock_recruit, stock_ships())
    return sorted(recruits, key=lambda each: (each.design.progress_level, each.design.hull.hull_points))


def warships(era: int) -> list[Recruit]:
    return [each for each in stock() if (each.design.progress_level, each.design.hull.category) == (era, "military")]


def own() -> tuple[list[Recruit], dict[str, str]]:
    """The player's ships that can fight, and for each file that cannot, why not."""
    fit, unfit = [], {}
    for path in own_ships().values():
        try:
            fit.append(recruit(str(path.absolute())))
        except FileError as error:
            unfit[path.name] = str(error).replace(str(path.absolute()), path.name)
    return fit, unfit

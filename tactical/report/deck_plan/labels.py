"""What is written in a compartment on the full plan."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from rich.cells import cell_len, set_cell_size

from tactical.battle.officers import OfficerRecord
from tactical.battle.ship import Health, Ship
from tactical.catalog.punch import Grade
from tactical.report.deck_plan.marks import LOST, Mark
from tactical.report.wording import times
from tactical.ships.design import Design

Words = tuple[str, str]
"""Text and its style."""
Line = list[Words]
_MOST_SYSTEM_LINES = 3
_FAULTS = {Health.DEGRADED: ("◧", "warning"), Health.OUT: ("!", "warning"), Health.DESTROYED: ("×", "bad")}


def label(design: Design, ship: Ship | None, index: int, mark: Mark, figure: float, width: int) -> list[Line]:
    """The first line stands in the compartment's fore bulkhead."""
    wrecked = ship is not None and ship.compartments.lost[index]
    name = design.compartments[index].name
    if cell_len(f"{mark[0]} {name}") > width:
        name = name.replace("starboard", "stbd").replace("forward", "fwd")
    title = [mark, *((word, LOST[1] if wrecked else "strong") for word in name.split())]
    if figure:
        title.append((f"{figure:.0%}", "strong"))
    systems = _flowed(_systems(design, ship, index), width, "; ")
    if len(systems) > _MOST_SYSTEM_LINES:
        last = _cut([*systems[_MOST_SYSTEM_LINES - 1], (" …", "dim")], width)
        systems[_MOST_SYSTEM_LINES - 1 :] = [last]
    officers = _flowed(_officers(design, ship, index), width, " ")
    return [*_flowed(title, width, " ")[:3], *systems, *officers, *_flowed(_facts(design, ship, index), width, ", ")]


def _officers(design: Design, ship: Ship | None, index: int) -> Iterator[Words]:
    """Where they are now. A scenario may have put others aboard than the design's."""
    for record in ship.crew.officers if ship else map(OfficerRecord.fresh, design.officers):
        if record.compartment != index:
            continue
        name = f"@{record.officer.name}"
        if record.fit and record.alive:
            yield name, "good"
        else:
            style = "bad" if record.out_of_the_battle or not record.alive else "warning"
            yield name, style
            yield f"({record.fitness if record.escaped is not False else 'lost'})", style


def _systems(design: Design, ship: Ship | None, index: int) -> Iterator[Words]:
    """Those at fault first, and then the largest."""
    pieces = sorted(design.compartments[index].pieces, key=lambda piece: -piece.size)
    systems = dict.fromkeys(piece.system for piece in pieces)
    alike = Counter((design.systems[each].name, ship.health[each] if ship else Health.SOUND) for each in systems)
    for name, health in sorted(alike, key=lambda each: each[1] is Health.SOUND):
        sign, style = _FAULTS.get(health, ("", ""))
        yield sign + times(alike[name, health], name), style


def _facts(design: Design, ship: Ship | None, index: int) -> Iterator[Words]:
    compartment = design.compartments[index]
    if ship is None:
        yield compartment.zone, "dim"
    elif ship.compartments.lost[index]:
        yield "WRECKED", "bad"
        return
    elif index in ship.compartments.breached:
        yield "BREACHED", "bad"
    fit = ship.compartments.hands[index].fit if ship else compartment.crew
    if fit < compartment.crew:
        yield f"{fit}/{compartment.crew} crew", "warning"
    elif fit:
        yield f"{fit} crew", "dim"
    if (compartment.toughness, compartment.spare_armor) > _least_protection(design):
        yield "armored", "dim"


@lru_cache(maxsize=64)
def _least_protection(design: Design) -> tuple[Grade, int]:
    """Armor that every compartment has is not worth a word in each."""
    return min((each.toughness, each.spare_armor) for each in design.compartments)


def _flowed(parts: Iterable[Words], width: int, gap: str) -> list[Line]:
    lines: list[Line] = []
    for part in parts:
        if lines and _length(lines[-1]) + len(gap) + cell_len(part[0]) <= width:
            lines[-1] += [(gap, "dim"), part]
        else:
            lines.append(_cut([part], width))
    return lines


def _length(line: Line) -> int:
    return sum(cell_len(text) for text, _ in line)


def _cut(line: Line, width: int) -> Line:
    if _length(line) <= width:
        return line
    kept: Line = []
    for text, style in line:
        kept.append((set_cell_size(text, min(cell_len(text), width - 1 - _length(kept))), style))
    return [*kept, ("…", kept[-1][1])]

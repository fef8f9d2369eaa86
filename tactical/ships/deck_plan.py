"""Where compartments lie on a ship's plan, and which of them touch."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from tactical.catalog import rows

ZONE_DEPTH = 2
"""A layout counts its rows in half zones."""


class Footprint(NamedTuple):
    column: int
    """0 on the keel, negative to port."""
    fore: Fraction
    aft: Fraction
    """Its two ends, in the layout's rows from the bow."""

    def touches(self, other: "Footprint") -> bool:
        """Whether they share a bulkhead. A corner is not enough."""
        if self.column == other.column:
            return self.aft == other.fore or other.aft == self.fore
        return abs(self.column - other.column) == 1 and self.fore < other.aft and other.fore < self.aft


def footprints(layout: rows.Layout, zones: Sequence[str]) -> tuple[Footprint, ...]:
    """For compartments in these zones. Ruling: those of a zone lie one behind another, each as wide as the zone."""
    by_name = {zone.name: zone for zone in layout.zones}
    counts, laid = Counter(zones), Counter[str]()
    found = []
    for name in zones:
        depth = Fraction(ZONE_DEPTH, counts[name])
        fore = by_name[name].row + laid[name] * depth
        found.append(Footprint(by_name[name].column, fore, fore + depth))
        laid[name] += 1
    return tuple(found)


def neighbours(plan: Sequence[Footprint]) -> tuple[tuple[int, ...], ...]:
    """For each compartment, those that touch it."""
    touching: list[list[int]] = [[] for _ in plan]
    alongside: list[int] = []
    for index in sorted(range(len(plan)), key=lambda index: plan[index].fore):
        alongside = [other for other in alongside if plan[other].aft >= plan[index].fore]
        for other in alongside:
            if plan[index].touches(plan[other]):
                touching[index].append(other)
                touching[other].append(index)
        alongside.append(index)
    return tuple(tuple(sorted(others)) for others in touching)

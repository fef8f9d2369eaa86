"""The generator's ordnance designs, and its rows of launchers dealt out one by one."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from tactical import catalog
from tactical.catalog import rows
from tactical.ships.design import PATTERN
from tactical.ships.warship.saved import Warship

_PROXIMITY_COST = 10_000
PROXIMITY = {"id": "proximity", "like": "active-radar", "name": "Proximity", "cost": _PROXIMITY_COST, "jammable": False}
"""The generator's own fuse for mines, as a house rule."""


class Round(NamedTuple):
    propulsion: rows.Propulsion
    warhead: str
    guidance: str | None

    @property
    def cost(self) -> int:
        cost = self.propulsion.cost + catalog.WARHEADS[self.warhead].cost
        if self.guidance:
            seeker = catalog.GUIDANCE.get(self.guidance)
            cost += seeker.cost if seeker else _PROXIMITY_COST
        return cost


def round_of(saved: Warship, design_id: str) -> Round | str:
    """The parts of an ordnance design, or why it cannot be had."""
    design = next((design for design in saved.ordnance_designs if design.id == design_id), None)
    if design is None:
        return f"'{design_id}', which is not among the ordnanceDesigns"
    called = f"'{design.name or design.id}', whose"
    body = design.propulsion_id if design.category == "missile" else f"{design.category}-{design.size}"
    guidance = None if design.category == "bomb" or design.guidance_id in ("", "none") else design.guidance_id
    if body not in catalog.PROPULSION:
        return f"{called} propulsion '{body}' is unknown"
    if design.warhead_id not in catalog.WARHEADS:
        return f"{called} warhead '{design.warhead_id}' is unknown"
    if guidance and guidance not in (*catalog.GUIDANCE, PROXIMITY["id"]):
        return f"{called} guidance '{guidance}' is unknown"
    return Round(catalog.PROPULSION[body], design.warhead_id, guidance)


def evenly(total: int, among: int, lot: int = 1) -> list[int]:
    """Shares in whole lots, the larger first. The first also has what is short of a lot."""
    lots, odd = divmod(total, lot)
    each, spare = divmod(lots, among)
    shares = [lot * (each + 1 if index < spare else each) for index in range(among)]
    shares[0] += odd
    return shares


def launchers(row: rows.Launcher, count: int, extra: int, load: dict[Round, int]) -> list[dict[str, Any]]:
    """The generator gives the expansion and the load for a whole row. Here each launcher has its own."""
    extras = evenly(extra, count, row.extra_hull or 1)
    rooms = [row.capacity + each // (row.extra_hull or 1) * row.extra_capacity for each in extras]
    shares = {}
    for kind in sorted(load, key=lambda kind: -kind.propulsion.size):
        shares[kind] = _dealt(load[kind], kind.propulsion, rooms)
        rooms = [room - share * kind.propulsion.size for room, share in zip(rooms, shares[kind], strict=True)]
    return [
        {"extra": extras[index], "load": [_entry(kind, shares[kind][index]) for kind in load if shares[kind][index]]}
        for index in range(count)
    ]


def _dealt(count: int, body: rows.Propulsion, rooms: Sequence[int]) -> list[int]:
    """Evenly, then wherever there is room, then evenly past it. Mines stay in patterns, or they could not be laid."""
    lot = PATTERN if body.kind == "mine" else 1
    shares, roomiest = [0] * len(rooms), sorted(range(len(rooms)), key=lambda index: -rooms[index])
    for even, must_fit in ((True, True), (False, True), (True, False)):
        for served, index in enumerate(roomiest):
            fair = lot * ceil(count / lot / (len(rooms) - served)) if even else count
            fits = lot * max(0, (rooms[index] // body.size - shares[index]) // lot) if must_fit else count
            shares[index] += (share := min(count, fair, fits))
            count -= share
    return shares


def _entry(kind: Round, count: int) -> dict[str, Any]:
    guidance = {"guidance": kind.guidance} if kind.guidance else {}
    return {"propulsion": kind.propulsion.id, "warhead": kind.warhead, **guidance, "count": count}

"""Abandoning ship: escape pods, reentry capsules and evac systems save people from a ship that is destroyed."""

from collections.abc import Sequence

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship, Status
from tactical.dice import Roll
from tactical.ships.design import System

_PERCENT_TRAPPED = Roll(1, 11, 9)
"""Between a tenth and a fifth never get clear."""


def seats_in(system: System) -> int:
    row = system.fitting
    if row is None or (row.category, row.capacity_unit) != ("hangar", "people"):
        return 0
    expansion = system.size - row.hull * system.units
    return row.capacity * system.units + int(expansion // (row.extra_hull or 1)) * row.extra_capacity


def seats_left(ship: Ship) -> int:
    systems = zip(ship.design.systems, ship.health, strict=True)
    return sum(seats_in(system) for system, health in systems if health.works)


def abandon_lost_ships(referee: Referee, records: Sequence[ev.Record]) -> None:
    """Those that these records destroy. Ruling: a ship that strikes or is captured keeps its people aboard."""
    lost = [event.ship for event, _ in records if isinstance(event, ev.ShipBeaten) and event.status is Status.DESTROYED]
    for ship_id in dict.fromkeys(lost):
        ship = referee.state.ships[ship_id]
        manned = not ship.berth.carrier or ship.crew.officers  # of a craft in a hangar, only named people are followed
        if ship.craft == 1 and manned and ship.crew.saved is None:
            abandon(referee, ship)


def abandon(referee: Referee, ship: Ship) -> None:
    """Ruling: an officer runs the same risk of being trapped as anyone, and if not trapped is sure of a free seat."""
    officers = [index for index, record in enumerate(ship.crew.officers) if record.alive]
    others, seats = ship.others_aboard - ship.crew_dead, seats_left(ship)
    if not seats:
        referee.emit(ev.ShipAbandoned(ship.id, others + len(officers), seats=0, saved=0))
        return
    trapped = _PERCENT_TRAPPED.throw(referee.dice)
    clear = tuple([index for index in officers if referee.dice.roll(100) > trapped][:seats])
    saved = min(seats, len(clear) + others - round(others * trapped / 100))
    referee.emit(ev.ShipAbandoned(ship.id, others + len(officers), seats, saved, clear))

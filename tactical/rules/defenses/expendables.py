"""What a ship puts out around itself: how many launches are left, and what a change of course leaves behind."""

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import NEVER, Ship
from tactical.catalog.traits import Trait
from tactical.condition import condition_of
from tactical.ships.equipment import units_to_cover


def charges(ship: Ship, trait: Trait) -> int:
    """What a working dispenser came with: its charges for each full coverage of the hull."""
    dispenser = condition_of(ship).guard(trait)
    return (
        dispenser.row.charges * (dispenser.units // units_to_cover(dispenser.row, ship.design.hull)) if dispenser else 0
    )


def leave_behind(referee: Referee, ship_id: str, cause: str) -> None:
    """Clouds cannot follow a ship that changes course: its network, its chaff and its remote sensors."""
    ship = referee.state.ships[ship_id]
    if ship.defenses.cloud:
        referee.emit(ev.NetworkLost(ship_id, cause))
    if ship.expendables.chaff_until != NEVER:
        referee.emit(ev.ExpendableLost(ship_id, "chaff", "is left behind"))
    if ship.expendables.remote:
        referee.emit(ev.ExpendableLost(ship_id, "remote network", "is left behind"))


def charges_left(ship: Ship, trait: Trait) -> int:
    return max(0, charges(ship, trait) - ship.expendables.used.count(trait.value))

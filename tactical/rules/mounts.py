"""How much of a mount can fire now."""

from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.rules.power import barrels_charged
from tactical.rules.tractor import free_barrels
from tactical.ships.design import Mount


def dice_per_barrel(mount: Mount) -> int:
    """A bomb salvo sends four warheads at once."""
    return 4 if "salvo-of-four" in mount.weapon.traits else 1


def shots_left(ship: Ship, index: int) -> int | None:
    """How many more times its barrels can fire; None if there is no limit."""
    mount = ship.design.mounts[index]
    supply = mount.barrels if "one-shot" in mount.weapon.traits else mount.warheads
    return (supply - ship.expended.count(index)) // dice_per_barrel(mount) if supply else None


def barrels_ready(state: State, ship: Ship, index: int) -> int:
    """Those that are charged, loaded, and not busy holding something."""
    cabled = sum((cable.ship, cable.mount) == (ship.id, index) for cable in state.cables)
    ready, shots = min(barrels_charged(ship, index), free_barrels(state, ship, index) - cabled), shots_left(ship, index)
    return ready if shots is None else min(ready, shots)

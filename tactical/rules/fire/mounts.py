"""A mount that is about to fire: how much of it can, and what that gives away."""

from collections.abc import Iterable

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.catalog.traits import Trait
from tactical.rules.power.sharing import barrels_charged
from tactical.ships.design import Mount


def dice_per_barrel(mount: Mount) -> int:
    """A bomb salvo sends four warheads at once."""
    return 4 if Trait.SALVO_OF_FOUR in mount.weapon.traits else 1


def supply_of(mount: Mount) -> int:
    """The warheads or single shots that it starts with; 0 if it needs none."""
    no_reload = Trait.ONE_SHOT in mount.weapon.traits or Trait.GRAPPLE in mount.weapon.traits
    return mount.barrels if no_reload else mount.warheads


def shots_left(ship: Ship, index: int) -> int | None:
    """How many more times its barrels can fire; None if there is no limit."""
    mount = ship.design.mounts[index]
    supply = supply_of(mount)
    return (supply - ship.weapons.expended.count(index)) // dice_per_barrel(mount) if supply else None


def barrels_ready(state: State, ship: Ship, index: int) -> int:
    """Those that are charged, loaded, and not busy holding something."""
    ready, shots = barrels_charged(ship, index), shots_left(ship, index)
    if state.locks or state.cables:
        busy = [tie for tie in state.locks + state.cables if tie.ship == ship.id and tie.mount == index]
        ready = min(ready, ship.design.mounts[index].barrels - len(busy))
    return ready if shots is None else min(ready, shots)


def run_out(referee: Referee, ship: Ship, mounts: Iterable[int]) -> None:
    """A concealed mount is seen as soon as it is used."""
    for mount in mounts:
        if mount in ship.hidden_mounts:
            referee.emit(ev.MountRevealed(ship.id, mount, weapon=ship.design.systems[mount].name))

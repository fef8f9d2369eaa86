"""Folding in the events of gunfire."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, mark_fired, put
from tactical.battle.state import State


@applies
def _fired(state: State, event: ev.Fired) -> None:
    mark_fired(state, state.ships[event.ship], event.mounts)
    state.hits += event.hits


@applies
def _mount_expended(state: State, event: ev.MountExpended) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.weapons._replace(expended=(*ship.weapons.expended, *[event.mount] * event.count))))


@applies
def _heat_built(state: State, event: ev.HeatBuilt) -> None:
    ship = state.ships[event.ship]
    others = tuple(heat for heat in ship.weapons.heat if heat.mount != event.heat.mount)
    put(state, ship.but(ship.weapons._replace(heat=(*others, event.heat))))

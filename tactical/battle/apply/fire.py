"""Folding in the events of gunfire."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import append, applies, change, mark_fired
from tactical.battle.state import State


@applies
def _fired(state: State, event: ev.Fired) -> None:
    mark_fired(state, event.ship, event.mounts)
    state.hits += event.hits


@applies
def _mount_expended(state: State, event: ev.MountExpended) -> None:
    append(state, event.ship, "expended", *[event.mount] * event.count)


@applies
def _heat_built(state: State, event: ev.HeatBuilt) -> None:
    others = tuple(heat for heat in state.ships[event.ship].heat if heat.mount != event.heat.mount)
    change(state, event.ship, heat=(*others, event.heat))

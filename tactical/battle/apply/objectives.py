"""Folding in the events of objectives and reinforcements."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.ship import Status
from tactical.battle.state import State


@applies
def _arrived(state: State, event: ev.Arrived) -> None:
    ship = state.ships[event.ship]
    put(state, replace(ship, status=Status.ACTIVE))


@applies
def _held_for(state: State, event: ev.HeldFor) -> None:
    state.held_for = tuple((dict(state.held_for) | {event.objective: event.rounds}).items())

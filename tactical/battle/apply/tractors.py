"""Folding in the events of tractor beams."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.state import State


@applies
def _lock_made(state: State, event: ev.LockMade) -> None:
    state.locks += (event.lock,)


@applies
def _locks_ended(state: State, event: ev.LocksEnded) -> None:
    holders = {lock.ship for lock in event.locks}  # much quicker to compare than whole locks
    state.locks = tuple([lock for lock in state.locks if lock.ship not in holders or lock not in event.locks])


@applies
def _dragged(state: State, event: ev.Dragged) -> None:
    ship = state.ships[event.ship]
    at = event.path[-1] if event.path else ship.at
    state.arrivals += 1
    motion = ship.motion._replace(passing=event.passing, pull_saved=event.pull_saved)
    put(state, replace(ship, at=at, speed=event.speed, motion=motion))

"""Folding in the events of tractor beams and cables."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.state import State


@applies
def _cable_fixed(state: State, event: ev.CableFixed) -> None:
    state.cables += (event.cable,)


@applies
def _contact_made(state: State, event: ev.ContactMade) -> None:
    state.cables = tuple(replace(cable, contact=True) if cable == event.cable else cable for cable in state.cables)


@applies
def _cable_snapped(state: State, event: ev.CableSnapped) -> None:
    state.cables = tuple(cable for cable in state.cables if cable != event.cable)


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

"""Folding in the events of a scenario's triggers."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.ship import Passing, Status
from tactical.battle.state import State


@applies
def _trigger_fired(state: State, event: ev.TriggerFired) -> None:
    waiting = list(state.triggers)
    fired = waiting.pop(event.trigger)
    marks = dict(zip((each.id for each in fired.ships), event.marks, strict=True))
    for key, mark in marks.items():
        ship = state.reserves[key]
        carrier = marks.get(ship.berth.carrier or "")
        berth = ship.berth._replace(carrier=carrier, arrives_in=0 if carrier else event.arrive_in)
        ship = ship.but(berth, ship.motion._replace(passing=Passing(state.arrivals)))
        origin = ship.origin._replace(mark=mark, carrier=carrier)
        put(state, replace(ship, id=mark, origin=origin, status=Status.DOCKED if carrier else Status.DUE))
        state.arrivals += 1
    state.reserves = {key: ship for key, ship in state.reserves.items() if key not in marks}
    state.triggers = tuple(
        replace(each, cue=replace(each.cue, ships=tuple(marks.get(key, key) for key in each.cue.ships)))
        for each in waiting
        if each.id not in fired.cancels
    )


@applies
def _objective_set(state: State, event: ev.ObjectiveSet) -> None:
    state.terms = replace(state.terms, objectives=(*state.terms.objectives, event.aim))


@applies
def _objective_cancelled(state: State, event: ev.ObjectiveCancelled) -> None:
    gone, before = event.objective, state.terms.objectives
    state.terms = replace(state.terms, objectives=before[:gone] + before[gone + 1 :])
    state.held_for = tuple((index - (index > gone), rounds) for index, rounds in state.held_for if index != gone)

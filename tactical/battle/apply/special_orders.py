"""Folding in the events of special orders and objectives."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, change
from tactical.battle.ship import Status
from tactical.battle.state import State


@applies
def _jolted(state: State, event: ev.Jolted) -> None:
    change(state, event.ship, speed=event.speed, heading=event.heading)


@applies
def _troops_sent(state: State, event: ev.TroopsSent) -> None:
    change(state, event.ship, troops_sent=state.ships[event.ship].troops_sent + event.troops)


@applies
def _entry_tried(state: State, event: ev.EntryTried) -> None:
    if event.boarding:
        change(state, event.target, boarding=event.boarding)


@applies
def _boarding_fought(state: State, event: ev.BoardingFought) -> None:
    change(state, event.ship, boarding=event.boarding)


@applies
def _destruct_set(state: State, event: ev.DestructSet) -> None:
    change(state, event.ship, destructs_in=event.round)


@applies
def _starfall_ordered(state: State, event: ev.StarfallOrdered) -> None:
    change(state, event.ship, starfall_ordered_in=state.round)


@applies
def _stood_down(state: State, event: ev.StoodDown) -> None:
    change(state, event.ship, starfall_ordered_in=None, starfall_rounds=0, destructs_in=None)


@applies
def _starfall_charged(state: State, event: ev.StarfallCharged) -> None:
    change(state, event.ship, starfall_rounds=event.rounds)


@applies
def _starfell(state: State, event: ev.Starfell) -> None:
    change(state, event.ship, starfell="traced" if event.traced else "untraced")


@applies
def _landed(state: State, event: ev.Landed) -> None:
    change(state, event.ship, landed=event.down, speed=0)


@applies
def _arrived(state: State, event: ev.Arrived) -> None:
    change(state, event.ship, status=Status.ACTIVE)


@applies
def _held_for(state: State, event: ev.HeldFor) -> None:
    state.held_for = tuple((dict(state.held_for) | {event.objective: event.rounds}).items())

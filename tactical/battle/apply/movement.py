"""Folding in the events of ships' movement."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, change
from tactical.battle.legs import SLINGS
from tactical.battle.state import State


@applies
def _maneuver_checked(state: State, event: ev.ManeuverChecked) -> None:
    change(state, event.ship, checked_in=state.round, jink=event.jink)


@applies
def _halted(state: State, event: ev.Halted) -> None:
    change(state, event.ship, halt=event.halt)


@applies
def _debris_crossed(state: State, event: ev.DebrisCrossed) -> None:
    change(state, event.ship, debris_in=state.round)


@applies
def _moved(state: State, event: ev.Moved) -> None:
    ship = state.ships[event.ship]
    state.arrivals += 1
    state.ships[ship.id] = ship.but(
        at=event.at,
        heading=event.heading,
        speed=event.speed,
        passing=event.passing,
        thrust_saved=event.thrust_saved,
        moved=True,
        halt=None,
        slung=(ship.moved and ship.slung) or any(leg in SLINGS for leg in event.legs),
        thrust_used=ship.thrust_used + event.thrust,
        shakes_off=event.shake_off,
        burned_in=state.round if event.burned else ship.burned_in,
        hot_in=state.round if event.burned else ship.hot_in,
        maneuvered_in=state.round if event.maneuvered else ship.maneuvered_in,
    )


@applies
def _drifted(state: State, event: ev.Drifted) -> None:
    change(state, event.ship, at=event.at)

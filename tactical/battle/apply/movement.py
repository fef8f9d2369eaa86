"""Folding in the events of ships' movement."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.legs import SLINGS
from tactical.battle.state import State


@applies
def _maneuver_checked(state: State, event: ev.ManeuverChecked) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.motion._replace(checked_in=state.round), ship.this_round._replace(jink=event.jink)))
    if event.feint:
        state.feints += ((ship.id, event.feint),)


@applies
def _halted(state: State, event: ev.Halted) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.motion._replace(halt=event.halt)))


@applies
def _debris_crossed(state: State, event: ev.DebrisCrossed) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.motion._replace(debris_in=state.round)))


@applies
def _moved(state: State, event: ev.Moved) -> None:
    ship = state.ships[event.ship]
    state.arrivals += 1
    motion = ship.motion._replace(
        passing=event.passing,
        thrust_saved=event.thrust_saved,
        halt=None,
        shakes_off=event.shake_off,
        burned_in=state.round if event.burned else ship.motion.burned_in,
        maneuvered_in=state.round if event.maneuvered else ship.motion.maneuvered_in,
    )
    this_round = ship.this_round._replace(
        moved=True,
        slung=ship.this_round.slung or any(leg in SLINGS for leg in event.legs),
        thrust_used=ship.this_round.thrust_used + event.thrust,
    )
    put(
        state,
        replace(ship, at=event.at, heading=event.heading, speed=event.speed, motion=motion, this_round=this_round),
    )


@applies
def _drifted(state: State, event: ev.Drifted) -> None:
    ship = state.ships[event.ship]
    put(state, replace(ship, at=event.at))

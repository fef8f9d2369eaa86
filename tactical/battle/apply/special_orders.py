"""Folding in the events of special orders."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.state import State


@applies
def _jolted(state: State, event: ev.Jolted) -> None:
    ship = state.ships[event.ship]
    put(state, replace(ship, speed=event.speed, heading=event.heading))


@applies
def _troops_sent(state: State, event: ev.TroopsSent) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.crew._replace(troops_sent=ship.crew.troops_sent + event.troops)))


@applies
def _entry_tried(state: State, event: ev.EntryTried) -> None:
    ship = state.ships[event.target]
    if event.boarding:
        put(state, ship.but(ship.crew._replace(boarding=event.boarding, boarded_by=event.ship)))


@applies
def _boarding_fought(state: State, event: ev.BoardingFought) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.crew._replace(boarding=event.boarding)))


@applies
def _destruct_set(state: State, event: ev.DestructSet) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.last_resorts._replace(destructs_in=event.round)))


@applies
def _starfall_ordered(state: State, event: ev.StarfallOrdered) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.last_resorts._replace(starfall_ordered_in=state.round)))


@applies
def _stood_down(state: State, event: ev.StoodDown) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.last_resorts._replace(starfall_ordered_in=None, starfall_rounds=0, destructs_in=None)))


@applies
def _starfall_charged(state: State, event: ev.StarfallCharged) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.last_resorts._replace(starfall_rounds=event.rounds)))


@applies
def _starfell(state: State, event: ev.Starfell) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.last_resorts._replace(starfell="traced" if event.traced else "untraced")))


@applies
def _landed(state: State, event: ev.Landed) -> None:
    ship = state.ships[event.ship]
    put(state, replace(ship, speed=0, berth=ship.berth._replace(landed=event.down)))

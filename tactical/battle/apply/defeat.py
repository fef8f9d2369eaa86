"""Folding in the events of a ship's defeat."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put, without_countermeasures
from tactical.battle.ship import Trouble
from tactical.battle.state import State


@applies
def _ship_disabled(state: State, event: ev.ShipDisabled) -> None:
    ship = state.ships[event.ship]
    put(state, replace(ship, trouble=Trouble.DISABLED))


@applies
def _ship_troubled(state: State, event: ev.ShipTroubled) -> None:
    ship = state.ships[event.ship]
    if event.trouble is Trouble.SHAKEN:
        ship = ship.but(ship.motion._replace(checked_in=state.round))
    put(state, replace(ship, trouble=event.trouble))


@applies
def _ship_fleeing(state: State, event: ev.ShipFleeing) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.crew._replace(fleeing=True)))


@applies
def _ship_beaten(state: State, event: ev.ShipBeaten) -> None:
    ship = without_countermeasures(state.ships[event.ship])
    ship = ship.but(ship.damage._replace(beaten_in=state.round), ship.motion._replace(halt=None))
    put(state, replace(ship, status=event.status))


@applies
def _ship_exploded(state: State, event: ev.ShipExploded) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.damage._replace(exploded=True)))


@applies
def _ship_adrift(state: State, event: ev.ShipAdrift) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.motion._replace(adrift=event.adrift)))

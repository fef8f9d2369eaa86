"""Folding in the events of networks, chaff and decoys."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put, thin_salvo
from tactical.battle.ship import NEVER, Decoy
from tactical.battle.state import State


@applies
def _network_deployed(state: State, event: ev.NetworkDeployed) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.defenses._replace(cloud=event.points, clouds_used=ship.defenses.clouds_used + 1)))


@applies
def _network_engaged(state: State, event: ev.NetworkEngaged) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.defenses._replace(cloud=ship.defenses.cloud - event.engaged)))
    thin_salvo(state, event.salvo, event.stopped)


@applies
def _network_lost(state: State, event: ev.NetworkLost) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.defenses._replace(cloud=0)))


@applies
def _chaff_launched(state: State, event: ev.ChaffLaunched) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.expendables._replace(chaff_until=event.until, used=(*ship.expendables.used, "chaff"))))


@applies
def _decoy_launched(state: State, event: ev.DecoyLaunched) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.expendables._replace(decoy=Decoy(event.until), used=(*ship.expendables.used, "decoy"))))


@applies
def _decoy_checked(state: State, event: ev.DecoyChecked) -> None:
    ship = state.ships[event.ship]
    if decoy := ship.expendables.decoy:
        after = Decoy(decoy.until, (*decoy.fooled, event.by)) if event.fooled else None
        put(state, ship.but(ship.expendables._replace(decoy=after)))


@applies
def _expendable_lost(state: State, event: ev.ExpendableLost) -> None:
    ship = state.ships[event.ship]
    match event.expendable:
        case "chaff":
            put(state, ship.but(ship.expendables._replace(chaff_until=NEVER)))
        case "decoy":
            put(state, ship.but(ship.expendables._replace(decoy=None)))
        case "remote network":
            put(state, ship.but(ship.expendables._replace(remote=None)))

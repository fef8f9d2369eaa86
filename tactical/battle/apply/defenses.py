"""Folding in the events of networks, chaff and decoys."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import append, applies, change, thin_salvo
from tactical.battle.ship import NEVER, Decoy
from tactical.battle.state import State


@applies
def _network_deployed(state: State, event: ev.NetworkDeployed) -> None:
    change(state, event.ship, cloud=event.points, clouds_used=state.ships[event.ship].clouds_used + 1)


@applies
def _network_engaged(state: State, event: ev.NetworkEngaged) -> None:
    change(state, event.ship, cloud=state.ships[event.ship].cloud - event.engaged)
    thin_salvo(state, event.salvo, event.stopped)


@applies
def _network_lost(state: State, event: ev.NetworkLost) -> None:
    change(state, event.ship, cloud=0)


@applies
def _chaff_launched(state: State, event: ev.ChaffLaunched) -> None:
    change(state, event.ship, chaff_until=event.until)
    append(state, event.ship, "gear_used", "chaff")


@applies
def _decoy_launched(state: State, event: ev.DecoyLaunched) -> None:
    change(state, event.ship, decoy=Decoy(event.until))
    append(state, event.ship, "gear_used", "decoy")


@applies
def _decoy_checked(state: State, event: ev.DecoyChecked) -> None:
    if decoy := state.ships[event.ship].decoy:
        change(state, event.ship, decoy=Decoy(decoy.until, (*decoy.fooled, event.by)) if event.fooled else None)


@applies
def _gear_lost(state: State, event: ev.GearLost) -> None:
    match event.gear:
        case "chaff":
            change(state, event.ship, chaff_until=NEVER)
        case "decoy":
            change(state, event.ship, decoy=None)
        case "remote network":
            change(state, event.ship, remote=None)

"""Folding in the events of damage and repair."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, change, change_compartments, with_item
from tactical.battle.ship import Health
from tactical.battle.state import State


@applies
def _hits_taken(state: State, event: ev.HitsTaken) -> None:
    state.hits = ()


@applies
def _shield_struck(state: State, event: ev.ShieldStruck) -> None:
    change(state, event.ship, charge=state.ships[event.ship].charge + event.stored)


@applies
def _charge_lost(state: State, event: ev.ChargeLost) -> None:
    change(state, event.ship, charge=state.ships[event.ship].charge - event.points)


@applies
def _bled_off(state: State, event: ev.BledOff) -> None:
    change(state, event.ship, charge=state.ships[event.ship].charge - event.points)


@applies
def _boxes_filled(state: State, event: ev.BoxesFilled) -> None:
    change(state, event.ship, boxes=event.boxes)


@applies
def _boxes_repaired(state: State, event: ev.BoxesRepaired) -> None:
    change(state, event.ship, boxes=event.boxes)


@applies
def _crew_inhibited(state: State, event: ev.CrewInhibited) -> None:
    change(state, event.ship, inhibited=event.score)


@applies
def _crew_lost(state: State, event: ev.CrewLost) -> None:
    hands = state.ships[event.ship].compartments.hands
    change_compartments(state, event.ship, hands=with_item(hands, event.compartment, event.hands))


@applies
def _captain_lost(state: State, event: ev.CaptainLost) -> None:
    change(state, event.ship, captain_lost=True)


@applies
def _systems_shaken(state: State, event: ev.SystemsShaken) -> None:
    change(state, event.ship, shaken=tuple(dict.fromkeys(state.ships[event.ship].shaken + event.systems)))


@applies
def _system_failed(state: State, event: ev.SystemFailed) -> None:
    change(state, event.ship, health=with_item(state.ships[event.ship].health, event.system, event.health))


@applies
def _marked_severe(state: State, event: ev.MarkedSevere) -> None:
    change_compartments(state, event.ship, severe=(*state.ships[event.ship].compartments.severe, event.system))


@applies
def _helm_lost(state: State, event: ev.HelmLost) -> None:
    change(state, event.ship, helm_lost_in=event.round)


@applies
def _computers_lost(state: State, event: ev.ComputersLost) -> None:
    change(state, event.ship, computers_lost_in=(*state.ships[event.ship].computers_lost_in[-1:], event.round))


@applies
def _compartment_destroyed(state: State, event: ev.CompartmentDestroyed) -> None:
    lost = state.ships[event.ship].compartments.lost
    change_compartments(state, event.ship, lost=with_item(lost, event.compartment, True))


@applies
def _repair_tried(state: State, event: ev.RepairTried) -> None:
    ship = state.ships[event.ship]
    if event.repaired:
        change(state, ship.id, health=with_item(ship.health, event.system, Health.SOUND))
        change_compartments(state, ship.id, severe=tuple(s for s in ship.compartments.severe if s != event.system))

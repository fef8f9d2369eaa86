"""Folding in the events of hits and damage."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put, with_item
from tactical.battle.state import State


@applies
def _hits_taken(state: State, event: ev.HitsTaken) -> None:
    state.hits = ()


@applies
def _shield_struck(state: State, event: ev.ShieldStruck) -> None:
    ship = state.ships[event.ship]
    put(state, ship.with_charge(ship.defenses.charge + event.stored))


@applies
def _charge_lost(state: State, event: ev.ChargeLost) -> None:
    ship = state.ships[event.ship]
    put(state, ship.with_charge(ship.defenses.charge - event.points))


@applies
def _boxes_filled(state: State, event: ev.BoxesFilled) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.damage._replace(boxes=event.boxes)))


@applies
def _crew_inhibited(state: State, event: ev.CrewInhibited) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.crew._replace(inhibited=event.score)))


@applies
def _crew_lost(state: State, event: ev.CrewLost) -> None:
    ship = state.ships[event.ship]
    hands = with_item(ship.compartments.hands, event.compartment, event.hands)
    put(state, ship.but(replace(ship.compartments, hands=hands)))


@applies
def _captain_lost(state: State, event: ev.CaptainLost) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.crew._replace(captain_lost=True)))


@applies
def _systems_shaken(state: State, event: ev.SystemsShaken) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.this_round._replace(shaken=tuple(dict.fromkeys(ship.this_round.shaken + event.systems)))))


@applies
def _system_failed(state: State, event: ev.SystemFailed) -> None:
    ship = state.ships[event.ship]
    put(state, replace(ship, health=with_item(ship.health, event.system, event.health)))


@applies
def _marked_severe(state: State, event: ev.MarkedSevere) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(replace(ship.compartments, severe=(*ship.compartments.severe, event.system))))


@applies
def _helm_lost(state: State, event: ev.HelmLost) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.damage._replace(helm_lost_in=event.round)))


@applies
def _computers_lost(state: State, event: ev.ComputersLost) -> None:
    ship = state.ships[event.ship]
    rounds = (*ship.damage.computers_lost_in[-1:], event.round)
    put(state, ship.but(ship.damage._replace(computers_lost_in=rounds)))


@applies
def _compartment_destroyed(state: State, event: ev.CompartmentDestroyed) -> None:
    ship = state.ships[event.ship]
    lost = with_item(ship.compartments.lost, event.compartment, True)
    breached = tuple(each for each in ship.compartments.breached if each != event.compartment)
    put(state, ship.but(replace(ship.compartments, lost=lost, breached=breached)))


@applies
def _breached(state: State, event: ev.Breached) -> None:
    ship = state.ships[event.ship]
    breached = tuple(sorted({*ship.compartments.breached, event.compartment}))
    put(state, ship.but(replace(ship.compartments, breached=breached)))

"""Folding in the events of the repair phase."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put, with_item
from tactical.battle.ship import Health
from tactical.battle.state import State


@applies
def _bled_off(state: State, event: ev.BledOff) -> None:
    ship = state.ships[event.ship]
    put(state, ship.with_charge(ship.defenses.charge - event.points))


@applies
def _boxes_repaired(state: State, event: ev.BoxesRepaired) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.damage._replace(boxes=event.boxes)))


@applies
def _repair_tried(state: State, event: ev.RepairTried) -> None:
    ship = state.ships[event.ship]
    record = ship.compartments
    other_work = tuple((system, points) for system, points in record.work_done if system != event.system)
    if event.repaired:
        health = with_item(ship.health, event.system, Health.SOUND)
        severe = tuple(system for system in record.severe if system != event.system)
        put(state, replace(ship, health=health, compartments=replace(record, severe=severe, work_done=other_work)))
    elif event.work:
        put(state, ship.but(replace(record, work_done=(*other_work, (event.system, event.work)))))


@applies
def _seal_tried(state: State, event: ev.SealTried) -> None:
    ship = state.ships[event.ship]
    if event.sealed:
        breached = tuple(each for each in ship.compartments.breached if each != event.compartment)
        put(state, ship.but(replace(ship.compartments, breached=breached)))


@applies
def _crew_recovered(state: State, event: ev.CrewRecovered) -> None:
    ship = state.ships[event.ship]
    hands = tuple(each._replace(fit=each.fit + each.stunned, stunned=0) for each in ship.compartments.hands)
    put(state, ship.but(replace(ship.compartments, hands=hands)))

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
    if event.repaired:
        health = with_item(ship.health, event.system, Health.SOUND)
        severe = tuple(system for system in ship.compartments.severe if system != event.system)
        put(state, replace(ship, health=health, compartments=replace(ship.compartments, severe=severe)))

"""Folding in the events of officers, casualties and abandoning ship."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put, with_item
from tactical.battle.officers import Fitness, OfficerRecord
from tactical.battle.ship import Ship
from tactical.battle.state import State


def _with_officer(ship: Ship, officer: int, record: OfficerRecord) -> Ship:
    return ship.but(ship.crew._replace(officers=with_item(ship.crew.officers, officer, record)))


def _having_acted(ship: Ship, officer: int) -> Ship:
    return ship.but(ship.this_round._replace(acted=(*ship.this_round.acted, officer)))


@applies
def _officer_acted(state: State, event: ev.OfficerActed) -> None:
    put(state, _having_acted(state.ships[event.ship], event.officer))


@applies
def _officer_led(state: State, event: ev.OfficerLed) -> None:
    put(state, _having_acted(state.ships[event.ship], event.officer))


@applies
def _power_coaxed(state: State, event: ev.PowerCoaxed) -> None:
    ship = _having_acted(state.ships[event.ship], event.officer)
    put(state, ship.but(ship.this_round._replace(coaxed=event.percent)))


@applies
def _officer_jolted(state: State, event: ev.OfficerJolted) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.this_round._replace(jolted=(*ship.this_round.jolted, event.officer))))


@applies
def _officer_imperilled(state: State, event: ev.OfficerImperilled) -> None:
    ship = state.ships[event.ship]
    before = ship.crew.officers[event.officer]
    since = before.since if event.fitness is before.fitness else state.round
    after = before._replace(injuries=event.injuries, fitness=event.fitness, since=since)
    put(state, _with_officer(ship, event.officer, after))


@applies
def _officer_moved(state: State, event: ev.OfficerMoved) -> None:
    ship = state.ships[event.ship]
    moved = ship.crew.officers[event.officer]._replace(compartment=event.compartment)
    put(state, _with_officer(ship, event.officer, moved))


@applies
def _officer_recovered(state: State, event: ev.OfficerRecovered) -> None:
    ship = state.ships[event.ship]
    recovered = ship.crew.officers[event.officer]._replace(fitness=Fitness.FIT, injuries=event.injuries)
    put(state, _with_officer(ship, event.officer, recovered))


@applies
def _casualties_taken(state: State, event: ev.CasualtiesTaken) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.crew._replace(casualties=event.casualties)))


@applies
def _ship_abandoned(state: State, event: ev.ShipAbandoned) -> None:
    ship = state.ships[event.ship]
    officers = tuple(
        record._replace(escaped=index in event.officers) if record.alive else record
        for index, record in enumerate(ship.crew.officers)
    )
    put(state, ship.but(ship.crew._replace(officers=officers, saved=event.saved)))

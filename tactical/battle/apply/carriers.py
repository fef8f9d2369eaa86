"""Folding in the events of carriers and small craft."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put, without_countermeasures
from tactical.battle.ship import Status
from tactical.battle.state import State


@applies
def _craft_split(state: State, event: ev.CraftSplit) -> None:
    ship = state.ships[event.ship]
    unhurt = ship.damage._replace(craft_lost=0, hits_taken=0)
    put(state, replace(ship, id=event.new_ship, craft=event.count, flagship=False, damage=unhurt))
    put(state, replace(ship, craft=ship.craft - event.count))


@applies
def _craft_joined(state: State, event: ev.CraftJoined) -> None:
    squadron, ship = state.ships[event.squadron], state.ships[event.ship]
    damage = squadron.damage._replace(hits_taken=max(squadron.damage.hits_taken, ship.damage.hits_taken))
    put(state, replace(squadron, craft=squadron.craft + ship.craft, damage=damage))
    put(state, replace(ship, craft=0, status=Status.MERGED))


@applies
def _craft_launched(state: State, event: ev.CraftLaunched) -> None:
    ship = state.ships[event.ship]
    carrier = state.ships[ship.berth.carrier or ""]
    state.arrivals += 1
    ship = ship.but(ship.berth._replace(carrier=None), ship.motion._replace(passing=event.passing))
    put(state, replace(ship, status=Status.ACTIVE, at=carrier.at, heading=carrier.heading, speed=carrier.speed))


@applies
def _craft_recovered(state: State, event: ev.CraftRecovered) -> None:
    ship = without_countermeasures(state.ships[event.ship])
    berth = ship.berth._replace(carrier=event.carrier, docked_in=state.round)
    put(state, replace(ship, status=Status.DOCKED, berth=berth))


@applies
def _craft_rearmed(state: State, event: ev.CraftRearmed) -> None:
    ship = state.ships[event.ship]
    weapons = ship.weapons._replace(rounds_left=ship.design.full_loads, expended=event.still_expended)
    put(state, ship.but(weapons, ship.expendables._replace(used=()), ship.defenses._replace(clouds_used=0)))


@applies
def _craft_lost(state: State, event: ev.CraftLost) -> None:
    ship = state.ships[event.ship]
    damage = ship.damage._replace(craft_lost=ship.damage.craft_lost + event.count, hits_taken=event.hits_taken)
    put(state, replace(ship, craft=ship.craft - event.count, damage=damage))

"""Folding in the events of small craft."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, change
from tactical.battle.ship import NEVER, Status
from tactical.battle.state import State


@applies
def _craft_split(state: State, event: ev.CraftSplit) -> None:
    ship = state.ships[event.ship]
    state.ships[event.new_ship] = ship.but(
        id=event.new_ship, craft=event.count, craft_lost=0, hits_taken=0, flagship=False
    )
    change(state, ship.id, craft=ship.craft - event.count)


@applies
def _craft_joined(state: State, event: ev.CraftJoined) -> None:
    squadron, ship = state.ships[event.squadron], state.ships[event.ship]
    change(state, squadron.id, craft=squadron.craft + ship.craft, hits_taken=max(squadron.hits_taken, ship.hits_taken))
    change(state, event.ship, craft=0, status=Status.MERGED)


@applies
def _craft_launched(state: State, event: ev.CraftLaunched) -> None:
    carrier = state.ships[state.ships[event.ship].carrier or ""]
    state.arrivals += 1
    course = {"at": carrier.at, "heading": carrier.heading, "speed": carrier.speed, "passing": event.passing}
    change(state, event.ship, status=Status.ACTIVE, carrier=None, **course)


@applies
def _craft_recovered(state: State, event: ev.CraftRecovered) -> None:
    change(
        state,
        event.ship,
        status=Status.DOCKED,
        carrier=event.carrier,
        docked_in=state.round,
        cloud=0,
        decoy=None,
        chaff_until=NEVER,
    )


@applies
def _craft_rearmed(state: State, event: ev.CraftRearmed) -> None:
    full = state.ships[event.ship].design.full_loads
    change(state, event.ship, rounds_left=full, expended=(), gear_used=(), clouds_used=0)


@applies
def _craft_lost(state: State, event: ev.CraftLost) -> None:
    ship = state.ships[event.ship]
    change(
        state,
        ship.id,
        craft=ship.craft - event.count,
        craft_lost=ship.craft_lost + event.count,
        hits_taken=event.hits_taken,
    )

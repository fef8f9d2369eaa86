"""Folding in the events of mines."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.state import State


@applies
def _markers_placed(state: State, event: ev.MarkersPlaced) -> None:
    state.markers |= {marker.id: marker for marker in event.markers}
    state.markers_placed += len(event.markers)


@applies
def _dummy_chosen(state: State, event: ev.DummyChosen) -> None:
    state.markers[event.marker] = replace(state.markers[event.marker], dummy=True)


@applies
def _marker_sighted(state: State, event: ev.MarkerSighted) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.this_round._replace(warned_of=(*ship.this_round.warned_of, event.at))))


@applies
def _marker_known(state: State, event: ev.MarkerKnown) -> None:
    if event.mines:
        state.markers[event.marker] = replace(state.markers[event.marker], known=True, mines=event.mines)
    else:
        del state.markers[event.marker]


@applies
def _network_met_mines(state: State, event: ev.NetworkMetMines) -> None:
    ship = state.ships[event.ship]
    put(state, ship.but(ship.defenses._replace(cloud=ship.defenses.cloud - event.points)))


@applies
def _mine_attacked(state: State, event: ev.MineAttacked) -> None:
    marker = state.markers[event.marker]
    state.markers[marker.id] = replace(marker, mines=marker.mines - 1)

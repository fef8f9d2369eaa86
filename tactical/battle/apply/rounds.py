"""Folding in the events of the round and its agenda."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.ship import ThisRound
from tactical.battle.state import State


@applies
def _round_began(state: State, event: ev.RoundBegan) -> None:
    state.round = event.round
    for ship in list(state.ships.values()):
        put(state, ship.but(ThisRound()))


@applies
def _planned(state: State, event: ev.Planned) -> None:
    state.agenda = event.turns + state.agenda


@applies
def _turn_began(state: State, event: ev.TurnBegan) -> None:
    state.agenda = state.agenda[1:]
    state.turn, state.waiting = event.turn, event.waiting

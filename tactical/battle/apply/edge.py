"""Folding in the events of the edge."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies
from tactical.battle.state import State


@applies
def _edge_won(state: State, event: ev.EdgeWon) -> None:
    state.edge, state.flagships = event.side, event.flagships
    state.edge_run, state.feints = event.run, ()


@applies
def _replanned(state: State, event: ev.Replanned) -> None:
    state.agenda = event.turns

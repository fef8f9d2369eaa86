"""Folding in the events of cables."""

from dataclasses import replace

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies
from tactical.battle.state import State


@applies
def _cable_fixed(state: State, event: ev.CableFixed) -> None:
    state.cables += (event.cable,)


@applies
def _contact_made(state: State, event: ev.ContactMade) -> None:
    state.cables = tuple(replace(cable, contact=True) if cable == event.cable else cable for cable in state.cables)


@applies
def _cable_snapped(state: State, event: ev.CableSnapped) -> None:
    state.cables = tuple(cable for cable in state.cables if cable != event.cable)

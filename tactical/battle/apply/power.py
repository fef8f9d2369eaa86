"""Folding in the events of power."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, put
from tactical.battle.state import State


@applies
def _power_review_asked(state: State, event: ev.PowerReviewAsked) -> None:
    others = tuple(side for side in state.power_reviews if side != event.side)
    state.power_reviews = (*others, event.side) if event.wanted else others


@applies
def _power_settings_changed(state: State, event: ev.PowerSettingsChanged) -> None:
    put(state, state.ships[event.ship].but(event.settings))


@applies
def _power_shared(state: State, event: ev.PowerShared) -> None:
    put(state, state.ships[event.ship].but(event.power))


@applies
def _power_changed(state: State, event: ev.PowerChanged) -> None:
    put(state, state.ships[event.ship].but(event.power))

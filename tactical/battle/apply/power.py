"""Folding in the events of power."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies, change
from tactical.battle.state import State


@applies
def _power_review_asked(state: State, event: ev.PowerReviewAsked) -> None:
    state.power_reviews = (
        tuple(side for side in state.power_reviews if side != event.side) + (event.side,) * event.wanted
    )


@applies
def _settings_changed(state: State, event: ev.SettingsChanged) -> None:
    change(state, event.ship, settings=event.settings)


@applies
def _power_shared(state: State, event: ev.PowerShared) -> None:
    change(state, event.ship, power=event.power)


@applies
def _power_changed(state: State, event: ev.PowerChanged) -> None:
    change(state, event.ship, power=event.power)

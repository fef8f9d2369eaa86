"""Folding in the events of the battle's end."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies
from tactical.battle.state import State


@applies
def _wavered(state: State, event: ev.Wavered) -> None:
    state.wavering = event.wavering


@applies
def _rallied(state: State, event: ev.Rallied) -> None:
    state.wavering = None


@applies
def _broke_off(state: State, event: ev.BrokeOff) -> None:
    state.wavering = None


@applies
def _fleet_withdrew(state: State, event: ev.FleetWithdrew) -> None:
    state.withdrawing = (*state.withdrawing, event.side)


@applies
def _battle_ended(state: State, event: ev.BattleEnded) -> None:
    state.outcome, state.agenda, state.waiting = event.outcome, (), False

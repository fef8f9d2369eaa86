"""Folding in the events of the battle's end."""

from tactical.battle import events as ev
from tactical.battle.apply.edits import applies
from tactical.battle.state import State


@applies
def _battle_ended(state: State, event: ev.BattleEnded) -> None:
    state.outcome, state.agenda, state.waiting = event.outcome, (), False

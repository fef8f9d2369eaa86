"""The log's words for the battle's end."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.outcome import verdict
from tactical.report.phrases.register import Lines, phrases


@phrases.register
def _battle_ended(event: ev.BattleEnded, state: State) -> Lines:
    yield line(Span(verdict(state, event.outcome), Tone.GOOD))

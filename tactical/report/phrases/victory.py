"""The log's words for the battle's end."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.outcome import verdict
from tactical.report.phrases.register import Lines, phrases
from tactical.report.wavering import is_pressing, terms_of, wavering_note
from tactical.report.wording import side_name


@phrases.register
def _wavered(event: ev.Wavered, state: State) -> Lines:
    if is_pressing(event.wavering, state.round + 1):
        yield line(Span(terms_of(state, event.wavering), Tone.WARNING))


@phrases.register
def _rallied(event: ev.Rallied, state: State) -> Lines:
    if wavering_note(state):
        yield line("The fight goes on") if event.side is None else line(side_name(state, event.side), " will fight on")


@phrases.register
def _broke_off(event: ev.BrokeOff, state: State) -> Lines:
    if event.side is None:
        yield line(Span("Both sides break off: neither can land a hit", Tone.WARNING))
    else:
        yield line(side_name(state, event.side), Span(" must break off: behind, and no longer gaining", Tone.BAD))


@phrases.register
def _fleet_withdrew(event: ev.FleetWithdrew, state: State) -> Lines:
    yield line(side_name(state, event.side), Span(" gives up the field", Tone.WARNING))


@phrases.register
def _battle_ended(event: ev.BattleEnded, state: State) -> Lines:
    yield line(Span(verdict(state, event.outcome), Tone.GOOD))

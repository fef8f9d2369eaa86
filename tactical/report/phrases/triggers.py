"""The log's words for what a scenario's triggers do."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.naming import Words, called
from tactical.report.outcome import describe, names_in
from tactical.report.phrases.register import Lines, phrases
from tactical.report.wording import side_name


@phrases.register
def _message_shown(event: ev.MessageShown, state: State) -> Lines:
    to: Words = [] if event.side is None else [" to ", side_name(state, event.side)]
    yield line(Span("Message", Tone.WARNING), *to, f": {event.message}")


@phrases.register
def _ship_expected(event: ev.ShipExpected, state: State) -> Lines:
    due = state.ships[event.ship].berth.arrives_in
    yield line(called(state, event.ship), Span(f" will arrive in round {due}", Tone.WARNING))


@phrases.register
def _objective_set(event: ev.ObjectiveSet, state: State) -> Lines:
    title = "New optional objective" if event.aim.optional else "New objective"
    aim = describe(event.aim, names_in(state), state.terms.chart)
    yield line(Span(title, Tone.WARNING), " for ", side_name(state, event.aim.side), f": {aim}")


@phrases.register
def _objective_cancelled(event: ev.ObjectiveCancelled, state: State) -> Lines:
    objective = state.terms.objectives[event.objective]
    aim = describe(objective, names_in(state), state.terms.chart)
    yield line(Span("Objective cancelled", Tone.WARNING), " for ", side_name(state, objective.side), f": {aim}")

"""The log's words for objectives and reinforcements."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.naming import called
from tactical.report.phrases.register import Lines, phrases
from tactical.report.wording import counted, side_name


@phrases.register
def _arrived(event: ev.Arrived, state: State) -> Lines:
    yield line(called(state, event.ship), Span(" arrives", Tone.GOOD))


@phrases.register
def _held_for(event: ev.HeldFor, state: State) -> Lines:
    objective = state.terms.objectives[event.objective]
    if objective.type == "survive":
        yield line(
            side_name(state, objective.side), f" has lasted {event.rounds} of {counted(objective.count, 'round')}"
        )
        return
    said = f" holds the ground: {event.rounds} of {objective.count}" if event.rounds else " loses the ground"
    yield line(side_name(state, objective.side), said)

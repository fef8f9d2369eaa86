"""The log's words for cables."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.wording import counted, mark_of


@phrases.register
def _cable_fixed(event: ev.CableFixed, state: State) -> Lines:
    cable = event.cable
    first = not any((other.ship, other.target) == (cable.ship, cable.target) for other in state.cables)
    fixes = Span(" fixes a cable to ", Tone.TRACTOR)
    yield (line if first else detail)(
        mark_of(state, cable.ship), fixes, mark_of(state, cable.target), f", reeled in by round {cable.reeled_in}"
    )


@phrases.register
def _contact_made(event: ev.ContactMade, state: State) -> Lines:
    yield line(
        mark_of(state, event.cable.ship),
        Span(" reels into contact with ", Tone.TRACTOR),
        mark_of(state, event.cable.target),
    )


@phrases.register
def _cable_snapped(event: ev.CableSnapped, state: State) -> Lines:
    """One event stands for all of a gun's cables that are alike."""
    ship, target = event.cable.ship, event.cable.target
    held = sum((cable.ship, cable.target) == (ship, target) for cable in state.cables)
    lost = state.cables.count(event.cable)
    cables = counted(held, "cable") if lost == held else f"{lost} of {held} cables"
    yield line(mark_of(state, ship), Span(f" loses {cables} to ", Tone.TRACTOR), mark_of(state, target))

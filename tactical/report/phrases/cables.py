"""The log's words for cables."""

from tactical.battle import events as ev
from tactical.battle.ship import BEATEN
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.naming import called
from tactical.report.phrases.register import Lines, phrases
from tactical.report.wording import counted


@phrases.register
def _cable_fixed(event: ev.CableFixed, state: State) -> Lines:
    cable = event.cable
    first = not any((other.ship, other.target) == (cable.ship, cable.target) for other in state.cables)
    fixes = Span(" fixes a cable to ", Tone.TRACTOR)
    yield (line if first else detail)(
        called(state, cable.ship), fixes, called(state, cable.target), f", reeled in by round {cable.reeled_in}"
    )


@phrases.register
def _contact_made(event: ev.ContactMade, state: State) -> Lines:
    yield line(
        called(state, event.cable.ship),
        Span(" reels into contact with ", Tone.TRACTOR),
        called(state, event.cable.target),
    )


@phrases.register
def _cable_snapped(event: ev.CableSnapped, state: State) -> Lines:
    """One event stands for all of a gun's cables that are alike."""
    ship, target = event.cable.ship, event.cable.target
    if state.ships[ship].status in BEATEN:
        yield line(called(state, target), Span(" is free of the cable from ", Tone.TRACTOR), called(state, ship))
        return
    held = sum((cable.ship, cable.target) == (ship, target) for cable in state.cables)
    lost = state.cables.count(event.cable)
    cables = counted(held, "cable") if lost == held else f"{lost} of {held} cables"
    yield line(called(state, ship), Span(f" loses {cables} to ", Tone.TRACTOR), called(state, target))

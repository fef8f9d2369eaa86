"""The log's words for a ship's defeat."""

from tactical.battle import events as ev
from tactical.battle.ship import Trouble
from tactical.battle.state import State
from tactical.report.consequences import trouble_said
from tactical.report.harm import downfall
from tactical.report.lines import Span, Tone, line
from tactical.report.naming import called
from tactical.report.phrases.register import Lines, phrases


@phrases.register
def _ship_disabled(event: ev.ShipDisabled, state: State) -> Lines:
    yield line(called(state, event.ship), Span(f" is {trouble_said(Trouble.DISABLED)}", Tone.WARNING))


@phrases.register
def _ship_fleeing(event: ev.ShipFleeing, state: State) -> Lines:
    yield line(called(state, event.ship), Span(f" runs: {event.cause}", Tone.WARNING))


@phrases.register
def _ship_beaten(event: ev.ShipBeaten, state: State) -> Lines:
    yield downfall(state, event, ())


@phrases.register
def _ship_exploded(event: ev.ShipExploded, state: State) -> Lines:
    yield line("The wreck of ", called(state, event.ship), Span(" explodes", Tone.BAD))


@phrases.register
def _ship_troubled(event: ev.ShipTroubled, state: State) -> Lines:
    said = (
        Span(" has recovered", Tone.GOOD)
        if event.trouble is Trouble.NONE
        else Span(f" is {trouble_said(event.trouble)}", Tone.WARNING)
    )
    yield line(called(state, event.ship), said)


@phrases.register
def _ship_adrift(event: ev.ShipAdrift, state: State) -> Lines:
    yield line(
        called(state, event.ship),
        Span(" is adrift: it cannot steer", Tone.WARNING) if event.adrift else " has its helm again",
    )

"""The log's words for a ship's defeat."""

from tactical.battle import events as ev
from tactical.battle.ship import Status, Trouble
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.wording import name_of

_DEFEATS = {
    Status.CAPTURED: "is captured",
    Status.DESTROYED: "is destroyed",
    Status.STRUCK: "strikes",
    Status.WITHDRAWN: "withdraws",
}


@phrases.register
def _ship_disabled(event: ev.ShipDisabled, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" is disabled", Tone.WARNING))


@phrases.register
def _ship_fleeing(event: ev.ShipFleeing, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(f" runs: {event.cause}", Tone.WARNING))


@phrases.register
def _ship_beaten(event: ev.ShipBeaten, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(f" {_DEFEATS[event.status]}", Tone.BAD), f": {event.cause}")


@phrases.register
def _ship_exploded(event: ev.ShipExploded, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" explodes", Tone.BAD))


@phrases.register
def _ship_troubled(event: ev.ShipTroubled, state: State) -> Lines:
    said = (
        Span(" has recovered", Tone.GOOD)
        if event.trouble is Trouble.NONE
        else Span(f" is {event.trouble}", Tone.WARNING)
    )
    yield line(name_of(state, event.ship), said)


@phrases.register
def _ship_adrift(event: ev.ShipAdrift, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" is adrift", Tone.WARNING) if event.adrift else " has its helm again")

"""The log's words for networks, chaff and decoys."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import counted, mark_of, name_of


@phrases.register
def _network_deployed(event: ev.NetworkDeployed, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" deploys its network", Tone.NETWORK))


@phrases.register
def _network_engaged(event: ev.NetworkEngaged, state: State) -> Lines:
    stops = f" network stops {event.stopped} of {counted(state.salvos[event.salvo].count, 'missile')}"
    yield line(mark_of(state, event.ship), Span(stops, Tone.NETWORK))
    yield from dice_line(event.check, "  ")


@phrases.register
def _network_lost(event: ev.NetworkLost, state: State) -> Lines:
    yield line(mark_of(state, event.ship), f" {event.cause}: ", Span("network lost", Tone.NETWORK))


@phrases.register
def _chaff_launched(event: ev.ChaffLaunched, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" launches chaff", Tone.NETWORK))


@phrases.register
def _decoy_launched(event: ev.DecoyLaunched, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" launches a decoy", Tone.NETWORK))


@phrases.register
def _decoy_checked(event: ev.DecoyChecked, state: State) -> Lines:
    said = " is fooled by " if event.fooled else " exposes "
    yield line(mark_of(state, event.by), Span(said, Tone.NETWORK), mark_of(state, event.ship), "'s decoy")
    yield from dice_line(event.check, "  ")


@phrases.register
def _expendable_lost(event: ev.ExpendableLost, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(f"'s {event.expendable} {event.cause}", Tone.NETWORK))

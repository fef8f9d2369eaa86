"""The log's words for networks, chaff and decoys."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.naming import called
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import counted


@phrases.register
def _network_deployed(event: ev.NetworkDeployed, state: State) -> Lines:
    yield line(called(state, event.ship), Span(" deploys its network", Tone.NETWORK))


@phrases.register
def _network_engaged(event: ev.NetworkEngaged, state: State) -> Lines:
    stops = f"'s network stops {event.stopped} of {counted(state.salvos[event.salvo].count, 'missile')}"
    yield line(called(state, event.ship), Span(stops, Tone.NETWORK))
    yield from dice_line(event.check, "  ")


@phrases.register
def _network_lost(event: ev.NetworkLost, state: State) -> Lines:
    yield line(called(state, event.ship), f" {event.cause}, and ", Span("loses its network", Tone.NETWORK))


@phrases.register
def _chaff_launched(event: ev.ChaffLaunched, state: State) -> Lines:
    yield line(called(state, event.ship), Span(" launches chaff", Tone.NETWORK))


@phrases.register
def _decoy_launched(event: ev.DecoyLaunched, state: State) -> Lines:
    yield line(called(state, event.ship), Span(" launches a decoy", Tone.NETWORK))


@phrases.register
def _decoy_checked(event: ev.DecoyChecked, state: State) -> Lines:
    several = event.by in state.salvos and state.salvos[event.by].count > 1
    if event.fooled:
        said = " are fooled by " if several else " is fooled by "
    else:
        said = " expose " if several else " exposes "
    yield line(called(state, event.by), Span(said, Tone.NETWORK), called(state, event.ship), "'s decoy")
    yield from dice_line(event.check, "  ")


@phrases.register
def _expendable_lost(event: ev.ExpendableLost, state: State) -> Lines:
    yield line(called(state, event.ship), Span(f"'s {event.expendable} {event.cause}", Tone.NETWORK))

"""The log's words for carriers and small craft."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.naming import called
from tactical.report.phrases.register import Lines, phrases


@phrases.register
def _craft_split(event: ev.CraftSplit, state: State) -> Lines:
    if state.ships[event.ship].active:  # else its launch says it all
        yield line(called(state, event.ship), f" splits off {event.count} craft, marked {event.new_ship}")


@phrases.register
def _craft_joined(event: ev.CraftJoined, state: State) -> Lines:
    yield line(called(state, event.ship), " joins ", called(state, event.squadron))


@phrases.register
def _craft_launched(event: ev.CraftLaunched, state: State) -> Lines:
    craft = state.ships[event.ship]
    strength = f", {craft.craft} strong" if craft.craft > 1 else ""
    yield line(called(state, craft.berth.carrier or ""), " launches ", called(state, craft.id), strength)


@phrases.register
def _craft_recovered(event: ev.CraftRecovered, state: State) -> Lines:
    yield line(called(state, event.carrier), " recovers ", called(state, event.ship))


@phrases.register
def _craft_rearmed(event: ev.CraftRearmed, state: State) -> Lines:
    yield line(called(state, event.ship), Span(" is rearmed", Tone.GOOD))

"""The log's words for carriers and small craft."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.wording import counted, mark_of, name_of


@phrases.register
def _craft_split(event: ev.CraftSplit, state: State) -> Lines:
    if state.ships[event.ship].active:  # else its launch says it all
        yield line(name_of(state, event.ship), f" splits off {event.count}, marked {event.new_ship}")


@phrases.register
def _craft_joined(event: ev.CraftJoined, state: State) -> Lines:
    yield line(name_of(state, event.ship), " joins ", mark_of(state, event.squadron))


@phrases.register
def _craft_launched(event: ev.CraftLaunched, state: State) -> Lines:
    craft = state.ships[event.ship]
    yield line(
        mark_of(state, craft.berth.carrier or ""),
        f" launches {counted(craft.craft, craft.name)}, marked ",
        mark_of(state, craft.id),
    )


@phrases.register
def _craft_recovered(event: ev.CraftRecovered, state: State) -> Lines:
    yield line(mark_of(state, event.carrier), " recovers ", name_of(state, event.ship))


@phrases.register
def _craft_rearmed(event: ev.CraftRearmed, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" is rearmed", Tone.GOOD))

"""The log's words for mines."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line, each_roll, tally
from tactical.report.wording import counted, mark_of, name_of, place


@phrases.register
def _markers_placed(event: ev.MarkersPlaced, state: State) -> Lines:
    yield line(mark_of(state, event.ship), f" lays {state.missiles_in(event.markers[0]).name}s and a dummy")


@phrases.register
def _marker_sighted(event: ev.MarkerSighted, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(f" nears a mine marker at {place(event.at)}", Tone.WARNING))
    yield from dice_line(event.check, "  ")


@phrases.register
def _marker_known(event: ev.MarkerKnown, state: State) -> Lines:
    found = f"holds {counted(event.mines, 'mine')}" if event.mines else event.cause
    yield line(f"The marker at {place(state.markers[event.marker].at)} {found}")


@phrases.register
def _minefield_entered(event: ev.MinefieldEntered, state: State) -> Lines:
    attacks = counted(event.attacks, "mine attacks", "mines attack") if event.attacks else "it slips through"
    yield line(mark_of(state, event.unit), Span(f" enters mines: {attacks}", Tone.WARNING))
    yield from dice_line(event.check, "  ")


@phrases.register
def _network_met_mines(event: ev.NetworkMetMines, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(f" network stops {counted(event.stopped, 'mine')}", Tone.NETWORK))
    yield from dice_line(event.check, "  ")


@phrases.register
def _mine_attacked(event: ev.MineAttacked, state: State) -> Lines:
    mine = state.missiles_in(state.markers[event.marker]).name
    yield line(f"{mine} → ", mark_of(state, event.roll.target), ": ", tally((event.roll,)))
    yield from each_roll((event.roll,))


@phrases.register
def _mines_swept(event: ev.MinesSwept, state: State) -> Lines:
    yield from dice_line(event.check, name_of(state, event.ship), " sweeps for mines: ")

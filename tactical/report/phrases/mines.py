"""The log's words for mines."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.naming import called, in_prose, plural, so_many
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line, each_roll, tally
from tactical.report.places import by_nearest_ship, from_ship
from tactical.report.wording import counted


@phrases.register
def _markers_placed(event: ev.MarkersPlaced, state: State) -> Lines:
    mines = plural(in_prose(state.missiles_in(event.markers[0]).name))
    yield line(called(state, event.ship), f" lays {mines} and a dummy")


@phrases.register
def _marker_sighted(event: ev.MarkerSighted, state: State) -> Lines:
    yield line(Span("A mine marker lies ", Tone.WARNING), from_ship(state, event.ship, event.at))
    yield from dice_line(event.check, "  ")


@phrases.register
def _marker_known(event: ev.MarkerKnown, state: State) -> Lines:
    found = f"holds {counted(event.mines, 'mine')}" if event.mines else event.cause
    yield line(f"The marker {by_nearest_ship(state, state.markers[event.marker].at)} {found}")


@phrases.register
def _minefield_entered(event: ev.MinefieldEntered, state: State) -> Lines:
    attacks = counted(event.attacks, "mine attacks", "mines attack") if event.attacks else "none attacks"
    yield line(Span("Mines lie in the path of ", Tone.WARNING), called(state, event.unit), f": {attacks}")
    yield from dice_line(event.check, "  ")


@phrases.register
def _network_met_mines(event: ev.NetworkMetMines, state: State) -> Lines:
    yield line(called(state, event.ship), Span(f"'s network stops {counted(event.stopped, 'mine')}", Tone.NETWORK))
    yield from dice_line(event.check, "  ")


@phrases.register
def _mine_attacked(event: ev.MineAttacked, state: State) -> Lines:
    mine = so_many(1, in_prose(state.missiles_in(state.markers[event.marker]).name))
    yield line(f"A{mine[1:]} attacks ", called(state, event.roll.target), ": ", tally((event.roll,)))
    yield from each_roll((event.roll,))


@phrases.register
def _mines_swept(event: ev.MinesSwept, state: State) -> Lines:
    yield from dice_line(event.check, called(state, event.ship), " sweeps for mines: ")

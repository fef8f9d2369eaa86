"""Missiles, mines, and what is deployed against them."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line, each_roll, shares, tally
from tactical.report.wording import counted, mark_of, name_of, place
from tactical.rules.ordnance.flights import SALVO


@phrases.register
def _salvo_moved(event: ev.SalvoMoved, state: State) -> Lines:
    target = name_of(state, state.salvos[event.salvo].target)
    doing = "reaches" if event.arrived else "flies toward"
    yield detail(name_of(state, event.salvo), f" {doing} ", target, f" at speed {event.speed}")


@phrases.register
def _salvo_lost(event: ev.SalvoLost, state: State) -> Lines:
    yield line(name_of(state, event.salvo), Span(f" {event.cause}", Tone.DIM))


@phrases.register
def _missiles_shot_down(event: ev.MissilesShotDown, state: State) -> Lines:
    yield detail(name_of(state, event.ship), f" shoots down {event.count} of ", name_of(state, event.salvo))


@phrases.register
def _salvo_attacked(event: ev.SalvoAttacked, state: State) -> Lines:
    salvo = state.salvos[event.salvo]
    missiles = Span(f"«{salvo.count} {state.missiles_in(salvo).name}", name_of(state, salvo.id).tone)
    for target in dict.fromkeys(roll.target for roll in event.rolls):
        each = tally(tuple(roll for roll in event.rolls if roll.target == target))
        yield line(
            missiles, " → ", mark_of(state, target), ": ", shares(event.hits, target) if salvo.count > SALVO else each
        )
    yield from each_roll(event.rolls)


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
def _flight_broke(event: ev.FlightBroke, state: State) -> Lines:
    yield line(name_of(state, event.salvo), f" breaks into {counted(len(event.parts), 'salvo')}")


@phrases.register
def _seeker_checked(event: ev.SeekerChecked, state: State) -> Lines:
    yield from dice_line(event.check, name_of(state, event.salvo), " looks for its target: ")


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
def _gear_lost(event: ev.GearLost, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(f"'s {event.gear} {event.cause}", Tone.NETWORK))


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

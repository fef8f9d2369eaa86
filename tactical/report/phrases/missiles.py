"""The log's words for missiles and bombs."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line, each_roll, shares, tally
from tactical.report.wording import counted, mark_of, name_of
from tactical.rules.flights import SALVO
from tactical.rules.ordnance.missiles import is_squadron_drop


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
    on_one_roll = salvo.count > SALVO or is_squadron_drop(state, salvo)
    for target in dict.fromkeys(roll.target for roll in event.rolls):
        each = tally(tuple(roll for roll in event.rolls if roll.target == target))
        yield line(missiles, " → ", mark_of(state, target), ": ", shares(event.hits, target) if on_one_roll else each)
    yield from each_roll(event.rolls)


@phrases.register
def _flight_broke(event: ev.FlightBroke, state: State) -> Lines:
    yield line(name_of(state, event.salvo), f" breaks into {counted(len(event.parts), 'salvo')}")


@phrases.register
def _seeker_checked(event: ev.SeekerChecked, state: State) -> Lines:
    yield from dice_line(event.check, name_of(state, event.salvo), " looks for its target: ")

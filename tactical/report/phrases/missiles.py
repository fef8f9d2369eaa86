"""The log's words for missiles and bombs."""

from tactical.battle import events as ev
from tactical.battle.state import Salvo, State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.naming import called, missiles_called
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line, each_roll, shares, tally
from tactical.report.wording import counted
from tactical.rules.flights import SALVO
from tactical.rules.ordnance.flight_paths import coasts_this_round
from tactical.rules.ordnance.missiles import is_squadron_drop

_OF_SEVERAL = {"is": "are", "its": "their", "coasts": "coast"}


@phrases.register
def _salvo_moved(event: ev.SalvoMoved, state: State) -> Lines:
    salvo = state.salvos[event.salvo]
    if event.arrived:
        doing = _agreeing(salvo, "reaches", "reach")
    elif coasts_this_round(state, salvo):
        doing = _agreeing(salvo, "coasts toward", "coast toward")
    else:
        doing = _agreeing(salvo, "flies toward", "fly toward")
    yield detail(called(state, salvo.id), f" {doing} ", called(state, salvo.target), f" at speed {event.speed}")


@phrases.register
def _salvo_lost(event: ev.SalvoLost, state: State) -> Lines:
    yield line(called(state, event.salvo), Span(f" {how_lost(event.cause, state.salvos[event.salvo].count)}", Tone.DIM))


def how_lost(cause: str, missiles: int) -> str:
    """A cause is stored as it would be said of one missile."""
    return cause if missiles == 1 else " ".join(_OF_SEVERAL.get(word, word) for word in cause.split())


@phrases.register
def _missiles_shot_down(event: ev.MissilesShotDown, state: State) -> Lines:
    if event.count:
        missiles = missiles_called(state, state.salvos[event.salvo], event.count)
        yield detail(called(state, event.ship), " shoots down ", missiles)


@phrases.register
def _salvo_attacked(event: ev.SalvoAttacked, state: State) -> Lines:
    salvo = state.salvos[event.salvo]
    on_one_roll = salvo.count > SALVO or is_squadron_drop(state, salvo)
    attack = _agreeing(salvo, " attacks ", " attack ")
    for target in dict.fromkeys(roll.target for roll in event.rolls):
        rolls = tuple(roll for roll in event.rolls if roll.target == target)
        result = shares(event.hits, target) if on_one_roll else tally(rolls)
        yield line(called(state, salvo.id), attack, called(state, target), ": ", result)
    yield from each_roll(event.rolls)


@phrases.register
def _flight_broke(event: ev.FlightBroke, state: State) -> Lines:
    yield line(called(state, event.salvo), f" break into {counted(len(event.parts), 'salvo')}")


@phrases.register
def _seeker_checked(event: ev.SeekerChecked, state: State) -> Lines:
    yield from dice_line(event.check, "Search by ", called(state, event.salvo), ": ")


def _agreeing(salvo: Salvo, one: str, several: str) -> str:
    return one if salvo.count == 1 else several

"""The log's words for the repair phase."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import mark_of, system_name


@phrases.register
def _bled_off(event: ev.BledOff, state: State) -> Lines:
    left = state.ships[event.ship].defenses.charge - event.points
    yield line(mark_of(state, event.ship), Span(f" capacitors bleed {event.points}, to {left}", Tone.DIM))


@phrases.register
def _repair_tried(event: ev.RepairTried, state: State) -> Lines:
    name = system_name(state, event.ship, event.system)
    said = Span(f" repairs {name}", Tone.GOOD) if event.repaired else Span(f" fails to repair {name}", Tone.DIM)
    yield line(mark_of(state, event.ship), said)
    yield from dice_line(event.check, "  ")


@phrases.register
def _boxes_repaired(event: ev.BoxesRepaired, state: State) -> Lines:
    mended = sum(state.ships[event.ship].damage.boxes) - sum(event.boxes)
    ship = mark_of(state, event.ship)
    if mended:
        yield line(ship, Span(f" repairs {mended} {event.track}", Tone.GOOD))
    else:
        yield detail(ship, f" repairs no {event.track}")
    yield from dice_line(event.check, "  ")

"""The log's words for the repair phase."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.damage.repairs import WORK_TO_RESTORE
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.naming import called, systems_called
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line


@phrases.register
def _bled_off(event: ev.BledOff, state: State) -> Lines:
    left = state.ships[event.ship].defenses.charge - event.points
    yield detail(called(state, event.ship), f"'s shield sheds {event.points}, and holds {left}")


@phrases.register
def _repair_tried(event: ev.RepairTried, state: State) -> Lines:
    name = systems_called(state.ships[event.ship], [event.system], 1)
    if event.repaired:
        said = Span(f" repairs {name}", Tone.GOOD)
    elif event.work:
        said = Span(f" works on {name}: {event.work} of {WORK_TO_RESTORE}", Tone.DIM)
    else:
        said = Span(f" fails to repair {name}", Tone.DIM)
    yield line(called(state, event.ship), said)
    yield from dice_line(event.check, "  ")


@phrases.register
def _seal_tried(event: ev.SealTried, state: State) -> Lines:
    name = state.ships[event.ship].design.compartments[event.compartment].name
    said = Span(f" seals the {name}", Tone.GOOD) if event.sealed else Span(f" fails to seal the {name}", Tone.DIM)
    yield line(called(state, event.ship), said)
    yield from dice_line(event.check, "  ")


@phrases.register
def _crew_recovered(event: ev.CrewRecovered, state: State) -> Lines:
    stunned = sum(hands.stunned for hands in state.ships[event.ship].compartments.hands)
    yield detail(called(state, event.ship), f" has {stunned} stunned back on duty")


@phrases.register
def _boxes_repaired(event: ev.BoxesRepaired, state: State) -> Lines:
    mended = sum(state.ships[event.ship].damage.boxes) - sum(event.boxes)
    ship = called(state, event.ship)
    if mended:
        yield line(ship, Span(f" repairs {mended} {event.track} damage", Tone.GOOD))
    else:
        yield detail(ship, f" repairs no {event.track} damage")
    yield from dice_line(event.check, "  ")

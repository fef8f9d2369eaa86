"""The log's words for tractor beams."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.naming import called
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import counted


@phrases.register
def _lock_made(event: ev.LockMade, state: State) -> Lines:
    lock = event.lock
    if not any((other.ship, other.target) == (lock.ship, lock.target) for other in state.locks):
        yield line(called(state, lock.ship), Span(" locks a tractor on ", Tone.TRACTOR), called(state, lock.target))


@phrases.register
def _locks_ended(event: ev.LocksEnded, state: State) -> Lines:
    first = event.locks[0]
    if not state.ships[first.target].active:
        return  # its fate has been told
    if not state.ships[first.ship].active:
        yield line(
            called(state, first.target), Span(" is free of the tractors of ", Tone.TRACTOR), called(state, first.ship)
        )
        return
    held = sum((lock.ship, lock.target) == (first.ship, first.target) for lock in state.locks)
    locks = counted(held, "lock") if held == len(event.locks) else f"{len(event.locks)} of {held} locks"
    loses = Span(f" loses {locks} on ", Tone.TRACTOR)
    yield line(called(state, first.ship), loses, called(state, first.target), f": {event.cause}")


@phrases.register
def _dragged(event: ev.Dragged, state: State) -> Lines:
    ship, toward = called(state, event.ship), called(state, event.toward)
    if event.path or event.speed != state.ships[event.ship].speed:
        moved = f" is dragged {counted(len(event.path), 'hex', 'hexes')} toward " if event.path else " is slowed by "
        dragged = Span(moved, Tone.TRACTOR)
        yield line(ship, dragged, toward, f", speed {event.speed}")
    else:
        yield line(ship, Span(" strains against ", Tone.TRACTOR), toward, Span(f" (pull {event.pull:g})", Tone.DIM))


@phrases.register
def _shake_off_tried(event: ev.ShakeOffTried, state: State) -> Lines:
    yield from dice_line(event.check, called(state, event.ship), " tries to shake free: ")

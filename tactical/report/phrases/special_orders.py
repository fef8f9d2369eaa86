"""The log's words for special orders."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.naming import called
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.places import heading_name


@phrases.register
def _ram_tried(event: ev.RamTried, state: State) -> Lines:
    missed = "it evades" if event.check is None or event.evasion else "a miss"
    said = Span(" rams ", Tone.BAD) if event.struck else Span(" tries to ram ")
    yield line(called(state, event.ship), said, called(state, event.target), "" if event.struck else f": {missed}")
    yield from dice_line(event.check, "  ram ")
    yield from dice_line(event.evasion, "  evasion ")


@phrases.register
def _jolted(event: ev.Jolted, state: State) -> Lines:
    going = f"speed {event.speed}, heading {heading_name(event.heading)}"
    yield line(called(state, event.ship), f" is left at {going}")


@phrases.register
def _entry_tried(event: ev.EntryTried, state: State) -> Lines:
    said = (
        Span(f" puts {event.troops} troops into ", Tone.WARNING)
        if event.boarding
        else Span(" fails to board ", Tone.DIM)
    )
    yield line(called(state, event.ship), said, called(state, event.target), f" {event.by}")
    yield from dice_line(event.check, "  ")


@phrases.register
def _boarding_fought(event: ev.BoardingFought, state: State) -> Lines:
    fight = event.boarding
    said = (
        f": boarders {fight.boarders:.0f}, defenders {fight.defence:.0f}" if fight.boarders else " repels its boarders"
    )
    yield line(called(state, event.ship), Span(said, Tone.WARNING))
    yield from dice_line(event.checks[0], "  boarders ")
    yield from dice_line(event.checks[1], "  defenders ")


@phrases.register
def _destruct_set(event: ev.DestructSet, state: State) -> Lines:
    said = f" will blow itself up in round {event.round}" if event.round else " fails to set its charges"
    yield line(called(state, event.ship), Span(said, Tone.BAD))
    yield from dice_line(event.check, "  ")


@phrases.register
def _starfall_ordered(event: ev.StarfallOrdered, state: State) -> Lines:
    yield line(called(state, event.ship), " prepares for starfall")


@phrases.register
def _stood_down(event: ev.StoodDown, state: State) -> Lines:
    yield line(called(state, event.ship), " stands down")


@phrases.register
def _starfall_charged(event: ev.StarfallCharged, state: State) -> Lines:
    yield line(called(state, event.ship), "'s drive is half charged" if event.rounds else "'s drive cannot charge")


@phrases.register
def _starfell(event: ev.Starfell, state: State) -> Lines:
    yield line(called(state, event.ship), f"'s jump is {'traced' if event.traced else 'not traced'}")
    yield from dice_line(event.check, "  ")


@phrases.register
def _landed(event: ev.Landed, state: State) -> Lines:
    yield line(called(state, event.ship), " lands" if event.down else " takes off")

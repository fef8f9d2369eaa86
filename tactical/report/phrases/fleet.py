"""Small craft, special orders and objectives."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import counted, mark_of, name_of, side_name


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


@phrases.register
def _ram_tried(event: ev.RamTried, state: State) -> Lines:
    missed = "it evades" if event.check is None or event.evasion else "a miss"
    said = Span(" rams ", Tone.BAD) if event.struck else Span(" tries to ram ")
    yield line(mark_of(state, event.ship), said, mark_of(state, event.target), "" if event.struck else f": {missed}")
    yield from dice_line(event.check, "  ram ")
    yield from dice_line(event.evasion, "  evasion ")


@phrases.register
def _jolted(event: ev.Jolted, state: State) -> Lines:
    yield line(mark_of(state, event.ship), f" is left at speed {event.speed}, heading {event.heading}")


@phrases.register
def _entry_tried(event: ev.EntryTried, state: State) -> Lines:
    said = (
        Span(f" puts {event.troops} troops into ", Tone.WARNING)
        if event.boarding
        else Span(" fails to board ", Tone.DIM)
    )
    yield line(mark_of(state, event.ship), said, mark_of(state, event.target), f" {event.by}")
    yield from dice_line(event.check, "  ")


@phrases.register
def _boarding_fought(event: ev.BoardingFought, state: State) -> Lines:
    fight = event.boarding
    said = (
        f": boarders {fight.boarders:.0f}, defenders {fight.defence:.0f}" if fight.boarders else " repels its boarders"
    )
    yield line(name_of(state, event.ship), Span(said, Tone.WARNING))
    yield from dice_line(event.checks[0], "  boarders ")
    yield from dice_line(event.checks[1], "  defenders ")


@phrases.register
def _destruct_set(event: ev.DestructSet, state: State) -> Lines:
    said = f" will blow itself up in round {event.round}" if event.round else " fails to set its charges"
    yield line(mark_of(state, event.ship), Span(said, Tone.BAD))
    yield from dice_line(event.check, "  ")


@phrases.register
def _starfall_ordered(event: ev.StarfallOrdered, state: State) -> Lines:
    yield line(name_of(state, event.ship), " prepares for starfall")


@phrases.register
def _stood_down(event: ev.StoodDown, state: State) -> Lines:
    yield line(name_of(state, event.ship), " stands down")


@phrases.register
def _starfall_charged(event: ev.StarfallCharged, state: State) -> Lines:
    yield line(mark_of(state, event.ship), "'s drive is half charged" if event.rounds else "'s drive cannot charge")


@phrases.register
def _starfell(event: ev.Starfell, state: State) -> Lines:
    yield line(mark_of(state, event.ship), f"'s jump is {'traced' if event.traced else 'not traced'}")
    yield from dice_line(event.check, "  ")


@phrases.register
def _landed(event: ev.Landed, state: State) -> Lines:
    yield line(name_of(state, event.ship), " lands" if event.down else " takes off")


@phrases.register
def _arrived(event: ev.Arrived, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" arrives", Tone.GOOD))


@phrases.register
def _held_for(event: ev.HeldFor, state: State) -> Lines:
    objective = state.terms.objectives[event.objective]
    said = f" holds the ground: {event.rounds} of {objective.count}" if event.rounds else " loses the ground"
    yield line(side_name(state, objective.side), said)


@phrases.register
def _ship_adrift(event: ev.ShipAdrift, state: State) -> Lines:
    yield line(name_of(state, event.ship), Span(" is adrift", Tone.WARNING) if event.adrift else " has its helm again")

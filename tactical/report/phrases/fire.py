"""Gunfire, tractor beams and cables."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line, each_roll, shares, tally
from tactical.report.wording import counted, mark_of, name_of, system_name
from tactical.rules.fire.modifiers import MOST_HEAT


@phrases.register
def _fired(event: ev.Fired, state: State) -> Lines:
    weapon = system_name(state, event.ship, event.mounts[0])
    for target in dict.fromkeys(roll.target for roll in event.rolls):
        rolls = tuple(roll for roll in event.rolls if roll.target == target)
        yield line(
            mark_of(state, event.ship),
            f"'s {weapon} → ",
            mark_of(state, target),
            ": ",
            shares(event.hits, target) if state.ships[event.ship].craft > 1 else tally(rolls),
        )
        yield from each_roll(rolls)


@phrases.register
def _lock_made(event: ev.LockMade, state: State) -> Lines:
    lock = event.lock
    if not any((other.ship, other.target) == (lock.ship, lock.target) for other in state.locks):
        yield line(mark_of(state, lock.ship), Span(" locks a tractor on ", Tone.TRACTOR), name_of(state, lock.target))


@phrases.register
def _locks_ended(event: ev.LocksEnded, state: State) -> Lines:
    first = event.locks[0]
    held = sum((lock.ship, lock.target) == (first.ship, first.target) for lock in state.locks)
    locks = counted(held, "lock") if held == len(event.locks) else f"{len(event.locks)} of {held} locks"
    loses = Span(f" loses {locks} on ", Tone.TRACTOR)
    yield line(mark_of(state, first.ship), loses, mark_of(state, first.target), f": {event.cause}")


@phrases.register
def _dragged(event: ev.Dragged, state: State) -> Lines:
    ship, toward = mark_of(state, event.ship), mark_of(state, event.toward)
    if event.path or event.speed != state.ships[event.ship].speed:
        moved = f" dragged {counted(len(event.path), 'hex', 'hexes')} to " if event.path else " slowed by "
        dragged = Span(moved, Tone.TRACTOR)
        yield line(ship, dragged, toward, f", speed {event.speed}")
    else:
        yield line(ship, Span(" strains against ", Tone.TRACTOR), toward, Span(f" (pull {event.pull:g})", Tone.DIM))


@phrases.register
def _shake_off_tried(event: ev.ShakeOffTried, state: State) -> Lines:
    yield from dice_line(event.check, name_of(state, event.ship), " tries to shake free: ")


@phrases.register
def _mount_expended(event: ev.MountExpended, state: State) -> Lines:
    ship = state.ships[event.ship]
    mount = ship.design.mounts[event.mount]
    left = (mount.warheads or mount.barrels) - ship.weapons.expended.count(event.mount) - event.count
    said = (
        f" {mount.weapon.name} has {counted(left, 'warhead')} left"
        if mount.warheads
        else f" {mount.weapon.name} burns out"
    )
    yield (detail if left else line)(mark_of(state, event.ship), said)


@phrases.register
def _heat_built(event: ev.HeatBuilt, state: State) -> Lines:
    yield detail(f"  its heat builds on {event.heat.target}: -{min(MOST_HEAT, event.heat.rounds)} next round")


@phrases.register
def _mount_sprung(event: ev.MountSprung, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(" springs a surprise: the edge is rolled again", Tone.WARNING))


@phrases.register
def _cable_fixed(event: ev.CableFixed, state: State) -> Lines:
    cable = event.cable
    first = not any((other.ship, other.target) == (cable.ship, cable.target) for other in state.cables)
    fixes = Span(" fixes a cable to ", Tone.TRACTOR)
    yield (line if first else detail)(
        mark_of(state, cable.ship), fixes, mark_of(state, cable.target), f", reeled in by round {cable.reeled_in}"
    )


@phrases.register
def _contact_made(event: ev.ContactMade, state: State) -> Lines:
    yield line(
        mark_of(state, event.cable.ship),
        Span(" reels into contact with ", Tone.TRACTOR),
        mark_of(state, event.cable.target),
    )


@phrases.register
def _cable_snapped(event: ev.CableSnapped, state: State) -> Lines:
    """One event stands for all of a gun's cables that are alike."""
    ship, target = event.cable.ship, event.cable.target
    held = sum((cable.ship, cable.target) == (ship, target) for cable in state.cables)
    lost = state.cables.count(event.cable)
    cables = counted(held, "cable") if lost == held else f"{lost} of {held} cables"
    yield line(mark_of(state, ship), Span(f" loses {cables} to ", Tone.TRACTOR), mark_of(state, target))

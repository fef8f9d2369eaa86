"""The log's words for ships' movement."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.naming import called
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.places import heading_name
from tactical.report.wording import plot


@phrases.register
def _moved(event: ev.Moved, state: State) -> Lines:
    if state.ships[event.ship].motion.halt and not event.legs:
        return  # told when it stopped
    going = f"speed {event.speed}, heading {heading_name(event.heading)}"
    yield detail(
        called(state, event.ship), f" moves at {going}: {plot(event.legs)}" if event.legs else f" is at {going}"
    )


@phrases.register
def _debris_crossed(event: ev.DebrisCrossed, state: State) -> Lines:
    yield line(called(state, event.ship), " crosses debris" if event.hits else " crosses debris unharmed")


@phrases.register
def _maneuver_checked(event: ev.ManeuverChecked, state: State) -> Lines:
    ship = called(state, event.ship)
    if event.jink:
        yield line(ship, f" jinks: shots at it are +{event.jink}")
    elif event.maneuver_class:
        yield line(ship, f" gains {event.maneuver_class} maneuver class")
    elif event.feint:
        yield line(ship, f" feints: {event.feint} on its roll for the edge")
    else:
        yield line(ship, Span(" fails its maneuver check", Tone.DIM))
    yield from dice_line(event.check, "  ")

"""The log's words for sensors, tracks and probes."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.naming import called, in_prose
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import listed


@phrases.register
def _mount_sprung(event: ev.MountSprung, state: State) -> Lines:
    yield line(called(state, event.ship), Span(" springs a surprise: the edge is rolled again", Tone.WARNING))


@phrases.register
def _sensor_checked(event: ev.SensorChecked, state: State) -> Lines:
    ship, target = called(state, event.ship), called(state, event.target)
    yield (
        line(ship, Span(" tracks ", Tone.GOOD), target, f" by {in_prose(event.sensor)}")
        if event.track
        else detail(ship, f"'s {in_prose(event.sensor)} fails to track ", target)
    )
    yield from dice_line(event.check, "  ", after=f" ({listed(event.modifiers)})")


@phrases.register
def _track_lost(event: ev.TrackLost, state: State) -> Lines:
    if state.ships[event.track.target].active and state.ships[event.ship].active:
        yield line(
            called(state, event.ship),
            Span(" loses track of ", Tone.WARNING),
            called(state, event.track.target),
            f": {event.cause}",
        )


@phrases.register
def _damage_assessed(event: ev.DamageAssessed, state: State) -> Lines:
    ship, target = called(state, event.ship), called(state, event.target)
    yield (
        line(ship, " assesses ", target, f" by {in_prose(event.sensor)}")
        if event.seen
        else detail(ship, " fails to assess ", target)
    )
    yield from dice_line(event.check, "  ")


@phrases.register
def _mount_revealed(event: ev.MountRevealed, state: State) -> Lines:
    ship, mount = called(state, event.ship), f"a concealed {in_prose(event.weapon) or 'mount'}"
    if event.by:
        yield line(called(state, event.by), Span(f" finds {mount} on ", Tone.WARNING), ship)
    else:
        yield line(ship, Span(f" runs out {mount}", Tone.WARNING))


@phrases.register
def _remote_deployed(event: ev.RemoteDeployed, state: State) -> Lines:
    yield line(called(state, event.ship), " deploys a remote network")


@phrases.register
def _probe_launched(event: ev.ProbeLaunched, state: State) -> Lines:
    yield line(called(state, event.probe.ship), " sends a probe toward ", called(state, event.probe.target))


@phrases.register
def _probe_lost(event: ev.ProbeLost, state: State) -> Lines:
    yield line(called(state, state.probes[event.probe].ship), Span("'s probe falls silent", Tone.DIM))

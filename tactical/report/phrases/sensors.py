"""The log's words for sensors, tracks and probes."""

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.report.lines import Span, Tone, detail, line
from tactical.report.phrases.register import Lines, phrases
from tactical.report.phrases.rolls import dice_line
from tactical.report.wording import listed, mark_of, name_of


@phrases.register
def _mount_sprung(event: ev.MountSprung, state: State) -> Lines:
    yield line(mark_of(state, event.ship), Span(" springs a surprise: the edge is rolled again", Tone.WARNING))


@phrases.register
def _sensor_checked(event: ev.SensorChecked, state: State) -> Lines:
    ship, target = mark_of(state, event.ship), mark_of(state, event.target)
    yield (
        line(ship, Span(" tracks ", Tone.GOOD), target, f" by {event.sensor}")
        if event.track
        else detail(ship, f" {event.sensor} fails to track ", target)
    )
    yield from dice_line(event.check, "  ", after=f" ({listed(event.modifiers)})")


@phrases.register
def _track_lost(event: ev.TrackLost, state: State) -> Lines:
    if state.ships[event.track.target].active and state.ships[event.ship].active:
        yield line(
            mark_of(state, event.ship),
            Span(" loses track of ", Tone.WARNING),
            mark_of(state, event.track.target),
            f": {event.cause}",
        )


@phrases.register
def _damage_assessed(event: ev.DamageAssessed, state: State) -> Lines:
    ship, target = mark_of(state, event.ship), mark_of(state, event.target)
    yield (
        line(ship, " assesses ", target, f" by {event.sensor}")
        if event.seen
        else detail(ship, " fails to assess ", target)
    )
    yield from dice_line(event.check, "  ")


@phrases.register
def _mount_revealed(event: ev.MountRevealed, state: State) -> Lines:
    ship, mount = mark_of(state, event.ship), f"a concealed {event.weapon or 'mount'}"
    if event.by:
        yield line(mark_of(state, event.by), Span(f" finds {mount} on ", Tone.WARNING), ship)
    else:
        yield line(ship, Span(f" runs out {mount}", Tone.WARNING))


@phrases.register
def _remote_deployed(event: ev.RemoteDeployed, state: State) -> Lines:
    yield line(name_of(state, event.ship), " deploys a remote network")


@phrases.register
def _probe_launched(event: ev.ProbeLaunched, state: State) -> Lines:
    yield line(mark_of(state, event.probe.ship), " sends a probe toward ", mark_of(state, event.probe.target))


@phrases.register
def _probe_lost(event: ev.ProbeLost, state: State) -> Lines:
    yield line(mark_of(state, state.probes[event.probe].ship), Span("'s probe falls silent", Tone.DIM))

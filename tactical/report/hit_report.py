"""The log's entry for a run of hits on one ship: who struck it, what that cost it, and then every roll."""

from collections.abc import Iterator, Sequence

from tactical.battle import events as ev
from tactical.battle.ship import Health
from tactical.battle.state import State
from tactical.report.harm import Harm, cause_of, is_hidden, strikes_in
from tactical.report.lines import Line, Span, Tone, line
from tactical.report.naming import called, rooms_called, systems_called
from tactical.report.wording import counted

_SUMMED_UP = (ev.SystemFailed, ev.CompartmentDestroyed, ev.Breached)
"""These are told together at the top, so each by itself is a detail."""
_MOST_NAMED = 3


def hit_report(
    before: State, after: State, side: int | None, events: Sequence[ev.Event], said: Sequence[tuple[ev.Event, Line]]
) -> Iterator[Line]:
    """`said` has what the phrases made of each event."""
    strikes = strikes_in(events)
    ship = after.ships[strikes[0].hit.ship]
    harm = Harm(before.ships[ship.id], ship, strikes, is_hidden(after, ship, side))
    yield line(called(before, ship.id), " is hit by ", *cause_of(before, strikes))
    for each in (*_shield(harm), *losses(before, harm, said)):
        yield line("  ", *each.spans)
    for _, each in said:
        yield each if each.detail else Line((Span("      "), *each.spans), detail=True)


def losses(state: State, harm: Harm, said: Sequence[tuple[ev.Event, Line]]) -> list[Line]:
    notable = [each for event, each in said if not (each.detail or isinstance(event, _SUMMED_UP))]
    lines = [*(line(span) for span in _sums(state, harm)), *dict.fromkeys(notable)]
    if harm.too_light and not lines:
        return [line(Span("no harm done: the hull is too tough", Tone.DIM))]
    if harm.landed and not lines:
        return [line(Span("no harm can be seen" if harm.hidden else "no harm done", Tone.DIM))]
    return lines


def _shield(harm: Harm) -> Iterator[Line]:
    held, hits = len(harm.strikes) - len(harm.landed), len(harm.strikes)
    if harm.filled_shield:
        stopped = f"stops {held} of {hits} hits, and " if held else ""
        yield line(Span(f"its shield {stopped}is full", Tone.WARNING))
    elif held:
        stopped = counted(held, "hit") if held == hits else f"{held} of {hits} hits"
        yield line(Span(f"its shield stops {stopped}", Tone.GOOD))


def _sums(state: State, harm: Harm) -> Iterator[Span]:
    ship = harm.after
    if harm.craft_lost:
        yield Span(f"{harm.craft_lost} craft lost", Tone.BAD)
    elif harm.before.craft > 1:
        yield Span("no craft lost", Tone.DIM)
    for event in harm.events:
        if isinstance(event, ev.CraftLost) and event.ship != ship.id:
            yield Span(f"{event.count} craft of {called(state, event.ship).text} lost in the hangar", Tone.BAD)
    if harm.boxes:
        yield Span(harm.boxes, Tone.WARNING)
    if harm.wrecked_rooms:
        yield Span(f"wrecked: {rooms_called(ship, harm.wrecked_rooms, _MOST_NAMED)}", Tone.BAD)
    if harm.breached_rooms:
        yield Span(f"breached: {rooms_called(ship, harm.breached_rooms, _MOST_NAMED)}", Tone.WARNING)
    by_fate = {
        ("destroyed", Tone.BAD): [each for each in harm.lost if ship.health[each] is Health.DESTROYED],
        ("knocked out", Tone.WARNING): [each for each in harm.lost if ship.health[each] is Health.OUT],
        ("degraded", Tone.WARNING): harm.degraded,
    }
    for (fate, tone), systems in by_fate.items():
        if systems:
            yield Span(f"{fate}: {systems_called(ship, systems, _MOST_NAMED)}", tone)
    if harm.toll:
        yield Span(f"crew: {harm.toll}", Tone.WARNING)

"""A run of hits on a ship, a step at a time: the shield, the compartment struck, and each that the damage reaches."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from tactical.battle import events as ev
from tactical.battle.apply import apply
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.damage.table import DamageResult
from tactical.report.beat import Beat
from tactical.report.harm import Harm, Strike, cause_of, is_hidden, strikes_in
from tactical.report.hit_report import losses
from tactical.report.lines import Line, Span, Tone, line
from tactical.report.naming import Words, series
from tactical.report.phrases import phrases
from tactical.report.wording import compartment_name

ROOM_EVENTS = (ev.HitLocated, ev.DamageRolled, ev.Breached, ev.CompartmentDestroyed)
"""Those that show where in a ship the damage has got to."""


class Path(Enum):
    """How the damage got to a compartment."""

    STRUCK = auto()
    SPREAD = auto()
    BLOWN_THROUGH = auto()


class Impact(NamedTuple):
    strike: int
    """Which of the beat's hits it belongs to, from 1."""
    ship: Ship
    """As this step leaves it."""
    compartment: int | None
    path: Path
    lines: tuple[Line, ...]
    """What hit it, where, and what came of that."""


@lru_cache(maxsize=4)
def impacts(beat: Beat) -> tuple[Impact, ...]:
    """Of a beat that a hit opens. A run of hits that the shield stops is one step."""
    state, steps = beat.before.copy(), list[Impact]()
    strikes = strikes_in(beat.events)
    for number, strike in enumerate(strikes, 1):
        if strike.shielded and number > 1 and strikes[number - 2].shielded:
            steps.pop()
        steps += _steps(state, beat, number, strike)
    return tuple(steps)


def _steps(state: State, beat: Beat, number: int, strike: Strike) -> Iterator[Impact]:
    """Folds the strike's events into the state as it goes."""
    ship_id, beside_a_hole = strike.hit.ship, set[int]()
    for place, (compartment, events) in enumerate(_by_compartment(strike.effects)):
        before, said = state.ships[ship_id], []
        for event in events:
            said += [(event, each) for each in phrases(event, state)]
            apply(state, event)
        ship = state.ships[ship_id]
        path = Path.STRUCK if place == 0 else Path.BLOWN_THROUGH if compartment in beside_a_hole else Path.SPREAD
        if compartment is not None and any(map(_blows_through, events)):
            beside_a_hole.update(ship.design.neighbours[compartment])
        harm = Harm(before, ship, [Strike(strike.hit, tuple(events))], is_hidden(state, ship, beat.side))
        results = (line("  ", *each.spans) for each in losses(state, harm, said))
        arrival = line(*_arrival(beat.before, strike, compartment, path).spans, _who_is_there(before, compartment))
        yield Impact(number, ship, compartment, path, (arrival, *results))


def _arrival(view: State, strike: Strike, compartment: int | None, path: Path) -> Line:
    first, *rest = cause_of(view, [strike])
    source: Words = [first[0].upper() + first[1:] if isinstance(first, str) else first, *rest]
    if strike.shielded:
        return line(*source, Span(" is stopped by the shield", Tone.GOOD))
    if compartment is None:
        return line(*source, " strikes")
    room = Span(compartment_name(view, strike.hit.ship, compartment), Tone.WARNING)
    if path is Path.STRUCK:
        return line(*source, " strikes the ", room)
    return line("It spreads to the " if path is Path.SPREAD else "It blows through to the ", room)


def _who_is_there(ship: Ship, compartment: int | None) -> str:
    names = [each.officer.name for each in ship.crew.officers if each.alive and each.compartment == compartment]
    if not names:
        return ""
    return f", where {series(names)} {'is' if len(names) == 1 else 'are'}"


def _blows_through(event: ev.Event) -> bool:
    return isinstance(event, ev.DamageRolled) and event.result == DamageResult.BLOWN_THROUGH


def _by_compartment(events: Sequence[ev.Event]) -> list[tuple[int | None, list[ev.Event]]]:
    """What comes before the first compartment is named goes with it."""
    runs: list[tuple[int | None, list[ev.Event]]] = [(None, [])]
    for event in events:
        room, run = runs[-1]
        if isinstance(event, ROOM_EVENTS):
            if room is None:
                runs[-1] = (event.compartment, run)
            elif room != event.compartment:
                runs.append((event.compartment, []))
        runs[-1][1].append(event)
    return runs

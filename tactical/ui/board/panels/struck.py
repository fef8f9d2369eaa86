"""The ship that is being hit: its deck plan, with the damage crossing it."""

from collections.abc import Sequence

from rich.text import Text

from tactical.battle.events import HitLanded
from tactical.battle.ship import Ship
from tactical.report.beat import Beat
from tactical.report.deck_plan.marks import Mark, mark
from tactical.report.harm import strikes_in
from tactical.report.impacts import ROOM_EVENTS, Impact, Path, impacts
from tactical.ui.board.panels import hull, log, tracks
from tactical.ui.board.panels.odds import by_tracks
from tactical.ui.board.panels.ship import summary
from tactical.ui.look.text import heading, row

_FLASHES = {Path.STRUCK: "✦", Path.SPREAD: "»", Path.BLOWN_THROUGH: "¤"}
_STEP_SECONDS, _LONGEST_SECONDS = 0.45, 2.5
_HELD = 0.2
"""The share of the time for which the last step stays."""


def seconds(beat: Beat) -> float:
    """How long a beat needs on the plan: none, unless something got past the shield."""
    if step_at(beat, 0) is None or all(strike.shielded for strike in strikes_in(beat.events)):
        return 0
    return min(_LONGEST_SECONDS, _STEP_SECONDS * len(impacts(beat)) / (1 - _HELD))


def step_at(beat: Beat, progress: float) -> int | None:
    """Which of a beat's impacts is showing, if it has any. A squadron has no plan to show them on."""
    if not isinstance(beat.event, HitLanded) or beat.before.ships[beat.event.ship].craft > 1:
        return None
    steps = len(impacts(beat))
    return min(steps - 1, int(steps * progress / (1 - _HELD)))


def struck_column(beat: Beat, step: int, size: tuple[int, int]) -> list[Text]:
    """The whole side column. What the earlier steps did stays listed while there is room."""
    (width, height), steps, state = size, impacts(beat)[: step + 1], beat.before.copy()
    now = steps[-1]
    state.ships[now.ship.id] = now.ship
    hits = impacts(beat)[-1].strike
    rows = [heading(f"HIT {now.strike} of {hits}" if hits > 1 else "HIT", "", width)]
    plan = tracks.diagram(now.ship, width) if by_tracks(state) else hull.diagram(now.ship, width, _flashes(steps))
    title, *facts = summary(state, now.ship, beat.side, width, with_diagram=False)
    rows += [title, *plan, *facts, row()]
    room, lines = height - len(rows), now.lines
    for earlier in reversed(steps[:-1]):
        if not log.fits(earlier.lines + lines, width - 1, room):
            break
        lines = earlier.lines + lines
    return rows + [row(" ", each) for each in log.whole_lines(lines, width - 1, room)]


def marks_of(beat: Beat, ship: Ship) -> dict[int, Mark]:
    """The compartments of a ship that a beat's hits reached, picked out."""
    reached = (event for event in beat.events if isinstance(event, ROOM_EVENTS) and event.ship == ship.id)
    return {event.compartment: (mark(ship, event.compartment)[0], "current") for event in reached}


def _flashes(steps: Sequence[Impact]) -> dict[int, Mark]:
    """The compartment that the damage has reached flashes, and those it came by stay lit."""
    now = steps[-1]
    passed = (step.compartment for step in steps if step.strike == now.strike and step.compartment is not None)
    marks = {room: (mark(now.ship, room)[0], "strong") for room in passed}
    if now.compartment is not None:
        marks[now.compartment] = (_FLASHES[now.path], "current")
    return marks

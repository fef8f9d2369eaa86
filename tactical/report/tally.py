"""How each ship's shooting went."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from tactical.battle import events as ev


@dataclass(slots=True)
class Tally:
    shots: int = 0
    hits: int = 0


def tallies(records: Iterable[ev.Record]) -> defaultdict[str, Tally]:
    """Attack dice by the ship that fired or launched."""
    totals: defaultdict[str, Tally] = defaultdict(Tally)
    launched_by = {}
    for event, _ in records:
        if isinstance(event, ev.SalvoLaunched):
            launched_by[event.salvo.id] = event.salvo.ship
        elif isinstance(event, ev.Fired | ev.SalvoAttacked):
            tally = totals[event.ship if isinstance(event, ev.Fired) else launched_by[event.salvo]]
            hits = max(len(event.hits), sum(roll.check.passed for roll in event.rolls))  # a flight rolls once for all
            tally.shots += max(hits, len(event.rolls))
            tally.hits += hits
    return totals

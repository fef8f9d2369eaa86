"""How missiles group: salvos of four, and flights of forty, which attack on one check."""

from dataclasses import replace
from itertools import cycle

from tactical.battle import events as ev
from tactical.battle.referee import Referee
from tactical.battle.state import Salvo
from tactical.checks import Quality

SALVO, FLIGHT, SMALLEST_FLIGHT = 4, 40, 21
_HITS = ((10, 6, 4), (12, 7, 5), (14, 8, 6), (16, 9, 7))
"""Ordinary, Good and Amazing hits, by the quality of the flight's check from failure up."""
_LOST_IN_TURN = (0, 1, 2, 0)


def in_fours(missiles: int) -> list[int]:
    return [min(SALVO, left) for left in range(missiles, 0, -SALVO)]


def groups(missiles: int) -> list[int]:
    """Whole flights, and then fours and a remainder."""
    return [FLIGHT] * (missiles // FLIGHT) + in_fours(missiles % FLIGHT)


def flight_hits(quality: Quality, missiles: int) -> tuple[int, ...]:
    """Each missile shot down removes a hit. Ruling: the cycle skips a grade that has run out."""
    hits, lost = list(_HITS[quality.rank]), FLIGHT - missiles
    for grade in cycle(_LOST_IN_TURN):
        if not (lost and any(hits)):
            break
        if hits[grade]:
            hits[grade], lost = hits[grade] - 1, lost - 1
    return tuple(hits)


def break_up(referee: Referee, flight: Salvo) -> list[str]:
    """Split a flight into salvos, and name them."""
    first = referee.state.salvos_launched
    parts = tuple(
        replace(flight, id=f"m{first + number}" if number else flight.id, count=count)
        for number, count in enumerate(in_fours(flight.count))
    )
    referee.emit(ev.FlightBroke(flight.id, parts))
    return [part.id for part in parts]


def break_up_thinned(referee: Referee) -> None:
    for salvo in list(referee.state.salvos.values()):
        if SALVO < salvo.count < SMALLEST_FLIGHT:
            break_up(referee, salvo)

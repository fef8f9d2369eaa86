"""The function that every event's words are registered with, and the pieces that they share."""

from collections.abc import Iterator
from functools import singledispatch

from tactical.battle import events as ev
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.report.wording import (
    Line,
    Span,
    Tone,
    dice_of,
    listed,
    rolled,
)

Lines = Iterator[Line]


@singledispatch
def phrases(event: ev.Event, state: State) -> Lines:
    return iter(())


def system_name(state: State, ship: str, system: int) -> str:
    return state.ships[ship].design.systems[system].name


def place(at: Hex) -> str:
    return f"[{at.q}, {at.r}]"


def compartment_name(state: State, ship: str, compartment: int) -> str:
    return state.ships[ship].design.compartments[compartment].name


def tally(rolls: tuple[ev.AttackRoll, ...]) -> Span:
    hits = sum(roll.check.passed and not roll.decoy for roll in rolls)
    if drawn := sum(roll.decoy for roll in rolls):
        return Span(f"{hits} of {len(rolls)} hit, {drawn} at the decoy")
    if len(rolls) == 1:
        return Span(f"{rolls[0].check.quality} hit") if hits else Span("miss", Tone.DIM)
    return Span(f"{hits} of {len(rolls)} hit", Tone.TEXT if hits else Tone.DIM)


def each_roll(rolls: tuple[ev.AttackRoll, ...]) -> Lines:
    for roll in rolls:
        yield rolled(f"  {dice_of(roll.check)} ({listed(roll.modifiers)})")

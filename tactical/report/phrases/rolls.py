"""The dice behind an event, and what they came to."""

from tactical.battle import events as ev
from tactical.battle.state import Hit
from tactical.checks import Check
from tactical.report.lines import Span, Tone, detail
from tactical.report.phrases.register import Lines
from tactical.report.wording import dice_of, listed


def tally(rolls: tuple[ev.AttackRoll, ...]) -> Span:
    hits = sum(roll.check.passed and not roll.decoy for roll in rolls)
    if drawn := [roll for roll in rolls if roll.decoy]:
        fate = "hit" if any(roll.check.passed for roll in drawn) else "missed"
        return Span(f"{hits} of {len(rolls)} hit, {len(drawn)} at the decoy, which is {fate}")
    if len(rolls) == 1:
        return Span(f"{rolls[0].check.quality.title} hit") if hits else Span("miss", Tone.DIM)
    return Span(f"{hits} of {len(rolls)} hit", Tone.TEXT if hits else Tone.DIM)


def shares(hits: tuple[Hit, ...], target: str) -> Span:
    """The result of a squadron or a flight, whose one roll stands for many attacks."""
    drawn = sum(hit.target == target and hit.decoy for hit in hits)
    real = sum(hit.target == target for hit in hits) - drawn
    if drawn:
        return Span(f"{real} hit, and {drawn} hit the decoy")
    return Span(f"{real} hit", Tone.TEXT if real else Tone.DIM)


def each_roll(rolls: tuple[ev.AttackRoll, ...]) -> Lines:
    for roll in rolls:
        yield from dice_line(roll.check, "  ", after=f" ({listed(roll.modifiers)})")


def dice_line(check: Check | None, *before: Span | str, after: str = "") -> Lines:
    """Nothing, if there was no check or its dice have been withheld."""
    if check and check.shown:
        yield detail(*before, dice_of(check) + after)

"""Column charts in text."""

from collections.abc import Collection, Sequence
from math import ceil

from tactical.report.lines import Line, Span, Tone, line

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_ROUND = 7


def by_round(values: Sequence[float], top: float, unit: str, tone: Tone, size: tuple[int, int]) -> list[Line]:
    """A column for each round from 0, or for every so many if they do not fit. Any value above nothing shows."""
    width, height = size
    labels = {0: f"{top:.0f}{unit}", height - 1: "0"}
    margin = len(labels[0]) + 1
    room = max(2, width - margin - 1)
    rounds, step = _columns(len(values) - 1, room)
    heights = [max(values[each] > 0, round(8 * height * values[each] / top)) for each in rounds]
    lines = []
    for down in range(height):
        floor = 8 * (height - 1 - down)
        blocks = (_EIGHTHS[max(0, min(8, each - floor))] * max(1, step - 1) for each in heights)
        axis = Span(f"{labels.get(down, ''):>{margin - 1}} {'┤' if down in labels else '│'}", Tone.DIM)
        lines.append(line(axis, Span("".join(block.ljust(step) for block in blocks), tone)))
    return [*lines, line(Span(" " * (margin + 1) + _numbers(rounds, step, room), Tone.DIM))]


def chance_by_round(
    chances: Sequence[float], tones: tuple[Tone, Tone], marked: Collection[int], size: tuple[int, int]
) -> list[Line]:
    """Columns in the first tone where the chance is even or better. The height is odd, so that 50% has a row."""
    width, height = size
    labels, margin = {0: "100%", height // 2: "50%", height - 1: "0"}, len("100% |")
    rounds, step = _columns(len(chances) - 1, max(2, width - margin))
    lines = []
    for down in range(height):
        sky = "╌" if down == height // 2 else " "
        spans = [Span(f"{labels.get(down, ''):>4} {'┤' if down in labels else '│'}", Tone.DIM)]
        for chance in (chances[each] for each in rounds):
            eighths = min(8, max(chance > 0, round(8 * height * chance)) - 8 * (height - 1 - down))
            column = _EIGHTHS[eighths] * max(1, step - 1) if eighths > 0 else ""
            spans += [Span(column, tones[chance < 0.5]), Span(sky * (step - len(column)), Tone.DIM)]
        lines.append(line(*spans))
    numbers, axis = _numbers(rounds, step, width - margin).ljust(step * len(rounds)), [Span("round ", Tone.DIM)]
    for place, number in enumerate(rounds):
        under = numbers[place * step : (place + 1) * step]
        if number in marked and (written := len(under.rstrip())) < step:
            axis += [Span(f"{under[:written]}◆".ljust(step), Tone.WARNING)]
        else:
            axis += [Span(under, Tone.DIM)]
    return [*lines, line(*axis, Span(numbers[step * len(rounds) :], Tone.DIM))]


def _columns(last_round: int, room: int) -> tuple[list[int], int]:
    """The rounds that get a column, and its width."""
    stride = max(1, ceil(last_round / (room - 1)))
    rounds = [*range(0, last_round, stride), last_round]
    return rounds, min(_WIDEST_ROUND, room // len(rounds))


def _numbers(rounds: Sequence[int], step: int, room: int) -> str:
    every = next(each for each in (1, 2, 5) if each * step > len(str(rounds[-1])) or each == 5)
    text = ""
    for place in range(0, len(rounds), every):
        numbered = text.ljust(place * step) + str(rounds[place])
        text = numbered if len(numbered) <= room else text
    return text

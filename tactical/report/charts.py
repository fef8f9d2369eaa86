"""Column charts in text."""

from collections.abc import Sequence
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
    stride = max(1, ceil((len(values) - 1) / (room - 1)))
    rounds = [*range(0, len(values) - 1, stride), len(values) - 1]
    step = min(_WIDEST_ROUND, room // len(rounds))
    heights = [max(values[each] > 0, round(8 * height * values[each] / top)) for each in rounds]
    lines = []
    for down in range(height):
        floor = 8 * (height - 1 - down)
        blocks = (_EIGHTHS[max(0, min(8, each - floor))] * max(1, step - 1) for each in heights)
        axis = Span(f"{labels.get(down, ''):>{margin - 1}} {'┤' if down in labels else '│'}", Tone.DIM)
        lines.append(line(axis, Span("".join(block.ljust(step) for block in blocks), tone)))
    return [*lines, line(Span(" " * (margin + 1) + _numbers(rounds, step, room), Tone.DIM))]


def _numbers(rounds: Sequence[int], step: int, room: int) -> str:
    every = next(each for each in (1, 2, 5) if each * step > len(str(rounds[-1])) or each == 5)
    text = ""
    for place in range(0, len(rounds), every):
        numbered = text.ljust(place * step) + str(rounds[place])
        text = numbered if len(numbered) <= room else text
    return text

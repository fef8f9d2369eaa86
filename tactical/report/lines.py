"""Lines of text, with a tone for each span."""

from enum import StrEnum
from typing import NamedTuple


class Tone(StrEnum):
    TEXT = "text"
    DIM = "dim"
    FIRST_SIDE = "first_side"
    SECOND_SIDE = "second_side"
    GOOD = "good"
    WARNING = "warning"
    BAD = "bad"
    TRACTOR = "tractor"
    NETWORK = "network"


SIDE_TONES = (Tone.FIRST_SIDE, Tone.SECOND_SIDE)


class Span(NamedTuple):
    text: str
    tone: Tone = Tone.TEXT


class Line(NamedTuple):
    spans: tuple[Span, ...]
    detail: bool = False
    """Dice and routine moves, which only the full log shows."""

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)


def line(*parts: Span | str) -> Line:
    return Line(tuple(Span(part) if isinstance(part, str) else part for part in parts))


def detail(*parts: Span | str) -> Line:
    return Line(tuple(Span(part, Tone.DIM) if isinstance(part, str) else part for part in parts), detail=True)

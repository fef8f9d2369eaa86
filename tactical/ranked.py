"""Words that stand in an order, such as Ordinary, Good and Amazing."""

from enum import Enum
from functools import cache
from typing import Any, Self


class Ranked(Enum):
    """Stored and shown by name, compared by place in the list."""

    _value_: str
    rank: int
    __hash__ = object.__hash__  # Enum's own is written in Python, and these key many caches

    def __init__(self, _word: str) -> None:
        self.rank = len(type(self).__members__)

    def __lt__(self, other: Self) -> bool:
        return self.rank < other.rank

    def __le__(self, other: Self) -> bool:
        return self.rank <= other.rank

    def __gt__(self, other: Self) -> bool:
        return self.rank > other.rank

    def __ge__(self, other: Self) -> bool:
        return self.rank >= other.rank

    def __str__(self) -> str:
        return self._value_

    @property
    def title(self) -> str:
        return self._value_.title()

    @classmethod
    def of_rank(cls, rank: int) -> Self:
        """The word at that place, or the nearer end of the list."""
        words = _in_order(cls)
        word: Self = words[max(0, min(rank, len(words) - 1))]
        return word


@cache
def _in_order(words: type[Ranked]) -> tuple[Any, ...]:
    return tuple(words)

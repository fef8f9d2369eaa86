"""Words that stand in an order, such as Ordinary, Good and Amazing."""

from enum import Enum
from functools import total_ordering
from typing import Self


@total_ordering
class Ranked(Enum):
    """Stored and shown by name, compared by place in the list."""

    _value_: str
    rank: int

    def __init__(self, _word: str) -> None:
        self.rank = len(type(self).__members__)

    def __lt__(self, other: Self) -> bool:
        return self.rank < other.rank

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
        words = list(cls)
        return words[max(0, min(rank, len(words) - 1))]

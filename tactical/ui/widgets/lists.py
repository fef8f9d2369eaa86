"""Moving through a list, and the part of it that is in sight."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_FAR = 10**9


def leap(command: str, page: int) -> int:
    """How many rows down a command goes: none if it is not one that moves, and past the end for Home and End."""
    return {"up": -1, "down": 1, "page_up": -page, "page_down": page, "home": -_FAR, "end": _FAR}.get(command, 0)


def cycled(options: Sequence[T], current: T, by: int) -> T:
    return options[(options.index(current) + by) % len(options)] if current in options else options[0]


def window(count: int, selected: int, room: int) -> slice:
    """The part of a list that fits, with the selected entry in it."""
    first = max(0, min(selected - room // 2, count - room))
    return slice(first, first + room)

"""One thing that is wrong with a design."""

from typing import NamedTuple

from tactical.files.forms import Place


class Problem(NamedTuple):
    place: Place
    cause: str
    """What is wrong, and then how to mend it."""
    illegal: bool = True


def warning(place: Place, cause: str) -> Problem:
    return Problem(place, cause, illegal=False)

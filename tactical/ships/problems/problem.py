"""One thing that is wrong with a design."""

from enum import Enum, auto
from typing import NamedTuple

from tactical.files.forms import Place


class Lack(Enum):
    """What a ship is short of, where the remedy leaves its designer no real choice."""

    COMMAND = auto()
    SENSOR = auto()
    COMPUTER_CORE = auto()
    CAPACITOR = auto()
    SHIELD_GENERATOR = auto()
    LOAD = auto()
    LIFE_SUPPORT = auto()
    BERTHS = auto()
    LEAST_SIZE = auto()
    ENGINES = auto()
    DRIVE_PLANT = auto()
    POWER = auto()
    FUEL = auto()
    OWN_NAME = auto()
    ZONE = auto()
    FIELD_OF_FIRE = auto()
    AGREED_ZONE = auto()
    HELD_EQUIPMENT = auto()
    ROOM = auto()
    SERVED_EQUIPMENT = auto()
    STATION = auto()


class Problem(NamedTuple):
    place: Place
    cause: str
    """What is wrong, and then how to mend it."""
    illegal: bool = True
    lack: Lack | None = None


def warning(place: Place, cause: str, lack: Lack | None = None) -> Problem:
    return Problem(place, cause, illegal=False, lack=lack)

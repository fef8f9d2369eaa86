"""One piece of a summary's news, and how grave it is."""

from enum import IntEnum, auto
from typing import NamedTuple

from tactical.battle.ship import Ship
from tactical.report.lines import Line, Span, line

MOST_NAMED = 2


class Gravity(IntEnum):
    """Gravest first."""

    ENDING = auto()
    MESSAGE = auto()
    SHIP_LOST = auto()
    CRIPPLED = auto()
    OFFICER = auto()
    MAIN_SYSTEM = auto()
    SHIELD_FULL = auto()
    TURN_OF_EVENTS = auto()
    CRAFT = auto()
    BREACH = auto()
    HURT = auto()
    SHIELD = auto()
    INBOUND = auto()
    MISSILES = auto()
    REPAIR = auto()
    EDGE = auto()
    NO_HARM = auto()


class Item(NamedTuple):
    gravity: Gravity
    ship: str | None
    says: Line
    harm: bool = False
    """It tells what hits did to the ship."""


def sentence(gravity: Gravity, ship: str | None, *words: Span | str, then: str = "") -> Item:
    return Item(gravity, ship, line(*words, f". {then}." if then else "."))


def worth(ship: Ship) -> float:
    return max(1, ship.design.cost * (ship.craft + ship.damage.craft_lost))

"""All that a campaign's file fixes, with its ships written out. A run keeps its own copy."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from tactical.campaign.designs import DesignText
from tactical.campaign.fleet import NamedOfficer, NamedShip


class Kind(StrEnum):
    """Of mission."""

    RAID = "raid"
    CONVOY = "convoy"
    RESCUE = "rescue"
    AMBUSH = "ambush"
    SIEGE = "siege"
    CAPTURE = "capture"
    REARGUARD = "rearguard"
    FINALE = "finale"


CHOSEN_KINDS: tuple[Kind, ...] = tuple(kind for kind in Kind if kind is not Kind.FINALE)


class Level(NamedTuple):
    about: str
    enemy: float
    """Times the strength that the campaign gives."""
    chances: int


LEVELS = {
    "easy": Level("A weaker enemy, and four chances.", 0.85, 4),
    "fair": Level("The campaign as it was written, with three chances.", 1, 3),
    "hard": Level("A stronger enemy, and three chances.", 1.12, 3),
}
DEFAULT_LEVEL = "fair"
OPPONENT = "captain"


@dataclass(frozen=True, slots=True, kw_only=True)
class Stage:
    """One battle's place in the campaign: a column of the sector map."""

    sector: str
    places: tuple[str, ...]
    """One for each mission that it offers."""
    story: str
    enemy: int
    pay: int
    deploys: int
    rival: Literal["none", "one", "all"]
    """In how many of its missions the rival is."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rival:
    ship: NamedShip
    commander: str
    about: str
    taunts: tuple[str, ...]
    """For each meeting in turn. The last is kept for the finale."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Kit:
    """A ready-made refit."""

    name: str
    about: str
    adds: str
    """Lists of equipment, as a ship file has them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Campaign:
    id: str
    name: str
    about: str
    story: str
    victory: str
    defeat: str
    sides: tuple[str, str]
    progress_level: int
    supplies: int
    fleet: tuple[NamedShip, ...]
    officers: tuple[NamedOfficer, ...]
    for_hire: tuple[NamedOfficer, ...]
    for_sale: tuple[DesignText, ...]
    """Replacements are of the first."""
    kits: tuple[Kit, ...]
    transport: DesignText
    enemies: tuple[DesignText, ...]
    rival: Rival
    ship_names: tuple[str, ...]
    enemy_names: tuple[str, ...]
    transport_names: tuple[str, ...]
    briefings: dict[Kind, tuple[str, ...]]
    stages: tuple[Stage, ...]
    """The last is the finale."""

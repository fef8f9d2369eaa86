"""Everything that is fixed before the first round."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import Literal

from tactical.battle.scars import Scars
from tactical.hexes import CENTRE, Heading, Hex
from tactical.ships.design import Design, Load
from tactical.ships.officers import Officer

SIDES = (0, 1)


def enemy_of(side: int) -> int:
    return 1 - side


def counter_mark(side: int, number: int) -> str:
    """A, B ... Z, AA for the first side, and 1, 2, 3 for the second."""
    if side:
        return str(number + 1)
    first, last = divmod(number, len(ascii_uppercase))
    return (counter_mark(side, first - 1) if first else "") + ascii_uppercase[last]


@dataclass(frozen=True, slots=True)
class Terrain:
    type: Literal["planet", "asteroid", "debris"]
    at: Hex
    radius: int = 0
    air: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Objective:
    """A side that meets one wins at once, unless it is optional."""

    side: int
    type: Literal["destroy", "capture", "escort", "hold", "escape", "survive"]
    ships: tuple[str, ...] = ()
    count: int = 0
    """How many of the ships, or for `hold` and `survive` how many rounds running."""
    edge: Heading | None = None
    at: Hex = CENTRE
    radius: int = 0
    survivors: int = 0
    """For `survive`: how many of the ships must last. With none named, any of the side's will do."""
    to_the_end: bool = False
    """An optional `survive` that lasts as long as the battle does."""
    optional: bool = False
    id: str = ""


@dataclass(frozen=True)
class Chart:
    """The map: how far it reaches and what is on it."""

    radius: int
    terrain: tuple[Terrain, ...] = ()

    def holds(self, place: Hex) -> bool:
        return CENTRE.range_to(place) <= self.radius

    def planet_near(self, place: Hex, within: int = 0) -> Terrain | None:
        """A planet whose outer ring is no further off than this."""
        planets = (each for each in self.terrain if each.type == "planet")
        return next((planet for planet in planets if planet.at.range_to(place) <= planet.radius + within), None)

    @cached_property
    def cover(self) -> frozenset[Hex]:
        """Hexes that block fire: asteroids, and planets inside their outer ring."""
        return self.asteroids | self.planet_depths

    @cached_property
    def planet_depths(self) -> frozenset[Hex]:
        return self._hexes("planet", shrink=1)

    @cached_property
    def impact_zones(self) -> frozenset[Hex]:
        planets = [each for each in self.terrain if each.type == "planet"]
        return frozenset(place for planet in planets for place in planet.at.within(planet.radius // 4))

    @cached_property
    def planets(self) -> frozenset[Hex]:
        return self._hexes("planet")

    @cached_property
    def asteroids(self) -> frozenset[Hex]:
        return self._hexes("asteroid")

    @cached_property
    def debris(self) -> frozenset[Hex]:
        return self._hexes("debris")

    def _hexes(self, kind: str, shrink: int = 0) -> frozenset[Hex]:
        found = [each for each in self.terrain if each.type == kind]
        return frozenset(place for each in found for place in each.at.within(each.radius - shrink))


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """What both sides know of a battle. Only its objectives can change, by a trigger."""

    name: str
    briefing: str = ""
    sides: tuple[str, str]
    damage: str
    sensors: bool
    round_limit: int
    chart: Chart
    objectives: tuple[Objective, ...] = ()
    winner_at_limit: int | None = None
    """None if the scores decide."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Deployment:
    id: str
    """The mark on its counter: letters for the first side, digits for the second."""
    side: Literal[0, 1]
    name: str
    design: int
    crew_score: int
    at: Hex
    heading: Heading
    speed: int
    flagship: bool = False
    cold: bool = False
    """Its weapons start with no charge."""
    craft: int = 1
    carrier: str | None = None
    """The ship that it starts aboard."""
    arrives_in: int = 0
    landed: bool = False
    officers: tuple[Officer, ...] | None = None
    """In place of its design's."""
    identity: str = ""
    """What it is known by from one battle to the next."""
    scars: tuple[Scars, ...] = ()
    """For each damage model, if it does not begin as built."""

    def officers_aboard(self, design: Design) -> tuple[Officer, ...]:
        """Ruling: a squadron fights as one crew, and has none."""
        if self.craft > 1:
            return ()
        return design.officers if self.officers is None else self.officers


@dataclass(frozen=True, slots=True, kw_only=True)
class Minefield:
    """One pattern of mines, or one dummy, laid before the battle."""

    side: int
    at: Hex
    mine: Load
    dummy: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Cue:
    """What a trigger waits for."""

    type: Literal["round", "lost", "damaged", "enters", "met"]
    count: int = 1
    """The round, or how many of the ships must be lost."""
    ships: tuple[str, ...] = ()
    side: int | None = None
    """In place of `ships`: any of this side's."""
    below: int = 0
    """The percentage of its fight that a damaged ship must fall under, if any."""
    at: Hex = CENTRE
    radius: int = 0
    objective: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Trigger:
    cue: Cue
    known_to: tuple[int, ...] = ()
    """The sides that know of it before it fires."""
    message: str = ""
    message_for: int | None = None
    """None for both sides."""
    ships: tuple[Deployment, ...] = ()
    """Each has a key for an id, and gets its mark when the trigger fires."""
    objectives: tuple[Objective, ...] = ()
    cancels: tuple[str, ...] = ()
    """Objectives and other triggers, by id."""
    id: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Setup:
    """It holds every secret that a battle begins with."""

    terms: Terms
    designs: tuple[Design, ...]
    ships: tuple[Deployment, ...]
    minefields: tuple[Minefield, ...] = ()
    triggers: tuple[Trigger, ...] = ()

    @property
    def reserves(self) -> list[Deployment]:
        """The ships that triggers would bring."""
        return [ship for trigger in self.triggers for ship in trigger.ships]

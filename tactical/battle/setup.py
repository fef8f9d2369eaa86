"""Everything that is fixed before the first round."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import Literal

from tactical.battle.scars import Scars
from tactical.hexes import CENTRE, Heading, Hex
from tactical.ships.design import Design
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
    """A side that meets one wins at once."""

    side: int
    type: Literal["destroy", "capture", "escort", "hold", "escape"]
    ships: tuple[str, ...] = ()
    count: int = 0
    """How many of the ships, or for `hold` how many rounds running."""
    edge: Heading | None = None
    at: Hex = CENTRE
    radius: int = 0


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
    """What both sides know of a battle from the start."""

    name: str
    briefing: str = ""
    sides: tuple[str, str]
    damage: str
    sensors: bool
    round_limit: int
    chart: Chart
    objectives: tuple[Objective, ...] = ()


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
class Setup:
    terms: Terms
    designs: tuple[Design, ...]
    ships: tuple[Deployment, ...]

"""One ship in battle."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tactical.battle.setup import Deployment
from tactical.hexes import Arc, Heading, Hex
from tactical.ships.design import Design

NEVER = -10_000
"""The round of something that has not happened."""


class Status(StrEnum):
    ACTIVE = "active"
    STRUCK = "struck"
    WITHDRAWN = "withdrawn"
    DESTROYED = "destroyed"


class Health(StrEnum):
    SOUND = "sound"
    DEGRADED = "degraded"
    OUT = "knocked-out"
    DESTROYED = "destroyed"

    @property
    def works(self) -> bool:
        return self is Health.SOUND or self is Health.DEGRADED


class Hands(NamedTuple):
    """The people in one compartment."""

    fit: int
    hurt: int = 0
    dead: int = 0


class Passing(NamedTuple):
    """What a ship declared on entering its hex. Of two ships there, the later arrival's word holds."""

    arrival: int = 0
    half: Arc = Arc.ZERO_PORT
    """The half of the other ship's zero arc that it lies in."""
    facing: Arc = Arc.FORWARD
    """Its own arc toward the other ship."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CompartmentRecord:
    """The damage that the compartment resolver keeps."""

    hands: tuple[Hands, ...]
    lost: tuple[bool, ...]
    severe: tuple[int, ...] = ()
    """Systems marked by a Severe failure until they are repaired."""

    @classmethod
    def fresh(cls, design: Design) -> "CompartmentRecord":
        return cls(
            hands=tuple(Hands(compartment.crew) for compartment in design.compartments),
            lost=(False,) * len(design.compartments),
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Ship:
    id: str
    side: int
    name: str
    design: Design = field(compare=False, repr=False)
    crew_score: int
    flagship: bool = False
    """Named as such by the scenario."""

    at: Hex
    heading: Heading
    speed: int
    passing: Passing = field(default_factory=Passing)
    thrust_saved: float = 0
    pull_saved: float = 0
    """Fractions of acceleration, and of a tractor's pull, add up over the rounds."""
    shakes_off: bool = True

    status: Status = Status.ACTIVE
    disabled: bool = False
    fleeing: bool = False
    exploded: bool = False
    captain_lost: bool = False
    health: tuple[Health, ...]
    compartments: CompartmentRecord

    charge: int = 0
    """Shield points in its capacitors."""
    rounds_left: tuple[int, ...]
    """For each of the design's loads."""
    cloud: int = 0
    """Points left in its defense network."""
    clouds_used: int = 0

    moved: bool = False
    fired: tuple[int, ...] = ()
    shaken: tuple[int, ...] = ()
    """These three are for this round alone."""

    burned_in: int = NEVER
    """The last round in which it changed speed or maneuvered."""
    maneuvered_in: int = NEVER
    hot_in: int = NEVER
    """The last round in which it burned, fired or launched."""
    helm_lost_in: int = NEVER
    computers_lost_in: tuple[int, ...] = ()
    beaten_in: int = NEVER

    @classmethod
    def deployed(cls, entry: Deployment, design: Design, arrival: int) -> "Ship":
        return cls(
            id=entry.id,
            side=entry.side,
            name=entry.name,
            design=design,
            crew_score=entry.crew_score,
            flagship=entry.flagship,
            at=entry.at,
            heading=entry.heading,
            speed=entry.speed,
            passing=Passing(arrival),
            health=(Health.SOUND,) * len(design.systems),
            compartments=CompartmentRecord.fresh(design),
            rounds_left=tuple(load.count for _, load in design.loads),
        )

    @property
    def active(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def label(self) -> str:
        return f"{self.id} {self.name}"

"""One ship in battle."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from tactical.battle.legs import Legs
from tactical.battle.power import Power, Settings
from tactical.battle.setup import Deployment
from tactical.hexes import Arc, Heading, Hex
from tactical.ranked import Ranked
from tactical.ships.design import Design, Kind

NEVER = -10_000
"""The round of something that has not happened."""


class Status(StrEnum):
    ACTIVE = "active"
    STRUCK = "struck"
    WITHDRAWN = "withdrawn"
    DESTROYED = "destroyed"
    CAPTURED = "captured"
    DOCKED = "docked"
    DUE = "due"
    """A reinforcement that has yet to arrive."""
    MERGED = "merged"
    """Its craft have joined another squadron."""


_ACTIVE = Status.ACTIVE
"""Looking a member up on its enum is slow, and `active` is asked all the time."""


class Boarding(NamedTuple):
    """The fight inside a ship, in points of strength."""

    boarders: float
    score: int
    defence: float
    full_defence: float


class Health(StrEnum):
    SOUND = "sound"
    DEGRADED = "degraded"
    OUT = "knocked-out"
    DESTROYED = "destroyed"

    def __init__(self, word: str) -> None:
        self.works = word in ("sound", "degraded")


class Trouble(Ranked):
    NONE = "none"
    SHAKEN = "shaken"
    DISABLED = "disabled"
    CRIPPLED = "crippled"


class Boxes(NamedTuple):
    """The damage that the tracks resolver keeps: boxes filled on each track."""

    stun: int = 0
    wound: int = 0
    mortal: int = 0
    critical: int = 0


class Halt(NamedTuple):
    """A move that has stopped for new orders."""

    points: int
    maneuvers: int
    legs: Legs
    """What it will do unless told otherwise."""
    marker: Hex | None = None
    """The mine marker ahead, if that is why."""


class Decoy(NamedTuple):
    until: int
    fooled: tuple[str, ...] = ()
    """Ships and salvos that have taken it for real."""


class Heat(NamedTuple):
    """A thermal weapon's run of rounds on one target."""

    mount: int
    target: str
    rounds: int
    last_round: int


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
class Insides:
    """What the enemy learns of a ship only by a battle damage assessment."""

    round: int
    health: tuple[Health, ...]
    hands: tuple[Hands, ...]
    boxes: Boxes
    rounds_left: tuple[int, ...]
    expended: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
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
    trouble: Trouble = Trouble.NONE
    fleeing: bool = False
    adrift: bool = False
    """It cannot maneuver, as anyone can see."""
    exploded: bool = False
    captain_lost: bool = False
    health: tuple[Health, ...]
    compartments: CompartmentRecord
    boxes: Boxes = field(default_factory=Boxes)
    inhibited: int = 0
    """Crew score lost to a neural inhibitor."""
    assessed: Insides | None = None

    craft: int = 1
    """More than one make a squadron, each in the state that the other fields give."""
    craft_lost: int = 0
    hits_taken: float = 0
    """The share of one more craft that hits have cost a squadron."""
    carrier: str | None = None
    docked_in: int = NEVER
    arrives_in: int = 0
    landed: bool = False
    troops_sent: int = 0
    boarding: Boarding | None = None
    destructs_in: int | None = None
    starfall_ordered_in: int | None = None
    starfall_rounds: int = 0
    starfell: Literal["traced", "untraced"] | None = None

    settings: Settings = field(default_factory=Settings)
    power: Power | None = None
    """None until power is first shared out; until then everything works."""
    cold: bool = False

    charge: int = 0
    """Shield points in its capacitors."""
    rounds_left: tuple[int, ...]
    """For each of the design's loads."""
    cloud: int = 0
    """Points left in its defense network."""
    clouds_used: int = 0
    chaff_until: int = NEVER
    decoy: Decoy | None = None
    remote: str | None = None
    """The kind of sensor that its remote network extends."""
    gear_used: tuple[str, ...] = ()
    """An entry for each launch of chaff, a decoy, a remote network or a probe."""
    expended: tuple[int, ...] = ()
    """A mount for each warhead that it has fired, or for burning out."""
    heat: tuple[Heat, ...] = ()
    revealed: tuple[int, ...] = ()
    """Concealed mounts that have been seen."""
    sprung: tuple[int, ...] = ()
    """Those that have had their surprise."""

    halt: Halt | None = None

    # For this round alone.
    moved: bool = False
    thrust_used: float = 0
    slung: bool = False
    jink: int = 0
    warned_of: tuple[Hex, ...] = ()
    launched: tuple[int, ...] = ()
    """A launcher for each round that it has sent."""
    fired: tuple[int, ...] = ()
    shaken: tuple[int, ...] = ()
    """Systems whose crews a hit has shaken."""

    burned_in: int = NEVER
    """The last round in which it changed speed or maneuvered."""
    maneuvered_in: int = NEVER
    checked_in: int = NEVER
    """The last round of a maneuver check, or of being shaken: either rules out the next."""
    fired_in: int = NEVER
    debris_in: int = NEVER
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
            cold=entry.cold,
            craft=entry.craft,
            carrier=entry.carrier,
            arrives_in=entry.arrives_in,
            landed=entry.landed,
            adrift=not design.of_kind(Kind.ENGINE),
            status=Status.DOCKED if entry.carrier else Status.DUE if entry.arrives_in > 1 else Status.ACTIVE,
            at=entry.at,
            heading=entry.heading,
            speed=entry.speed,
            passing=Passing(arrival),
            health=(Health.SOUND,) * len(design.systems),
            compartments=CompartmentRecord.fresh(design),
            rounds_left=design.full_loads,
        )

    def but(self, **changes: Any) -> "Ship":
        """The ship with some fields changed. `dataclasses.replace` takes twenty times as long over so many."""
        ship, fields = object.__new__(Ship), self.__dict__ | changes
        if len(fields) != len(self.__dict__):
            raise TypeError(f"a ship has no {', '.join(name for name in changes if name not in self.__dict__)}")
        object.__setattr__(ship, "__dict__", fields)
        return ship

    @property
    def active(self) -> bool:
        return self.status is _ACTIVE

    @property
    def disabled(self) -> bool:
        return self.trouble >= Trouble.DISABLED

    @property
    def hidden_mounts(self) -> tuple[int, ...]:
        concealed = self.design.concealed
        return concealed and tuple(mount for mount in concealed if mount not in self.revealed)

    @property
    def label(self) -> str:
        return f"{self.id} {self.name}" + f" ×{self.craft}" * (self.craft > 1)

    @property
    def troops(self) -> int:
        return self.design.troops - self.troops_sent

    @property
    def on_the_map(self) -> bool:
        """In action, or adrift."""
        return self.status in (Status.ACTIVE, Status.STRUCK, Status.CAPTURED, Status.DESTROYED) and not (
            self.exploded or self.carrier
        )

"""One ship in battle."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal, NamedTuple, get_args, get_type_hints

from tactical.battle.legs import Legs
from tactical.battle.officers import OfficerRecord
from tactical.battle.power import Power, PowerSettings
from tactical.battle.scars import Scars
from tactical.battle.setup import Deployment
from tactical.battle.visibility import PartlyPublic, Public, Secret
from tactical.hexes import Arc, Heading, Hex
from tactical.ranked import Ranked
from tactical.ships.design import Design, Kind
from tactical.ships.officers import Post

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


TAKEN = (Status.STRUCK, Status.CAPTURED)
BEATEN = (Status.DESTROYED, *TAKEN)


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
    stunned: int = 0
    """Thrown to the deck, and off duty until the repair phase is over."""

    @property
    def alive(self) -> int:
        return self.fit + self.stunned + self.hurt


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

    hands: PartlyPublic[tuple[Hands, ...]]
    lost: Public[tuple[bool, ...]]
    severe: Secret[tuple[int, ...]] = ()
    """Systems marked by a Severe failure until they are repaired."""
    breached: Public[tuple[int, ...]] = ()
    """Compartments that are open to space until they are sealed. A wrecked one is not listed."""
    work_done: Secret[tuple[tuple[int, int], ...]] = ()
    """Systems whose repair has begun, each with the points of work put in."""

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


class Origin(NamedTuple):
    """How it came into the battle. Craft that split from a squadron keep the squadron's."""

    mark: str = ""
    identity: str = ""
    """What it is known by from one battle to the next, if the scenario says."""
    craft: int = 1
    carrier: str | None = None
    short_of: tuple[str, ...] = ()
    """The kinds of craft that it had already lost some of."""
    disabled: bool = False


class Motion(NamedTuple):
    """How it has been moving, beyond its place, heading and speed."""

    passing: Public[Passing] = Passing()
    thrust_saved: Secret[float] = 0
    pull_saved: Public[float] = 0
    """Fractions of acceleration, and of a tractor's pull, add up over the rounds."""
    shakes_off: Secret[bool] = True
    adrift: Public[bool] = False
    """It cannot maneuver, as anyone can see."""
    halt: Secret[Halt | None] = None
    burned_in: Public[int] = NEVER
    """The last round in which it changed speed or maneuvered."""
    maneuvered_in: Public[int] = NEVER
    checked_in: Public[int] = NEVER
    """The last round of a maneuver check, or of being shaken: either rules out the next."""
    debris_in: Public[int] = NEVER


class Berth(NamedTuple):
    """Where it is while it is not under way."""

    carrier: Public[str | None] = None
    docked_in: Public[int] = NEVER
    landed: Public[bool] = False
    arrives_in: Public[int] = 0


class Casualties(NamedTuple):
    """What the tracks resolver counts."""

    hurt: int = 0
    dead: int = 0
    boxes: Boxes = Boxes()
    """The most that have been filled on each track."""


class Crew(NamedTuple):
    score: Public[int]
    inhibited: Public[int] = 0
    """Score lost to a neural inhibitor."""
    captain_lost: Secret[bool] = False
    fleeing: Public[bool] = False
    troops_sent: Public[int] = 0
    boarding: Public[Boarding | None] = None
    boarded_by: Public[str | None] = None
    """The last ship to get troops aboard."""
    officers: PartlyPublic[tuple[OfficerRecord, ...]] = ()
    casualties: Secret[Casualties] = Casualties()
    saved: Secret[int | None] = None
    """How many got off, once it has been abandoned."""


class Damage(NamedTuple):
    """What hits have done to it, beyond its systems and compartments."""

    boxes: PartlyPublic[Boxes] = Boxes()
    helm_lost_in: Secret[int] = NEVER
    computers_lost_in: Secret[tuple[int, ...]] = ()
    craft_lost: Public[int] = 0
    hits_taken: Public[float] = 0
    """The share of one more craft that hits have cost a squadron."""
    beaten_in: Public[int] = NEVER
    exploded: Public[bool] = False
    began_helpless: Secret[bool] = False
    """It came into the battle with no weapon or no sensor left."""
    assessed: Public[Insides | None] = None
    """What the enemy last learned of it. Its own side does not know."""


class Weapons(NamedTuple):
    rounds_left: PartlyPublic[tuple[int, ...]]
    """For each of the design's loads."""
    expended: PartlyPublic[tuple[int, ...]] = ()
    """A mount for each warhead that it has fired, or for burning out."""
    cold: Secret[bool] = False
    """They began the battle with no charge."""
    heat: Public[tuple[Heat, ...]] = ()
    revealed: Public[tuple[int, ...]] = ()
    """Concealed mounts that have been seen."""
    sprung: Public[tuple[int, ...]] = ()
    """Those that have had their surprise."""
    fired_in: Public[int] = NEVER


class Defenses(NamedTuple):
    charge: Public[int] = 0
    """Shield points in its capacitors."""
    cloud: Public[int] = 0
    """Points left in its defense network."""
    clouds_used: PartlyPublic[int] = 0


class Expendables(NamedTuple):
    used: PartlyPublic[tuple[str, ...]] = ()
    """An entry for each launch of chaff, a decoy, a remote network or a probe."""
    chaff_until: Public[int] = NEVER
    decoy: Public[Decoy | None] = None
    remote: Public[str | None] = None
    """The kind of sensor that its remote network extends."""


class LastResorts(NamedTuple):
    destructs_in: Secret[int | None] = None
    starfall_ordered_in: Secret[int | None] = None
    starfall_rounds: Secret[int] = 0
    starfell: Public[Literal["traced", "untraced"] | None] = None


class ThisRound(NamedTuple):
    """What is forgotten when the next round begins."""

    moved: Public[bool] = False
    thrust_used: Secret[float] = 0
    slung: Public[bool] = False
    jink: Public[int] = 0
    warned_of: Public[tuple[Hex, ...]] = ()
    launched: Secret[tuple[int, ...]] = ()
    """A launcher for each round that it has sent."""
    fired: PartlyPublic[tuple[int, ...]] = ()
    shaken: Secret[tuple[int, ...]] = ()
    """Systems whose crews a hit has shaken."""
    jolted: Secret[tuple[int, ...]] = ()
    """Officers whom a hit has shaken in their straps."""
    acted: Secret[tuple[int, ...]] = ()
    """Officers who have had their one roll."""
    coaxed: Secret[int] = 0
    """The percentage that its engineer has added to its power."""


Group = (
    PowerSettings
    | Power
    | Motion
    | Berth
    | Crew
    | CompartmentRecord
    | Damage
    | Weapons
    | Defenses
    | Expendables
    | LastResorts
    | ThisRound
)


@dataclass(frozen=True, kw_only=True)
class Ship:
    """Change a field with `dataclasses.replace`, and a group with `but`. mypy checks both."""

    id: Public[str]
    side: Public[int]
    name: Public[str]
    design: Public[Design] = field(compare=False, repr=False)
    flagship: Public[bool] = False
    """Named as such by the scenario."""
    craft: Public[int] = 1
    """More than one make a squadron, each in the state that the other fields give."""
    origin: Public[Origin] = field(default_factory=Origin)

    at: Public[Hex]
    heading: Public[Heading]
    speed: Public[int]

    status: Public[Status] = Status.ACTIVE
    trouble: Public[Trouble] = Trouble.NONE
    health: PartlyPublic[tuple[Health, ...]]

    power_settings: PartlyPublic[PowerSettings] = field(default_factory=PowerSettings)
    power: PartlyPublic[Power]

    motion: PartlyPublic[Motion] = field(default_factory=Motion)
    berth: PartlyPublic[Berth] = field(default_factory=Berth)
    crew: PartlyPublic[Crew]
    compartments: PartlyPublic[CompartmentRecord]
    damage: PartlyPublic[Damage] = field(default_factory=Damage)
    weapons: PartlyPublic[Weapons]
    defenses: PartlyPublic[Defenses] = field(default_factory=Defenses)
    expendables: PartlyPublic[Expendables] = field(default_factory=Expendables)
    last_resorts: PartlyPublic[LastResorts] = field(default_factory=LastResorts)
    this_round: PartlyPublic[ThisRound] = field(default_factory=ThisRound)

    @classmethod
    def deployed(cls, entry: Deployment, design: Design, arrival: int, damage: str) -> "Ship":
        """`damage` is the battle's damage model."""
        ship = cls(
            id=entry.id,
            side=entry.side,
            name=entry.name,
            design=design,
            flagship=entry.flagship,
            craft=entry.craft,
            origin=Origin(entry.id, entry.identity, entry.craft, entry.carrier),
            at=entry.at,
            heading=entry.heading,
            speed=entry.speed,
            status=Status.DOCKED if entry.carrier else Status.DUE if entry.arrives_in > 1 else Status.ACTIVE,
            health=(Health.SOUND,) * len(design.systems),
            power=Power(engines=design.engine_power, starting=True),
            motion=Motion(passing=Passing(arrival), adrift=not design.of_kind(Kind.ENGINE)),
            berth=Berth(carrier=entry.carrier, landed=entry.landed, arrives_in=entry.arrives_in),
            crew=Crew(entry.crew_score, officers=tuple(map(OfficerRecord.fresh, entry.officers_aboard(design)))),
            compartments=CompartmentRecord.fresh(design),
            weapons=Weapons(design.full_loads, cold=entry.cold),
        )
        scars = next((each for each in entry.scars if each.damage == damage), None)
        return ship._scarred(scars) if scars else ship

    def _scarred(self, scars: Scars) -> "Ship":
        broken = {Health.DEGRADED: scars.degraded, Health.OUT: scars.knocked_out, Health.DESTROYED: scars.destroyed}
        health = {system: state for state, systems in broken.items() for system in systems}
        trouble, boxes = Trouble.of_rank(scars.trouble), Boxes(*scars.boxes)
        return replace(
            self,
            origin=self.origin._replace(short_of=scars.short_of, disabled=trouble >= Trouble.DISABLED),
            trouble=trouble,
            health=tuple(health.get(system, sound) for system, sound in enumerate(self.health)),
            motion=self.motion._replace(adrift=scars.adrift),
            crew=self.crew._replace(
                captain_lost=scars.captain_lost,
                troops_sent=scars.troops_lost,
                officers=scars.officers,
                casualties=Casualties(*scars.casualties, boxes),
            ),
            compartments=CompartmentRecord(
                hands=tuple(Hands(*each) for each in scars.hands) or self.compartments.hands,
                lost=tuple(index in scars.wrecked for index in range(len(self.design.compartments))),
                breached=scars.breached,
            ),
            damage=Damage(boxes=boxes, began_helpless=scars.helpless),
            weapons=self.weapons._replace(rounds_left=scars.rounds_left, expended=scars.expended),
            defenses=Defenses(charge=scars.charge),
        )

    def but(self, *groups: Group) -> "Ship":
        """The ship with these groups in place of its own, as in `ship.but(ship.defenses._replace(cloud=0))`.

        Most events do this, and `dataclasses.replace` takes ten times as long.
        """
        ship, values = object.__new__(Ship), self.__dict__.copy()
        for group in groups:
            values[_FIELD_OF[type(group)]] = group
        object.__setattr__(ship, "__dict__", values)
        return ship

    def with_charge(self, points: int) -> "Ship":
        return self.but(self.defenses._replace(charge=points))

    @property
    def hot_in(self) -> int:
        """The last round in which it burned, fired or launched."""
        return max(self.motion.burned_in, self.weapons.fired_in)

    @property
    def active(self) -> bool:
        return self.status is _ACTIVE

    @property
    def disabled(self) -> bool:
        return self.trouble >= Trouble.DISABLED

    @property
    def hidden_mounts(self) -> tuple[int, ...]:
        concealed = self.design.concealed
        return concealed and tuple(mount for mount in concealed if mount not in self.weapons.revealed)

    @property
    def label(self) -> str:
        if self.craft > 1:
            return f"{self.id} {self.name} ×{self.craft}"
        return f"{self.id} {self.name}"

    @property
    def troops(self) -> int:
        return self.design.troops - self.crew.troops_sent

    @property
    def pilot(self) -> OfficerRecord | None:
        """The named helm of a one-seater, who is its whole crew."""
        if not self.crew.officers or self.design.hull.crew > 1:
            return None
        return next((each for each in self.crew.officers if each.officer.post is Post.HELM), None)

    @property
    def others_aboard(self) -> int:
        """Its crew, troops and passengers, living or dead: everyone but its officers."""
        crew = 0 if self.pilot else self.design.hull.crew
        return crew + self.troops + self.design.passengers

    @property
    def crew_hurt(self) -> int:
        """Under either damage model. Its officers are not counted."""
        return self.crew.casualties.hurt + sum(hands.hurt for hands in self.compartments.hands)

    @property
    def crew_dead(self) -> int:
        return self.crew.casualties.dead + sum(hands.dead for hands in self.compartments.hands)

    @property
    def on_the_map(self) -> bool:
        """In action, or adrift."""
        return self.status in (Status.ACTIVE, Status.STRUCK, Status.CAPTURED, Status.DESTROYED) and not (
            self.damage.exploded or self.berth.carrier
        )


_FIELD_OF = {kind: name for name, kind in get_type_hints(Ship).items() if kind in get_args(Group)}

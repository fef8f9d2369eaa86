"""Where a battle stands. Only `apply` changes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tactical.battle.setup import Deployment, Minefield, Setup, Terms, Trigger, enemy_of
from tactical.battle.ship import NEVER, Ship, Status, Trouble
from tactical.battle.visibility import PartlyPublic, Public, Secret
from tactical.checks import Modifiers, Quality
from tactical.hexes import Heading, Hex
from tactical.ships.design import PATTERN, Load

HIGH_LOW = "high-low"
"""The aspect of a hit from the target's own hex. Any other aspect is one of its four arcs."""


class Step(StrEnum):
    EDGE = "edge"
    POWER = "power"
    SENSORS = "sensors"
    MOVE_HEAVY = "move-heavy"
    MOVE_MEDIUM = "move-medium"
    MOVE_SMALL = "move-small"
    MOVE_ON = "move-on"
    PULL = "pull"
    MOVE_MISSILES = "move-missiles"
    FIRE_BEAMS = "fire-beams"
    SHAKE_OFF = "shake-off"
    FIRE_SPECIAL = "fire-special"
    COUNTER_MISSILES_ATTACK = "counter-missiles-attack"
    MISSILES_ATTACK = "missiles-attack"
    BOMBS = "bombs"
    END_FIRE = "end-fire"
    DAMAGE = "damage"
    LAUNCH = "launch"
    LAUNCH_DAMAGE = "launch-damage"
    DEPLOY = "deploy"
    REPAIR = "repair"
    SPECIAL = "special"
    CLOSE_QUARTERS = "close-quarters"
    CLEAR_MINES = "clear-mines"
    END_ROUND = "end-round"


class Turn(NamedTuple):
    """An entry on the agenda: a step, and whose it is."""

    step: Step
    side: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Salvo:
    """Like missiles in flight together: up to four, or a flight of up to forty."""

    id: Public[str]
    side: Public[int]
    ship: Public[str]
    load: Public[int]
    target: Public[str]
    count: Public[int]
    at: Public[Hex]
    heading: Public[Heading]
    speed: Public[int]
    came_from: Public[Hex]
    launched_in: Public[int]
    score: PartlyPublic[int]
    modifiers: Secret[Modifiers] = ()
    """What the launching ship added to its attack, for good or ill."""
    maneuvered_in: Public[int] = NEVER
    arrived: Public[bool] = False
    counter: Public[bool] = False
    """Its target is a salvo."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Marker:
    """A pattern of mines, or a dummy that looks like one."""

    id: Public[str]
    side: Public[int]
    ship: Public[str]
    load: Public[int]
    at: Public[Hex]
    mines: PartlyPublic[int]
    score: PartlyPublic[int]
    modifiers: Secret[Modifiers] = ()
    dummy: Secret[bool] = False
    known: Public[bool] = False
    """The enemy has found it to be real."""
    laid_before: Public[Load | None] = None
    """Its mines, if it was there before the battle. It then counts as laid by its side's first ship."""

    @classmethod
    def beforehand(cls, number: int, field: Minefield, fleet: Sequence[Ship]) -> "Marker":
        ship = next(each for each in fleet if each.side == field.side)
        return cls(
            id=f"x{number}",
            side=field.side,
            ship=ship.id,
            load=0,
            at=field.at,
            mines=PATTERN,
            score=ship.crew.score,
            dummy=field.dummy,
            laid_before=field.mine,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Probe:
    id: Public[str]
    side: Public[int]
    ship: Public[str]
    system: Public[int]
    target: Public[str]
    at: Public[Hex]
    heading: Public[Heading]
    speed: Public[int]
    launched_in: Public[int]


@dataclass(frozen=True, slots=True, kw_only=True)
class Track:
    ship: str
    sensor: str
    """A kind of sensor aboard the ship, or one of its probes."""
    target: str
    targeting: int = 0
    trouble: Trouble = Trouble.NONE
    """The ship's when it made the track. Any worse loses it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Cable:
    ship: str
    mount: int
    target: str
    reeled_in: int
    """The round in which the winch has done its work."""
    contact: bool = False


@dataclass(frozen=True, slots=True)
class Lock:
    """One tractor barrel's hold on a ship."""

    ship: str
    mount: int
    target: str
    quality: Quality


@dataclass(frozen=True, slots=True, kw_only=True)
class Hit:
    """A hit waiting for its step's damage. It came from a mount or else from a load."""

    ship: str
    mount: int | None = None
    load: int | None = None
    target: str
    quality: Quality
    aspect: str = HIGH_LOW
    decoy: bool = False
    """It hit the target's decoy."""


class Wavering(NamedTuple):
    """A side that is behind, and will break off unless it gains ground."""

    side: int | None
    """None for both, when the scores are level."""
    last_round: int
    needs_score: float | None = None
    """None if any hit will do."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    winner: int | None
    scores: tuple[float, float]
    """The percentage of the enemy's cost that each side accounted for."""
    timed_out: bool = False
    objective: int | None = None
    conceded: bool = False


@dataclass(kw_only=True)
class State:
    """Ships, salvos and the rest are frozen and replaced whole, so a copy is cheap."""

    terms: Public[Terms]
    ships: PartlyPublic[dict[str, Ship]]
    salvos: PartlyPublic[dict[str, Salvo]] = field(default_factory=dict)
    markers: PartlyPublic[dict[str, Marker]] = field(default_factory=dict)
    probes: PartlyPublic[dict[str, Probe]] = field(default_factory=dict)
    tracks: PartlyPublic[tuple[Track, ...]] = ()
    """Only under sensor rules. Without them, every ship counts as tracked."""
    locks: Public[tuple[Lock, ...]] = ()
    cables: Public[tuple[Cable, ...]] = ()
    hits: Public[tuple[Hit, ...]] = ()
    round: Public[int] = 0
    edge: Public[int | None] = None
    edge_run: Public[int] = 0
    """For how many rounds running that side has had it."""
    feints: Public[tuple[tuple[str, int], ...]] = ()
    """Ships that have feinted since the last roll for the edge, and the steps that each won."""
    flagships: Public[tuple[str | None, ...]] = (None, None)
    agenda: Public[tuple[Turn, ...]] = ()
    turn: Public[Turn | None] = None
    waiting: Public[bool] = False
    """Whether `turn` waits for an order."""
    salvos_launched: Public[int] = 0
    markers_placed: Public[int] = 0
    arrivals: Public[int] = 0
    power_reviews: PartlyPublic[tuple[int, ...]] = ()
    """Sides that have asked to stop at the next power phase."""
    held_for: Public[tuple[tuple[int, int], ...]] = ()
    """Objectives, and for how many rounds running each has been held."""
    first_shot_in: Public[int | None] = None
    wavering: Public[Wavering | None] = None
    withdrawing: Public[tuple[int, ...]] = ()
    """Sides that have given up the field."""
    triggers: PartlyPublic[tuple[Trigger, ...]] = ()
    """Those that have yet to fire."""
    reserves: PartlyPublic[dict[str, Ship]] = field(default_factory=dict)
    """The ships that they would bring. It is replaced whole, and never changed."""
    confidential: Secret[bool] = False
    """The scenario has minefields, or tells one side what it does not tell the other."""
    outcome: Public[Outcome | None] = None

    @classmethod
    def opening(cls, setup: Setup) -> "State":
        def deployed(entry: Deployment, arrival: int) -> Ship:
            return Ship.deployed(entry, setup.designs[entry.design], arrival, setup.terms.damage)

        ships = [deployed(each, number) for number, each in enumerate(setup.ships)]
        markers = [Marker.beforehand(number, each, ships) for number, each in enumerate(setup.minefields, 1)]
        one_sided = any(len(each.known_to) == 1 or each.message_for is not None for each in setup.triggers)
        return cls(
            terms=setup.terms,
            ships={ship.id: ship for ship in ships},
            arrivals=len(ships),
            markers={marker.id: marker for marker in markers},
            markers_placed=len(markers),
            triggers=setup.triggers,
            reserves={each.id: deployed(each, 0) for each in setup.reserves},
            confidential=one_sided or bool(markers),
        )

    def copy(self) -> "State":
        copy = object.__new__(State)
        copy.__dict__.update(self.__dict__)
        copy.ships, copy.salvos = dict(self.ships), dict(self.salvos)
        copy.markers, copy.probes = dict(self.markers), dict(self.probes)
        return copy

    def in_action(self) -> list[Ship]:
        """Both sides' fleets."""
        return [ship for ship in self.ships.values() if ship.active]

    def fleet(self, side: int) -> list[Ship]:
        """A side's ships that are still in action."""
        active = Status.ACTIVE
        return [ship for ship in self.ships.values() if ship.side == side and ship.status is active]

    def enemies_of(self, ship: Ship) -> list[Ship]:
        """Nearest first."""
        return sorted(self.fleet(enemy_of(ship.side)), key=lambda enemy: ship.at.range_to(enemy.at))

    def docked_on(self, carrier: str) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.berth.carrier == carrier and ship.status is Status.DOCKED]

    def salvos_of(self, side: int) -> list[Salvo]:
        return [salvo for salvo in self.salvos.values() if salvo.side == side]

    def unit(self, unit_id: str) -> Ship | Salvo:
        return self.ships.get(unit_id) or self.salvos[unit_id]

    def missiles_in(self, salvo: Salvo | Marker) -> Load:
        if isinstance(salvo, Marker) and salvo.laid_before:
            return salvo.laid_before
        return self.ships[salvo.ship].design.loads[salvo.load][1]

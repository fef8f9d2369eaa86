"""What one row of each equipment table holds. Saves store these whole, so a default must never change."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from tactical.catalog.punch import Firepower, Grade, Punch, Spread
from tactical.catalog.traits import Trait
from tactical.ranked import Ranked

TECH_TRACKS = {
    "A": "antimatter",
    "C": "computers",
    "D": "dark matter",
    "F": "fusion",
    "G": "gravity",
    "M": "matter coding",
    "P": "psionics",
    "Q": "quantum",
    "S": "super-materials",
    "T": "matter transmission",
    "X": "energy transformation",
}


class ShipClass(Ranked):
    SMALL = "small"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    SUPER_HEAVY = "super-heavy"


class Mode(StrEnum):
    SINGLE = "single"
    BURST = "burst"
    AUTOFIRE = "autofire"
    BATTERY = "battery"


RAPID_MODES = (Mode.BURST, Mode.AUTOFIRE)


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    id: str
    name: str
    pl: int = 6
    tech: tuple[str, ...] = ()
    hull: float = 0
    power: float = 0
    cost: int = 0
    traits: tuple[Trait, ...] = ()

    @property
    def short_name(self) -> str:
        """Without what the table adds in brackets."""
        return self.name.split(" (")[0]


@dataclass(frozen=True, slots=True, kw_only=True)
class Hull(Item):
    category: Literal["military", "civilian", "station"]
    ship_class: ShipClass
    hull_points: int
    bonus_points: int = 0
    five_percent: float
    ten_percent: float
    toughness: Firepower
    target_modifier: int = 0
    maneuver_class: int = 0
    stun: int
    wound: int
    mortal: int
    critical: int
    crew: int
    layout: str
    zone_limit: int

    def share(self, percent: float) -> float:
        """Hull points for a system sized in percent, by the figures printed for this hull."""
        return self.ten_percent * percent / 10 if percent >= 10 else self.five_percent * percent / 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Armor(Item):
    weight: str
    li: str
    hi: str
    en: str
    hull_percent: float
    cost_per_hull: int
    min_ship_class: ShipClass


@dataclass(frozen=True, slots=True, kw_only=True)
class Sized(Item):
    """A system whose size the designer picks."""

    power_per_hull: float = 0
    min_size: float = 0
    base_cost: int = 0
    cost_per_hull: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class PowerPlant(Sized):
    needs_fuel: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Engine(Sized):
    accelerations: tuple[tuple[int, float], ...]
    """Percent of the hull in engines, and the acceleration it gives."""
    fusion_age_scale: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Drive(Sized):
    hull_percent: float = 0
    needs_plant: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Refit:
    """The rapid-fire modification: extra hull points and cost, and the new total power."""

    hull: float
    power: float
    cost: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Weapon(Item):
    category: Literal["beam", "projectile", "torpedo", "special"]
    accuracy: int = 0
    ranges: tuple[int, int, int]
    modes: tuple[Mode, ...]
    punch: Punch | None = None
    rapid: Refit | None = None
    magazine: int = 0
    max_warhead: int = 0
    default_warhead: str | None = None
    least_component: int = 0
    """A Heavy or Super-Heavy weapon may be installed in parts of at least this size."""
    known_as: tuple[str, ...] = ()
    """Its names in the compartment rule."""

    @property
    def refit(self) -> Refit | None:
        """What it needs fitted for burst and autofire. The sliver gun needs nothing but the power."""
        return self.rapid if self.rapid and (self.rapid.hull or self.rapid.cost) else None

    def power_in(self, mode: Mode) -> float:
        """What one barrel draws to fire."""
        if self.rapid and not self.refit and mode in RAPID_MODES:
            return max(self.power, self.rapid.power)
        return self.power


@dataclass(frozen=True, slots=True, kw_only=True)
class MountType(Item):
    hull_multiplier: float
    cost_multiplier: float
    arcs: int
    off_line_steps: int = 0
    min_pl: int
    categories: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Expandable(Item):
    """The `extra_` figures are one step of expansion."""

    capacity: int = 0
    extra_hull: int = 0
    extra_power: int = 0
    extra_cost: int = 0
    extra_capacity: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Launcher(Expandable):
    rate_of_fire: int | Literal["all"]
    carries: tuple[str, ...]
    reload_in_space: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Propulsion(Item):
    kind: Literal["missile", "bomb", "mine"]
    size: int
    max_warhead: int
    accuracy: int = 0
    endurance: int = 0
    acceleration: int = 0
    fusion_age_scale: bool = False
    instant: bool = False
    maneuver_class: int = 5
    burns_every: int = 1
    """Rounds for each use of its acceleration."""
    size_steps: int = 4
    """Added to attacks on it."""
    graded_as: int = 0
    """The size by which its warhead is graded, where that is not its own: a light missile's is 1."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Delivery:
    """A warhead's grade and spread in one kind (`mine`) or size (`size-4`) of round."""

    by: str
    grade: Grade
    spread: Spread = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Warhead(Item):
    size: int
    accuracy: int = 0
    punch: Punch
    deliveries: tuple[Delivery, ...] = ()
    known_as: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Guidance(Item):
    accuracy: int = 0
    needs: Literal["em-active", "ir-hot"] | None = None
    accuracy_without: int = 0
    jammable: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class PackedLoad:
    propulsion: str
    warhead: str
    guidance: str | None = None
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Package(Item):
    launcher: str
    load: tuple[PackedLoad, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Defense(Item):
    category: Literal["countermeasure", "repair", "screen", "shield-component"]
    hull_percent: float = 0
    covers_hull: int = 0
    direct_steps: int = 0
    projectile_steps: int = 0
    missile_steps: int = 0
    sensor_steps: int = 0
    damage_check_steps: int = 0
    li: str | None = None
    hi: str | None = None
    en: str | None = None
    shield_points: int = 0
    charges: int = 0
    one_screen_rule: bool = False
    incompatible: tuple[str, ...] = ()

    def excludes(self, other: "Defense") -> bool:
        both_screens = self.one_screen_rule and other.one_screen_rule
        return both_screens or self.id in other.incompatible or other.id in self.incompatible


@dataclass(frozen=True, slots=True, kw_only=True)
class Sensor(Item):
    type: Literal["active", "passive", "remote"]
    ranges: tuple[int, int, int] | None = None
    arcs: int
    targeting_steps: int | None = None
    vs_active_steps: int = 0
    vs_silent_steps: int = 0
    vs_hot_engine_steps: int = 0
    charges: int = 0
    probe_ranges: tuple[int, int, int] | None = None
    probe_acceleration: int = 0

    @property
    def radiates(self) -> bool:
        return self.type == "active" and Trait.PASSIVE_UNLESS_TARGET_HAS_LASER_GEAR not in self.traits


@dataclass(frozen=True, slots=True, kw_only=True)
class Control(Item):
    """A command space, a transceiver or a computer."""

    category: Literal["command", "communication", "computer"]
    cost_per: Literal["unit", "own-hull", "linked-hull"]
    per_ship_hull: int = 0
    max_hull: int = 0
    max_units: int = 0
    max_served_hull: int = 0
    quality: Grade | None = None
    steps: int = 0
    applies_to: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Fitting(Expandable):
    """Life support, berths, stores, hangars, cargo and the rest."""

    category: str
    hull_percent: float = 0
    base_cost: int = 0
    covers_hull: int = 0
    people: int = 0
    capacity_unit: str | None = None
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Zone:
    name: str
    next_zone: str
    column: int
    """0 on the keel, negative to port."""
    row: int
    """Half boxes from the bow."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout(Item):
    zones: tuple[Zone, ...]
    hit_locations: dict[str, tuple[str, ...]]
    """For each aspect, the zone that each face of the die strikes."""

    @property
    def zone_names(self) -> list[str]:
        return [zone.name for zone in self.zones]

    @property
    def inward(self) -> dict[str, str]:
        """For each zone, the one that a hit goes on to."""
        return {zone.name: zone.next_zone for zone in self.zones}

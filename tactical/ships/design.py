"""A finished design. It holds its catalog rows whole, so a battle never needs the catalog."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import floor

from tactical.catalog import rows
from tactical.catalog.punch import Grade, Punch
from tactical.catalog.traits import Trait
from tactical.files.words import slug
from tactical.hexes import QUADRANTS, Arc
from tactical.ships import deck_plan
from tactical.ships.officers import Officer

LARGEST_COMPARTMENT = 40
LARGEST_SQUADRON, LARGEST_SQUADRON_CRAFT = 20, 20
"""Craft in a squadron, and hull points in each."""
PATTERN = 10
"""Mines are laid so many at a time."""
COMPARTMENT_SIZES = {"small": 2, "medium": 4, "large": 8, "extra-large": LARGEST_COMPARTMENT}


def round_half_up(value: float) -> int:
    return floor(value + 0.5)


class Kind(StrEnum):
    """What a system is to the damage tables, from the skin of a zone inward."""

    WEAPON = "weapon"
    LAUNCHER = "launcher"
    DEFENSE = "defense"
    SENSOR = "sensor"
    COMMUNICATIONS = "communications"
    HANGAR = "hangar"
    CARGO = "cargo"
    BERTHS = "berths"
    OTHER = "other"
    STORES = "stores"
    LIFE_SUPPORT = "life-support"
    ENGINE = "engine"
    POWER_PLANT = "power-plant"
    FTL = "ftl"
    COMMAND = "command"
    CORE = "core"


@dataclass(frozen=True, slots=True, kw_only=True)
class Mount:
    weapon: rows.Weapon
    """As fitted: with its rapid-fire refit and its chosen warhead."""
    type: rows.MountType
    barrels: int = 1
    arcs: tuple[Arc, ...]
    concealed: bool = False
    warheads: int = 0
    """What its magazine holds, if it has one."""

    @property
    def quadrants(self) -> tuple[Arc, ...]:
        return tuple(arc for arc in self.arcs if arc in QUADRANTS)

    @property
    def is_tractor(self) -> bool:
        return Trait.TRACTOR in self.weapon.traits


@dataclass(frozen=True, slots=True, kw_only=True)
class Load:
    """Rounds of one kind in a launcher."""

    propulsion: rows.Propulsion
    warhead: rows.Warhead
    guidance: rows.Guidance | None = None
    count: int

    @property
    def name(self) -> str:
        return self.propulsion.name if self.boards else f"{self.warhead.short_name} {self.propulsion.kind}"

    @property
    def parts(self) -> tuple[rows.Propulsion | rows.Warhead | rows.Guidance, ...]:
        return tuple(part for part in (self.propulsion, self.warhead, self.guidance) if part)

    @property
    def boards(self) -> bool:
        return Trait.BOARDERS in self.warhead.traits

    @property
    def flies(self) -> bool:
        return self.propulsion.endurance > 0

    @property
    def sees_through_lures(self) -> bool:
        """Whether it ignores chaff and decoys."""
        return self.guidance is not None and Trait.SEES_THROUGH_LURES in self.guidance.traits

    @property
    def is_commanded(self) -> bool:
        """Whether it is lost without its ship, or without a track on its target."""
        return self.guidance is not None and Trait.STEERED_FROM_LAUNCHER in self.guidance.traits

    @property
    def punch(self) -> Punch:
        """A warhead's grade and spread can depend on the round that carries it."""
        for delivery in self.warhead.deliveries:
            if delivery.by in (self.propulsion.kind, f"size-{self.propulsion.graded_as or self.propulsion.size}"):
                return replace(self.warhead.punch, grade=delivery.grade, spread=delivery.spread)
        return self.warhead.punch

    @property
    def cost(self) -> int:
        return self.count * sum(part.cost for part in self.parts)

    def is_like(self, other: "Load") -> bool:
        return replace(self, count=other.count) == other


@dataclass(frozen=True, slots=True, kw_only=True)
class System:
    """One thing that damage can knock out. Of the catalog rows, it has the one that fits its kind."""

    name: str
    kind: Kind
    size: float
    power: float = 0
    """What it draws."""
    cost: float = 0
    units: int = 1
    zone: str = ""
    components: int = 1
    sections: tuple[str, ...] = ()
    """The zone of each equal part, for a system that does not lie wholly in `zone`."""
    serves: str | None = None
    arcs: tuple[Arc, ...] = QUADRANTS
    """What a sensor covers."""
    mount: Mount | None = None
    launcher: rows.Launcher | None = None
    loads: tuple[Load, ...] = ()
    defense: rows.Defense | None = None
    sensor: rows.Sensor | None = None
    control: rows.Control | None = None
    plant: rows.PowerPlant | None = None
    engine: rows.Engine | None = None
    drive: rows.Drive | None = None
    fitting: rows.Fitting | None = None

    def size_in(self, zone: str) -> float:
        zones = self.sections or (self.zone,)
        return self.size * zones.count(zone) / len(zones)

    @property
    def passes_for_cargo(self) -> bool:
        """Cargo, or a concealed mount. The deck plan is public, so it must treat the two alike."""
        return self.kind is Kind.CARGO or (self.mount is not None and self.mount.concealed)

    @property
    def berths(self) -> int:
        """Hull points of craft that it holds."""
        return self.fitting.capacity * self.units if self.fitting and self.kind is Kind.HANGAR else 0

    @property
    def item(self) -> rows.Item:
        row = self.launcher or self.defense or self.sensor or self.control or self.plant or self.engine
        item = self.mount.weapon if self.mount else row or self.drive or self.fitting
        if item is None:
            raise ValueError(f"{self.name} has no catalog row")
        return item


@dataclass(frozen=True, slots=True, kw_only=True)
class Piece:
    """A system, or one part of a system too large for a compartment."""

    system: int
    size: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Compartment:
    name: str
    zone: str
    toughness: Grade
    pieces: tuple[Piece, ...]
    crew: int = 0
    cargo_space: bool = False
    designed_size: float = 0
    """What it takes from the hull, if the designer laid it out."""
    plated: bool = False
    """By itself, whether or not its zone is."""
    spare_armor: int = 0
    """Layers of armor and plating that could not add a grade to its toughness."""
    least_loss: float = 0
    """Hull points that are lost with it, however little it holds."""

    @property
    def designed(self) -> bool:
        return self.designed_size > 0

    @property
    def size(self) -> float:
        return max(self.designed_size, self.load)

    @property
    def load(self) -> float:
        return sum(piece.size for piece in self.pieces)

    @property
    def label(self) -> str:
        if self.cargo_space:
            return "Cargo Space"
        size = min(round(self.size, 6), LARGEST_COMPARTMENT)
        return next(word.title() for word, room in COMPARTMENT_SIZES.items() if size <= room)


# Compared by identity, so that what is worked out from a design can be cached cheaply.
@dataclass(frozen=True, eq=False, kw_only=True)
class Design:
    name: str
    role: str = ""
    hull: rows.Hull
    layout: rows.Layout
    progress_level: int
    crew: str = "trained"
    troops: int = 0
    powered_troops: bool = False
    passengers: int = 0
    armor: rows.Armor | None = None
    plating: tuple[str, ...] = ()
    systems: tuple[System, ...]
    compartments: tuple[Compartment, ...]
    officers: tuple[Officer, ...] = ()

    def of_kind(self, *kinds: Kind) -> tuple[int, ...]:
        if kinds not in self._by_kinds:
            self._by_kinds[kinds] = tuple(index for index, system in enumerate(self.systems) if system.kind in kinds)
        return self._by_kinds[kinds]

    @cached_property
    def _by_kinds(self) -> dict[tuple[Kind, ...], tuple[int, ...]]:
        return {}

    @cached_property
    def mounts(self) -> dict[int, Mount]:
        return {index: system.mount for index, system in enumerate(self.systems) if system.mount}

    @cached_property
    def loads(self) -> tuple[tuple[int, Load], ...]:
        """Every load aboard, with its launcher."""
        return tuple((index, load) for index, system in enumerate(self.systems) for load in system.loads)

    @cached_property
    def full_loads(self) -> tuple[int, ...]:
        """The rounds of each load, before any is spent."""
        return tuple(load.count for _, load in self.loads)

    @cached_property
    def concealed(self) -> tuple[int, ...]:
        return tuple(index for index, mount in self.mounts.items() if mount.concealed)

    @cached_property
    def keeps_secrets(self) -> bool:
        """Whether it has anything to hide even where all is tracked."""
        return bool(self.concealed) or any(load.propulsion.kind == "mine" for _, load in self.loads)

    def defense_with(self, trait: Trait) -> rows.Defense | None:
        return next((each.defense for each in self.systems if each.defense and trait in each.defense.traits), None)

    def zone_load(self, zone: str) -> float:
        """Hull points of systems in a zone."""
        return sum(system.size_in(zone) for system in self.systems)

    @cached_property
    def compartment_loads(self) -> tuple[float, ...]:
        return tuple(compartment.load for compartment in self.compartments)

    @cached_property
    def compartment_sizes(self) -> tuple[float, ...]:
        """Hits find compartments in proportion to these."""
        return tuple(compartment.size for compartment in self.compartments)

    @cached_property
    def least_zone_size(self) -> float:
        """Ruling: a zone with less in it than half of an even share stops only that part of its hits."""
        return sum(self.compartment_sizes) / len(self.layout.zones) / 2

    @cached_property
    def hull_shares(self) -> tuple[float, ...]:
        """How much of the hull is broken when each compartment is wrecked. They may add up to more than 1."""
        whole = sum(self.compartment_loads)
        return tuple(max(each.load, each.least_loss) / whole for each in self.compartments)

    @cached_property
    def footprints(self) -> tuple[deck_plan.Footprint, ...]:
        return deck_plan.footprints(self.layout, [compartment.zone for compartment in self.compartments])

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each compartment, those that touch it on the plan."""
        return deck_plan.neighbours(self.footprints)

    def compartment_named(self, name: str) -> int | None:
        key = slug(name)
        return next((index for index, each in enumerate(self.compartments) if slug(each.name) == key), None)

    def compartment_of(self, system: int) -> int:
        """Where a system is or, if it comes in parts, the first of them."""
        return next(i for i, each in enumerate(self.compartments) if any(p.system == system for p in each.pieces))

    @cached_property
    def captains_compartment(self) -> int | None:
        return compartment_in_command(self.systems, self.compartments)

    @property
    def forms_squadrons(self) -> bool:
        return self.hull.hull_points <= LARGEST_SQUADRON_CRAFT

    @property
    def maneuver_class(self) -> int:
        return self.hull.maneuver_class + any(Trait.STABILIZES in system.item.traits for system in self.systems)

    @property
    def people(self) -> int:
        return self.hull.crew + self.troops + self.passengers

    @property
    def beds(self) -> int:
        """A seat in a cockpit counts as one."""
        seats = sum(system.units for system in self.systems if Trait.COCKPIT in system.item.traits)
        return seats + sum(system.fitting.people * system.units for system in self.systems if system.fitting)

    @property
    def life_support(self) -> int:
        """The hull points that it covers."""
        return sum(system.fitting.covers_hull * system.units for system in self.systems if system.fitting)

    @property
    def lacks_fuel(self) -> bool:
        """A tank is a plant that makes no power."""
        plants = [system.plant for system in self.systems if system.plant]
        return any(plant.needs_fuel for plant in plants) and all(plant.power_per_hull for plant in plants)

    @property
    def hull_points_total(self) -> int:
        return self.hull.hull_points + self.hull.bonus_points

    @property
    def armor_size(self) -> float:
        return self.hull.share(self.armor.hull_percent) if self.armor else 0

    @property
    def plating_size(self) -> float:
        zones = self.hull.ten_percent * len(self.plating) / len(self.layout.zones)
        return zones + sum(compartment.size for compartment in self.compartments if compartment.plated) / 10

    @property
    def empty_space(self) -> float:
        """Hull points that designed compartments take beyond what they hold."""
        return round(sum(compartment.size - compartment.load for compartment in self.compartments), 2)

    @property
    def hull_points_used(self) -> float:
        systems = sum(system.size for system in self.systems)
        return round(self.armor_size + self.plating_size + self.empty_space + systems, 2)

    @property
    def power_generated(self) -> int:
        return round_half_up(sum(s.plant.power_per_hull * s.size for s in self.systems if s.plant))

    @cached_property
    def engine_power(self) -> float:
        """What its engines draw at full acceleration."""
        return sum([system.power for system in self.systems if system.engine])

    @property
    def power_required(self) -> float:
        return round(sum(system.power for system in self.systems), 2)

    @cached_property
    def cost(self) -> int:
        armor = self.armor.cost_per_hull * max(1, self.armor_size) if self.armor else 0
        return round(self.hull.cost + armor + sum(system.cost for system in self.systems))

    @property
    def weapon_barrels(self) -> int:
        return sum(mount.barrels for mount in self.mounts.values())

    @property
    def tractor_barrels(self) -> int:
        return sum(mount.barrels for mount in self.mounts.values() if mount.is_tractor)

    @cached_property
    def fusion_age(self) -> bool:
        """Whether it has engines, and all of them belong to the slow Fusion Age scale."""
        engines = [system.engine for system in self.systems if system.engine]
        return bool(engines) and all(engine.fusion_age_scale for engine in engines)

    @cached_property
    def acceleration(self) -> float:
        return self.acceleration_with(0)

    @cached_property
    def clamp_berths(self) -> int:
        """Hull points of craft that ride outside."""
        return sum(system.berths for system in self.systems if system.berths > system.size)

    def acceleration_with(self, on_clamps: int) -> float:
        """The highest column that the engines reach. Ruling: of several kinds, the best one drives.

        Craft on clamps count in its size, beyond a tenth of its hull.
        """
        hull_points = self.hull.hull_points + max(0, on_clamps - self.hull.hull_points / 10)
        sizes: dict[rows.Engine, float] = {}
        for system in self.systems:
            if system.engine and system.engine.fusion_age_scale == self.fusion_age:
                sizes[system.engine] = sizes.get(system.engine, 0) + system.size
        return max(
            (
                acceleration
                for engine, size in sizes.items()
                for percent, acceleration in engine.accelerations
                if round(100 * size / hull_points, 6) >= percent
            ),
            default=0,
        )


def compartment_in_command(systems: tuple[System, ...], compartments: tuple[Compartment, ...]) -> int | None:
    """Where the captain or pilot sits: with the first command deck or cockpit."""
    deck = next((index for index, system in enumerate(systems) if system.kind is Kind.COMMAND), None)
    return next((i for i, c in enumerate(compartments) if any(p.system == deck for p in c.pieces)), None)

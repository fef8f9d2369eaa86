"""What a `.warship.json` file says. Its many keys that no battle needs are passed over."""

from math import ceil, isfinite
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, AliasChoices, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from tactical import catalog
from tactical.files.forms import Form
from tactical.files.words import one_line, printable, slug
from tactical.ships.equipment import MOST_SYSTEMS
from tactical.ships.form import LARGEST_COUNT, LARGEST_SIZE, barrels_named

Text = Annotated[str, AfterValidator(lambda text: one_line(printable(text))[:200].strip())]
Id = Annotated[Text, AfterValidator(slug)]
_WHOLE = BeforeValidator(lambda number: ceil(number) if isinstance(number, float) and isfinite(number) else number)
Quantity = Annotated[int, Field(ge=0, le=LARGEST_COUNT), _WHOLE]
HullPoints = Annotated[float, Field(ge=0, le=LARGEST_SIZE)]
Extra = Annotated[int, Field(ge=0, le=LARGEST_SIZE), _WHOLE]


class Saved(Form):
    model_config = ConfigDict(extra="ignore", alias_generator=to_camel, coerce_numbers_to_str=True)


def _some(most: int = MOST_SYSTEMS) -> Any:
    return Field(default_factory=list, max_length=most)


class Named(Saved):
    id: Id = ""


class Mod(Saved):
    name: Text = "?"
    version: Text = "?"


class Loaded(Saved):
    """Rounds of one design, or craft from one file."""

    design_id: Id = ""
    name: Text = ""
    hull_name: Text = ""
    file_path: Annotated[str, AfterValidator(printable)] = ""
    quantity: Quantity = 1
    design_cost: Annotated[float, Field(ge=0, le=1e15)] = 0


class Battery(NamedTuple):
    """What the generator links a computer to: all of one weapon in one kind of mount."""

    weapon: str
    refitted: bool
    mount: str

    @classmethod
    def of(cls, type_id: str, mount: str) -> "Battery":
        """`laser-mod` is a laser refitted for rapid fire, as `laser-burst` and `laser-auto` were in version 1.0."""
        weapon, _, ending = type_id.rpartition("-")
        refitted = ending in ("mod", "burst", "auto") and weapon in catalog.WEAPONS
        return cls(weapon if refitted else type_id, refitted, mount)


class Row(Saved):
    """One installed system. Each list of the file uses a few of these."""

    id: Id = ""
    type_id: Id = ""
    quantity: Quantity = 1
    hull_points: HullPoints | None = None
    extra_hp: Extra = 0
    extra_capacity: Extra = 0
    sub_systems: list[Named] = _some(20)
    mount_type: Id = "standard"
    gun_configuration: Id = "single"
    concealed: bool = False
    arcs: list[Id] = _some(20)
    magazine_loadout: list[Loaded] = _some(25)
    loadout: list[Loaded] = _some(25)
    ordnance_loadout: list[Loaded] = _some(25)
    linked_weapon_battery_key: Id = ""
    linked_sensor_id: Id = ""
    fuel_for: Id = Field(
        "", validation_alias=AliasChoices("forPowerPlantTypeId", "forEngineTypeId", "forFTLDriveTypeId")
    )

    @property
    def battery(self) -> Battery:
        return Battery.of(self.type_id, self.mount_type)

    @property
    def linked_battery(self) -> Battery:
        type_id, _, mount = self.linked_weapon_battery_key.partition(":")
        return Battery.of(type_id, mount)

    @property
    def barrels(self) -> int | None:
        return barrels_named(self.gun_configuration)

    @property
    def expansion(self) -> int:
        """Extra hull points of a launcher, which version 1.0 called its extra capacity."""
        return self.extra_hp or self.extra_capacity


class Ordnance(Saved):
    id: Id = ""
    name: Text = ""
    category: Id = "missile"
    size: Id = ""
    propulsion_id: Id = ""
    warhead_id: Id = ""
    guidance_id: Id = ""


class Placed(Saved):
    installed_system_id: Id = ""


class Zone(Saved):
    code: Text = ""
    systems: list[Placed] = _some()


class Warship(Saved):
    version: Text
    name: Text = ""
    role: Text = ""
    station_type: Id = ""
    hull: Named = Field(default_factory=Named)
    design_progress_level: Annotated[int, Field(ge=6, le=9)] = 7
    design_tech_tracks: list[Text] = _some(50)
    active_mods: list[Mod] = _some(50)
    armor: Named = Field(default_factory=Named)
    armor_layers: list[Named] = _some(50)
    power_plants: list[Row] = _some()
    fuel_tanks: list[Row] = _some()
    engines: list[Row] = _some()
    engine_fuel_tanks: list[Row] = _some()
    ftl_drive: Row | None = None
    ftl_fuel_tanks: list[Row] = _some()
    life_support: list[Row] = _some()
    accommodations: list[Row] = _some()
    store_systems: list[Row] = _some()
    gravity_systems: list[Row] = _some()
    defenses: list[Row] = _some()
    command_control: list[Row] = _some()
    sensors: list[Row] = _some()
    hangar_misc: list[Row] = _some()
    weapons: list[Row] = _some()
    ordnance_designs: list[Ordnance] = _some()
    launch_systems: list[Row] = _some()
    damage_diagram_zones: list[Zone] = _some(50)
    hit_location_chart: Any = None

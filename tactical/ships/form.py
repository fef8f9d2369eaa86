"""What a ship file may say."""

from collections import ChainMap
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from tactical import catalog
from tactical.catalog import rows
from tactical.checks import CREW_SCORES
from tactical.hexes import Arc
from tactical.reading.forms import Form, Listed, Name, one_of, words
from tactical.reading.words import slug

BARREL_NAMES = ("single", "twin", "triple", "quad")
_ARC_SPELLINGS = {"fore": "forward", "front": "forward", "fwd": "forward", "rear": "aft", "stbd": "starboard"}


def _row(what: str, *tables: Any) -> BeforeValidator:
    choices = ChainMap(*tables)
    return one_of(what, lambda: choices)


def _barrels(written: Any) -> Any:
    word = slug(written).removesuffix("ruple") if isinstance(written, str) else None
    return BARREL_NAMES.index(word) + 1 if word in BARREL_NAMES else written


def _armor(written: Any) -> Any:
    return None if isinstance(written, str) and slug(written) == "none" else written


Count = Annotated[int, Field(ge=1, le=10_000)]
HullPoints = Annotated[float, Field(gt=0, le=30_000)]
Crew = Annotated[str, one_of("crew", words(CREW_SCORES))]
ZoneName = Annotated[Name, BeforeValidator(lambda word: word.upper() if isinstance(word, str) else word)]
WarheadRow = Annotated[Any, _row("warhead", catalog.WARHEADS)]


class Entry(Form):
    """One line of a ship's equipment."""

    type: Any
    count: Count | None = None
    zone: ZoneName | None = None
    size: HullPoints | None = None
    extra: Annotated[int, Field(ge=0, le=30_000)] = 0

    @model_validator(mode="before")
    @classmethod
    def _bare_id(cls, written: Any) -> Any:
        return {"type": written} if isinstance(written, str) else written


class PlantEntry(Entry):
    type: Annotated[Any, _row("power plant", catalog.POWER_PLANTS)]


class EngineEntry(Entry):
    type: Annotated[Any, _row("engine", catalog.ENGINES)]


class DefenseEntry(Entry):
    type: Annotated[Any, _row("defense", catalog.DEFENSES)]


class WeaponEntry(Entry):
    type: Annotated[Any, _row("weapon", catalog.WEAPONS)]
    mount: Annotated[Any, _row("mount", catalog.MOUNTS)] = Field("standard", validate_default=True)
    barrels: Annotated[int, Field(ge=1, le=4), BeforeValidator(_barrels)] = 1
    arcs: Listed[Annotated[Arc, one_of("arc", words(Arc), _ARC_SPELLINGS)]] = Field(default_factory=list)
    rapid: bool = False
    concealed: bool = False
    redesigned: bool = False
    components: Annotated[int, Field(ge=1, le=100)] = 1
    warhead: WarheadRow = None


class LoadEntry(Form):
    propulsion: Annotated[Any, _row("propulsion", catalog.PROPULSION)]
    warhead: WarheadRow
    guidance: Annotated[Any, _row("guidance", catalog.GUIDANCE)] = None
    count: Count = 1


class LauncherEntry(Entry):
    type: Annotated[Any, _row("launcher", catalog.LAUNCHERS, catalog.PACKAGES)]
    load: Listed[LoadEntry] = Field(default_factory=list)


class CraftEntry(Form):
    design: Any
    count: Count = 1

    @model_validator(mode="before")
    @classmethod
    def _bare_id(cls, written: Any) -> Any:
        return {"design": written} if isinstance(written, str) else written


_SYSTEMS = (catalog.CONTROLS, catalog.SENSORS, catalog.FITTINGS, catalog.DRIVES)
_SERVED = (catalog.WEAPONS, catalog.LAUNCHERS, catalog.PACKAGES, catalog.SENSORS)


class SystemEntry(Entry):
    type: Annotated[Any, _row("system", *_SYSTEMS, catalog.DEFENSES, catalog.POWER_PLANTS)]
    serves: Annotated[Any, _row("weapon, launcher or sensor", *_SERVED)] = None
    craft: Listed[CraftEntry] = Field(default_factory=list)


class ShipForm(Form):
    name: Name
    role: Name | None = None
    hull: Annotated[Any, _row("hull", catalog.HULLS)]
    progress_level: Annotated[int, Field(ge=6, le=9)] | None = None
    crew: Crew = "trained"
    troops: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    powered_troops: bool = False
    passengers: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    armor: Annotated[Annotated[Any, _row("armor", catalog.ARMOR)] | None, BeforeValidator(_armor)] = None
    plating: Listed[ZoneName] = Field(default_factory=list)
    power_plants: Listed[PlantEntry] = Field(default_factory=list)
    engines: Listed[EngineEntry] = Field(default_factory=list)
    weapons: Listed[WeaponEntry] = Field(default_factory=list)
    launchers: Listed[LauncherEntry] = Field(default_factory=list)
    defenses: Listed[DefenseEntry] = Field(default_factory=list)
    systems: Listed[SystemEntry] = Field(default_factory=list)

    def entries(self) -> list[tuple[tuple[str, int], Entry]]:
        """Every line of equipment, with its place in the file."""
        lists = ("weapons", "launchers", "defenses", "power_plants", "engines", "systems")
        return [((key, index), entry) for key in lists for index, entry in enumerate(getattr(self, key))]

    @property
    def layout(self) -> rows.Layout:
        return catalog.LAYOUTS[self.hull.layout]

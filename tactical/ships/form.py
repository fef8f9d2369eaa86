"""What a ship file may say. The descriptions are what an editor shows, through the JSON Schema."""

import re
from collections import ChainMap
from itertools import chain
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, GetJsonSchemaHandler, WithJsonSchema, field_validator, model_validator
from pydantic_core import CoreSchema

from tactical import catalog
from tactical.catalog import ARMOR, HULLS, rows
from tactical.checks import CREW_SCORES
from tactical.files.forms import Form, Listed, Name, OneOf, one_of, words
from tactical.files.words import slug
from tactical.hexes import QUADRANTS, Arc
from tactical.ships.design import COMPARTMENT_SIZES
from tactical.ships.officers import Post

BARREL_NAMES = ("single", "twin", "triple", "quad")
LARGEST_COUNT, LARGEST_SIZE = 100_000, 30_000
MOST_CRAFT_DESIGNS, MOST_PEOPLE = 50, 1_000_000
MOST_DESIGNED_COMPARTMENTS, MOST_HELD = 500, 1000
MOST_OFFICERS, HIGHEST_SKILL = 50, 30
ALL, CARGO_SPACE = "all", "cargo-space"
SYSTEMS = (catalog.CONTROLS, catalog.SENSORS, catalog.FITTINGS, catalog.DRIVES)
SERVED = (catalog.WEAPONS, catalog.LAUNCHERS, catalog.PACKAGES, catalog.SENSORS)
LISTED_UNDER: dict[str, tuple[catalog.Table[rows.Item], ...]] = {
    "weapons": (catalog.WEAPONS,),
    "launchers": (catalog.LAUNCHERS, catalog.PACKAGES),
    "defenses": (catalog.DEFENSES,),
    "power_plants": (catalog.POWER_PLANTS,),
    "engines": (catalog.ENGINES,),
    "systems": SYSTEMS,
}
_ARC_SPELLINGS = {"fore": "forward", "front": "forward", "fwd": "forward", "rear": "aft", "stbd": "starboard"}
_SIZE_SPELLINGS = {"xl": "extra-large", "cargo": CARGO_SPACE} | {str(n): word for word, n in COMPARTMENT_SIZES.items()}
_POST_SPELLINGS = {"pilot": "helm", "helmsman": "helm", "sensor": "sensors", "marines": "marine"}
_TRACK_NAMES = {slug(name): letter.lower() for letter, name in rows.TECH_TRACKS.items()}


class _CatalogId(OneOf):
    def complaint(self, word: str, context: Any) -> str:
        """An item in the wrong list is no misspelling."""
        for key, tables in LISTED_UNDER.items():
            if any(slug(word) in (context or catalog.STOCK).of(table) for table in tables):
                return f"'{word}' cannot be used here. It belongs under {key}."
        return super().complaint(word, context)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        """An editor offers the stock ids, and allows any other since a house rule may add it."""
        stock = dict(self.choices(None))
        told = [f"{row.name}, PL {row.pl}" for row in stock.values()]
        return {"anyOf": [{"enum": list(stock), "enumDescriptions": told}, {"type": "string"}]}


def row_of(what: str, *tables: catalog.Table[rows.Item]) -> OneOf:
    """An id read as its row, in the edition that the form is filled in."""

    def choices(edition: catalog.Edition | None) -> ChainMap[str, rows.Item]:
        amended: list[Any] = [(edition or catalog.STOCK).of(table) for table in tables]
        return ChainMap(*amended)

    return _CatalogId(what, choices)


def barrels_named(word: str) -> int | None:
    name = slug(word).removesuffix("ruple")
    return BARREL_NAMES.index(name) + 1 if name in BARREL_NAMES else None


def _barrels(written: Any) -> Any:
    return barrels_named(written) or written if isinstance(written, str) else written


def _how_many(written: Any) -> int | str:
    word = slug(str(written))
    if word != ALL and not (re.fullmatch(r"[0-9]{1,4}", word) and int(word)):
        raise ValueError("expected all, or a whole number from 1 to 9999.")
    return word if word == ALL else int(word)


def _few_enough(officers: Any) -> Any:
    if isinstance(officers, list) and len(officers) > MOST_OFFICERS:
        raise ValueError(f"past the limit of {MOST_OFFICERS} officers to a ship.")
    return officers


def _armor(written: Any) -> Any:
    return None if isinstance(written, str) and slug(written) == "none" else written


Count = Annotated[int, Field(ge=1, le=LARGEST_COUNT)]
HullPoints = Annotated[float, Field(ge=0.01, le=LARGEST_SIZE)]
People = Annotated[int, Field(ge=0, le=MOST_PEOPLE)]
ProgressLevel = Annotated[int, Field(ge=6, le=9)]
Crew = Annotated[str, one_of("crew", words(CREW_SCORES))]
TechTrack = Annotated[str, one_of("tech track", words(rows.TECH_TRACKS), _TRACK_NAMES)]
ZoneName = Annotated[Name, BeforeValidator(lambda word: word.upper() if isinstance(word, str) else word)]
WarheadRow = Annotated[Any, row_of("warhead", catalog.WARHEADS)]
Barrels = Annotated[
    int, Field(ge=1, le=4), BeforeValidator(_barrels), WithJsonSchema({"enum": [1, 2, 3, 4, *BARREL_NAMES]})
]
DesignSource = Annotated[Any, Field(description="A ship's id, a path beside this file, or a ship written in place.")]
HouseRules = Annotated[dict[str, Any] | None, Field(description="House rules: catalog items added or changed.")]


def _bare_value_of(key: str) -> Any:
    """Lets a form be written as the bare value of one key."""
    return model_validator(mode="before")(lambda written: {key: written} if isinstance(written, str) else written)


class EquipmentEntry(Form):
    """One line of a ship's equipment."""

    _bare_type = _bare_value_of("type")

    type: Any
    count: Count | None = Field(None, description="By default one, or just enough of what covers the hull.")
    zone: ZoneName | None = Field(None, description="Where it sits, such as FC. By default it is placed for you.")
    size: HullPoints | None = Field(None, description="Hull points of each plant, engine, FTL drive or hangar.")
    extra: int = Field(0, ge=0, le=LARGEST_SIZE, description="Hull points of expansion, for each one.")
    sections: Listed[ZoneName] = Field(
        default_factory=list, max_length=20, description="In place of zone: where a screen's or FTL drive's parts sit."
    )


class PlantEntry(EquipmentEntry):
    type: Annotated[Any, row_of("power plant", catalog.POWER_PLANTS)]


class EngineEntry(EquipmentEntry):
    type: Annotated[Any, row_of("engine", catalog.ENGINES)]


class DefenseEntry(EquipmentEntry):
    type: Annotated[Any, row_of("defense", catalog.DEFENSES)]


class WeaponEntry(EquipmentEntry):
    type: Annotated[Any, row_of("weapon", catalog.WEAPONS)]
    mount: Annotated[Any, row_of("mount", catalog.MOUNTS)] = Field(
        "standard", validate_default=True, description="Fixed and standard cover 1 arc, sponson 2, turret and bank 3."
    )
    barrels: Barrels = Field(1, description="More barrels take 1.5, 2 or 2.5 times the space and cost.")
    arcs: Listed[Annotated[Arc, one_of("arc", words(Arc), _ARC_SPELLINGS)]] = Field(
        default_factory=list, description="Where it fires. By default forward, then port and starboard."
    )
    rapid: bool = Field(False, description="The refit for burst and autofire.")
    concealed: bool = Field(False, description="Hidden until it fires, for 1.5 times the space and cost.")
    redesigned: bool = Field(False, description="A PL 6 weapon rebuilt at PL 8, for half the space, power and cost.")
    components: int = Field(1, ge=1, le=100, description="The parts that a Heavy or Super-Heavy weapon comes in.")
    warhead: WarheadRow = Field(None, description="What a gun with a magazine fires.")
    rounds: Count | None = Field(None, description="Warheads in each mount's magazine. By default it is full.")


class LoadEntry(Form):
    propulsion: Annotated[Any, row_of("propulsion", catalog.PROPULSION)] = Field(
        description="The missile, or the casing of a bomb or mine."
    )
    warhead: WarheadRow = Field(description="No larger than its propulsion takes.")
    guidance: Annotated[Any, row_of("guidance", catalog.GUIDANCE)] = Field(None, description="For missiles and mines.")
    count: Count = Field(1, description="Rounds in each launcher.")


class LauncherEntry(EquipmentEntry):
    type: Annotated[Any, row_of("launcher", catalog.LAUNCHERS, catalog.PACKAGES)]
    load: Listed[LoadEntry] = Field(default_factory=list, max_length=50, description="What each launcher holds.")


class CraftEntry(Form):
    _bare_design = _bare_value_of("design")

    design: DesignSource
    count: Count = Field(1, description="Craft in each hangar or clamp.")


class SystemEntry(EquipmentEntry):
    type: Annotated[Any, row_of("system", *SYSTEMS, catalog.DEFENSES, catalog.POWER_PLANTS)]
    serves: Annotated[Any, row_of("weapon, launcher or sensor", *SERVED)] = Field(
        None, description="What a control computer serves. By default the largest thing that it can."
    )
    arcs: Listed[Annotated[Arc, one_of("arc", words(QUADRANTS), _ARC_SPELLINGS)]] = Field(
        default_factory=list, description="What sensors cover. By default forward, port, starboard and aft in turn."
    )
    craft: Listed[CraftEntry] = Field(default_factory=list, description="What each hangar or clamp carries.")


class HeldEntry(Form):
    _bare_type = _bare_value_of("type")

    type: Annotated[Any, row_of("equipment", *chain(*LISTED_UNDER.values()))]
    count: Annotated[
        Any, BeforeValidator(_how_many), WithJsonSchema({"anyOf": [{"const": ALL}, {"type": "integer", "minimum": 1}]})
    ] = Field(1, description="How many of its systems, or of a large system's parts.")


class CompartmentEntry(Form):
    name: Name = Field(description="What the crew call it.")
    zone: ZoneName = Field(description="Where it lies, such as FC.")
    size: Annotated[Any, one_of("size", words([*COMPARTMENT_SIZES, CARGO_SPACE]), _SIZE_SPELLINGS)] = Field(
        None,
        description="2, 4, 8 or 40 hull points, or what its cargo needs. By default the least that will do.",
    )
    holds: Listed[HeldEntry] = Field(default_factory=list, description="Equipment of the ship's that is in it, by id.")
    plated: bool = Field(False, description="A grade tougher, for a tenth of its size.")


class OfficerEntry(Form):
    name: Name = Field(description="What the log calls them.")
    post: Annotated[Post, one_of("post", words(Post), _POST_SPELLINGS)] = Field(description="What their skill is for.")
    skill: int = Field(ge=1, le=HIGHEST_SKILL, description="The score that they roll under. A trained crew has 12.")
    serves: Name | None = Field(
        None, description="A gunner's weapon or launcher, or a sensors officer's sensor, by id. By default the largest."
    )
    strapped_in: bool = Field(True, description="One who is not is thrown down when their compartment is shaken.")
    compartment: Name | None = Field(None, description="Where they are, by name. By default at their post.")


Officers = Annotated[Listed[OfficerEntry], BeforeValidator(_few_enough)]


class ShipForm(Form):
    name: Name = Field(description="The name of the design.")
    role: Name | None = Field(None, description="One line on what it is for.")
    hull: Annotated[Any, row_of("hull", HULLS)] = Field(description="It sets the space, crew and zones.")
    progress_level: ProgressLevel | None = Field(None, description="By default that of its most advanced item.")
    tech_tracks: Listed[TechTrack] = Field(
        default_factory=list, description="The technologies that its builders have. By default all."
    )
    imported: bool = Field(False, description="Built by another program's rules: a breach of ours is only a warning.")
    catalog: HouseRules = None
    crew: Crew = Field("trained", description="How good the crew are.")
    troops: People = Field(0, description="Marines, for boarding and for repelling boarders.")
    powered_troops: bool = Field(False, description="The troops wear powered armor.")
    passengers: People = Field(0, description="Others who need berths.")
    armor: Annotated[Annotated[Any, row_of("armor", ARMOR)] | None, BeforeValidator(_armor)] = Field(
        None, description="It stops damage under tracks. 10% of the hull toughens every compartment, and less some."
    )
    plating: Listed[ZoneName] = Field(
        default_factory=list, description="Zones made a grade tougher, or all (for 10% of the hull), or none."
    )
    power_plants: Listed[PlantEntry] = Field(default_factory=list, description="Plants and fuel tanks, by size.")
    engines: Listed[EngineEntry] = Field(default_factory=list, description="Their share of the hull sets acceleration.")
    weapons: Listed[WeaponEntry] = Field(default_factory=list, description="Mounts of guns, torpedoes and the like.")
    launchers: Listed[LauncherEntry] = Field(default_factory=list, description="For missiles, bombs and mines.")
    defenses: Listed[DefenseEntry] = Field(default_factory=list, description="Screens, countermeasures and repair.")
    systems: Listed[SystemEntry] = Field(
        default_factory=list, description="Command, computers, sensors, support, hangars, FTL and the rest."
    )
    compartments: Listed[CompartmentEntry] = Field(
        default_factory=list,
        max_length=MOST_DESIGNED_COMPARTMENTS,
        description="Those that you lay out yourself. The rest are laid out for you, at no cost.",
    )
    officers: Officers = Field(default_factory=list, description="Named people, each with a post and a skill.")

    @field_validator("compartments")
    @classmethod
    def _within_the_limit(cls, compartments: list[CompartmentEntry]) -> list[CompartmentEntry]:
        if sum(len(each.holds) for each in compartments) > MOST_HELD:
            raise ValueError(f"past the limit of {MOST_HELD:,} entries under holds. Use count for several of a kind.")
        return compartments

    def entries(self) -> list[tuple[tuple[str, int], EquipmentEntry]]:
        """Every line of equipment, with its place in the file."""
        return [((key, index), entry) for key in LISTED_UNDER for index, entry in enumerate(getattr(self, key))]

    @property
    def layout(self) -> rows.Layout:
        return catalog.LAYOUTS[self.hull.layout]

"""What a scenario file may say."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, WithJsonSchema

from tactical import catalog
from tactical.damage import DEFAULT_DAMAGE, RESOLVERS
from tactical.files.forms import Form, Listed, Name, one_of, words
from tactical.files.words import one_line, slug
from tactical.hexes import Heading, Hex
from tactical.rules.movement.courses import TOP_SPEED
from tactical.scenarios.condition_form import ConditionForm
from tactical.ships.design import LARGEST_SQUADRON
from tactical.ships.form import Crew, DesignSource, HouseRules, Officers, WarheadRow, row_of

MOST_SHIPS = 500
MOST_MARKERS, MOST_TRIGGERS, LONGEST_MESSAGE = 500, 100, 400
LARGEST_RADIUS = 1000
LARGEST_TERRAIN = 10
_COMPASS = {"north": "n", "south": "s"} | {
    f"{long}{joint}{across}": f"{long[0]}{across[0]}"
    for long in ("north", "south")
    for across in ("east", "west")
    for joint in ("", "-")
}
_OBJECTIVES = ("destroy", "capture", "escort", "hold", "escape", "survive")
PLANET_RADII = {"small": 2, "medium": 4}
_PLANET_WIDTHS = {"5": "small", "9": "medium"}


def _pair(written: Any) -> Any:
    if isinstance(written, dict) and sorted(written) == ["q", "r"]:
        written = [written["q"], written["r"]]
    if isinstance(written, str):
        written = written.strip("()").replace("−", "-").replace("–", "-").split(",")
    if not isinstance(written, list) or len(written) != 2:
        raise ValueError("expected a hex as [q, r], such as [-10, 5].")
    return written


def _two(sides: list[Any]) -> list[Any]:
    if len(sides) != 2:
        raise ValueError(f"a scenario has exactly two sides, not {len(sides)}.")
    return sides


def _some(ships: Any) -> Any:
    if isinstance(ships, list) and not 0 < len(ships) <= MOST_SHIPS:
        raise ValueError(f"a side needs a ship, and the limit is {MOST_SHIPS} ships.")
    return ships


def _percent(written: Any) -> Any:
    return written.removesuffix("%").strip() if isinstance(written, str) else written


def damage_model(word: Any) -> str:
    if isinstance(word, str) and slug(word) in RESOLVERS:
        return slug(word)
    raise ValueError(f"the damage model must be {' or '.join(RESOLVERS)}, not '{word}'.")


Coordinate = Annotated[int, Field(ge=-10 * LARGEST_RADIUS, le=10 * LARGEST_RADIUS)]
At = Annotated[list[Coordinate], Field(min_length=2, max_length=2), BeforeValidator(_pair), AfterValidator(Hex._make)]
Compass = Annotated[Heading, one_of("heading", words(Heading), _COMPASS)]
Rounds = Annotated[int, Field(ge=1, le=1000)]
_A_HEX = "A hex, [q, r] from the centre. North is [0, -1], north-east [1, -1] and south-east [1, 0]."


class RulesForm(Form):
    damage: Annotated[Any, BeforeValidator(damage_model), WithJsonSchema({"enum": list(RESOLVERS)})] = Field(
        default=DEFAULT_DAMAGE, description="The damage model."
    )
    sensors: bool = Field(default=False, description="Whether a ship must be tracked before it can be fired on.")


class TerrainForm(Form):
    type: Annotated[Any, one_of("terrain", words(["planet", "asteroid", "debris"]))] = Field(description="What it is.")
    at: At = Field(description=_A_HEX)
    size: Annotated[int, one_of("planet size", lambda: PLANET_RADII, _PLANET_WIDTHS)] | None = Field(
        None, description="Of a planet: small is 5 hexes across, and medium 9."
    )
    radius: Annotated[int, Field(ge=0, le=LARGEST_TERRAIN)] | None = Field(
        None, description="Of a field of debris or asteroids."
    )
    air: bool = Field(False, description="Whether a planet has an atmosphere.")


class MapForm(Form):
    radius: int = Field(default=30, ge=1, le=LARGEST_RADIUS, description="Hexes from the centre to the edge.")
    terrain: Listed[TerrainForm] = Field(default_factory=list, description="What is on the map.")


class ShipEntry(Form):
    design: DesignSource
    name: Name | None = Field(None, description="By default the design's.")
    id: Name | None = Field(None, description="What it is known by from one battle to the next, whatever its name.")
    at: At = Field(description=_A_HEX)
    heading: Compass | None = Field(None, description="By default toward the nearest enemy.")
    speed: int = Field(0, ge=0, le=TOP_SPEED, description="Hexes a round.")
    crew: Crew | None = Field(None, description="By default the design's.")
    officers: Officers | None = Field(None, description="Named people, in place of the design's.")
    flagship: bool = Field(False, description="It rolls for the edge.")
    cold: bool = Field(False, description="Its weapons start with no charge.")
    count: int = Field(1, ge=1, le=LARGEST_SQUADRON, description="A squadron of so many small craft.")
    arrives: Rounds = Field(1, description="The round in which it appears.")
    landed: bool = Field(False, description="It starts on the planet or asteroid in its hex.")
    condition: ConditionForm | None = Field(None, description="The damage and losses that it begins with.")


class ObjectiveForm(Form):
    type: Annotated[Any, one_of("objective", words(_OBJECTIVES))] = Field(description="What the side must do.")
    optional: bool = Field(False, description="It is shown and reported, and neither wins nor loses the battle.")
    id: Name | None = Field(None, description="What a trigger or a campaign calls it.")
    ships: Listed[Name] = Field(default_factory=list, max_length=MOST_SHIPS, description="The ships, by name.")
    count: Annotated[int, Field(ge=1, le=MOST_SHIPS)] | None = Field(None, description="How many. By default all.")
    edge: Compass | None = Field(None, description="The edge of the map to leave by.")
    at: At | None = Field(None, description="The hex to hold.")
    radius: int = Field(0, ge=0, le=LARGEST_RADIUS, description="How far from that hex still counts.")
    rounds: Rounds | None = Field(None, description="How many rounds running to hold it, or to survive.")


Objectives = Annotated[Listed[ObjectiveForm], Field(max_length=50)]
Ships = Annotated[Listed[Name], Field(max_length=MOST_SHIPS)]
Sides = Annotated[Listed[Name], Field(max_length=2)]


class MinefieldForm(Form):
    at: At = Field(description=_A_HEX)
    radius: int = Field(0, ge=0, le=LARGEST_TERRAIN, description="Every hex within this is mined.")
    patterns: int = Field(1, ge=1, le=4, description="Of ten mines each, in each hex.")
    dummy: bool = Field(False, description="It only looks like mines.")
    casing: Annotated[Any, row_of("casing", catalog.PROPULSION)] = Field(None, description="By default mine-medium.")
    warhead: WarheadRow = Field(None, description="By default mrb.")
    guidance: Annotated[Any, row_of("guidance", catalog.GUIDANCE)] = Field(None, description="By default mass-homing.")


class CueForm(Form):
    round: Rounds | None = Field(None, description="As this round begins.")
    lost: Ships = Field(default_factory=list, description="Once these ships are destroyed, struck or captured.")
    count: Annotated[int, Field(ge=1, le=MOST_SHIPS)] | None = Field(None, description="How many lost are enough.")
    damaged: Ships = Field(default_factory=list, description="Once any of these ships is damaged in the battle.")
    below: Annotated[int, Field(ge=1, le=100), BeforeValidator(_percent)] | None = Field(
        None, description="And is left with less than this percentage of its fight."
    )
    enters: At | None = Field(None, description="Once a ship enters or crosses this hex.")
    radius: int = Field(0, ge=0, le=LARGEST_RADIUS, description="How far from that hex still counts.")
    ships: Ships = Field(default_factory=list, description="The ships that may enter, by name.")
    side: Name | None = Field(None, description="In place of ships: any ship of this side.")
    met: Name | None = Field(None, description="Once the optional objective with this id is met.")


class TriggerForm(Form):
    id: Name | None = Field(None, description="What another trigger calls it, to cancel it.")
    when: CueForm = Field(description="One of round, lost, damaged, enters and met.")
    known_to: Sides = Field(default_factory=list, description="A side, or both, that knows of it. By default neither.")
    message: Annotated[str, Field(max_length=LONGEST_MESSAGE), AfterValidator(one_line)] = Field(
        "", description="It stops the battle until it is read."
    )
    to: Sides = Field(default_factory=list, description="The side that is shown the message. By default both.")
    side: Name | None = Field(None, description="The side that gets its ships and objectives.")
    ships: Listed[ShipEntry] = Field(default_factory=list, max_length=MOST_SHIPS, description="Those that it brings.")
    objectives: Objectives = Field(default_factory=list, description="New ones.")
    cancel: Listed[Name] = Field(
        default_factory=list, max_length=50, description="Objectives and triggers to take away, by id."
    )


class SideForm(Form):
    name: Name | None = Field(None, description="By default Blue, then Orange.")
    ships: Annotated[Listed[ShipEntry], BeforeValidator(_some)] = Field(description="At least one.")
    objectives: Objectives = Field(default_factory=list, description="Ways to win, besides beating the enemy.")
    minefields: Listed[MinefieldForm] = Field(default_factory=list, description="What it laid before the battle.")


class ScenarioForm(Form):
    name: Name = Field(description="What the menu calls it.")
    briefing: str = Field("", max_length=10_000, description="Shown before the battle.")
    rules: RulesForm = Field(default_factory=RulesForm, description="The optional rules.")
    catalog: HouseRules = None
    round_limit: Rounds = Field(30, description="The battle is judged after this round.")
    winner_at_limit: Name | None = Field(None, description="The side that wins then. By default the scores decide.")
    map: MapForm = Field(default_factory=MapForm, description="Its size and terrain.")
    sides: Annotated[list[SideForm], AfterValidator(_two)] = Field(
        description="Exactly two.", json_schema_extra={"minItems": 2, "maxItems": 2}
    )
    designs: Listed[dict[str, Any]] = Field(
        default_factory=list, max_length=MOST_SHIPS, description="Ships written here once, for entries to use by name."
    )
    triggers: Listed[TriggerForm] = Field(
        default_factory=list, max_length=MOST_TRIGGERS, description="What happens in the course of the battle."
    )

"""What a scenario file may say."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from tactical.damage import RESOLVERS
from tactical.hexes import Heading, Hex
from tactical.reading.forms import Form, Listed, Name, one_of, words
from tactical.reading.words import slug
from tactical.rules.helm import TOP_SPEED
from tactical.ships.design import LARGEST_SQUADRON
from tactical.ships.form import Crew

MOST_SHIPS = 500
LARGEST_RADIUS = 1000
_COMPASS = {"north": "n", "south": "s"} | {
    f"{long}{joint}{across}": f"{long[0]}{across[0]}"
    for long in ("north", "south")
    for across in ("east", "west")
    for joint in ("", "-")
}
_PLANET_RADII = {"small": 2, "5": 2, "medium": 4, "9": 4}


def _pair(written: Any) -> Any:
    if isinstance(written, dict) and sorted(written) == ["q", "r"]:
        written = [written["q"], written["r"]]
    if isinstance(written, str):
        written = written.strip("()").split(",")
    if not isinstance(written, list) or len(written) != 2:
        raise ValueError("expected a hex as [q, r], such as [-10, 5].")
    # Word processors type a minus sign of their own.
    return [part.replace("−", "-").replace("–", "-") if isinstance(part, str) else part for part in written]


def _two(sides: list[Any]) -> list[Any]:
    if len(sides) != 2:
        raise ValueError(f"a scenario has exactly two sides, not {len(sides)}.")
    return sides


def _some(ships: Any) -> Any:
    if isinstance(ships, list) and not 0 < len(ships) <= MOST_SHIPS:
        raise ValueError(f"a side needs a ship, and the limit is {MOST_SHIPS} ships.")
    return ships


def damage_model(word: Any) -> str:
    if isinstance(word, str) and slug(word) in RESOLVERS:
        return slug(word)
    raise ValueError(f"the damage model must be {' or '.join(RESOLVERS)}, not '{word}'.")


At = Annotated[list[int], BeforeValidator(_pair), AfterValidator(Hex._make)]


Compass = Annotated[Heading, one_of("heading", words(Heading), _COMPASS)]


class RulesForm(Form):
    damage: Annotated[Any, BeforeValidator(damage_model)] = "compartments"
    sensors: bool = False


class TerrainForm(Form):
    type: Annotated[Any, one_of("terrain", words(["planet", "asteroid", "debris"]))]
    at: At
    size: Annotated[int, one_of("planet size", lambda: _PLANET_RADII)] | None = None
    radius: Annotated[int, Field(ge=0, le=10)] | None = None
    air: bool = False


class MapForm(Form):
    radius: Annotated[int, Field(ge=1, le=LARGEST_RADIUS)] = 30
    terrain: Annotated[Listed[TerrainForm], Field(max_length=2000)] = Field(default_factory=list)


class ShipEntry(Form):
    design: Any
    name: Name | None = None
    at: At
    heading: Compass | None = None
    speed: Annotated[int, Field(ge=0, le=TOP_SPEED)] = 0
    crew: Crew | None = None
    flagship: bool = False
    cold: bool = False
    count: Annotated[int, Field(ge=1, le=LARGEST_SQUADRON)] = 1
    arrives: Annotated[int, Field(ge=1, le=1000)] = 1
    landed: bool = False


class ObjectiveForm(Form):
    type: Annotated[Any, one_of("objective", words(["destroy", "capture", "escort", "hold", "escape"]))]
    ships: Listed[Name] = Field(default_factory=list)
    count: Annotated[int, Field(ge=1, le=MOST_SHIPS)] | None = None
    edge: Compass | None = None
    at: At | None = None
    radius: Annotated[int, Field(ge=0, le=LARGEST_RADIUS)] = 0
    rounds: Annotated[int, Field(ge=1, le=1000)] | None = None


class SideForm(Form):
    name: Name | None = None
    ships: Annotated[Listed[ShipEntry], BeforeValidator(_some)]
    objectives: Annotated[Listed[ObjectiveForm], Field(max_length=50)] = Field(default_factory=list)


class ScenarioForm(Form):
    name: Name
    briefing: Annotated[str, Field(max_length=10_000)] = ""
    rules: RulesForm = Field(default_factory=RulesForm)
    round_limit: Annotated[int, Field(ge=1, le=1000)] = 30
    map: MapForm = Field(default_factory=MapForm)
    sides: Annotated[list[SideForm], AfterValidator(_two)]

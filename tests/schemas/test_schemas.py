import json
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import tactical
from tactical.scenarios.bundled import bundled_scenarios
from tactical.schemas.from_forms import SCHEMAS, schema_text
from tactical.ships.loading import read_ship, stock_ships
from tests.ships.warship.designs import full_cruiser, gnat, write

PACKAGE = Path(tactical.__file__).parent
GIG = {"name": "Gig", "hull": "scout"}


@cache
def validator(kind):
    return Draft7Validator(json.loads((PACKAGE / "schemas" / f"{kind}.json").read_bytes()))


def complaints(kind, content):
    return [f"{error.json_path}: {error.message}"[:300] for error in validator(kind).iter_errors(content)]


def scenario(**ship):
    return {"name": "Meeting", "sides": [{"ships": [{"design": "lantern", "at": [0, 1]} | ship]}] * 2}


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_packaged_schema_is_sound_and_in_step_with_the_forms(kind):
    Draft7Validator.check_schema(validator(kind).schema)
    remedy = f"run: tactical schema {kind} > tactical/schemas/{kind}.json"
    assert validator(kind).schema == json.loads(schema_text(kind)), remedy


@pytest.mark.parametrize(("kind", "files"), [("ship", stock_ships), ("scenario", bundled_scenarios)])
def test_every_bundled_file_fits_its_schema(kind, files):
    found = {id: complaints(kind, yaml.load(path.read_bytes(), yaml.CSafeLoader)) for id, path in files().items()}
    assert found
    assert {id: each for id, each in found.items() if each} == {}


def test_an_import_fits_the_schema(tmp_path):
    write(tmp_path, gnat(), "gnat.warship.json")
    assert complaints("ship", read_ship(write(tmp_path, full_cruiser())).ship) == []


@pytest.mark.parametrize(
    ("kind", "content"),
    [
        ("ship", GIG | {"name": 7}),
        ("ship", GIG | {"weapons": {"type": "laser", "barrels": "twin", "arcs": "aft"}}),
        ("ship", GIG | {"weapons": ["wave-gun"], "catalog": {"weapons": [{"id": "wave-gun", "like": "laser"}]}}),
        ("ship", GIG | {"systems": [{"type": "hangar", "craft": ["wasp", {"design": GIG}]}]}),
        ("scenario", scenario(design=GIG, heading="NE")),
    ],
)
def test_a_schema_allows_the_short_forms_and_house_rules(kind, content):
    assert complaints(kind, content) == []


@pytest.mark.parametrize(
    ("kind", "content"),
    [
        ("ship", {"name": "Gig"}),
        ("ship", GIG | {"wepons": []}),
        ("ship", GIG | {"weapons": [{"type": "laser", "barrels": 5}]}),
        ("ship", GIG | {"catalog": {"weapons": [{"id": "laser", "acuracy": 1}]}}),
        ("scenario", scenario(speed=1001)),
        ("scenario", scenario(heading="E")),
        ("scenario", scenario(design={"name": "Gig"})),
        ("scenario", scenario() | {"sides": scenario()["sides"][:1]}),
    ],
)
def test_a_schema_marks_a_mistake(kind, content):
    assert complaints(kind, content)

import pytest

from tactical.ships.problems.problem import Lack
from tactical.ui.shipyard.drafting.blueprint import Blueprint, Refused, surveyed
from tactical.ui.shipyard.drafting.editing import Editing
from tactical.ui.shipyard.drafting.fixes import with_fixes
from tactical.ui.shipyard.drafting.new_ships import new_ship

CELL = {"name": "cell", "zone": "F"}
CAPTAIN = {"name": "Hale", "post": "captain", "skill": 14}
LACKING = {
    Lack.COMMAND: {},
    Lack.SENSOR: {},
    Lack.BERTHS: {"troops": 45, "systems": ["crew-bunkroom"]},
    Lack.LIFE_SUPPORT: {"systems": [{"type": "autosupport", "count": 1}], "hull": "heavy-cruiser"},
    Lack.COMPUTER_CORE: {"weapons": ["laser"], "systems": ["tac-control-ordinary", "fire-control-good"]},
    Lack.CAPACITOR: {"defenses": ["ablative-shield-generator"]},
    Lack.SHIELD_GENERATOR: {"defenses": ["capacitor", "energy-compiler"]},
    Lack.LOAD: {"launchers": ["missile-rack", "minelayer"]},
    Lack.LEAST_SIZE: {"power_plants": [{"type": "antimatter-reactor", "size": 1}]},
    Lack.ENGINES: {"engines": [{"type": "induction-engine", "size": 2}]},
    Lack.DRIVE_PLANT: {"systems": ["stardrive"], "power_plants": [{"type": "antimatter-reactor", "size": 3}]},
    Lack.POWER: {"weapons": [{"type": "matter-beam", "mount": "turret"}], "power_plants": ["mass-reactor"]},
    Lack.FUEL: {"power_plants": [{"type": "fusion-generator", "size": 20}]},
    Lack.OWN_NAME: {"compartments": [CELL, CELL, CELL], "officers": [CAPTAIN, CAPTAIN]},
    Lack.ZONE: {"compartments": [CELL | {"zone": "AAP"}]},
    Lack.FIELD_OF_FIRE: {"weapons": ["laser"], "compartments": [CELL | {"zone": "A", "holds": ["laser"]}]},
    Lack.AGREED_ZONE: {"weapons": [{"type": "laser", "zone": "P"}], "compartments": [CELL | {"holds": ["laser"]}]},
    Lack.HELD_EQUIPMENT: {"weapons": ["laser"], "compartments": [CELL | {"holds": ["maser", "ladar", *["laser"] * 3]}]},
    Lack.ROOM: {"weapons": ["matter-beam"], "compartments": [CELL | {"size": "small", "holds": ["matter-beam"]}]},
    Lack.SERVED_EQUIPMENT: {"weapons": ["laser"], "officers": [CAPTAIN | {"post": "gunner", "serves": "maser"}]},
    Lack.STATION: {"officers": [CAPTAIN | {"compartment": "ballroom"}]},
}


def frigate(**more):
    return surveyed({"name": "Candle", "hull": "frigate", "progress_level": 8} | more)


@pytest.mark.parametrize("lack", Lack)
def test_every_problem_that_offers_a_fix_is_fixed_and_no_error_is_made(lack):
    before = frigate(**LACKING[lack])
    assert lack in [problem.lack for problem in before.problems]
    after = surveyed(with_fixes(before))
    assert [problem.cause for problem in after.problems if problem.lack or problem.illegal] == []


def test_a_core_that_is_too_poor_is_upgraded_and_no_second_one_added():
    fixed = with_fixes(frigate(systems=["computer-core-ordinary", "tac-control-amazing"]))
    assert [entry["type"] for entry in fixed["systems"] if "core" in entry["type"]] == ["computer-core-amazing"]


def test_an_upgraded_core_stays_in_its_compartment():
    vault = CELL | {"holds": ["computer-core-ordinary"]}
    fixed = with_fixes(frigate(systems=["computer-core-ordinary", "tac-control-amazing"], compartments=[vault]))
    assert fixed["compartments"][0]["holds"] == [{"type": "computer-core-amazing"}]


def test_a_fix_keeps_to_the_ships_tech_tracks():
    assert surveyed(with_fixes(frigate(tech_tracks=["F"]))).errors == ()


def test_a_fix_that_the_builders_cannot_make_says_so():
    data = Blueprint(new_ship("Candle", "frigate", 7)).data | {"tech_tracks": ["G"], "systems": ["stardrive"]}
    data = with_fixes(surveyed(data | {"power_plants": ["grav-fusion-cell"]}))
    with pytest.raises(Refused, match="tech tracks"):
        Editing(Blueprint(surveyed(data))).fix()

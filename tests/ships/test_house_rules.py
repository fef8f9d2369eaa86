"""Catalog items that a ship or a scenario adds or changes."""

import pytest
import yaml

from tactical import catalog
from tactical.catalog.punch import Grade
from tactical.files.finding import FileError
from tactical.lab.simulate import fight
from tactical.saves.loading import read_save
from tactical.scenarios.loading import load_scenario
from tactical.ships.house_form import TABLES
from tactical.ships.house_rules import edition_for
from tests.factories import design, document, rack, ship_yaml, survey_of, turret

LANCE = {"id": "Star Lance", "like": "matter-beam", "hull": 8, "ranges": "5/10/20", "grade": "amazing", "spread": 2}


def weapon_of(ship):
    return ship.mounts[0].weapon


def test_a_new_item_has_the_figures_given_and_the_rest_of_its_likeness():
    ship = design(catalog={"weapons": [LANCE]}, weapons=[turret("star-lance")])
    weapon = weapon_of(ship)
    assert (weapon.name, weapon.ranges, ship.systems[0].size) == ("Star Lance", (5, 10, 20), 10)
    assert (weapon.punch.grade, weapon.punch.spread) == (Grade.AMAZING, 2)
    assert (weapon.power, weapon.punch.damage) == (11, catalog.WEAPONS["matter-beam"].punch.damage)


def test_a_changed_item_is_changed_in_that_file_alone():
    changed = design(catalog={"weapons": [{"id": "laser", "accuracy": 3}]}, weapons=["laser"])
    assert (weapon_of(changed).accuracy, weapon_of(design(weapons=["laser"])).accuracy) == (3, -2)


@pytest.mark.parametrize("name", TABLES)
def test_any_item_of_any_table_can_be_copied(name):
    table = TABLES[name]
    rules = {name: [{"id": f"my-{id}", "like": id, "pl": 9} for id in table]}
    amended = edition_for(document(yaml.safe_dump({"catalog": rules}))).of(table)
    assert [amended[f"my-{id}"].pl for id in table] == [9] * len(table)
    assert len(amended) == 2 * len(table)


def test_a_larger_hull_takes_its_percentages_and_zone_limit_with_it():
    hulls = [{"id": "destroyer", "hull_points": 200}]
    ship = design(catalog={"hulls": hulls}, armor="alloy-heavy")
    assert (ship.hull_points_total, ship.armor_size, ship.hull.zone_limit) == (216, 20, 55)


def test_a_package_is_made_of_the_changed_parts():
    ship = design(catalog={"warheads": [{"id": "plasma", "grade": "amazing"}]}, launchers=["plasma-missile-rack"])
    assert [load.punch.grade for _, load in ship.loads] == [Grade.AMAZING]


def test_a_warheads_new_grade_holds_in_any_missile():
    launchers = [rack(2, "mrb", propulsion="missile-heavy-pl7")]
    ship = design(catalog={"warheads": [{"id": "mrb", "grade": "good"}]}, launchers=launchers)
    assert [load.punch.grade for _, load in ship.loads] == [Grade.GOOD]


def test_the_construction_rules_go_by_the_changed_figures():
    found = survey_of(ship_yaml(catalog={"weapons": [{"id": "laser", "hull": 41}]}, weapons=["laser"]))
    assert "25% limit" in "".join(found.errors)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"wepons": [LANCE]}, "Did you mean 'weapons'"),
        ({"weapons": [{"id": "lazer", "hull": 2}]}, "Did you mean 'laser'.*say which it is like"),
        ({"weapons": [LANCE | {"like": "mater-beam"}]}, r"weapons\[1\].like: .*'matter-beam'"),
        ({"weapons": [LANCE | {"acuracy": 1}]}, "Did you mean 'accuracy'"),
        ({"weapons": [LANCE, LANCE]}, "listed twice"),
        ({"weapons": [LANCE | {"id": "missile-rack"}]}, "taken in launchers"),
        ({"weapons": [LANCE | {"ranges": [3, 2, 1]}]}, "least to most"),
        ({"weapons": [LANCE | {"damage": "999d6w/d6w/d6w"}]}, "up to 20 dice"),
        ({"weapons": [LANCE | {"traits": ["lucky"]}]}, "unknown trait 'lucky'"),
        ({"weapons": [{"id": "tractor-beam", "grade": "good"}]}, "has no grade to change"),
        ({"hulls": [{"id": "scout", "hull_points": 0}]}, "hull_points"),
    ],
)
def test_a_bad_house_rule_is_told_with_its_place(rules, cause):
    with pytest.raises(FileError, match=rf"test.yaml:\d+: catalog.*{cause}"):
        survey_of(ship_yaml(catalog=rules))


@pytest.fixture
def meeting(tmp_path):
    """Its scenario changes the matter beam, and one ship changes it further."""
    (tmp_path / "plain.yaml").write_text(ship_yaml(weapons=[turret(), turret("star-lance")]))
    (tmp_path / "own.yaml").write_text(
        ship_yaml(weapons=[turret()], catalog={"weapons": [{"id": "matter-beam", "accuracy": -3}]})
    )
    scenario = {
        "name": "Meeting",
        "round_limit": 2,
        "catalog": {"weapons": [LANCE, {"id": "matter-beam", "power": 1, "accuracy": 1}]},
        "sides": [{"ships": [{"design": name, "at": [0, r]}]} for name, r in (("plain", 8), ("own", -8))],
    }
    (path := tmp_path / "meeting.yaml").write_text(yaml.safe_dump(scenario))
    return load_scenario(str(path))


def test_a_scenarios_rules_reach_all_its_ships_and_a_ships_own_go_on_top(meeting):
    assert [(weapon_of(each).power, weapon_of(each).accuracy) for each in meeting.designs] == [(1, 1), (1, -3)]


def test_a_new_weapon_fires_and_its_save_needs_no_other_file(meeting, saves, tmp_path):
    assert fight(meeting, ("captain", "captain"), saves, 1).events["fired"]
    (tmp_path / "meeting.yaml").unlink()
    save = read_save(next(saves.glob("*.jsonl")))
    assert save.state.outcome
    assert save.header.setup.designs[0].mounts[1].weapon.ranges == (5, 10, 20)

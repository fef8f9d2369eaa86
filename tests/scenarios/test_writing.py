"""Scenarios that the game writes: the survivors of a save, and one packed with its ships."""

from dataclasses import replace

import pytest
import yaml

from tactical.battle.ship import Status
from tactical.battle.state import State
from tactical.files.finding import FileError
from tactical.files.forms import Document
from tactical.saves.loading import read_save
from tactical.saves.save_format import same_setup
from tactical.scenarios.loading import load_scenario, read_scenario
from tactical.scenarios.own import keep_scenario, own_scenarios
from tactical.scenarios.packing import packed
from tactical.scenarios.sequel import Sequel
from tactical.ships.loading import load_ship, survey
from tactical.ships.recovering import is_same, recovered
from tactical.ships.writing import ship_yaml as text_of
from tests.factories import change, design, document, ship_yaml, turret
from tests.random_designs import random_design
from tests.rules.fleets import hangar
from tests.saves.old_saves import old_save
from tests.scenarios.written import ADA, scenario

HOT_LASER = {"weapons": [{"id": "hot-laser", "like": "heavy-laser", "accuracy": -3, "damage": "d6w/d8w/d6m"}]}


def reread(sequel):
    return State.opening(read_scenario(document(sequel.text)).setup)


@pytest.mark.parametrize("number", range(8))
def test_any_design_is_written_as_a_file_that_builds_it_again(number):
    built = random_design(number)
    assert is_same(survey(document(text_of(recovered(built).written))).legal_design(), built)


def test_a_stock_ship_goes_by_its_id_until_it_differs():
    kestrel = load_ship("kestrel").design
    assert recovered(kestrel).written == "kestrel"
    assert recovered(replace(kestrel, crew="crack")).written["crew"] == "crack"


def test_house_rules_designed_compartments_and_officers_are_recovered():
    built = design(
        catalog=HOT_LASER,
        weapons=[turret("hot-laser")],
        compartments=[{"name": "Den", "zone": "F", "holds": ["hot-laser"], "plated": True}],
        officers=[{"name": "Okoro", "post": "gunner", "skill": 14, "compartment": "Den"}],
    )
    found = recovered(built)
    assert found.exact and found.design.systems == built.systems
    assert found.written["catalog"]["weapons"][0]["like"] == "heavy-laser"


@pytest.mark.parametrize("name", ["boarding-finished", "carriers-finished", "tracks-finished", "random-orders-33"])
def test_the_survivors_of_a_version_1_save_begin_as_they_ended(name, saves):
    save = read_save(old_save(name, saves))
    after = {ship.name: ship for ship in reread(Sequel(save.header.setup, save.state)).ships.values()}
    kept = [each for each in save.state.ships.values() if each.active and not each.origin.carrier]
    assert kept
    for before in kept:
        again = after[before.name]
        assert (again.health, again.compartments.lost) == (before.health, before.compartments.lost)
        assert (again.crew_dead, again.weapons.rounds_left) == (before.crew_dead, before.weapons.rounds_left)


def test_the_destroyed_are_gone_a_prize_waits_under_its_captor_and_an_empty_side_gets_a_fresh_fleet():
    setup = scenario([{"id": "ada-1"}, {"name": "Bea"}]).setup
    state = State.opening(setup)
    change(state, "B", status=Status.DESTROYED)
    change(state, "1", status=Status.CAPTURED)
    sequel = Sequel(setup, state)
    assert [(each.name, each.side) for each in reread(sequel).ships.values()] == [("Ada", 0), ("Replacement 1", 1)]
    assert reread(sequel).ships["A"].origin.identity == "ada-1"
    sequel.text = sequel.text.replace("# - ", "- ")
    assert [each.name for each in reread(sequel).fleet(0)] == ["Ada", "Fox"]


def test_a_packed_scenario_needs_no_other_file_and_is_the_same_battle(tmp_path):
    gig = {"name": "Gig", "hull": "scout", "systems": ["cockpit"], "weapons": ["laser"]}
    bay = hangar(80, 1) | {"craft": [{"design": "gig.yaml", "count": 2}]}
    mother = ship_yaml(
        "fleet-carrier", name="Mother", systems=[bay], catalog={"weapons": [{"id": "laser", "accuracy": 3}]}
    )
    armed = {"design": "armed.yaml", "at": [0, -9]}
    content = {
        "name": "007",
        "briefing": "One: two.\nThree",
        "catalog": HOT_LASER,
        "sides": [{"ships": [ADA, ADA | {"design": "mother"}], "objectives": [{"type": "escape"}]}, {"ships": armed}],
        "triggers": [{"when": {"round": 2}, "side": "Orange", "ships": [armed], "message": "Here,\nnow."}],
    }
    files = {"gig": yaml.dump(gig), "mother": mother, "armed": ship_yaml(weapons=[turret("hot-laser")])}
    for name, text in (files | {"battle": yaml.dump(content)}).items():
        (tmp_path / f"{name}.yaml").write_text(text)
    text = packed(Document.read(tmp_path / "battle.yaml"))
    assert same_setup(read_scenario(document(text)).setup, load_scenario(str(tmp_path / "battle.yaml")))
    assert ".yaml" not in text and text.count("hull: destroyer") == 1


def test_two_shared_designs_of_one_name_are_refused():
    sloop = {"name": "Sloop", "hull": "corvette", "systems": ["command-deck"]}
    assert scenario([{"design": "sloop"}], designs=[sloop]).setup.designs[0].name == "Sloop"
    with pytest.raises(FileError, match=r"designs\[2\]: each design here needs a name of its own"):
        scenario(designs=[sloop, sloop])


def test_a_kept_scenario_takes_no_id_that_is_in_use_and_is_found_by_its_own():
    text = yaml.dump({"name": "Mine", "sides": [{"ships": [ADA]}] * 2})
    assert [keep_scenario("First Contact", text).name for _ in range(2)] == [
        "first-contact-2.yaml",
        "first-contact-3.yaml",
    ]
    keep_scenario("A ship", ship_yaml())
    assert (list(own_scenarios()), load_scenario("First Contact 2").terms.name) == (
        ["first-contact-2", "first-contact-3"],
        "Mine",
    )

import json

import pytest
import yaml

from tactical.files.finding import FileError
from tactical.report.sheet.as_json import sheet_json
from tactical.scenarios.loading import read_scenario
from tactical.ships.officers import Post
from tactical.ships.writing import ship_yaml as written_yaml
from tests.factories import design, document, rack, ship_yaml, survey_of, turret

GUNS = {"name": "Guns", "post": "gunner", "skill": 16, "serves": "matter-beam"}
CHIEF = {"name": "Chief", "post": "engineer", "skill": 14, "strapped_in": False, "compartment": "Workshop"}
WORKSHOP = {"name": "Workshop", "zone": "A", "size": "small"}


def surveyed(*officers, **fields):
    return survey_of(ship_yaml(**{"weapons": [turret()], "compartments": [WORKSHOP], "officers": officers} | fields))


def scenario(**entry):
    ship = {"design": yaml.safe_load(ship_yaml(weapons=[turret()], officers=[GUNS])), "at": [0, 0]}
    sides = [{"ships": [ship | entry]}, {"ships": [ship | {"at": [0, -9]}]}]
    return read_scenario(document(yaml.safe_dump({"name": "Meeting", "sides": sides})))


def test_the_json_lists_officers_with_their_stations():
    listed = json.loads(json.dumps(sheet_json(surveyed(GUNS, CHIEF))))
    (gun_room,) = (each["name"] for each in listed["compartments"] if any("Matter" in s for s in each["systems"]))
    assert listed["officers"] == [GUNS | {"strapped_in": True, "compartment": gun_room}, CHIEF | {"serves": None}]


@pytest.mark.parametrize(
    ("post", "item"),
    [
        ("captain", "command-deck"),
        ("Pilot", "command-deck"),
        ("gunner", "matter-beam"),
        ("sensors", "mass-detector"),
        ("engineer", "quantum-cell"),
        ("marine", "crew-bunkroom"),
    ],
)
def test_an_officer_is_in_the_compartment_of_their_post(post, item):
    built = design(weapons=[turret()], systems=["crew-bunkroom"], officers=[{"name": "Ann", "post": post, "skill": 14}])
    room = built.compartments[built.officers[0].compartment]
    assert item in [built.systems[piece.system].item.id for piece in room.pieces]


def test_a_gunner_may_serve_a_launcher_named_as_people_type_it():
    (gunner,) = surveyed(GUNS | {"serves": "Missile Rack"}, launchers=[rack()]).legal_design().officers
    assert gunner.serves == "missile-rack"


def test_the_gunner_of_a_concealed_mount_does_not_give_its_place_away():
    built = surveyed(GUNS, weapons=[turret(concealed=True, zone="P")]).legal_design()
    assert built.officers[0].compartment == built.captains_compartment


@pytest.mark.parametrize(
    ("second", "error"),
    [
        (GUNS | {"name": "guns"}, "officers[2].name: two officers are called 'guns'. Rename one."),
        (CHIEF | {"compartment": "Workshp"}, "officers[2].compartment: unknown compartment 'Workshp'. Did you mean"),
        (CHIEF | {"serves": "matter-beam"}, "officers[2].serves: only a gunner or a sensors officer"),
        (GUNS | {"name": "B", "serves": "laser"}, "no weapon or launcher 'laser'. Choose from: matter-beam."),
        (GUNS | {"name": "B", "post": "sensors"}, "no sensor 'matter-beam'. Choose from: mass-detector."),
        (CHIEF | {"post": "cook"}, "officers[2].post: unknown post 'cook'. Choose from: captain, helm, gunner"),
        (CHIEF | {"skill": 31}, "officers[2].skill: the limit is 30"),
    ],
)
def test_a_bad_officer_is_refused_with_the_place_and_the_remedy(second, error):
    with pytest.raises(FileError) as refusal:
        surveyed(GUNS, second).legal_design()
    assert error in str(refusal.value)


def test_a_gunner_needs_a_weapon():
    assert "no weapon or launcher for Guns to serve" in surveyed(GUNS, weapons=[]).errors[0]


def test_too_many_officers_are_refused():
    with pytest.raises(FileError, match="past the limit of 50 officers"):
        surveyed(*(GUNS | {"name": f"Gunner {number}"} for number in range(51)))


def test_a_skill_below_the_crews_gets_a_warning():
    assert any("officers[1].skill" in each for each in surveyed(GUNS | {"skill": 4}).warnings)


def test_officers_are_written_as_they_were_read():
    found = surveyed(GUNS | {"name": "007"}, CHIEF)
    assert survey_of(written_yaml(found.form)).design.officers == found.design.officers


def test_a_scenarios_officers_replace_the_designs_on_that_ship_alone():
    setup = scenario(officers=[{"name": "Vance", "post": "captain", "skill": 15}]).setup
    ours, theirs = (ship.officers_aboard(setup.designs[ship.design]) for ship in setup.ships)
    assert [each.post for each in ours] == [Post.CAPTAIN]
    assert [each.name for each in theirs] == ["Guns"]
    assert scenario(officers=[]).setup.ships[0].officers == ()


def test_a_scenarios_bad_officer_is_placed_in_the_scenario():
    with pytest.raises(FileError, match=r"sides\[1\].ships\[1\].officers\[1\].compartment: unknown compartment"):
        scenario(officers=[CHIEF])


def test_a_squadron_takes_no_officers():
    with pytest.raises(FileError, match="Give their craft an entry of its own"):
        scenario(design=yaml.safe_load(ship_yaml("fighter")), count=4, officers=[CHIEF | {"compartment": None}])

"""Deck plans: places, names, and the compartments that a designer lays out."""

import pytest

from tactical.files.finding import FileError
from tactical.report.sheet.as_json import sheet_json
from tactical.saves.loading import read_save
from tactical.ships.loading import load_ship, stock_ships
from tactical.ships.writing import ship_yaml as written
from tests.factories import design, ship_yaml, survey_of, turret
from tests.saves.old_saves import old_save

CITADEL = {"name": "Citadel", "zone": "FC", "size": "medium", "holds": ["command-deck"], "plated": True}
WORKSHOP = {"name": "Workshop", "zone": "A", "size": "small"}
BIG_GUN = {"type": "super-heavy-particle-beam", "mount": "turret", "components": 3}


def room(name="Room", zone="P", **keys):
    return {"name": name, "zone": zone, **keys}


def named(ship, name):
    return ship.compartments[ship.compartment_named(name)]


def inside(ship, name):
    return [ship.systems[piece.system].name for piece in named(ship, name).pieces]


def touching(ship, name):
    return {ship.compartments[index].name for index in ship.neighbours[ship.compartment_named(name)]}


def test_port_touches_the_centre_and_never_starboard():
    zones = ["F", "FC", "P", "S", "AC", "A"]
    holds = [["mass-detector"], ["command-deck"], ["quantum-cell"], ["quantum-cell"], ["induction-engine"] * 2]
    rooms = [room(zone, zone, holds=held) for zone, held in zip(zones, [*holds, ["symbiotic-hull"]], strict=True)]
    ship = design(compartments=rooms)
    assert touching(ship, "P") == touching(ship, "S") == {"FC", "AC"}
    assert touching(ship, "FC") == {"F", "P", "S", "AC"}
    assert touching(ship, "A") == {"AC"}


def test_a_zones_compartments_lie_fore_to_aft_and_a_corner_is_no_neighbour():
    ship = design("light-cruiser", compartments=[room(zone + end, zone) for zone in ("FP", "FS") for end in "12"])
    assert {"FP2"} <= touching(ship, "FP1")
    assert not touching(ship, "FP1") & {"FS1", "FS2"}
    assert all(ship.compartments[i].zone in ("FP", "FC") for i in ship.neighbours[ship.compartment_named("FP1")])


@pytest.mark.parametrize("name", stock_ships())
def test_a_stock_ship_has_names_that_differ_and_no_compartment_adrift(name):
    ship = load_ship(name).design
    assert [ship.compartment_named(each.name) for each in ship.compartments] == list(range(len(ship.compartments)))
    assert all(others and all(i in ship.neighbours[o] for o in others) for i, others in enumerate(ship.neighbours))


def test_a_compartment_is_named_for_its_use_and_if_need_be_its_place():
    guns = [turret(zone=zone, barrels=3, arcs=["forward"]) for zone in ("P", "S")]
    names = [each.name for each in design(weapons=guns).compartments]
    assert {"port gun deck", "starboard gun deck", "bridge"} <= set(names)


def test_an_automatic_name_gives_way_to_a_designers():
    ship = design(compartments=[room("Bridge"), room("Aft  BRIDGE"), room("forward bridge")])
    assert ship.compartments[ship.captains_compartment].name.endswith("bridge 1")


def test_the_plan_is_the_same_with_a_concealed_mount_as_with_cargo():
    def plan(**fields):
        return [(c.name, c.label, c.crew, c.toughness) for c in design(armor="alloy-medium", **fields).compartments]

    rules = {"weapons": [{"id": "gun", "like": "laser", "hull": 16}], "fittings": [{"id": "cargo-hold", "hull": 24}]}
    armed = plan(catalog=rules, weapons=[{"type": "gun", "concealed": True, "zone": "F"}])
    assert armed == plan(catalog=rules, systems=[{"type": "cargo-hold", "zone": "F"}])
    assert armed[0][:2] == ("hold", "Cargo Space")


def test_an_old_save_gets_names_and_neighbours(saves):
    for ship in read_save(old_save("compartments-finished", saves)).header.setup.designs:
        assert ship.compartments[ship.captains_compartment].name in ("bridge", "cockpit")
        assert len({each.name for each in ship.compartments}) == len(ship.compartments)
        assert all(ship.neighbours)


def test_a_designed_compartment_takes_its_full_size_and_its_plating_a_tenth_of_that():
    ship, plain = design(compartments=[CITADEL, WORKSHOP]), design()
    assert ship.hull_points_used - plain.hull_points_used == pytest.approx((4 - 3) + 0.4 + 2)
    assert (inside(ship, "citadel"), inside(ship, "workshop")) == (["Command Deck"], [])
    assert [each.name for each in ship.compartments if each.toughness > plain.compartments[0].toughness] == ["Citadel"]
    assert sum(each.crew for each in ship.compartments) == ship.hull.crew


def test_the_json_sheet_gives_a_designed_compartment_under_its_own_name():
    listed = sheet_json(survey_of(ship_yaml(compartments=[CITADEL, WORKSHOP])))["compartments"]
    found = {each["name"]: (each["zone"], each["size"], each["label"], each["systems"]) for each in listed}
    assert (found["Citadel"], found["Workshop"]) == (("FC", 4, "Medium", ["Command Deck"]), ("A", 2, "Small", []))


@pytest.mark.parametrize(("size", "takes"), [("Extra Large", 40), ("XL", 40), (8, 8), (None, 4)])
def test_a_size_may_be_spelled_in_several_ways_or_left_out(size, takes):
    assert named(design(compartments=[room(size=size, holds="Command Deck")]), "Room").size == takes


def test_each_mention_holds_one_system_and_picks_one_that_suits_the_zone():
    guns = [{"type": "laser", "arcs": [side]} for side in ("starboard", "port")]
    rooms = [room(holds=["laser", {"type": "multiband-radar", "count": "all"}])]
    ship = design(weapons=guns, systems=[{"type": "multiband-radar", "count": 3}], compartments=rooms)
    assert inside(ship, "Room") == ["Laser"] + ["Multiband Radar"] * 3
    assert ship.systems[named(ship, "Room").pieces[0].system].mount.quadrants == ("port",)


def test_the_components_of_a_big_weapon_can_lie_in_different_compartments_and_zones():
    rooms = [room("Muzzle", "F", holds=[BIG_GUN["type"]]), room("Breech", "AC", holds=[BIG_GUN["type"]])]
    ship = design("heavy-cruiser", weapons=[BIG_GUN], compartments=rooms)
    gun = ship.systems[0]
    parts = [(each.zone, piece.size) for each in ship.compartments for piece in each.pieces if piece.system == 0]
    assert parts == [(zone, pytest.approx(gun.size / 3)) for zone in ("F", "F", "AC")]
    assert inside(ship, "Muzzle") == inside(ship, "Breech") == [gun.name]


def test_a_cargo_space_is_as_large_as_its_cargo_and_has_no_crew():
    hold = room(size="cargo-space", holds=[{"type": "cargo-hold", "count": "all"}])
    fields = {"hull": "battleship", "systems": [{"type": "cargo-hold", "count": 25}]}
    ship = design(**fields, compartments=[hold])
    assert (named(ship, "Room").size, named(ship, "Room").label, named(ship, "Room").crew) == (75, "Cargo Space", 0)
    assert ship.hull_points_used == design(**fields).hull_points_used


def test_an_extra_large_compartment_encloses_any_amount_of_open_space():
    deck = room(size="extra-large", holds=[{"type": "hangar", "count": "all"}, "command-deck"])
    ship = design("battleship", systems=[{"type": "hangar", "size": 120}], compartments=[deck])
    assert (named(ship, "Room").size, named(ship, "Room").label) == (130, "Extra-Large")


def test_the_writer_keeps_a_plan():
    found = survey_of(ship_yaml(compartments=[CITADEL, room("007", holds=[{"type": "quantum-cell", "count": "all"}])]))
    assert "{name: Citadel, zone: FC, size: medium, holds: [command-deck], plated: true}" in written(found.form)
    assert survey_of(written(found.form)).design.compartments == found.design.compartments


PORT_GUN = {"type": "laser", "arcs": ["port"]}
BAD_PLANS = [
    ([room(), room("ROOM", "S")], {}, "compartments[2].name", "Rename one"),
    ([room(zone="FP")], {}, "compartments[1].zone", "Use one of F, FC"),
    ([room(size="small", holds=["command-deck"])], {}, "compartments[1].size", "Make it medium"),
    ([room(holds=["laser"])], {}, "compartments[1].holds[1]", "Add one to its equipment"),
    ([CITADEL, room(holds=["command-deck"])], {}, "compartments[2].holds[1]", "Hold fewer"),
    ([room(size="cargo-space", holds=["command-deck"])], {}, "compartments[1].size", "only cargo"),
    ([room(size="cargo-space")], {}, "compartments[1].size", "only cargo"),
    ([room(holds=["laser"])], {"weapons": [PORT_GUN | {"zone": "F"}]}, "compartments[1].holds[1]", "Make them agree"),
    ([room(zone="S", holds=["laser"])], {"weapons": [PORT_GUN]}, "compartments[1].holds[1]", "one of F, FC, P"),
    ([room(holds=["matter-beam"] * 3)], {"weapons": [turret(count=3)]}, "compartments[1].holds", "Move some"),
    (
        [room(name, holds=["matter-beam"] * 2) for name in "AB"],
        {"weapons": [turret(count=4)]},
        "compartments[2].zone",
        "Move a compartment",
    ),
    ([room(name, size="extra-large") for name in "ABCD"], {}, "hull", "160 stand empty"),
]


@pytest.mark.parametrize(("rooms", "fields", "place", "remedy"), BAD_PLANS)
def test_a_bad_plan_gets_an_error_with_its_place_and_remedy(rooms, fields, place, remedy):
    (error,) = survey_of(ship_yaml(compartments=rooms, **fields)).errors
    assert f" {place}: " in error
    assert remedy in error


def test_a_plan_past_the_limit_is_refused():
    with pytest.raises(FileError, match="compartments: past the limit of 1,000"):
        survey_of(ship_yaml(compartments=[room(holds=["laser"] * 1001)]))

"""What ship and scenario files say of craft, troops, terrain and objectives, as it reaches a battle."""

import pytest
import yaml

from tactical.battle.setup import Objective
from tactical.battle.ship import Status
from tactical.battle.state import State
from tactical.files.finding import FileError
from tactical.hexes import Heading, Hex
from tactical.rules.special_orders import boarding
from tactical.scenarios.loading import load_scenario
from tactical.ships.loading import load_ship
from tests.factories import ship_yaml
from tests.rules.fleets import hangar

GIG = {"name": "Gig", "hull": "fighter", "systems": ["cockpit"]}
SLOOP = {"name": "Sloop", "hull": "corvette", "systems": ["command-deck"]}
PLANET = {"type": "planet", "at": [0, 0], "air": True}


def mother(*bays):
    return {"name": "Mother", "hull": "fleet-carrier", "systems": ["command-deck", *bays]}


@pytest.fixture
def opening(tmp_path):
    def read(*entries, objectives=()):
        blue = [{"design": SLOOP, "at": [0, 9]} | entry for entry in entries or [{}]]
        red = [{"design": SLOOP, "name": name, "at": [0, -9]} for name in ("Fox", "Owl")]
        sides = [{"ships": blue, "objectives": list(objectives)}, {"ships": red}]
        path = tmp_path / "battle.yaml"
        path.write_text(yaml.safe_dump({"name": "Test", "map": {"terrain": [PLANET]}, "sides": sides}))
        return State.opening(load_scenario(str(path)))

    return read


def test_craft_are_for_each_bay_and_wait_aboard_in_squadrons_of_up_to_20(opening):
    state = opening({"design": mother(hangar(80, 3) | {"craft": [{"design": GIG, "count": 8}]})})
    assert [(wing.id, wing.name, wing.craft) for wing in state.docked_on("A")] == [("B", "Gig", 20), ("C", "Gig", 4)]


def test_craft_too_large_for_a_squadron_wait_one_by_one(opening):
    state = opening({"design": mother(hangar(160) | {"craft": [{"design": SLOOP, "count": 2}]})})
    assert [wing.craft for wing in state.docked_on("A")] == [1, 1]


def test_each_of_two_like_carriers_has_its_own_craft(opening):
    entry = {"design": mother({"type": "docking-clamp", "craft": [{"design": GIG}]})}
    state = opening(entry, entry)
    assert [[wing.id for wing in state.docked_on(ship)] for ship in "AB"] == [["C"], ["D"]]


def test_count_arrives_landed_cold_and_air_reach_the_battle(opening):
    state = opening({"design": GIG, "count": 6}, {"arrives": 4}, {"at": [0, 0], "landed": True, "cold": True})
    squadron, late, base = (state.ships[ship] for ship in "ABC")
    assert (squadron.craft, late.status, late.berth.arrives_in) == (6, Status.DUE, 4)
    assert base.berth.landed and base.weapons.cold
    assert state.terms.chart.terrain[0].air


def test_troops_powered_troops_and_passengers_make_the_defence(opening):
    state = opening({"design": SLOOP | {"troops": 4, "powered_troops": True, "passengers": 10}})
    assert boarding.defence_of(state.ships["A"]) == 20 + 4 * 5 + 5


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"count": 2}, "up to 20 hull points"),
        ({"design": GIG, "count": 21}, "count"),
        ({"arrives": 0}, "arrives"),
        ({"landed": True}, "on a planet or an asteroid"),
        ({"landed": True, "at": [0, 1], "speed": 1}, "at rest"),
        ({"at": [0, 0]}, "inside a planet"),
        ({"design": mother(hangar(19) | {"craft": [{"design": GIG, "count": 2}]})}, "20 hull points.* holds 19"),
        ({"design": mother({"type": "cargo-hold", "craft": [{"design": GIG}]})}, "only a hangar or a docking clamp"),
        ({"design": mother(hangar(20) | {"craft": ["no-such-craft"]})}, "no-such-craft"),
    ],
)
def test_a_senseless_entry_is_refused_with_its_cause(opening, entry, cause):
    with pytest.raises(FileError, match=cause):
        opening(entry)


@pytest.mark.parametrize("carried", ["self.yaml", "other.yaml"])
def test_a_ship_that_carries_itself_however_indirectly_is_refused(tmp_path, carried):
    for name, craft in (("self.yaml", carried), ("other.yaml", "self.yaml")):
        (tmp_path / name).write_text(ship_yaml(systems=[hangar(20) | {"craft": [craft]}]))
    with pytest.raises(FileError, match="cannot carry craft of their own"):
        load_ship(str(tmp_path / "self.yaml")).legal_design()


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ({"type": "destroy", "ships": ["fox", "Owl"]}, {"ships": ("1", "2"), "count": 2}),
        ({"type": "capture", "ships": ["Fox", "Owl"], "count": 1}, {"ships": ("1", "2"), "count": 1}),
        ({"type": "escort", "ships": "Sloop", "edge": "north"}, {"ships": ("A",), "count": 1, "edge": Heading.N}),
        ({"type": "escape"}, {"ships": ("A",), "count": 1}),
        ({"type": "hold", "at": [3, 4], "radius": 2, "rounds": 5}, {"at": Hex(3, 4), "radius": 2, "count": 5}),
    ],
)
def test_each_kind_of_objective_is_read(opening, written, read):
    assert opening(objectives=[written]).terms.objectives == (Objective(side=0, type=written["type"], **read),)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"type": "destroy"}, "needs it"),
        ({"type": "destroy", "ships": ["Sloop"]}, "ship on that side"),
        ({"type": "destroy", "ships": ["Fox"], "count": 2}, "more than the 1 named"),
        ({"type": "destroy", "ships": ["Fox"], "rounds": 2}, "takes only"),
        ({"type": "escort", "ships": ["Sloop"]}, "needs it"),
        ({"type": "hold", "at": [0, 0]}, "needs it"),
    ],
)
def test_an_objective_that_cannot_be_met_is_refused_with_its_cause(opening, written, cause):
    with pytest.raises(FileError, match=cause):
        opening(objectives=[written])

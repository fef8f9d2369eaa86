import pytest

from tactical.battle.setup import Chart, Terrain
from tactical.hexes import Hex
from tactical.report.naming import called, in_prose, so_many
from tactical.report.places import place_name
from tests.factories import placed, state_of
from tests.rules.fleets import fighter


def test_a_ship_has_its_mark_only_where_its_name_would_not_find_its_counter():
    long_name = "Her Majesty's Most Unreasonable Request"
    blue = [
        placed(name="Resolute"),
        placed(name="Twin"),
        placed(name=long_name),
        placed(fighter(), name="Wasp", craft=5),
    ]
    state = state_of(blue, placed(name="Twin"))
    names = [called(state, ship).text for ship in state.ships]
    assert names == ["Resolute", "Twin B", "Her Majesty's Most U… C", "Wasp squadron D", "Twin 1"]


@pytest.mark.parametrize(
    ("name", "one", "two"),
    [
        ("Heavy IR Laser", "a heavy IR laser", "2 heavy IR lasers"),
        ("X-ray Laser", "an X-ray laser", "2 X-ray lasers"),
        ("MRB missile", "an MRB missile", "2 MRB missiles"),
        ("Matter Torpedo", "a matter torpedo", "2 matter torpedoes"),
        ("Fusion Torch", "a fusion torch", "2 fusion torches"),
        ("Computer Core, Good", "a computer core", "2 computer cores"),
        ("CE Passive Array", "a CE passive array", "2 CE passive arrays"),
    ],
)
def test_equipment_reads_as_prose(name, one, two):
    assert (so_many(1, in_prose(name)), so_many(2, in_prose(name))) == (one, two)


@pytest.mark.parametrize(
    ("at", "name"),
    [
        ((0, 0), "the centre"),
        ((0, -9), "the north asteroid"),
        ((10, -5), "the planet"),
        ((14, -7), "a point 4 hexes east of the planet"),
        ((-12, 12), "a point 12 hexes south-west of the centre"),
    ],
)
def test_a_place_is_named_from_the_nearest_landmark(at, name):
    terrain = (Terrain("asteroid", Hex(0, -9)), Terrain("asteroid", Hex(0, 9)), Terrain("planet", Hex(10, -5), 2))
    assert place_name(Chart(20, terrain), Hex(*at)) == name

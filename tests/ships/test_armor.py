import pytest

from tactical import catalog
from tests.factories import design, ship_yaml, survey_of, turret

GUNS = [turret(count=8)]


def gains(hull, **fields):
    """For each compartment: itself, the grades that it has gained, and its spare layers."""
    bare = design(hull, weapons=fields.get("weapons", [])).compartments[0].toughness.rank
    return [(each, each.toughness.rank - bare, each.spare_armor) for each in design(hull, **fields).compartments]


@pytest.mark.parametrize("hull", ["light-cruiser", "medium-freighter"])
@pytest.mark.parametrize(("armor", "share"), [("cerametal-light", 0.25), ("alloy-medium", 0.5), ("alloy-heavy", 1)])
def test_a_tenth_of_the_hull_buys_a_grade_and_less_buys_it_pro_rata(hull, armor, share):
    found = gains(hull, armor=armor, weapons=GUNS)
    covered = sum(each.size * grades for each, grades, _ in found)
    assert covered / sum(each.size for each, *_ in found) == pytest.approx(share, abs=0.05)


def test_partial_armor_goes_first_to_the_bridge_and_not_where_there_is_plating():
    ship = design("light-cruiser", armor="cerametal-light", weapons=GUNS)
    bridge = ship.compartments[ship.captains_compartment]
    assert bridge.toughness == max(each.toughness for each in ship.compartments)
    assert not any(spare for *_, spare in gains("light-cruiser", armor="alloy-medium", plating=[bridge.zone]))


@pytest.mark.parametrize("hull", ["fighter", "destroyer", "medium-freighter", "dreadnought"])
def test_every_armor_protects_something_on_every_hull_that_can_carry_it(hull):
    for armor in catalog.ARMOR.values():
        if not catalog.HULLS[hull].ship_class < armor.min_ship_class:
            assert any(grades or spare for _, grades, spare in gains(hull, armor=armor.id)), armor.id


@pytest.mark.parametrize(
    ("hull", "fields", "grades", "spare"),
    [
        ("dreadnought", {"plating": "all"}, 0, 1),
        ("dreadnought", {"plating": "all", "armor": "alloy-super-heavy"}, 0, 3),
        ("light-cruiser", {"armor": "alloy-super-heavy"}, 1, 1),
        ("destroyer", {"plating": "all", "armor": "alloy-heavy"}, 1, 1),
        ("destroyer", {"plating": "all"}, 1, 0),
    ],
)
def test_a_layer_that_cannot_add_a_grade_is_spare(hull, fields, grades, spare):
    assert {found[1:] for found in gains(hull, **fields)} == {(grades, spare)}
    assert not any("plating" in warning for warning in survey_of(ship_yaml(hull, **fields)).warnings)

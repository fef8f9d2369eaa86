"""By exact odds: a good deck plan lasts longer than a bad one, and no trick of layout saves the hull."""

import pytest

from benchmarks.layouts import built, plans
from benchmarks.pace import mirror_duel
from tactical.battle.state import State
from tactical.checks import Quality
from tactical.damage import forecast, location
from tactical.hexes import QUADRANTS
from tests.damage.hulk import punch

PLANS = dict(plans())


def plan(words):
    return next(design for name, design in PLANS.items() if words in name)


def hull_at_stake(design):
    """The share of the hull that stands or falls with the compartment that a hit finds, over all four sides."""
    ship = State.opening(mirror_duel(design)).ships["A"]
    chances = [each for arc in QUADRANTS for each in location.location_chances(ship, arc.value).items()]
    return sum(chance * design.hull_shares[index] for index, chance in chances) / len(QUADRANTS)


def harm(design):
    return forecast.harm(design, punch(+1), Quality.GOOD, 0)


def test_a_hit_does_less_to_a_well_planned_ship_than_to_the_same_equipment_crowded_together():
    assert harm(plan("planned well")) < 0.8 * harm(built())
    assert harm(plan("planned badly")) > 1.3 * harm(built())


@pytest.mark.parametrize("trick", ["empty Small rooms", "in one plated room", "plated cell"])
def test_no_trick_puts_less_of_the_hull_in_a_hits_way(trick):
    assert hull_at_stake(plan(trick)) > 0.95 * hull_at_stake(built())


def test_a_hull_cut_into_the_smallest_rooms_is_the_weaker_for_it():
    assert hull_at_stake(plan("smallest room")) > 1.2 * hull_at_stake(built(2))


def test_the_crew_cannot_be_hidden_in_empty_rooms():
    assert not any(each.crew for each in plan("the same, plated").compartments if each.designed)


def test_a_closet_alone_in_a_zone_does_not_soak_up_the_zones_hits():
    alone = built(
        systems=[{"type": "command-deck", "zone": "FC"}],
        weapons=[],
        defenses=[],
        power_plants=[{"type": "mass-reactor", "size": 40, "zone": zone} for zone in ("P", "S")],
        compartments=[{"name": "closet", "zone": "F", "plated": True}],
    )
    ship = State.opening(mirror_duel(alone)).ships["A"]
    assert location.location_chances(ship, "forward")[alone.compartment_named("closet")] < 0.25 / 3

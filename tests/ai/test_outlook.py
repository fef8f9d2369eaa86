"""What a move is said to deal and take."""

import random
from dataclasses import replace

import numpy as np
import pytest

from tactical.ai.advice.harm import fire_of, harm_of, part_of
from tactical.ai.advice.inbound import missiles_due
from tactical.ai.advice.outlook import Outlook
from tactical.ai.captain.move_ends import move_ends_of
from tactical.ai.firing_geometry import Poses
from tactical.battle.orders import Launch, Move
from tactical.condition import condition_of
from tactical.hexes import CENTRE
from tactical.rules.fire.volleys import Chances
from tactical.rules.movement.helm import helm_of
from tactical.rules.moves import hold_course
from tactical.rules.ordnance.flight_paths import next_approach
from tactical.rules.ordnance.launch import on_the_rail
from tests.ai.ships import stock
from tests.factories import change, design, placed, rack, state_of, turret, with_no_tracks

GUNSHIP = design(weapons=[turret(count=2)])


def holding(state, ship="A", **fields):
    return Outlook(state, state.ships[ship]).of_move(replace(hold_course(state.ships[ship]), **fields))


def facing_a_gunship(ours):
    state = state_of(ours, placed(GUNSHIP, (0, -4), "S", speed=2))
    change(state, "1", moved=True)
    return state


def under_missiles(ours, salvos=3):
    state = state_of(ours, placed(design(launchers=[rack(warhead="mrb")]), (0, -28), "S"))
    salvo = replace(on_the_rail(state, Launch("1", 0, 4, "A")), at=CENTRE.ahead(state.ships["A"].heading, 6), speed=4)
    state.salvos = {f"m{number}": replace(salvo, id=f"m{number}") for number in range(salvos)}
    state.round += 1
    return state


def test_a_shield_with_room_takes_the_fire_and_a_full_one_does_not():
    state = facing_a_gunship(stock("resolute", speed=1))
    fresh = holding(state).take.likely
    change(state, "A", charge=condition_of(state.ships["A"]).capacity)
    full = holding(state).take.likely
    assert fresh.shield > 1 > 100 * fresh.hull
    assert full.shield == 0
    assert full.hull > 10 * fresh.hull


def test_shield_points_soaked_up_count_as_dealt():
    state = state_of(placed(GUNSHIP), stock("resolute", (0, -4)))
    change(state, "1", moved=True)
    deal = holding(state).deal.likely
    assert deal.worth > 0.01 > deal.hull


def test_many_hits_fill_a_shield_only_once_and_beat_a_ship_only_once():
    state = facing_a_gunship(stock("resolute"))
    target, punch = state.ships["A"], next(iter(GUNSHIP.mounts.values())).weapon.punch
    one = fire_of(state, target, punch, Chances(1, (300, 200, 100)))
    whole = harm_of(state, target, 3 * one)
    assert (whole.hull, whole.shield) == pytest.approx((1, condition_of(target).capacity))
    assert 3 * np.array(part_of(state, target, one, 3 * one)) == pytest.approx(whole)


def test_an_enemy_shares_its_fire_between_like_targets():
    alone = holding(facing_a_gunship(placed(at=(0, 0)))).take.likely.hull
    beside_a_twin = holding(facing_a_gunship([placed(at=(0, 0)), placed(at=(0, 0))])).take.likely.hull
    assert beside_a_twin == pytest.approx(alone / 2, rel=0.1)


def test_a_jink_lessens_what_is_taken():
    state = facing_a_gunship(placed(GUNSHIP, speed=1))
    assert 0 < holding(state, check="jink").take.likely.hull < 0.95 * holding(state).take.likely.hull


def test_only_an_enemy_that_has_yet_to_move_gives_a_range():
    state = facing_a_gunship(placed(GUNSHIP, speed=1))
    least, likely, most = holding(state).deal
    assert least == likely == most
    change(state, "1", moved=False)
    least, likely, most = holding(state).deal
    assert least.hull <= likely.hull <= most.hull
    assert least.hull < most.hull


def test_nothing_is_dealt_to_an_enemy_that_is_not_tracked():
    state = facing_a_gunship(placed(GUNSHIP))
    assert holding(state).target == "1"
    with_no_tracks(state)
    assert (holding(state).target, holding(state).deal.most.worth) == (None, 0)


def test_a_network_counts_only_while_the_ship_holds_its_course():
    state = under_missiles(stock("harrier", speed=2))
    bare = holding(state)
    change(state, "A", cloud=40)
    faster = Move("A", 3, hold_course(state.ships["A"]).legs[:1] * 3)
    assert bare.missiles == 12
    assert holding(state).take.likely.hull < 0.8 * bare.take.likely.hull
    assert Outlook(state, state.ships["A"]).of_move(faster).take.likely.hull == pytest.approx(bare.take.likely.hull)


def test_guns_with_nothing_else_to_do_thin_the_missiles():
    unarmed = holding(under_missiles(placed(), 1)).take.likely.hull
    armed = holding(under_missiles(placed(design(weapons=[turret("laser", count=4, barrels=2)])), 1)).take.likely.hull
    assert 0 < armed < 0.9 * unarmed


def test_missiles_are_said_to_arrive_just_where_the_rules_would_bring_them():
    state = under_missiles(placed(), 1)
    (salvo,), places = state.salvos.values(), random.Random(1).sample(list(CENTRE.within(14)), 120)
    due = missiles_due(state, state.ships["A"], Poses(*np.array([(*place, 0, 0) for place in places]).T))
    arrives = [next_approach(state, salvo, place).course.at == place for place in places]
    assert (due > 0).tolist() == arrives
    assert 0 < sum(arrives) < len(places)


@pytest.mark.parametrize("jink", [False, True])
def test_many_ends_at_once_agree_with_each_by_itself(jink):
    state = under_missiles([stock("resolute", speed=2), placed(GUNSHIP, (2, 0))])
    state.ships["1"] = state_of(red=stock("harrier", (1, -8), "S", 3)).ships["1"]
    ship = change(state, "A", cloud=40)
    outlook, ends = Outlook(state, ship), move_ends_of(ship, helm_of(state, ship))
    many = outlook.of_ends(ends, jink)
    for index in range(0, len(ends.plots), 7):
        speed, legs = ends.plots[index]
        one = outlook.of_move(Move("A", speed, legs, check="jink" if jink and speed else None))
        assert (one.deal.likely.worth, one.take.likely.worth) == pytest.approx((many.deal[index], many.take[index]))

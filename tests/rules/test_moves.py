from itertools import product

import pytest

from tactical.battle import legs
from tactical.battle.legs import Leg
from tactical.battle.orders import IllegalOrder, Move, MoveOrder
from tactical.battle.ship import Status
from tactical.battle.state import Step
from tactical.hexes import HEADINGS, Hex
from tactical.rules.movement.courses import courses
from tactical.rules.movement.helm import helm_of, maneuvers_allowed
from tests.factories import battle_of, design, placed, play_to, state_of

FUSION = {"engines": [{"type": "fusion-torch", "size": 16}]}


def helm(battle, round=0):
    return play_to(battle, Step.MOVE_MEDIUM, 0, round=round).helms[0]


def fly(battle, speed, *plot):
    helm(battle)
    battle.submit(MoveOrder((Move("A", speed, legs.straight_on(plot, speed)),)))
    return battle.state.ships["A"]


def test_braking_from_10_to_1_at_acceleration_2_covers_21_hexes_in_5_rounds():
    battle = battle_of(placed(speed=10))
    while battle.state.ships["A"].speed > 1:
        slowest = max(1, helm(battle).slowest)
        rounds = battle.state.round
        ship = fly(battle, slowest)
    assert (ship.at, rounds) == ((0, -21), 5)


@pytest.mark.parametrize(("speed", "limits"), [(5, (3, 7)), (1, (0, 3))])
def test_a_new_speed_is_within_the_acceleration_and_never_below_0(speed, limits):
    found = helm(battle_of(placed(speed=speed)))
    assert (found.slowest, found.fastest) == limits


def test_speed_and_heading_carry_over_without_orders():
    battle = battle_of(placed(heading="SE", speed=3))
    play_to(battle, round=3)
    ship = battle.state.ships["A"]
    assert (ship.at, ship.heading, ship.speed) == ((6, 0), "SE", 3)


@pytest.mark.parametrize(
    ("leg", "cost", "at", "heading"),
    [
        (Leg.FORWARD, 1, (0, -1), "N"),
        (Leg.TURN_LEFT, 2, (0, -1), "NW"),
        (Leg.TURN_RIGHT, 2, (0, -1), "NE"),
        (Leg.LOOP_ABOUT, 3, (0, -1), "S"),
        (Leg.LOOP_LEFT_2, 3, (0, -1), "SW"),
        (Leg.LOOP_RIGHT_2, 3, (0, -1), "SE"),
        (Leg.ROLL_LEFT, 1, (-1, 0), "N"),
        (Leg.ROLL_RIGHT, 1, (1, -1), "N"),
        (Leg.ROLL_AFT_LEFT, 1, (-1, 1), "N"),
        (Leg.ROLL_AFT_RIGHT, 1, (1, 0), "N"),
        (Leg.PIVOT_LEFT, 0, (0, 0), "NW"),
        (Leg.PIVOT_RIGHT, 0, (0, 0), "NE"),
    ],
)
def test_each_leg_costs_its_points_and_leads_where_it_should(leg, cost, at, heading):
    ship = fly(battle_of(placed(speed=cost)), cost, leg)
    assert (ship.at, ship.heading) == (at, heading)


def test_a_ship_may_pivot_at_speed_1_but_not_at_2():
    assert fly(battle_of(), 1, Leg.PIVOT_RIGHT).at == (1, -1)
    with pytest.raises(IllegalOrder, match="pivot"):
        fly(battle_of(), 2, Leg.PIVOT_RIGHT)


@pytest.mark.parametrize(("speed", "allowed"), [(0, 3), (4, 3), (5, 2), (8, 2), (9, 1), (12, 1)])
def test_maneuvers_fall_by_one_for_each_four_points_of_speed_past_4(speed, allowed):
    assert helm(battle_of(placed(speed=speed))).maneuvers == allowed


def test_maneuvers_go_by_the_speed_at_the_start_of_the_round():
    assert fly(battle_of(placed(speed=4)), 6, *[Leg.TURN_RIGHT] * 3).heading == "S"
    with pytest.raises(IllegalOrder, match="maneuver"):
        fly(battle_of(placed(speed=5)), 3, *[Leg.ROLL_LEFT] * 3)


@pytest.mark.parametrize(("speed", "allowed"), [(13, [1, 0, 1, 0]), (17, [1, 0, 0, 1])])
def test_at_class_0_a_ship_maneuvers_every_second_round_and_at_minus_1_every_third(speed, allowed):
    battle, seen = battle_of(placed(speed=speed), radius=200), []
    for _ in allowed:
        seen.append(helm(battle).maneuvers)
        fly(battle, speed, *[Leg.ROLL_LEFT] * seen[-1])
    assert seen == allowed


def test_a_ship_never_banks_more_than_one_slow_maneuver():
    assert maneuvers_allowed(0, 0, 100) == 1


@pytest.mark.parametrize(("size", "speeds"), [(8, [0, 1, 1, 2]), (24, [1, 3, 4, 6])])
def test_fractions_of_acceleration_add_up(size, speeds):
    battle = battle_of(placed(design(engines=[{"type": "particle-impulse", "size": size}])))
    assert [fly(battle, helm(battle).fastest).speed for _ in speeds] == speeds


def test_whole_points_of_acceleration_are_not_saved_up():
    assert helm(battle_of(), round=4).fastest == 2


def test_fusion_age_ships_fly_as_printed_among_themselves():
    battle = battle_of(placed(design(**FUSION)), placed(design(**FUSION), at=(9, 0)))
    assert [fly(battle, helm(battle).fastest).speed for _ in range(3)] == [1, 2, 3]


def test_among_later_engines_a_fusion_age_ship_burns_every_tenth_round():
    battle = battle_of(placed(design(**FUSION)))
    fly(battle, 1)
    helm(battle)
    assert battle.state.round == 11


def test_a_stabilizer_adds_a_maneuver():
    state = state_of(placed(design(systems=["stabilizer"])))
    assert helm_of(state, state.ships["A"]).maneuvers == 4


@pytest.mark.parametrize(("speed", "status"), [(2, Status.ACTIVE), (3, Status.WITHDRAWN)])
def test_a_ship_that_ends_beyond_the_radius_has_withdrawn(speed, status):
    assert fly(battle_of(placed(at=(0, -28), speed=2)), speed).status is status


def test_a_ship_that_strays_off_the_map_and_comes_back_in_one_move_stays():
    assert fly(battle_of(placed(at=(0, -30), speed=4)), 4, Leg.LOOP_ABOUT).active


@pytest.mark.parametrize(("speed", "maneuvers"), [(0, 2), (1, 2), (3, 0), (3, 2), (4, 1), (4, 3)])
def test_listed_courses_are_exactly_the_ends_of_all_legal_plots(speed, maneuvers):
    start, heading = Hex(2, -1), HEADINGS[2]
    usable = [leg for leg in Leg if leg not in legs.SLINGS and (speed <= 1 or leg not in legs.PIVOTS)]
    longest = speed + maneuvers * (speed <= 1)
    plots = (plot for count in range(longest + 1) for plot in product(usable, repeat=count))
    legal = {plot for plot in plots if legs.points(plot) == speed and legs.maneuvers(plot) <= maneuvers}
    listed = courses(start, heading, speed, maneuvers)
    ends = [((q, r), HEADINGS[side]) for q, r, side in zip(listed.q, listed.r, listed.hexside, strict=True)]
    assert set(listed.legs) <= legal
    assert ends == [legs.trace(start, heading, plot)[1:] for plot in listed.legs]
    assert set(ends) == {legs.trace(start, heading, plot)[1:] for plot in legal}

import pytest

from tactical.battle import events as ev
from tactical.battle.legs import Leg
from tactical.battle.orders import Move, MoveOrder
from tactical.battle.referee import Referee
from tactical.battle.ship import Status, Trouble
from tactical.battle.state import Step, Track
from tactical.battle.view import view_for
from tactical.dice import SeededDice
from tactical.rules import edge, moves
from tactical.rules.movement.helm import helm_of
from tests.factories import change, design, events, placed, referee_of, state_of
from tests.rules.arsenal import scripted


def steps_of_first_side(state):
    state.edge_run = 0
    referee = scripted(state)
    edge.contest(referee)
    return events(referee, ev.EdgeWon)[0].checks[0].steps


@pytest.mark.parametrize(("rolls", "winner"), [((6, 7), 0), ((13, 12), 1), ((4, 3), 1)])
def test_the_better_grade_wins_the_edge(rolls, winner):
    state = state_of()
    edge.contest(referee_of(state, *rolls))
    assert state.edge == winner


def test_equal_grades_go_to_the_side_with_fewer_ships():
    assert edge.contest(referee_of(state_of([placed(), placed()]), 7, 12)) == 1


def test_equal_grades_and_equal_fleets_roll_again():
    assert edge.contest(referee_of(state_of(), 7, 12, 15, 2)) == 1


def test_the_flagship_is_the_largest_ship_unless_one_is_named():
    cruiser = placed(design("light-cruiser"))
    assert edge.flagship(state_of([placed(), cruiser]), 0).id == "B"
    assert edge.flagship(state_of([placed(flagship=True), cruiser]), 0).id == "A"


def test_a_tactical_computer_helps_and_damage_hinders():
    state = state_of(placed(design(systems=["computer-core-good", "tac-control-good"])))
    assert steps_of_first_side(state) == -2
    state = state_of()
    change(state, "A", trouble=Trouble.DISABLED)
    assert steps_of_first_side(state) == 2


def test_losing_the_flagship_costs_4_steps_on_the_next_check_only():
    state = state_of([placed(design("light-cruiser")), placed()])
    assert steps_of_first_side(state) == 0
    change(state, "A", status=Status.DESTROYED)
    assert [steps_of_first_side(state), steps_of_first_side(state)] == [4, 0]


def test_a_larger_ship_that_arrives_takes_the_flag_at_no_cost():
    state = state_of([placed(), placed(design("light-cruiser"), arrives_in=5)])
    assert steps_of_first_side(state) == 0
    change(state, "B", status=Status.ACTIVE)
    assert (edge.flagship(state, 0).id, steps_of_first_side(state)) == ("B", 0)


def test_each_enemy_above_small_craft_destroyed_last_round_is_a_step_of_bonus():
    state = state_of(red=[placed(), placed(), placed(), placed(design("scout")), placed()])
    state.round = 3
    for ship, when in {"1": 2, "2": 2, "3": 1, "4": 2}.items():
        change(state, ship, status=Status.DESTROYED, beaten_in=when)
    assert steps_of_first_side(state) == -2


@pytest.mark.parametrize(("arrives_in", "steps"), [(1, 0), (2, -2)])
def test_ships_that_were_there_from_round_1_are_no_reinforcement(arrives_in, steps):
    state = state_of([placed(), placed(arrives_in=arrives_in)])
    state.round = arrives_in + 1
    assert steps_of_first_side(state) == steps


def test_a_side_that_tracks_no_enemy_rolls_at_plus_3():
    state = state_of(sensors=True)
    before_any_sweep = steps_of_first_side(state)
    state.round, state.tracks = 2, ()
    after_finding_nothing = steps_of_first_side(state)
    state.tracks = (Track(ship="A", sensor="mass-detector", target="1", targeting=0, trouble=Trouble.NONE),)
    assert (before_any_sweep, after_finding_nothing, steps_of_first_side(state)) == (3, 3, 0)


@pytest.mark.parametrize(("absent", "winner"), [("A", 1), ("1", 0)])
def test_a_side_that_is_alone_on_the_map_has_the_edge_with_no_roll(absent, winner):
    state = state_of()
    change(state, absent, status=Status.DUE)
    assert edge.contest(referee_of(state)) == winner


def modifiers_of(state, side):
    return dict(edge.next_checks(state, side)[side][1])


def test_each_round_running_without_the_edge_is_two_steps_of_bonus_until_the_side_wins_it():
    state = state_of()
    edge.contest(referee_of(state, 1, 20))
    assert (modifiers_of(state, 0), modifiers_of(state, 1)) == ({}, {"rounds without the edge": -2})
    edge.contest(referee_of(state, 1, 20, 1))
    assert modifiers_of(state, 1) == {"rounds without the edge": -4}
    edge.contest(referee_of(state, 20, 1, 1))
    assert (modifiers_of(state, 0), modifiers_of(state, 1)) == ({"rounds without the edge": -2}, {})


def test_keeping_the_edge_after_a_surprise_is_not_another_round_of_it():
    state = state_of()
    edge.contest(referee_of(state, 1, 20))
    edge.contest_again(referee_of(state, 1, 20, 1))
    assert state.edge_run == 1


@pytest.mark.parametrize(("roll", "steps"), [(20, 0), (12, -2), (6, -3), (3, -4)])
def test_a_feint_helps_the_next_roll_for_the_edge_and_no_other(roll, steps):
    state = state_of(placed(speed=1))
    order = MoveOrder((Move("A", 3, (Leg.FORWARD,) * 3, check="feint"),))
    moves.carry_out(referee_of(state, roll), Step.MOVE_MEDIUM, 0, order)
    assert [steps_of_first_side(state), steps_of_first_side(state)] == [steps, 0]


def test_only_the_flagship_may_feint():
    state = state_of([placed(), placed(design("light-cruiser"))])
    assert [helm_of(state, ship).may_feint for ship in state.fleet(0)] == [False, True]


def test_next_rounds_odds_count_the_ties():
    """Trained crews fail 40% of the time, and are Ordinary 30%, Good 15% and Amazing 15%, so they tie 29.5%."""
    assert edge.chance_of_edge(state_of(), 0) == pytest.approx(0.5)
    outnumbered = state_of(red=[placed(), placed()])
    assert [edge.chance_of_edge(outnumbered, side) for side in (0, 1)] == pytest.approx([0.6475, 0.3525])


def test_next_rounds_odds_are_those_of_the_roll_with_reinforcements_kills_and_a_run():
    cruiser = placed(design("light-cruiser"), crew="veteran", arrives_in=2)
    state = state_of([placed(), cruiser], [placed(), placed(), placed()])
    edge.contest(referee_of(state, 20, 1))
    change(state, "3", status=Status.DESTROYED, beaten_in=1)
    forecast, dice, wins = edge.chance_of_edge(state, 0), SeededDice(1), 0
    state.round = 2
    change(state, "B", status=Status.ACTIVE)
    for _ in range(2000):
        wins += edge.contest(Referee(state.copy(), dice)) == 0
    assert wins / 2000 == pytest.approx(forecast, abs=0.03)


def test_a_side_does_not_take_the_enemy_for_blind_because_it_cannot_see_its_tracks():
    checks = edge.next_checks(view_for(state_of(sensors=True), 0), 0)
    assert [dict(checks[side][1]) for side in (0, 1)] == [{"no enemy tracked": 3}, {}]

import pytest

from tactical.battle import events as ev
from tactical.battle.ship import Status, Trouble
from tactical.battle.state import Track
from tactical.rules import edge
from tests.factories import change, design, events, placed, referee_of, state_of
from tests.rules.arsenal import scripted


def steps_of_first_side(state):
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

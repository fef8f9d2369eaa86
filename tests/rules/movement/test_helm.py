"""Maneuver checks, by a trained crew in a destroyer: acceleration 2, maneuver class 3, size +1."""

import pytest

from tactical.battle import events as ev
from tactical.battle import legs
from tactical.battle.legs import Leg
from tactical.battle.orders import FireOrder, IllegalOrder, Move, MoveOrder, Shot
from tactical.battle.power import Power
from tactical.battle.ship import Trouble
from tactical.battle.state import Lock, Step
from tactical.checks import Quality, total
from tactical.hexes import Hex
from tactical.rules import moves
from tactical.rules.fire import gunnery
from tactical.rules.movement.helm import check_modifiers, check_plot, helm_of
from tests.factories import battle_of, change, design, events, placed, play_to, referee_of, state_of, turret
from tests.rules.arsenal import scripted


def ahead(speed, check):
    return Move("A", speed, legs.straight_on((), speed), check=check)


def checked(battle, move, *rolls):
    play_to(battle, Step.MOVE_MEDIUM, 0)
    battle.dice.rolls += rolls
    battle.submit(MoveOrder((move,)))


@pytest.mark.parametrize(("speed", "steps"), [(2, -2), (3, -1), (1, -1), (4, 0)])
def test_each_unused_point_of_acceleration_helps_a_maneuver_check(speed, steps):
    state = state_of(placed(speed=2))
    assert total(check_modifiers(state, state.ships["A"], ahead(speed, "push"))) == steps


def test_acceleration_without_power_does_not_help():
    state = state_of(placed(speed=2))
    assert total(check_modifiers(state, change(state, "A", power=Power(engines=8)), ahead(2, "push"))) == -1


@pytest.mark.parametrize(("hull", "size"), [("fighter", -3), ("destroyer", -1), ("light-cruiser", 0)])
def test_only_a_jink_takes_the_ships_size_reversed(hull, size):
    state = state_of(placed(design(hull), speed=2))
    jink, push = (total(check_modifiers(state, state.ships["A"], ahead(2, check))) for check in ("jink", "push"))
    assert jink - push == size


def test_a_nav_computer_helps_a_maneuver_check():
    state = state_of(placed(design(systems=["computer-core-good", "nav-control-good"])))
    assert total(check_modifiers(state, state.ships["A"], ahead(2, "push"))) == -2


@pytest.mark.parametrize(("control", "penalty"), [(14, 0), (13, 1), (7, 2), (4, 3)])
def test_a_jink_hinders_attacks_by_its_grade(control, penalty):
    state = state_of(placed(), placed(design(weapons=[turret()]), at=(0, -4), heading="S"))
    moves.carry_out(referee_of(state, control, 1), Step.MOVE_MEDIUM, 0, MoveOrder((ahead(2, "jink"),)))
    referee = scripted(state)
    gunnery.carry_out(referee, Step.FIRE_BEAMS, 1, FireOrder((Shot("1", 0, "A"),)))
    assert events(referee, ev.Fired)[0].rolls[0].check.steps == 1 + penalty


def test_a_jink_lasts_one_round_and_no_check_follows_in_the_next():
    battle = battle_of()
    checked(battle, ahead(2, "jink"), 1, 1)
    helms = [play_to(battle, Step.MOVE_MEDIUM, 0, round=round).helms[0] for round in (2, 3)]
    assert [(helm.may_jink, helm.may_push) for helm in helms] == [(False, False), (True, True)]
    assert (events(battle, ev.ManeuverChecked)[0].jink, battle.state.ships["A"].this_round.jink) == (3, 0)


def test_a_jink_is_a_change_of_course():
    state = state_of(placed(speed=2))
    change(state, "A", cloud=40)
    moves.carry_out(referee_of(state, 20, 1), Step.MOVE_MEDIUM, 0, MoveOrder((ahead(2, "jink"),)))
    assert state.ships["A"].defenses.cloud == 0


@pytest.mark.parametrize(("control", "maneuvers"), [(12, 4), (6, 5), (3, 6)])
def test_a_push_adds_maneuver_class_by_its_grade_and_the_move_is_plotted_again(control, maneuvers):
    battle = battle_of(placed(speed=4))
    checked(battle, ahead(6, "push"), control)
    [helm] = battle.decision.helms
    assert (helm.maneuvers, helm.speeds, battle.state.ships["A"].at) == (maneuvers, range(6, 7), Hex(0, 0))
    plot = legs.straight_on((Leg.ROLL_RIGHT,) * maneuvers, 6)
    battle.submit(MoveOrder((Move("A", 6, plot),)))
    assert (battle.state.ships["A"].at, battle.state.ships["A"].speed) == (Hex(maneuvers, -6), 6)


def test_a_failed_push_flies_as_plotted():
    battle = battle_of(placed(speed=4))
    checked(battle, ahead(6, "push"), 13)
    assert (events(battle, ev.Halted), battle.state.ships["A"].at) == ([], Hex(0, -6))


def test_a_pushed_ship_that_is_given_no_new_plot_flies_the_first():
    battle = battle_of(placed(speed=4))
    checked(battle, ahead(6, "push"), 1)
    battle.submit(MoveOrder())
    assert battle.state.ships["A"].at == Hex(0, -6)


def test_a_ship_cannot_jink_at_rest_or_while_tractors_hold_it():
    state = state_of()
    with pytest.raises(IllegalOrder, match="must be moving"):
        check_plot(helm_of(state, state.ships["A"]), ahead(0, "jink"))
    state.locks = (Lock("1", 0, "A", Quality.ORDINARY),) * 4
    helm = helm_of(state, state.ships["A"])
    assert (helm.may_jink, helm.may_push) == (False, True)


@pytest.mark.parametrize(
    ("trouble", "allowed"),
    [(Trouble.SHAKEN, [False, True]), (Trouble.DISABLED, [False, False]), (Trouble.CRIPPLED, [False, False])],
)
def test_being_shaken_rules_out_the_next_rounds_check_and_worse_trouble_every_one(trouble, allowed):
    state = state_of()
    referee_of(state).emit(ev.ShipTroubled("A", trouble))
    assert [helm_of(state, state.ships["A"]).may_push for state.round in (2, 3)] == allowed

import pytest

from tactical.battle import events as ev
from tactical.battle.orders import Act, Special
from tactical.battle.ship import Status, Trouble
from tactical.checks import Quality
from tactical.rules.special_orders import ramming
from tests.factories import (
    change,
    design,
    events,
    placed,
    state_of,
)
from tests.rules.fleets import fighter, give, offered

RAM = Special("A", Act.RAM, "1")


def collision(hull="light-cruiser", target="light-cruiser", speed=2, target_speed=2, steers=False, **terms):
    victim = design(target) if steers else design(target, engines=[])
    return state_of(placed(design(hull), speed=speed), placed(victim, speed=target_speed), **terms)


@pytest.mark.parametrize(
    ("speed", "target", "may"),
    [(2, {"speed": 2}, True), (3, {}, True), (2, {"speed": 3}, False), (0, {}, False), (2, {"at": (0, -1)}, False)],
)
def test_a_rammer_is_moving_and_in_its_targets_hex_at_its_speed_or_more(speed, target, may):
    assert bool(offered(state_of(placed(speed=speed), placed(**target)), Act.RAM)) is may


def test_neither_a_squadron_nor_a_ship_that_cannot_steer_rams():
    for rammer in (placed(fighter(), speed=1, craft=2), placed(design(engines=[]), speed=1)):
        assert offered(state_of(rammer, placed()), Act.RAM) == {}


@pytest.mark.parametrize(("situation", "struck"), [(2, True), (3, False)])
def test_ramming_is_a_crew_check_at_plus_1_for_each_point_between_the_speeds(situation, struck):
    (ram,) = events(give(collision(speed=5), RAM, rolls=[10, situation]), ev.RamTried)
    assert (ram.check.steps, ram.evasion, ram.struck) == (3, None, struck)


@pytest.mark.parametrize(
    ("target", "speed", "trouble", "evades"),
    [
        ("scout", 4, Trouble.NONE, True),
        ("scout", 4, Trouble.DISABLED, False),
        ("destroyer", 4, Trouble.NONE, False),
        ("destroyer", 5, Trouble.NONE, True),
    ],
)
def test_a_target_of_higher_current_maneuver_class_evades_with_no_roll(target, speed, trouble, evades):
    state = collision("destroyer", target, speed, target_speed=4, steers=True)
    change(state, "1", trouble=trouble)
    (ram,) = events(give(state, RAM, rolls=[20]), ev.RamTried)
    assert (ram.check is None, ram.struck) == (evades, False)


@pytest.mark.parametrize(("steers", "chance"), [(False, 12 / 20), (True, 12 / 20 * 8 / 20)])
def test_the_chance_of_ramming_is_that_of_passing_one_check_while_the_target_fails_another(steers, chance):
    state = collision(steers=steers)
    assert state.ships["1"].design.hull.target_modifier == 0
    assert ramming.chance_of_ramming(*state.ships.values()) == pytest.approx(chance)


@pytest.mark.parametrize(("control", "struck"), [(15, False), (16, True)])
def test_any_other_target_evades_by_a_crew_check_with_its_size_modifier(control, struck):
    state = collision(target="battleship", steers=True)
    (ram,) = events(give(state, RAM, rolls=[5, control, 3]), ev.RamTried)
    assert (ram.evasion.steps, ram.struck) == (-2, struck)


@pytest.mark.parametrize(
    ("hull", "closing", "dice", "damage"),
    [
        ("scout", 0, [4] * 2, "2 mortal"),
        ("scout", 1, [4] * 3, "3 mortal"),
        ("scout", 3, [4] * 4, "4 mortal"),
        ("destroyer", 0, [4] * 3, "3 critical"),
        ("light-cruiser", 0, [8] * 3, "6 critical"),
        ("battleship", 0, [8] * 4, "8 critical"),
        ("dreadnought", 0, [12] * 6, "12 critical"),
    ],
)
def test_the_dice_and_firepower_go_by_the_rammers_class_with_more_for_speed_up_to_double(hull, closing, dice, damage):
    """Against a light cruiser's medium toughness, with every die a 1."""
    check = [1] + [1] * bool(closing)
    referee = give(collision(hull, speed=2 + closing, damage="tracks"), RAM, rolls=check + [1] * len(dice))
    assert referee.dice.sides[len(check) :][: len(dice)] == dice
    assert events(referee, ev.BoxesFilled)[0].damage == damage


def test_the_rammer_takes_the_same_dice_at_the_firepower_of_the_targets_class():
    referee = give(collision(target="scout", damage="tracks"), RAM, rolls=[1] * 60)
    assert next(each.damage for each in events(referee, ev.BoxesFilled) if each.ship == "A") == "3 mortal"


def test_under_compartments_each_takes_one_amazing_hit_that_spreads_to_a_compartment_either_side():
    referee = give(collision("dreadnought", "dreadnought"), RAM, rolls=[1] * 200)
    assert [(hit.ship, hit.quality) for hit in events(referee, ev.HitLanded)] == [
        ("1", Quality.AMAZING),
        ("A", Quality.AMAZING),
    ]
    first = events(referee, ev.HitLocated)[0].compartment
    struck = {roll.compartment for roll in events(referee, ev.DamageRolled) if roll.ship == "1"}
    assert struck == {each for each in (first - 1, first, first + 1) if each >= 0}


@pytest.mark.parametrize(
    ("hull", "target", "courses"),
    [
        ("dreadnought", "battleship", [(2, "N"), (0, "S")]),
        ("battleship", "dreadnought", [(0, "S"), (2, "N")]),
        ("battleship", "battleship", [(2, "N"), (2, "N")]),
    ],
)
def test_if_both_live_the_smaller_stops_on_a_random_heading_and_a_larger_or_equal_keeps_half(hull, target, courses):
    state = collision(hull, target, speed=4, target_speed=4)
    harmless = len(give(state.copy(), RAM, rolls=[1] * 200).dice.sides) - (hull != target)
    give(state, RAM, rolls=[1] * harmless + [4])
    assert [(ship.speed, ship.heading) for ship in state.ships.values()] == courses


def test_a_second_rammer_holds_off_once_the_target_is_destroyed():
    rammer = placed(design("dreadnought"), speed=1)
    state = state_of([rammer, rammer], placed(design("scout", engines=[]), speed=1), damage="tracks")
    referee = give(state, RAM, Special("B", Act.RAM, "1"), rolls=[1])
    assert (state.ships["1"].status, len(events(referee, ev.RamTried))) == (Status.DESTROYED, 1)

from dataclasses import replace

import pytest

from tactical.battle import events as ev
from tactical.battle.legs import Leg
from tactical.battle.orders import FireOrder, Move, MoveOrder, Shot
from tactical.battle.referee import Referee
from tactical.battle.ship import Health
from tactical.battle.state import Step
from tactical.checks import total
from tactical.dice import SeededDice
from tactical.rules import moves
from tactical.rules.fire import gunnery
from tactical.rules.ordnance import deployment, missiles
from tactical.rules.sensors.sensor_checks import sensor_modifiers, sensor_sets
from tests.factories import change, design, events, placed, rack, set_health, state_of, turret
from tests.rules.arsenal import (
    armed,
    cruiser,
    deploy,
    fire,
    land,
    next_round,
    ordered,
    rolls_of,
    scripted,
    send,
    stocked,
    volley_at,
)


def hunted(*defenses, guidance="active-radar", hull="light-cruiser"):
    """Ship A has a laser, a rail cannon and three sensors, and its salvo m1 is on its way to ship 1."""
    guns, sensors = [turret("laser"), turret("rail-cannon")], ["multiband-radar", "ladar"]
    hunter = design(weapons=guns, launchers=[rack(guidance=guidance)], systems=sensors)
    state = state_of(placed(hunter), placed(design(hull, defenses=list(defenses)), (0, -3)))
    send(state, 4)
    return state


def missile_steps(state):
    return total(missiles.salvo_volley(state, state.salvos["m1"]).attempts()[0].modifiers)


def sensor_steps(state):
    """For a mass detector, a radar and a ladar."""
    target = state.ships["1"]
    return [
        total(sensor_modifiers(state, sensor, target.at, target)) for sensor in sensor_sets(state, state.ships["A"])
    ]


def without_mass_detector(state):
    set_health(state, "A", "mass-detector", Health.OUT)
    return state


def end_round(state):
    deployment.expire(scripted(state))
    next_round(state)


def offered(state, gear):
    return bool(getattr(deployment.ask(state, Step.DEPLOY, 1), gear, ()))


@pytest.mark.parametrize(
    ("defense", "missile", "sensors"),
    [
        ("jammer", 2, [2, 2, 0]),
        ("stealth-hull", 0, [0, 2, 2]),
        ("stealth-shield", 3, [3, 3, 3]),
        ("cloaking-unit", 4, [4, 4, 4]),
        ("magnetic-screen", 2, [0, 0, 0]),
        ("displacer", 3, [0, 0, 0]),
        ("chaff", 0, [0, 0, 0]),
    ],
)
def test_each_defense_hinders_its_own_mix_of_missiles_and_sensors(defense, missile, sensors):
    state = hunted(defense)
    assert (missile_steps(state), sensor_steps(state)) == (missile, sensors)


@pytest.mark.parametrize("defense", ["stealth-shield", "cloaking-unit", "stealth-hull"])
def test_stealth_does_not_hinder_a_gun_at_short_range(defense):
    assert volley_at(armed("matter-beam", cruiser(defenses=[defense]))).attempts()[0].modifiers == ()


@pytest.mark.parametrize(("distance", "steps"), [(5, 1), (6, 3)])
def test_without_sensors_a_stealth_hull_is_plus_1_at_long_range(distance, steps):
    state = armed("matter-beam", cruiser((0, -distance), defenses=["stealth-hull"]))
    assert total(volley_at(state).attempts()[0].modifiers) == steps


@pytest.mark.parametrize(
    ("defense", "units", "steps"), [("jammer", 5, 2), ("deflection-inducer", 24, 2), ("displacer", 24, 3)]
)
def test_a_defense_one_unit_below_its_coverage_does_nothing(defense, units, steps):
    def against(*defenses):
        return missile_steps(hunted(*defenses, hull="armored-cruiser"))

    assert [against({"type": defense, "count": count}) - against() for count in (units - 1, units)] == [0, steps]


@pytest.mark.parametrize(
    ("defenses", "steps"),
    [
        (("stealth-shield", "jammer"), 3),
        (("jammer", "stealth-shield"), 2),
        (("cloaking-unit", "jammer"), 4),
        (("magnetic-screen", "deflection-inducer"), 2),
        (("particle-screen", "deflection-inducer"), 0),
        (("magnetic-screen", "displacer"), 5),
    ],
)
def test_of_defenses_that_exclude_each_other_only_one_counts(defenses, steps):
    assert missile_steps(hunted(*defenses)) == steps


def test_chaff_may_go_with_a_stealth_shield_but_not_with_a_cloak():
    state = without_mass_detector(hunted("stealth-shield", "chaff"))
    deploy(state, chaff=("1",))
    assert missile_steps(state) == 4
    assert not offered(hunted("cloaking-unit", "chaff"), "chaff")


def test_chaff_is_plus_1_to_missiles_and_sensors_but_not_to_those_of_a_ship_with_a_mass_detector():
    state = hunted("chaff")
    deploy(state, chaff=("1",))
    assert (missile_steps(state), sensor_steps(state)) == (0, [0, 0, 0])
    without_mass_detector(state)
    assert (missile_steps(state), sensor_steps(state)) == (1, [1, 1])


def test_chaff_lasts_three_full_rounds():
    state, seen = without_mass_detector(hunted("chaff")), []
    deploy(state, chaff=("1",))
    for _ in range(4):
        end_round(state)
        seen.append(missile_steps(state))
    assert seen == [1, 1, 1, 0]


def test_chaff_is_left_behind_by_a_change_of_speed_and_a_decoy_is_not():
    state = without_mass_detector(hunted("chaff", "decoy-drone"))
    deploy(state, chaff=("1",), decoys=("1",))
    end_round(state)
    ordered(moves, Step.MOVE_MEDIUM, state, MoveOrder((Move("1", 1, (Leg.FORWARD,)),)), side=1)
    assert (missile_steps(state), bool(state.ships["1"].expendables.decoy)) == (0, True)


def test_chaff_may_be_put_up_beforehand_against_tachyon_missiles():
    def may(propulsion):
        archer = placed(design(launchers=[stocked("missile-rack", propulsion, "mrb", 1)]))
        return offered(state_of(archer, cruiser(defenses=["chaff"])), "chaff")

    assert (may("missile-tachyon"), may("missile-medium-pl7")) == (True, False)


@pytest.mark.parametrize(
    ("defense", "gear", "units", "launches"),
    [
        *(("chaff", "chaff", units, launches) for units, launches in [(4, 0), (5, 4), (9, 4), (10, 8)]),
        *(("decoy-drone", "decoys", units, launches) for units, launches in [(4, 0), (5, 3), (10, 6)]),
    ],
)
def test_each_full_coverage_brings_four_launches_of_chaff_or_three_decoys(defense, gear, units, launches):
    state, used = hunted({"type": defense, "count": units}, hull="armored-cruiser"), 0
    while offered(state, gear):
        deploy(state, **{gear: ("1",)})
        assert not offered(state, gear), "one at a time"
        for _ in range(4):
            end_round(state)
        state.salvos["m1"] = replace(state.salvos["m1"], launched_in=state.round)  # or it would burn out
        used += 1
    assert used == launches


def test_mass_homing_ignores_chaff_and_decoys():
    state = without_mass_detector(hunted("chaff", "decoy-drone", guidance="mass-homing"))
    deploy(state, chaff=("1",), decoys=("1",))
    next_round(state)
    referee = scripted(state)
    missiles.fly(referee)
    missiles.attack(referee)
    assert (rolls_of(referee)[0].check.steps, events(referee, ev.DecoyChecked)) == (-1, [])


def lured(barrels=2):
    """No die modifies ship A's sensor check or its attack."""
    state = armed("matter-beam", cruiser((0, -2), defenses=["decoy-drone"]), barrels=barrels)
    deploy(state, decoys=("1",))
    return state


def test_a_decoy_follows_its_ship_for_three_rounds():
    state, seen = lured(), []
    for _ in range(4):
        end_round(state)
        seen.append(bool(state.ships["1"].expendables.decoy))
    assert seen == [True, True, True, False]


def test_a_sensor_check_exposes_a_decoy():
    state = lured()
    referee = fire(state, 12, 5, 5)
    assert (referee.dice.sides, state.ships["1"].expendables.decoy) == ([20] * 3, None)


def test_a_fooled_ship_sends_each_attack_at_the_drone_by_an_even_chance_and_any_hit_destroys_it():
    state = lured()
    assert fire(state, 13, 12, 12, 1, 2).dice.sides == [20, 20, 20, 2, 2]
    assert (len(events(land(state), ev.HitLanded)), state.ships["1"].expendables.decoy) == (1, None)


def test_a_ship_checks_only_when_it_first_attacks_and_a_miss_spares_the_drone():
    state = lured(barrels=1)
    fire(state, 13, 13, 1)
    land(state)
    next_round(state)
    assert fire(state, 13, 1).dice.sides == [20, 2]


def test_the_odds_shown_against_a_decoy_are_those_of_the_dice():
    state, dice, trials = lured(), SeededDice(3), 3000
    shown, landed = volley_at(state).chances(), []
    for _ in range(trials):
        trial = state.copy()
        gunnery.carry_out(Referee(trial, dice), Step.FIRE_BEAMS, 0, FireOrder((Shot("A", 0, "1"),)))
        landed.append(sum(not hit.decoy for hit in trial.hits))
    assert shown.any_hit == pytest.approx(0.6 * (1 - 0.4**2) + 0.4 * (1 - 0.7**2))
    assert sum(map(bool, landed)) / trials == pytest.approx(shown.any_hit, abs=0.03)
    assert sum(landed) / trials == pytest.approx(sum(shown.hits), abs=0.05)


def test_a_salvo_makes_its_own_check_against_a_decoy():
    state = hunted("decoy-drone")
    deploy(state, decoys=("1",))
    change(state, "1", decoy=state.ships["1"].expendables.decoy._replace(fooled=("A",)))
    next_round(state)
    missiles.fly(scripted(state))
    missiles.attack(scripted(state, 13, 5, 1, 1, 1, 1, 2, 2, 1))
    assert [hit.decoy for hit in state.hits] == [True, False, False, True]

"""Every ship here has a mass detector and life support, which draw 3 between them, and engines that draw 16."""

import pytest

from tactical.ai import BOTS
from tactical.battle.decisions import PowerDecision
from tactical.battle.orders import IllegalOrder, Move, MoveOrder, PowerOrder
from tactical.battle.power import Draw, PowerSettings
from tactical.battle.ship import Health
from tactical.battle.state import Lock, Step
from tactical.checks import Quality
from tactical.condition import condition_of
from tactical.rules import moves
from tactical.rules.fire import gunnery
from tactical.rules.movement import tractors
from tactical.rules.movement.helm import helm_of
from tactical.rules.power import sharing
from tests.factories import (
    battle_of,
    change,
    design,
    placed,
    play_to,
    rack,
    referee_of,
    set_health,
    state_of,
    system_of,
    turret,
)

ASTERN = ["port", "starboard", "aft"]
TWO_SCREENS = ["deflection-inducer", "particle-screen"]


def making(points, **fields):
    """A destroyer whose two plants make so many points."""
    plants = [{"type": "dynamic-mass-reactor", "size": points / 8}] * 2
    return design(power_plants=plants, **fields)


def shared(of, cold=False, **settings):
    state = state_of(placed(of, cold=cold))
    share(state, **settings)
    return state


def share(state, **settings):
    order = PowerOrder((("A", PowerSettings(**settings)),) if settings else ())
    sharing.carry_out(referee_of(state), Step.POWER, 0, order)
    return state.ships["A"]


def next_round(state):
    sharing.store_spare(referee_of(state))
    return share(state)


def running(state):
    return [guard.row.id for guard in condition_of(state.ships["A"]).guards]


def works(state, item):
    return condition_of(state.ships["A"]).working[system_of(state.ships["A"], item)]


def asked(state):
    return sharing.ask(state, Step.POWER, 0) is not None


def test_with_power_enough_everything_runs_and_nobody_is_asked():
    state = state_of(placed(making(60, weapons=[turret()], defenses=["deflection-inducer"])))
    assert not asked(state)
    ship = share(state)
    assert (ship.power.short, ship.power.unpowered, ship.power.drained) == ((), (), ())
    assert ship.power.spare == 60 - 3 - 16 - 1 - 16


@pytest.mark.parametrize(
    ("points", "short"),
    [
        (49, []),
        (40, [Draw.ENGINES]),
        (23, [Draw.WEAPONS, Draw.ENGINES]),
        (21, [Draw.LAUNCHERS, Draw.WEAPONS, Draw.ENGINES]),
        (19, [Draw.DEFENSES, Draw.LAUNCHERS, Draw.WEAPONS, Draw.ENGINES]),
    ],
)
def test_a_shortfall_climbs_the_priority_list_from_the_engines(points, short):
    of = making(points, weapons=[turret()], launchers=[rack()], defenses=["deflection-inducer", "jammer"])
    assert list(shared(of, cold=True).ships["A"].power.short) == short


def test_a_screen_gets_all_of_its_power_or_none_and_what_it_cannot_use_goes_on():
    state = shared(making(18, defenses=["deflection-inducer"]))
    assert (running(state), state.ships["A"].power.engines) == ([], 15)


def test_a_draw_put_first_is_served_before_the_usual_order():
    state = shared(making(16, launchers=[rack()]), first=(Draw.ENGINES,))
    assert state.ships["A"].power.engines == 16
    assert not works(state, "mass-detector")
    assert dict(condition_of(state.ships["A"]).penalties) == {"no life support": 1}


@pytest.mark.parametrize(("points", "fastest"), [(19, 2), (18, 1), (11, 1), (10, 0)])
def test_what_is_left_for_the_engines_caps_acceleration(points, fastest):
    state = shared(making(points))
    assert helm_of(state, state.ships["A"]).fastest == fastest


@pytest.mark.parametrize(("points", "maneuvers"), [(20, 3), (19, 0)])
def test_a_maneuver_needs_one_point_for_the_engines(points, maneuvers):
    state = shared(making(points, defenses=["deflection-inducer"]))
    assert helm_of(state, state.ships["A"]).maneuvers == maneuvers


@pytest.mark.parametrize(("speed", "stored"), [(0, 16), (1, 8), (2, 0)])
def test_engines_pay_only_for_the_acceleration_that_they_use(speed, stored):
    state = shared(making(19, systems=[{"type": "accumulator", "count": 2}]))
    plot = moves.hold_course(change(state.copy(), "A", speed=speed)).legs
    moves.carry_out(referee_of(state), Step.MOVE_MEDIUM, 0, MoveOrder((Move("A", speed, plot),)))
    sharing.store_spare(referee_of(state))
    assert state.ships["A"].power.stored == stored


@pytest.mark.parametrize(("cold", "barrels"), [(False, 1), (True, 0)])
def test_a_hot_weapon_needs_one_point_and_a_cold_one_its_whole_charge(cold, barrels):
    state = shared(making(20, weapons=[turret()], defenses=["deflection-inducer"]), cold)
    assert sharing.barrels_charged(state.ships["A"], 0) == barrels


def test_a_weapon_charges_over_rounds_and_keeps_its_charge():
    state = shared(making(23, weapons=[turret()], defenses=["deflection-inducer"]), cold=True)
    ready = [sharing.barrels_charged(state.ships["A"], 0)]
    ready += [sharing.barrels_charged(next_round(state), 0) for _ in range(4)]
    assert ready == [0, 0, 1, 1, 1]  # eleven points, at four a round
    assert state.ships["A"].power.engines == 4


def test_a_weapon_pays_for_each_barrel_and_fires_those_that_are_charged():
    state = shared(making(26, weapons=[turret(barrels=3)]))
    sharing.discharge(referee_of(state), "A", {0: 3})
    assert sharing.drained(state.ships["A"]) == {0: 33}
    assert sharing.barrels_charged(share(state), 0) == 2


def test_the_heaviest_weapon_is_charged_first():
    state = shared(making(14, weapons=[turret("laser", arcs=ASTERN), turret()]), cold=True)
    assert sharing.drained(state.ships["A"]) == {system_of(state.ships["A"], "laser"): 2}


def test_unspent_power_charges_weapons_before_accumulators():
    state = shared(making(18, weapons=[turret()], systems=["accumulator"]))
    sharing.discharge(referee_of(state), "A", {0: 1})
    sharing.store_spare(referee_of(state))
    assert (sharing.drained(state.ships["A"]), state.ships["A"].power.stored) == ({}, 18 - 3 - 1 - 11)


def test_an_accumulator_holds_ten_points_and_gives_them_back_in_a_shortfall():
    state = shared(making(20, systems=["accumulator"]))
    assert next_round(state).power.stored == 10
    set_health(state, "A", "dynamic-mass-reactor", Health.OUT, 1)
    ship = share(state)
    assert (ship.power.engines, ship.power.stored, ship.power.short) == (16, 1, ())


def test_a_lost_accumulator_takes_its_store_with_it():
    state = shared(making(20, systems=["accumulator"]))
    next_round(state)
    set_health(state, "A", "accumulator", Health.DESTROYED)
    assert share(state).power.stored == 0


def test_with_no_working_plant_a_ship_neither_maneuvers_nor_fires_whatever_it_has_stored():
    state = shared(making(40, weapons=[turret()], systems=["accumulator"]))
    next_round(state)
    set_health(state, "A", "dynamic-mass-reactor", Health.OUT)
    helm = helm_of(state, share(state))
    assert (helm.fastest, helm.maneuvers, gunnery.why_silent(state.ships["A"], 0)) == (0, 0, "no power")


@pytest.mark.parametrize(("points", "locks"), [(13, 2), (12, 0)])
def test_held_locks_draw_power_each_round_and_end_without_it(points, locks):
    state = state_of(placed(making(points, weapons=[turret("tractor-beam", barrels=2)])), placed(at=(0, -2)))
    state.locks = (Lock("A", 0, "1", Quality.GOOD),) * 2
    share(state)
    tractors.end_broken_locks(referee_of(state))
    assert len(state.locks) == locks


@pytest.mark.parametrize(
    ("store", "charge", "draw"), [("energy-compiler", 1, 8), ("energy-compiler", 0, 16), ("capacitor", 1, 16)]
)
def test_only_a_charged_energy_compiler_halves_the_generators_power(store, charge, draw):
    state = state_of(placed(design(defenses=["ablative-shield-generator", store])))
    assert sharing.shared_out(state, change(state, "A", charge=charge))[1][Draw.SCREEN] == draw


@pytest.mark.parametrize(
    ("defenses", "off", "on"),
    [
        (TWO_SCREENS, (), ["deflection-inducer"]),
        (TWO_SCREENS, ("deflection-inducer",), ["particle-screen"]),
        (["deflection-inducer", "displacer"], (), ["deflection-inducer", "displacer"]),
        (["jammer", "stealth-shield"], (), ["jammer"]),
        (["jammer", "cloaking-unit"], ("jammer",), ["cloaking-unit"]),
    ],
)
def test_of_defenses_that_exclude_each_other_one_runs_and_the_captain_picks_it(defenses, off, on):
    assert running(shared(design(defenses=defenses), off=off)) == on


def test_only_the_screen_that_is_on_draws_power():
    state = state_of(placed(design(defenses=TWO_SCREENS)))
    assert sharing.shared_out(state, state.ships["A"])[1][Draw.SCREEN] == 16


def test_a_second_screen_does_not_run_for_free_when_the_first_has_no_power():
    assert running(shared(making(10, defenses=TWO_SCREENS))) == []


def test_a_second_screen_takes_over_from_a_wrecked_one_at_the_next_power_phase():
    state = shared(design(defenses=TWO_SCREENS))
    set_health(state, "A", "deflection-inducer", Health.DESTROYED)
    assert running(state) == []
    share(state)
    assert running(state) == ["particle-screen"]


def test_silenced_sensors_draw_nothing():
    of = making(40, systems=[{"type": "multiband-radar", "count": 4}])
    assert shared(of, silent=True).ships["A"].power.spare == shared(of).ships["A"].power.spare + 4


@pytest.mark.parametrize("of", [{"points": 10}, {"points": 100, "defenses": TWO_SCREENS}], ids=["short", "screens"])
def test_the_captain_is_asked_once_about_a_shortfall_or_a_choice_of_screens(of):
    state = state_of(placed(making(**of)))
    assert asked(state)
    share(state)
    assert not asked(state)


def test_the_captain_is_asked_when_damage_brings_a_new_shortfall():
    state = shared(making(20))
    assert not asked(state)
    set_health(state, "A", "dynamic-mass-reactor", Health.OUT, 1)
    assert asked(state)


def test_any_order_may_ask_for_one_stop_at_the_next_power_phase():
    battle = battle_of()
    play_to(battle, Step.MOVE_MEDIUM, 0)
    battle.submit(MoveOrder(review_power=True))
    assert (play_to(battle, Step.POWER), battle.state.round) == (PowerDecision(0, ("A",)), 2)
    battle.submit(PowerOrder())
    assert not isinstance(play_to(battle, round=3), PowerDecision)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ((("A", PowerSettings(off=("jammer",))),), "no jammer"),
        ((("A", PowerSettings(first=(Draw.ENGINES,) * 2)),), "one place"),
        ((("A", PowerSettings()),) * 2, "one set"),
        ((("1", PowerSettings()),), "not yours"),
    ],
)
def test_senseless_power_orders_are_refused(settings, reason):
    with pytest.raises(IllegalOrder, match=reason):
        battle_of(placed(making(10))).submit(PowerOrder(settings))


@pytest.mark.parametrize(("distance", "last"), [(4, Draw.ENGINES), (25, Draw.WEAPONS)])
def test_the_captain_bot_puts_guns_before_engines_only_with_a_target_in_reach(distance, last):
    battle = battle_of(placed(making(10, weapons=[turret()])), placed(at=(0, -distance)))
    [(_, settings)] = BOTS["captain"](battle.view(0), battle.decision).settings
    assert settings.priority[-2:] == (last, Draw.FTL)

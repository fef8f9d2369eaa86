from contextlib import nullcontext

import pytest

from tactical.battle import events as ev
from tactical.battle import legs
from tactical.battle.legs import Leg
from tactical.battle.orders import DeployOrder, FireOrder, IllegalOrder, Launch, LaunchOrder, Move, MoveOrder, Shot
from tactical.battle.setup import Chart
from tactical.battle.ship import Health, Status
from tactical.battle.state import Step
from tactical.catalog.rows import Mode
from tactical.checks import Quality, total
from tactical.condition import protection
from tactical.hexes import CENTRE, Heading
from tactical.rules import hits, moves
from tactical.rules.fire import gunnery
from tactical.rules.ordnance import deployment, launch, missiles
from tactical.rules.steering import steer
from tests.factories import (
    battle_of,
    change,
    design,
    events,
    placed,
    play_to,
    rack,
    referee_of,
    set_health,
    state_of,
    turret,
)
from tests.rules.arsenal import scripted

CRUISER = "light-cruiser"  # its size is no modifier


def launched(launcher=None, count=4, at=(0, -3), crew="trained", **target):
    """Round 2, with the salvo m1 about to fly at ship 1."""
    archer = placed(design(launchers=[launcher or rack()]), crew=crew)
    state = state_of([archer, placed(at=(9, 0))], placed(design(CRUISER, **target), at=at, heading="S"))
    launch.carry_out(referee_of(state), Step.LAUNCH, 0, LaunchOrder((Launch("A", 0, count, "1"),)))
    state.round = 2
    return state


def arrived(*arguments, **fields):
    state = launched(*arguments, **fields)
    missiles.fly(referee_of(state))
    assert state.salvos["m1"].arrived
    return state


def attack(state, *rolls):
    referee = scripted(state, *rolls)
    missiles.attack(referee)
    return [roll for each in events(referee, ev.SalvoAttacked) for roll in each.rolls]


def steps(state):
    return total(missiles.salvo_volley(state, state.salvos["m1"]).attempts()[0].modifiers)


def test_a_missile_starts_with_its_ships_place_and_course_and_flies_from_the_next_round():
    battle = battle_of(placed(design(launchers=[rack()]), speed=2))
    play_to(battle, Step.LAUNCH)
    battle.submit(LaunchOrder((Launch("A", 0, 3, "1"),)))
    salvo = battle.state.salvos["m1"]
    assert (salvo.at, salvo.heading, salvo.speed, salvo.count) == ((0, -2), "N", 2, 3)
    assert battle.state.ships["A"].weapons.rounds_left == (1,)
    play_to(battle, round=3)
    assert (battle.state.salvos["m1"].at, battle.state.salvos["m1"].speed) == ((0, -9), 7)


def test_like_missiles_at_one_target_split_into_fours_and_a_remainder():
    state = state_of(placed(design(launchers=[rack(), rack(), rack(warhead="mrb")])))
    salvos = launch.salvos(state, tuple(Launch("A", load, 3, "1") for load in range(3)))
    assert [(state.missiles_in(s).warhead.id, s.count) for s in salvos] == [
        ("che", 4),
        ("che", 2),
        ("mrb", 3),
    ]


def test_a_missile_stops_on_entering_its_targets_hex():
    assert arrived().salvos["m1"].at == (0, -3)


@pytest.mark.parametrize("start_speed", [0, 3, 8])
def test_a_missile_reaches_a_still_target_in_any_direction_by_legal_moves(start_speed):
    for goal in CENTRE.within(6):
        at, heading, speed = CENTRE, Heading.N, start_speed
        for _ in range(3):
            allowed, speeds = 5 - max(0, speed - 1) // 4, range(max(0, speed - 5), speed + 6)
            speed, plot, (_, at, heading) = steer(Chart(30), at, heading, goal, speeds, allowed)
            assert speed in speeds
            assert legs.maneuvers(plot) <= allowed
            assert legs.points(plot) == speed or (at == goal and legs.points(plot) < speed)
            if at == goal:
                break
        assert at == goal


def test_a_salvo_rolls_like_a_battery_with_its_launching_crews_score():
    rolls = attack(arrived(crew="veteran"), 11)
    assert [(r.check.score, r.check.control, r.check.steps) for r in rolls] == [(14, 11, -n) for n in range(4)]


def test_accuracy_is_propulsion_plus_warhead_plus_guidance():
    light = rack(propulsion="missile-light-pl7", warhead="aa-burst", guidance="mass-homing")
    assert steps(launched(light)) == -1 - 2 - 1


@pytest.mark.parametrize(("at", "aspect"), [((0, -3), "forward"), ((0, 3), "aft")])
def test_a_missile_hits_the_arc_that_it_came_from(at, aspect):
    state = launched(at=at)
    while not state.salvos["m1"].arrived:
        missiles.fly(referee_of(state))
    attack(state, 1)
    assert {hit.aspect for hit in state.hits} == {aspect}
    assert not state.salvos


@pytest.mark.parametrize(
    ("guidance", "penalty"),
    [("active-radar", 2), ("command", 2), ("ir-homing", 2), ("mass-homing", 0), ("ai-probability", 2)],
)
def test_a_jammer_hinders_only_jammable_guidance(guidance, penalty):
    load = rack(guidance=guidance)
    assert steps(launched(load, defenses=["jammer"])) - steps(launched(load)) == penalty


@pytest.mark.parametrize("screen", ["deflection-inducer", "magnetic-screen"])
def test_a_screen_is_plus_2_against_missiles_on_top_of_a_jammer(screen):
    assert steps(launched(defenses=[screen, "jammer"])) == 4


@pytest.mark.parametrize(
    ("target", "penalty"), [({}, 2), ({"defenses": ["jammer"]}, 0), ({"systems": ["multiband-radar"]}, 0)]
)
def test_em_homing_is_plus_2_unless_the_target_emits(target, penalty):
    assert steps(launched(rack(guidance="em-homing"), **target)) == penalty


@pytest.mark.parametrize(("plant", "penalty"), [("antimatter-reactor", 0), ("mass-reactor", 2)])
def test_em_homing_hears_a_fusion_or_antimatter_plant(plant, penalty):
    assert steps(launched(rack(guidance="em-homing"), power_plants=[{"type": plant, "size": 40}])) == penalty


@pytest.mark.parametrize(("fired_in", "penalty"), [(0, 2), (1, 0), (2, 0)])
def test_em_homing_hears_the_fire_control_of_a_ship_that_fired_this_round_or_last(fired_in, penalty):
    state = launched(rack(guidance="em-homing"))
    change(state, "1", fired_in=fired_in)
    assert steps(state) == penalty


def test_ir_homing_is_plus_2_unless_the_target_was_busy_this_round_or_last():
    state = launched(rack(guidance="ir-homing"))
    seen = [steps(state)]
    moves.carry_out(referee_of(state), Step.MOVE_MEDIUM, 1, MoveOrder((Move("1", 1, (Leg.FORWARD,)),)))
    for state.round in (2, 3, 4):
        seen.append(steps(state))
    assert seen == [2, 0, 0, 2]


@pytest.mark.parametrize(("guidance", "flies_on"), [("command", False), ("active-radar", True)])
def test_only_command_missiles_are_lost_with_their_launcher(guidance, flies_on):
    state = launched(rack(guidance=guidance))
    change(state, "A", status=Status.DESTROYED)
    missiles.fly(referee_of(state))
    assert bool(state.salvos) is flies_on


def shoot_down(state, *rolls):
    referee = referee_of(state, *rolls)
    order = FireOrder((Shot("1", 0, "m1"),))
    gunnery.check(state, gunnery.ask(state, Step.FIRE_BEAMS, 1), order)
    gunnery.carry_out(referee, Step.FIRE_BEAMS, 1, order)
    hits.land(referee)
    return events(referee, ev.Fired)[0].rolls


def test_a_missile_is_plus_4_to_hit_and_any_hit_destroys_one():
    state = arrived(weapons=[turret("point-defense-gun", barrels=3)])
    rolls = shoot_down(state, 1, 1, 11, 1, 12, 1)
    assert [roll.check.steps for roll in rolls] == [4 - 1] * 3
    assert len(attack(state)) == 2


def test_more_hits_than_missiles_just_end_the_salvo():
    state = arrived(count=1, weapons=[turret("point-defense-gun", barrels=2)])
    shoot_down(state, 1, 1, 1, 1)
    assert not state.salvos


@pytest.mark.parametrize(("weapon", "may"), [("point-defense-gun", False), ("needle-driver", True)])
@pytest.mark.parametrize(("first", "then"), [("m1", "A"), ("A", "m1")])
def test_a_point_defense_gun_cannot_sweep_a_missile_and_a_ship_in_one_round(weapon, may, first, then):
    state = arrived(weapons=[turret(weapon)])
    change(state, "A", at=state.ships["1"].at)
    order = FireOrder((Shot("1", 0, first, Mode.AUTOFIRE, also=(then,)),))
    with nullcontext() if may else pytest.raises(IllegalOrder, match="not both"):
        gunnery.check(state, gunnery.ask(state, Step.FIRE_BEAMS, 1), order)


def test_a_good_hit_with_an_area_effect_destroys_two_missiles():
    state = arrived(weapons=[turret("accelerator")])
    (roll,) = shoot_down(state, 3, 2)
    assert (roll.check.quality, state.salvos["m1"].count) == (Quality.GOOD, 2)


@pytest.mark.parametrize(("heading", "mounts"), [("S", [0, 1]), ("N", [0, 1]), ("SW", [0]), ("SE", [1])])
def test_a_missile_in_a_ships_hex_is_in_the_half_that_it_came_from(heading, mounts):
    lasers = [{"type": "laser", "arcs": [arc]} for arc in ("port", "starboard")]
    state = arrived(weapons=[*lasers, turret("matter-beam")])
    change(state, "1", heading=Heading(heading))
    assert [gun.mount for gun in gunnery.ask(state, Step.FIRE_BEAMS, 1).guns if "m1" in gun.targets] == mounts


def screened(count=4, **fields):
    state = arrived(count=count, defenses=["defense-network"])
    deployment.carry_out(referee_of(state), Step.DEPLOY, 1, DeployOrder(("1",)))
    change(state, "1", **fields)
    return state


@pytest.mark.parametrize(
    ("count", "left"), [(1, [1, 0, 0, 0]), (2, [2, 2, 1, 0]), (3, [3, 2, 1, 0]), (4, [4, 2, 1, 0])]
)
def test_a_network_thins_a_salvo_by_the_grade_of_a_crew_check(count, left):
    assert [len(attack(screened(count), roll)) for roll in (13, 12, 6, 3)] == left


def test_a_network_holds_40_points_and_spends_one_for_each_missile_engaged():
    state = screened()
    attack(state, 13)
    assert state.ships["1"].defenses.cloud == 36


def test_a_network_with_too_few_points_engages_only_that_many():
    state = screened(cloud=1)
    assert (len(attack(state, 3)), state.ships["1"].defenses.cloud) == (3, 0)


def test_a_network_needs_power_but_outlives_its_dispenser():
    unpowered, orphaned = screened(), screened()
    set_health(unpowered, "1", "quantum-cell", Health.OUT)
    set_health(orphaned, "1", "defense-network", Health.DESTROYED)
    assert (len(attack(unpowered, 3)), len(attack(orphaned, 3))) == (4, 0)


@pytest.mark.parametrize(
    ("plot", "kept"),
    [
        ((Leg.FORWARD, Leg.FORWARD), True),
        ((Leg.FORWARD,), False),
        ((Leg.TURN_LEFT,), False),
        ((Leg.ROLL_LEFT, Leg.FORWARD), False),
    ],
)
def test_a_network_is_lost_by_any_change_of_speed_or_course(plot, kept):
    state = screened(speed=2)
    moves.carry_out(referee_of(state), Step.MOVE_MEDIUM, 1, MoveOrder((Move("1", legs.points(plot), plot),)))
    assert bool(state.ships["1"].defenses.cloud) is kept


@pytest.mark.parametrize(("units", "deployments"), [(3, 0), (4, 3), (7, 3), (8, 6)])
def test_a_network_has_three_deployments_for_each_full_coverage(units, deployments):
    state, used = launched(defenses=[{"type": "defense-network", "count": units}]), 0
    while deployment.ask(state, Step.DEPLOY, 1):
        deployment.carry_out(referee_of(state), Step.DEPLOY, 1, DeployOrder(("1",)))
        assert deployment.ask(state, Step.DEPLOY, 1) is None, "one cloud at a time"
        change(state, "1", cloud=0)
        used += 1
    assert used == deployments


def test_chaff_adds_nothing_while_a_cloak_is_on():
    state = state_of(placed(design(defenses=["chaff", "cloaking-unit"])))
    ship = change(state, "A", chaff_until=3)
    assert [guard.row.id for guard in protection(ship, 1)] == ["cloaking-unit"]

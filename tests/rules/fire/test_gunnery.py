import pytest

from tactical.battle import events as ev
from tactical.battle.legs import Leg
from tactical.battle.orders import FireOrder, Move, MoveOrder, Shot
from tactical.battle.ship import Health, Trouble
from tactical.battle.state import Step
from tactical.catalog.rows import Mode
from tactical.checks import Quality, odds
from tactical.hexes import CENTRE, HEADINGS, QUADRANTS, Arc
from tactical.rules import moves
from tactical.rules.fire import gunnery
from tactical.rules.fire.volleys import volleys
from tests.factories import (
    battle_of,
    change,
    design,
    events,
    placed,
    play_to,
    referee_of,
    set_health,
    state_of,
    turret,
)
from tests.rules.arsenal import scripted, shot_steps

CRUISER = "light-cruiser"  # its size is no modifier


def facing(weapon=None, at=(0, -1), hull=CRUISER, defenses=(), speed=0, **own):
    attacker = design(weapons=[weapon or turret()], **own)
    return state_of(placed(attacker), placed(design(hull, defenses=list(defenses)), at=at, speed=speed))


def able(state, side=0, step=Step.FIRE_BEAMS):
    decision = gunnery.ask(state, step, side)
    return [gun.mount for gun in decision.guns if gun.targets] if decision else []


def fire(state, *shots, rolls=()):
    """The attack rolls of a legal order, and the size of each die."""
    referee, order = scripted(state, *rolls), FireOrder(shots)
    gunnery.check(state, gunnery.ask(state, Step.FIRE_BEAMS, 0), order)
    gunnery.carry_out(referee, Step.FIRE_BEAMS, 0, order)
    return [roll for fired in events(referee, ev.Fired) for roll in fired.rolls], referee.dice.sides


@pytest.mark.parametrize(("distance", "penalty"), [(1, 0), (2, 0), (3, 1), (5, 1), (6, 2), (10, 2)])
def test_medium_range_is_plus_1_and_long_plus_2(distance, penalty):
    state = facing(at=(0, -distance))
    assert (able(state), shot_steps(state)) == ([0], penalty)


def test_nothing_fires_past_long_range():
    assert able(facing(at=(0, -11))) == []


@pytest.mark.parametrize(("hull", "size"), [("fighter", 3), ("destroyer", 1), ("battleship", -2)])
def test_weapon_accuracy_and_target_size_add_up(hull, size):
    assert shot_steps(facing(turret("plasma-cannon"), hull=hull)) == size - 2


@pytest.mark.parametrize(
    ("mount", "at", "penalty"), [("fixed", (0, -2), 0), ("fixed", (1, -2), 3), ("standard", (1, -2), 0)]
)
def test_a_fixed_mount_is_plus_3_off_its_hex_row(mount, at, penalty):
    assert shot_steps(facing({"type": "matter-beam", "mount": mount, "arcs": ["forward"]}, at=at)) == penalty


@pytest.mark.parametrize(
    ("weapon", "speed", "penalty"),
    [("matter-beam", 9, 0), ("matter-beam", 10, 1), ("matter-beam", 29, 2), ("tachyon-gun", 29, 0)],
)
def test_each_full_10_points_between_the_speeds_is_plus_1_but_not_for_tachyon_guns(weapon, speed, penalty):
    assert shot_steps(facing(turret(weapon), speed=speed)) == penalty


@pytest.mark.parametrize(("serves", "bonus"), [("matter-beam", -2), ("laser", 0)])
def test_fire_control_helps_only_the_weapon_that_it_serves(serves, bonus):
    assert shot_steps(facing(systems=["computer-core-good", {"type": "fire-control-good", "serves": serves}])) == bonus


def test_a_disabled_ship_fires_at_plus_2_and_is_fired_on_at_minus_1():
    state = facing()
    change(state, "1", trouble=Trouble.DISABLED)
    assert shot_steps(state) == -1
    change(state, "A", trouble=Trouble.DISABLED)
    assert shot_steps(state) == 1


@pytest.mark.parametrize(
    ("weapon", "defenses", "penalty"),
    [
        ("matter-beam", ["deflection-inducer"], 2),
        ("rail-cannon", ["deflection-inducer"], 2),
        ("matter-torpedo", ["deflection-inducer"], 2),
        ("matter-beam", ["magnetic-screen"], 0),
        ("matter-torpedo", ["magnetic-screen"], 0),
        ("rail-cannon", ["magnetic-screen"], 2),
        ("matter-beam", ["jammer"], 0),
        ("rail-cannon", ["deflection-inducer", "magnetic-screen"], 2),
        ("matter-beam", ["deflection-inducer", "displacer"], 5),
        ("mass-converter", ["deflection-inducer", "displacer"], 3),
        ("matter-beam", [{"type": "deflection-inducer", "count": 15}], 0),
    ],
)
def test_defenses_hinder_the_attacks_that_they_cover(weapon, defenses, penalty):
    assert shot_steps(facing(turret(weapon), defenses=defenses)) - shot_steps(facing(turret(weapon))) == penalty


@pytest.mark.parametrize(("lost", "penalty"), [(1, 1), (2, 0)])
def test_a_screen_is_a_step_weaker_with_one_generator_lost_and_ends_with_half(lost, penalty):
    state = facing(defenses=["deflection-inducer"])
    set_health(state, "1", "deflection-inducer", Health.OUT, count=lost)
    assert shot_steps(state) == penalty


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_mount_fires_into_its_own_arc_and_the_hit_comes_through_the_facing_one(heading):
    ship = design(weapons=[{"type": "matter-beam", "arcs": [arc.value]} for arc in QUADRANTS])
    for at in set(CENTRE.within(2)) - {CENTRE}:
        state = state_of(placed(ship, heading=heading), placed(design(CRUISER), at=at, heading=heading))
        mount = QUADRANTS.index(CENTRE.arc_to(at, heading))
        assert able(state) == [mount]
        fire(state, Shot("A", mount, "1"), rolls=[1])
        assert state.hits[0].aspect == QUADRANTS[mount - 2]


def passing(half, facing):
    """Ship 1 enters the hex of ship A. Each has a laser to port, one to starboard and a big gun forward."""
    lasers = [{"type": "laser", "arcs": [arc]} for arc in ("port", "starboard")]
    ship = design(weapons=[*lasers, {"type": "matter-beam", "arcs": ["forward"]}])
    state = state_of(placed(ship), placed(ship, at=(0, -1), heading="S", speed=1))
    order = MoveOrder((Move("1", 1, (Leg.FORWARD,), half=half, facing=facing),))
    moves.carry_out(referee_of(state), Step.MOVE_MEDIUM, 1, order)
    return state


@pytest.mark.parametrize(("half", "mounts"), [(Arc.ZERO_PORT, [0]), (Arc.ZERO_STARBOARD, [1])])
def test_a_ship_entering_a_hex_picks_which_half_of_the_zero_arc_it_lies_in(half, mounts):
    assert able(passing(half, Arc.FORWARD)) == mounts


def test_a_ship_entering_a_hex_fires_with_the_arc_that_it_declared():
    assert 2 in able(passing(Arc.ZERO_PORT, Arc.FORWARD), side=1)
    assert able(passing(Arc.ZERO_PORT, Arc.STARBOARD), side=1) == [1]


def test_a_ship_that_stays_put_does_not_overrule_the_one_that_entered_its_hex():
    state = passing(Arc.ZERO_PORT, Arc.FORWARD)
    moves.carry_out(referee_of(state), Step.MOVE_MEDIUM, 0, MoveOrder())
    assert able(state) == [0]
    assert 2 in able(state, side=1)


def test_a_hit_from_the_same_hex_comes_from_high_or_low():
    state = passing(Arc.ZERO_PORT, Arc.FORWARD)
    fire(state, Shot("A", 0, "1"), rolls=[1])
    assert state.hits[0].aspect == "high-low"


@pytest.mark.parametrize("barrels", [1, 2, 3, 4])
def test_single_fire_is_one_attack_for_each_barrel(barrels):
    state = facing(turret(barrels=barrels))
    assert fire(state, Shot("A", 0, "1"))[1] == [20] * barrels


def test_a_burst_is_one_attack_at_minus_1():
    rolls, _ = fire(facing(turret("needle-driver")), Shot("A", 0, "1", Mode.BURST))
    assert [roll.check.steps for roll in rolls] == [1 - 1]


def test_autofire_is_one_control_die_and_three_situation_dice_at_plus_1_2_and_3():
    _, sides = fire(facing(turret("needle-driver")), Shot("A", 0, "1", Mode.AUTOFIRE))
    assert sides == [20, 6, 8, 12]  # its accuracy is +1


def test_autofire_may_sweep_three_targets_in_one_hex():
    state = state_of(placed(design(weapons=[turret("needle-driver")])), [placed(at=(0, -1))] * 3)
    rolls, _ = fire(state, Shot("A", 0, "2", Mode.AUTOFIRE, also=("1", "3")))
    assert [roll.target for roll in rolls] == ["2", "1", "3"]


def test_a_quad_battery_at_plus_1_on_an_11_scores_two_ordinary_hits_and_a_good_one():
    state = facing(turret(barrels=4), hull="destroyer")
    _, sides = fire(state, Shot("A", 0, "1", Mode.BATTERY), rolls=[11, 2, 3, 5])
    assert sides == [20, 4, 4, 6]
    assert [hit.quality for hit in state.hits] == [Quality.ORDINARY, Quality.ORDINARY, Quality.GOOD]


def test_a_battery_is_at_most_four_barrels():
    state = facing(turret(barrels=3, count=2))
    rolls, sides = fire(state, *(Shot("A", mount, "1", Mode.BATTERY) for mount in (0, 1)))
    assert [roll.check.steps for roll in rolls] == [0, -1, -2, -3, 0, -1]
    assert sides.count(20) == 2


def test_unlike_weapons_do_not_share_a_battery():
    state = state_of(placed(design(weapons=[turret(), turret("rail-cannon")])), placed(design(CRUISER), at=(0, -1)))
    assert fire(state, *(Shot("A", mount, "1", Mode.BATTERY) for mount in (0, 1)))[1] == [20, 20]


def test_the_odds_shown_are_those_of_the_dice_rolled():
    state, shot = facing(turret(barrels=2), at=(0, -6), defenses=["deflection-inducer"]), Shot("A", 0, "1")
    ((_, volley),) = volleys(state, [shot])
    rolls, _ = fire(state, shot)
    assert [roll.check.steps for roll in rolls] == [4, 4]
    assert volley.chances().any_hit == pytest.approx(1 - odds(12, 4).failure ** 2)
    assert volley.chances().hits == pytest.approx([2 * chance for chance in odds(12, 4)[1:]])


def test_a_mount_fires_once_a_round():
    state = facing()
    fire(state, Shot("A", 0, "1"))
    assert able(state) == []


@pytest.mark.parametrize("weapon", ["matter-torpedo", "tractor-beam", "hydrogen-bore"])
def test_torpedoes_special_weapons_and_bores_fire_after_beams(weapon):
    state = facing(turret(weapon))
    assert (able(state), able(state, step=Step.FIRE_SPECIAL)) == ([], [0])


def test_a_ship_destroyed_in_a_step_still_fires_in_it_but_not_in_the_next():
    scout = design("scout", weapons=[turret("laser"), turret("matter-torpedo")])
    killer = design(CRUISER, weapons=[turret("heavy-particle-beam", barrels=4)])
    for seed in range(4):  # either side may have the edge
        battle = battle_of(placed(killer), placed(scout, at=(0, -1), heading="S"), seed=seed)
        for _ in range(2):
            side = play_to(battle, Step.FIRE_BEAMS).side
            assert not events(battle, ev.HitLanded)
            battle.dice.rolls = [1]
            battle.submit(FireOrder((Shot("1", 0, "A") if side else Shot("A", 0, "1"),)))
        assert {hit.attacker for hit in events(battle, ev.HitLanded)} == {"A", "1"}
        assert battle.state.outcome.winner == 0

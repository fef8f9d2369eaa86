import pytest

from tactical.battle import events as ev
from tactical.battle.legs import straight_on
from tactical.battle.orders import FireOrder, Move, MoveOrder, Shot
from tactical.battle.setup import Terrain
from tactical.battle.ship import Health, Status
from tactical.battle.state import Lock, Step
from tactical.checks import Quality
from tactical.hexes import Heading, Hex
from tactical.rules import moves
from tactical.rules.fire import gunnery
from tactical.rules.fire.modifiers import gun_modifiers
from tactical.rules.movement import tractors
from tactical.rules.movement.helm import acceleration, helm_of
from tactical.rules.sight import Sight
from tests.factories import change, design, events, placed, referee_of, set_health, state_of, turret


def locked(barrels=3, holder="destroyer", target="scout", at=(0, -6), speed=5, rolls=(), **terms):
    """Ship A locks every barrel onto ship 1, by default with Amazing hits."""
    tug = design(holder, weapons=[turret("tractor-beam", barrels=barrels)])
    state = state_of(placed(tug), placed(design(target), at=(0, -2), speed=speed), **terms)
    steps = design(target).hull.target_modifier - 1
    dice = [die for roll in rolls or [1] * barrels for die in ([roll, 1] if steps else [roll])]
    gunnery.carry_out(referee_of(state, *dice), Step.FIRE_SPECIAL, 0, FireOrder((Shot("A", 0, "1"),)))
    change(state, "1", at=Hex(*at))
    return state


def pull(state, shake_off=20):
    tractors.exert_pulls(referee_of(state))
    tractors.shake_off(referee_of(state, shake_off))
    return state.ships["1"]


def test_a_tractor_hit_locks_on_and_does_no_damage():
    state = locked(rolls=[1, 10, 19])
    assert [lock.quality for lock in state.locks] == [Quality.AMAZING, Quality.ORDINARY]
    assert not state.hits


def test_three_beams_on_a_30_point_scout_are_five_times_enough_and_accelerate_it_by_3():
    scout = pull(locked())
    assert (scout.at, scout.speed) == ((0, -3), 2)


@pytest.mark.parametrize(("heading", "speed"), [("N", 2), ("NE", 5), ("SE", 5), ("S", 8)])
def test_a_pull_slows_a_ship_only_from_astern_and_speeds_one_that_flies_toward_it(heading, speed):
    state = locked()
    change(state, "1", heading=Heading(heading))
    scout = pull(state)
    assert (scout.at, scout.speed) == ((0, -3), speed)


def run_at_full_thrust(state, rounds):
    """The range and the speed after each round's move and pull."""
    found = []
    for _ in range(rounds):
        speed = helm_of(state, state.ships["1"]).fastest
        order = MoveOrder((Move("1", speed, straight_on((), speed)),))
        moves.carry_out(referee_of(state), Step.MOVE_SMALL, 1, order)
        scout = pull(state)
        found.append((-scout.at.r, scout.speed))
    return found


def test_a_pull_of_3_slows_halts_and_then_draws_in_a_scout_with_acceleration_2():
    state = locked(at=(0, -2), speed=3)
    assert acceleration(state, state.ships["1"]) == 2
    assert run_at_full_thrust(state, 5) == [(4, 2), (5, 1), (5, 0), (4, 0), (3, 0)]


def test_engines_that_are_stronger_than_the_pull_win():
    state = locked(barrels=2, at=(0, -1), speed=0)
    assert run_at_full_thrust(state, 4) == [(2, 1), (4, 2), (7, 3), (12, 5)]
    assert not state.locks


@pytest.mark.parametrize(
    ("holder", "target", "barrels", "steps", "jinkers"),
    [
        pytest.param("light-cruiser", "destroyer", 3, 0, "A1", id="too weak for either"),
        pytest.param("light-cruiser", "destroyer", 4, -3, "", id="held"),
        pytest.param("scout", "destroyer", 1, 0, "1", id="only the holder is pulled"),
    ],
)
def test_a_held_ship_is_easier_to_hit_and_neither_it_nor_a_ship_that_hauls_can_jink(
    holder, target, barrels, steps, jinkers
):
    state = locked(barrels, holder, target)
    modifiers = dict(gun_modifiers(state, state.ships["A"], 0, state.ships["1"], Sight(1, ())))
    assert modifiers.get("target held", 0) == steps
    assert "".join(ship.id for ship in state.in_action() if helm_of(state, ship).may_jink) == jinkers


@pytest.mark.parametrize(("locks", "steps"), [(3, 0), (4, 3)])
def test_a_held_ship_fires_at_plus_3(locks, steps):
    state = state_of(placed(design(weapons=[turret("tractor-beam", barrels=4)])), placed(design(weapons=[turret()])))
    state.locks = (Lock("A", 0, "1", Quality.GOOD),) * locks
    assert dict(gun_modifiers(state, state.ships["1"], 0, state.ships["A"], Sight(1, ()))).get("held", 0) == steps


def test_the_pull_goes_by_the_whole_multiple_of_the_pulled_hull():
    assert [tractors.pull_of(barrels, 50) for barrels in range(12)] == [
        0,
        0.25,
        0.5,
        1,
        2,
        3,
        4,
        5,
        6,
        7,
        8,
        8,
    ]
    assert tractors.pull_of(3, 80) == 0.25


def test_the_smaller_ship_is_pulled_even_when_it_holds_the_beam():
    state = locked(barrels=2, holder="scout", target="destroyer")
    assert (pull(state).at, state.ships["A"].at) == ((0, -6), (0, -1))


def test_equal_ships_share_the_pull():
    state = locked(barrels=4, holder="escort", target="escort")
    pull(state)
    assert (pull(state).at, state.ships["A"].at) == ((0, -3), (0, -3))


def test_fractions_of_a_pull_add_up():
    state = locked(barrels=1)
    assert [pull(state).at.r for _ in range(4)] == [-6, -6, -6, -5]


def test_beams_too_weak_for_either_ship_move_neither_but_stay_locked_on():
    state = locked(holder="light-cruiser", target="destroyer")
    assert {pull(state).at for _ in range(5)} == {(0, -6)}
    assert len(state.locks) == 3


def test_a_ship_is_never_pulled_past_the_other_or_below_speed_0():
    scout = pull(locked(at=(0, -1), speed=1))
    assert (scout.at, scout.speed) == ((0, 0), 0)


def test_a_ship_is_never_pulled_into_a_planet():
    state = locked(at=(0, -5), terrain=[Terrain("planet", Hex(2, -4), 2)])
    assert pull(state).at == (0, -5)


def test_being_dragged_loses_a_defense_network():
    state = locked()
    change(state, "1", cloud=40)
    assert pull(state).defenses.cloud == 0


@pytest.mark.parametrize(("roll", "left"), [(13, 3), (12, 2), (6, 1), (3, 0)])
def test_after_the_pull_one_check_sheds_each_lock_whose_grade_it_equals_or_beats(roll, left):
    state = locked(rolls=[1, 5, 10])
    assert pull(state, roll).at == (0, -3)
    assert [lock.quality for lock in state.locks] == [Quality.AMAZING, Quality.GOOD, Quality.ORDINARY][:left]


def test_a_lock_can_be_released():
    state = locked()
    change(state, "A", fired=())
    order = FireOrder(releases=(("A", 0),))
    gunnery.check(state, gunnery.ask(state, Step.FIRE_SPECIAL, 0), order)
    gunnery.carry_out(referee_of(state), Step.FIRE_SPECIAL, 0, order)
    assert not state.locks


def test_only_a_mounts_free_barrels_fire_again():
    state = locked(rolls=[1, 19, 19], at=(0, -2))
    change(state, "A", fired=())
    referee = referee_of(state, 1, 1, 1, 1)
    gunnery.carry_out(referee, Step.FIRE_SPECIAL, 0, FireOrder((Shot("A", 0, "1"),)))
    assert (len(events(referee, ev.Fired)[0].rolls), len(state.locks)) == (2, 3)


@pytest.mark.parametrize(
    "breaks",
    [
        lambda state: change(state, "1", at=Hex(0, -9)),
        lambda state: change(state, "1", at=Hex(6, 0)),
        lambda state: change(state, "A", status=Status.STRUCK),
        lambda state: set_health(state, "A", "tractor-beam", Health.OUT),
        lambda state: set_health(state, "A", "quantum-cell", Health.OUT),
    ],
    ids=["past long range", "behind cover", "holder beaten", "mount lost", "unpowered"],
)
def test_a_broken_lock_ends_without_pulling(breaks):
    state = locked(terrain=[Terrain("asteroid", Hex(3, 0))])
    breaks(state)
    before = state.ships["1"].at
    assert (pull(state).at, state.locks) == (before, ())


@pytest.mark.parametrize("holders", ["AB", "BA"])
def test_a_sides_barrels_combine_and_its_largest_holder_anchors_them(holders):
    tugs = [
        placed(design(hull, weapons=[turret("tractor-beam")]), at)
        for hull, at in (("scout", (4, -6)), ("destroyer", (0, 0)))
    ]
    state = state_of(tugs, placed(design("escort"), at=(0, -6)))
    state.locks = tuple(Lock(holder, 0, "1", Quality.AMAZING) for holder in holders)
    ((pulled, anchor, hexes),) = tractors.pulls_on(state, "1")
    assert (pulled.id, anchor.id, hexes) == ("1", "B", 0.5)


def test_a_squadron_is_held_and_pulled_by_the_hull_points_of_all_its_craft():
    state = locked(barrels=2, target="fighter")
    assert (tractors.is_held(state, state.ships["1"]), tractors.pulls_on(state, "1")[0].acceleration) == (True, 8)
    assert tractors.is_held(state, change(state, "1", craft=10))
    assert tractors.pulls_on(state, "1")[0].acceleration == 0.25
    assert not tractors.is_held(state, change(state, "1", craft=11))
    assert tractors.pulls_on(state, "1") == []

from collections import Counter

import numpy as np
import pytest

from tactical.battle import events as ev
from tactical.battle.orders import IllegalOrder, Launch, LaunchOrder
from tactical.battle.ship import Health
from tactical.battle.state import Step
from tactical.catalog.punch import Grade
from tactical.checks import Quality, odds, total
from tactical.rules import flights
from tactical.rules.ordnance import deployment, launch, missiles
from tests.factories import change, design, events, placed, rack, set_health, state_of, with_no_tracks
from tests.rules.arsenal import cruiser, deploy, land, next_round, ordered, rolls_of, scripted, send, stocked
from tests.rules.fleets import bomber

LIGHT = "missile-light-pl7"


def archer(launcher, target=None, hull="destroyer", **fields):
    return state_of(placed(design(hull, launchers=[launcher], **fields)), target or cruiser((0, -3)))


def fly(state):
    next_round(state)
    missiles.fly(scripted(state))


def attack(state, *rolls):
    referee = scripted(state, *rolls)
    missiles.attack(referee)
    return referee


@pytest.mark.parametrize(("launcher", "rate"), [("missile-tube", 1), ("missile-rack", 4), ("ordnance-cell", 8)])
def test_a_launcher_sends_no_more_than_its_rate_in_a_round(launcher, rate):
    state = archer(stocked(launcher, LIGHT, "plasma", 8))
    with pytest.raises(IllegalOrder):
        send(state, rate + 1)
    send(state, rate)
    assert launch.ask(state, Step.LAUNCH, 0) is None
    next_round(state)
    assert (launch.ask(state, Step.LAUNCH, 0) is None) is (rate == 8)


def test_the_loads_of_one_launcher_share_its_rate():
    both = LaunchOrder((Launch("A", 0, 1, "1"), Launch("A", 1, 1, "1")))
    with pytest.raises(IllegalOrder, match="only 1 a round"):
        ordered(launch, Step.LAUNCH, archer("missile-mount"), both)


def test_a_knocked_out_launcher_sends_nothing():
    state = archer(rack())
    set_health(state, "A", "missile-rack", Health.OUT)
    assert launch.ask(state, Step.LAUNCH, 0) is None


@pytest.mark.parametrize(
    ("guidance", "steps"),
    [
        ("active-radar", 0),
        ("em-homing", 2),
        ("ir-homing", 2),
        ("command", 1),
        ("mass-homing", -1),
        ("ai-probability", -2),
    ],
)
def test_each_guidance_has_its_accuracy_against_a_cold_and_silent_ship(guidance, steps):
    state = archer(rack(guidance=guidance))
    send(state, 1)
    fly(state)
    assert rolls_of(attack(state))[0].check.steps == steps


def test_command_missiles_are_lost_with_the_track():
    state = archer(rack(guidance="command"))
    send(state, 1)
    with_no_tracks(state)
    fly(state)
    assert not state.salvos


@pytest.mark.parametrize(("seeker", "attacks"), [(12, 1), (13, 0)])
def test_a_missile_passes_a_mere_contact_unless_its_seeker_finds_it(seeker, attacks):
    state = archer(rack())
    with_no_tracks(state)
    send(state, 1)
    fly(state)
    assert (len(rolls_of(attack(state, seeker))), state.salvos) == (attacks, {})


def flight(count=40, lost=0, **target):
    """Missiles that have reached ship 1, and need no situation die to hit it."""
    state = archer(stocked("ordnance-cell", LIGHT, "plasma", count, "ir-homing", extra=2), cruiser((0, -3), **target))
    send(state, count)
    fly(state)
    if lost:
        referee = scripted(state)
        referee.emit(ev.MissilesShotDown("m1", "1", lost))
        flights.break_up_thinned(referee)
    return state


def counts(state):
    return [salvo.count for salvo in state.salvos.values()]


def tally(state):
    landed = Counter(hit.quality for hit in state.hits)
    return landed[Quality.ORDINARY], landed[Quality.GOOD], landed[Quality.AMAZING]


@pytest.mark.parametrize(("count", "groups"), [(40, [40]), (46, [40, 4, 2]), (39, [4] * 9 + [3])])
def test_forty_missiles_are_a_flight_and_any_others_go_in_fours(count, groups):
    assert counts(flight(count)) == groups


@pytest.mark.parametrize(("roll", "hits"), [(13, (10, 6, 4)), (12, (12, 7, 5)), (6, (14, 8, 6)), (3, (16, 9, 7))])
def test_one_check_gives_all_of_a_flights_hits(roll, hits):
    state = flight()
    assert attack(state, roll).dice.sides == [20]
    assert tally(state) == hits


def test_a_flights_14_8_6_less_nine_missiles_is_9_6_4():
    state = flight(lost=9)
    attack(state, 6)
    assert tally(state) == (9, 6, 4)


def test_the_cycle_of_lost_hits_skips_a_grade_that_has_run_out():
    assert flights.flight_hits(Quality.FAILURE, 21) == (0, 1, 0)


@pytest.mark.parametrize(("lost", "groups"), [(19, [21]), (20, [4] * 5), (22, [4] * 4 + [2])])
def test_a_flight_breaks_up_below_21_missiles(lost, groups):
    state = flight(lost=lost)
    assert counts(state) == groups
    assert len(events(attack(state), ev.SalvoAttacked)) == len(groups)


def test_the_odds_shown_for_a_flight_are_the_mean_of_its_table():
    state = flight()
    by_check = [(8, (10, 6, 4)), (6, (12, 7, 5)), (3, (14, 8, 6)), (3, (16, 9, 7))]
    expected = [sum(faces * hits[grade] for faces, hits in by_check) / 20 for grade in range(3)]
    assert missiles.salvo_chances(state, state.salvos["m1"]).hits == pytest.approx(expected)


@pytest.mark.parametrize(("roll", "salvos"), [(13, 6), (12, 4), (6, 2), (3, 1)])
def test_a_flight_exhausts_a_network_and_comes_through_as_salvos(roll, salvos):
    state = flight(defenses=["defense-network"])
    deploy(state, networks=("1",))
    referee = attack(state, roll)
    assert [len(each.rolls) for each in events(referee, ev.SalvoAttacked)] == [4] * salvos
    assert (state.ships["1"].defenses.cloud, state.salvos) == (0, {})


def test_a_network_too_thin_for_a_flight_engages_only_as_many_as_it_has_points():
    state = flight(defenses=["defense-network"])
    deploy(state, networks=("1",))
    change(state, "1", cloud=4)
    assert len(rolls_of(attack(state, 3))) == 36


def duel(counter=None):
    """Ship A's salvo m1 is on its way, and ship 1 has missiles of its own."""
    state = archer(rack(), cruiser((0, -3), "S", launchers=[counter or rack(propulsion=LIGHT, warhead="aa-burst")]))
    send(state, 4)
    return state


@pytest.mark.parametrize(("roll", "left"), [(12, 4), (11, 3), (5, 2), (2, 1)])
def test_a_counter_missile_attacks_first_and_its_burst_destroys_1_2_or_3(roll, left):
    state = duel()
    deploy(state, launches=(Launch("1", 0, 1, "m1"),))
    fly(state)
    referee = scripted(state, roll, 1)
    missiles.counter_missiles_attack(referee)
    assert rolls_of(referee)[0].check.steps == 4 - 1 - 2
    land(state)
    assert len(rolls_of(attack(state))) == left


def test_a_counter_missile_is_no_target_for_another():
    state = duel()
    change(state, "A", rounds_left=(4,), launched=())
    deploy(state, launches=(Launch("1", 0, 1, "m1"),))
    assert deployment.ask(state, Step.DEPLOY, 0) is None


def test_counter_missiles_come_out_of_the_same_rate_of_fire():
    state = duel(rack(8, "aa-burst", propulsion=LIGHT))
    ordered(launch, Step.LAUNCH, state, LaunchOrder((Launch("1", 0, 3, "A"),)), side=1)
    with pytest.raises(IllegalOrder, match="only 1 a round"):
        deploy(state, launches=(Launch("1", 0, 2, "m1"),))


def test_a_counter_missile_is_lost_with_its_target():
    state = duel()
    deploy(state, launches=(Launch("1", 0, 1, "m1"),))
    scripted(state).emit(ev.MissilesShotDown("m1", "1", 4))
    fly(state)
    assert not state.salvos


TACHYONS = stocked("missile-rack", "missile-tachyon", "mrb", 2)


def test_a_tachyon_missile_attacks_as_it_is_launched_and_at_any_speed():
    state = archer(TACHYONS, cruiser((0, -20), speed=30))
    assert [roll.check.steps for roll in rolls_of(send(state, 2, 5))] == [0, -1]
    assert (len(state.hits), state.salvos) == (2, {})


@pytest.mark.parametrize(("roll", "attacks"), [(13, 2), (6, 1), (3, 0)])
def test_a_network_put_up_beforehand_meets_tachyon_missiles(roll, attacks):
    state = archer(TACHYONS, cruiser((0, -20), defenses=["defense-network"]))
    deploy(state, networks=("1",))
    assert len(rolls_of(send(state, 2, roll))) == attacks
    assert (state.salvos, state.ships["1"].defenses.cloud) == ({}, 38)


@pytest.mark.parametrize(
    ("propulsion", "grade", "spread"),
    [
        ("missile-light-pl6", "good", 3),
        ("missile-light-pl8", "good", 3),
        ("missile-medium-pl7", "extra-good", 4),
        ("missile-medium-pl8", "extra-good", 4),
        ("missile-heavy-pl6", "semi-amazing", "all"),
        ("missile-heavy-pl7", "semi-amazing", "all"),
    ],
)
def test_an_mrb_is_graded_as_light_medium_or_heavy_with_its_missile(propulsion, grade, spread):
    ((_, load),) = design(launchers=[stocked("missile-rack", propulsion, "mrb", 1)]).loads
    assert (load.punch.grade, load.punch.spread) == (Grade(grade), spread)


def test_a_tachyon_missile_needs_a_track_within_20_hexes():
    far, unseen = archer(TACHYONS, cruiser((0, -21))), archer(TACHYONS)
    with_no_tracks(unseen)
    assert [launch.ask(state, Step.LAUNCH, 0) for state in (far, unseen)] == [None, None]


BOMBS = stocked("bomb-rack", "bomb-light", "plasma", 4)


@pytest.mark.parametrize(
    ("bomber", "target", "at", "may"),
    [
        ("scout", "destroyer", (0, 0), True),
        ("scout", "destroyer", (0, -1), False),
        ("scout", "scout", (0, 0), False),
        ("destroyer", "battleship", (0, 0), False),
    ],
)
def test_a_bomber_needs_the_targets_hex_and_maneuver_class_4_and_more_than_the_target(bomber, target, at, may):
    state = archer(BOMBS, placed(design(target), at), bomber)
    change(state, "A", speed=9)
    assert (bool(launch.ask(state, Step.BOMBS, 0)), launch.ask(state, Step.LAUNCH, 0)) == (may, None)


@pytest.mark.parametrize(
    "target", [placed(design("light-platform", engines=[])), placed(design("destroyer"), landed=True)]
)
def test_any_ship_may_bomb_a_base_or_a_ship_on_the_ground(target):
    assert launch.ask(archer(BOMBS, target, "battleship"), Step.BOMBS, 0).racks[0].targets == ("1",)


def test_a_squadrons_twenty_bombs_on_a_good_roll_are_7_4_and_3_hits():
    state = state_of(placed(bomber(), craft=10), cruiser((0, 0)))
    (salvo,) = launch.salvos(state, [Launch("A", 0, 2, "1")])
    by_roll = zip(odds(12, -4), [(5, 3, 2), (6, 4, 2), (7, 4, 3), (8, 5, 4)], strict=True)
    expected = sum(chance * np.array(hits) for chance, hits in by_roll)
    assert missiles.salvo_chances(state, salvo).hits == pytest.approx(expected)
    (roll,) = rolls_of(send(state, 2, 7, 1, step=Step.BOMBS))
    assert (roll.check.quality, tally(state)) == (Quality.GOOD, (7, 4, 3))


def test_bombs_attack_at_once_as_a_salvo_from_high_or_low_and_pass_a_network():
    state = archer(BOMBS, cruiser((0, 0)), "scout")
    change(state, "1", cloud=40)
    rolls = rolls_of(send(state, 4, 5, step=Step.BOMBS))
    assert [total(roll.modifiers) for roll in rolls] == [-4, -5, -6, -7]
    assert ([hit.aspect for hit in state.hits], state.ships["1"].defenses.cloud) == (["high-low"] * 4, 40)


def test_a_bomb_bay_drops_ten_a_round():
    state = archer(stocked("bomb-bay", "bomb-light", "plasma", 40), cruiser((0, 0)), "escort")
    with pytest.raises(IllegalOrder, match="only 10 a round"):
        send(state, 11, step=Step.BOMBS)
    assert [len(each.rolls) for each in events(send(state, 10, step=Step.BOMBS), ev.SalvoAttacked)] == [4, 4, 2]


def test_a_decoy_spares_its_ship_from_a_flight_only_by_drawing_every_hit():
    state = flight(lost=19, defenses=["decoy-drone"])
    deploy(state, decoys=("1",))
    fooled, faces_and_hits = 8 / 20, [(8, 1), (6, 5), (3, 9), (3, 13)]
    spared = fooled * sum(faces / 20 * 0.5**hits for faces, hits in faces_and_hits)
    assert missiles.salvo_chances(state, state.salvos["m1"]).any_hit == pytest.approx(1 - spared)

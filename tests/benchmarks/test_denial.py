"""The denials reach into the rules and the captain, so a change to either could leave one denying nothing."""

import pytest

from benchmarks.denial import CLAIMS, DENIALS, interval, trials_that_bite
from tactical.ai import captain
from tactical.battle import events as ev
from tactical.battle.orders import Launch
from tactical.battle.state import Step
from tactical.catalog.punch import Severity
from tactical.condition import condition_of
from tactical.damage import effects
from tactical.rules import repair
from tactical.rules.ordnance import launch
from tactical.scenarios.loading import load_scenario
from tests.ai.ships import stock
from tests.factories import battle_of, change, design, events, placed, play_to, rack, referee_of, state_of, turret


def both_orders(denial, battle, step, **when):
    decision = play_to(battle, step, 0, **when)
    return [decide(battle.view(0), decision) for decide in (captain.decide, DENIALS[denial].decide)]


def under_missile_attack(ship):
    battle = battle_of(placed(ship), placed(design(launchers=[rack(warhead="mrb")]), (0, -3), "S"))
    play_to(battle, Step.LAUNCH, 1)
    launch.send(referee_of(battle.state), [Launch("1", 0, 4, "A")])
    return battle


def test_a_side_denied_arcs_moves_alike_whichever_way_its_guns_point():
    def moves(arc):
        broadside = design(weapons=[{"type": "matter-beam", "arcs": [arc], "count": 3}])
        return both_orders("arcs", battle_of(placed(broadside, speed=2), placed(at=(0, -6))), Step.MOVE_MEDIUM)

    assert [one == other for one, other in zip(moves("port"), moves("starboard"), strict=True)] == [False, True]


def test_a_side_denied_missiles_launches_none():
    battle = battle_of(placed(design(launchers=[rack(warhead="mrb")])), placed(at=(0, -3)))
    assert [bool(order.launches) for order in both_orders("missiles", battle, Step.LAUNCH)] == [True, False]


def test_a_side_denied_point_defense_fires_on_no_salvo():
    battle = under_missile_attack(design(weapons=[turret("laser")]))
    orders = both_orders("point-defense", battle, Step.FIRE_BEAMS, round=2)
    assert [[shot.target for shot in order.shots] for order in orders] == [["m1"], ["1"]]


def test_a_side_denied_networks_deploys_none():
    battle = under_missile_attack(design(defenses=["defense-network"]))
    assert [order.networks for order in both_orders("networks", battle, Step.DEPLOY)] == [("A",), ()]


def test_a_side_denied_tractors_locks_on_to_nothing():
    battle = battle_of(placed(design(weapons=[turret("tractor-beam", barrels=4)])), placed(design("scout"), (0, -2)))
    assert [bool(order.shots) for order in both_orders("tractors", battle, Step.FIRE_SPECIAL)] == [True, False]


def test_a_side_denied_focus_fires_at_the_nearest_ship_and_not_the_most_dangerous():
    gunship = design(weapons=[turret()])
    battle = battle_of(placed(gunship), [placed(at=(0, -2)), placed(gunship, (0, -3))])
    assert [order.shots[0].target for order in both_orders("focus", battle, Step.FIRE_BEAMS)] == ["2", "1"]


def test_only_the_side_denied_bleed_off_keeps_its_charge():
    referee = referee_of(state_of())
    for ship in "A1":
        change(referee.state, ship, charge=20)
    with DENIALS["bleed-off"].rules(0):
        repair.bleed_capacitors(referee)
    assert [event.ship for event in events(referee, ev.BledOff)] == ["1"]


def test_only_the_enemy_of_the_side_denied_system_failures_is_spared_them():
    referee = referee_of(state_of())
    with DENIALS["system-failures"].rules(0):
        for ship in "A1":
            effects.fail(referee, ship, 0, Severity.CRITICAL)
    assert [event.ship for event in events(referee, ev.SystemFailed)] == ["A"]


def test_a_side_denied_cooling_moves_as_if_its_shield_were_empty():
    def moves(share):
        battle = battle_of([stock("buckler", speed=3), stock("buckler", (1, 0))], stock("resolute", (0, -5), "S"))
        change(battle.state, "A", charge=int(share * condition_of(battle.state.ships["A"]).capacity))
        return both_orders("cooling", battle, Step.MOVE_MEDIUM)

    (when_empty, _), (when_full, denied) = moves(0), moves(0.95)
    assert when_full != when_empty == denied


def test_only_the_side_denied_repairs_makes_no_checks():
    state = state_of()
    with DENIALS["repairs"].rules(0):
        assert [repair.checks_for(state, state.ships[ship]) for ship in "A1"] == [0, 1]


def test_every_denial_is_claimed_for_a_side_that_has_it_to_lose():
    assert {trial.denied for trials in CLAIMS.values() for trial in trials} == set(DENIALS)
    for scenario, trials in CLAIMS.items():
        assert set(trials) <= set(trials_that_bite(load_scenario(scenario))), scenario


def test_seeds_that_turn_both_ways_widen_the_interval():
    assert interval(gained=0, lost=20, battles=200) == pytest.approx((-0.141, -0.057), abs=0.001)
    assert interval(gained=30, lost=50, battles=200) == pytest.approx((-0.185, -0.013), abs=0.001)

"""What the admiral does that a captain does not."""

from dataclasses import replace

import numpy as np
import pytest

from tactical.ai import admiral, captain
from tactical.ai.admiral.duties import duty_of
from tactical.ai.admiral.engagement import Engagement
from tactical.ai.admiral.foresight import Foresight
from tactical.ai.admiral.replies import Fire, balance
from tactical.ai.admiral.worth import AdmiralsAppraisal
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import errand_of
from tactical.ai.captain.evasion import jink_odds
from tactical.ai.firing_geometry import Poses
from tactical.battle.decisions import MoveDecision
from tactical.battle.orders import Act, MoveOrder
from tactical.battle.setup import Objective
from tactical.battle.state import Lock, Step
from tactical.checks import Quality
from tactical.condition import condition_of
from tactical.hexes import Hex
from tactical.rules.fire import gunnery
from tactical.rules.movement.helm import helm_of
from tactical.rules.ordnance import launch
from tactical.rules.ordnance.flight_paths import rounds_to_arrive
from tactical.rules.special_orders import offers
from tests.ai.ships import end_of, stock
from tests.factories import battle_of, change, design, placed, rack, state_of, turret


def test_an_enemy_yet_to_move_is_expected_to_make_its_best_reply():
    # Our first end is splendid against one reply and dreadful against the other; our second is safe from both.
    fire = Fire(deal=np.array([[3.0, 0], [0.5, 0.5]]), take=np.array([[0, 1.0], [0, 0]]))
    assert balance([fire], [], caution=1) == pytest.approx([-1, 0.5], abs=0.01)


def test_fire_that_a_friend_already_draws_costs_little_more():
    own = [Fire(deal=np.zeros((2, 1)), take=np.array([[0.0], [1]]))]
    alone, beside = (balance(own, friends, 1) for friends in ([], [[Fire(np.zeros(1), np.ones(1))]]))
    assert 0 < beside[0] - beside[1] < (alone[0] - alone[1]) / 2


def engaged(state, ends=None):
    return Engagement(Appraisal(state), ends or {})


@pytest.mark.parametrize("apart", [1, 4, 9])
def test_the_fire_on_a_ship_that_will_jink_is_the_mean_of_the_real_fire_on_each_jink(apart):
    state = state_of(stock("lantern", speed=3), stock("grapnel", (0, -3 - apart), "S"))
    enemy, ship = change(state, "1", moved=True), state.ships["A"]
    foreseen = engaged(state).fire(ship, enemy, jinking=True).take.item()
    odds, real = jink_odds(state, ship, 3), []
    for steps in range(4):
        moved = change(state, "A", at=Hex(0, -3), moved=True, jink=steps)
        real.append(engaged(state).fire(moved, enemy).take.item())
    assert real[0] > foreseen == pytest.approx(np.dot(odds, real))


def test_a_jink_spoils_a_long_shot_far_more_than_a_close_one():
    left = []
    for apart in (1, 9):
        state = state_of(stock("lantern", speed=3), stock("grapnel", (0, -3 - apart), "S"))
        ships = state.ships["A"], change(state, "1", moved=True)
        plain, jinking = (engaged(state).fire(*ships, each).take.item() for each in (False, True))
        left.append(jinking / plain)
    assert left[0] > 1.2 * left[1]


def test_a_ship_that_checked_last_round_is_not_expected_to_jink():
    state = state_of(stock("lantern", speed=3), stock("grapnel", (0, -7), "S"))
    ships = change(state, "A", checked_in=state.round - 1), change(state, "1", moved=True)
    assert engaged(state).fire(*ships, jinking=True).take == engaged(state).fire(*ships).take > 0
    (move,) = admiral.decide(state, MoveDecision(0, (helm_of(state, ships[0]),))).moves
    assert move.check is None


def next_round(state, ends, caution):
    """By whether the ship spends its check, the end, and whether it has the edge."""
    ship, enemy = state.ships["A"], change(state, "1", moved=True)
    foresight = Foresight(engaged(state, {"A": Poses(*np.array(ends).T)}))
    return foresight.balance(ship, [], [enemy], caution)[..., 0]


def test_more_fire_is_foreseen_for_a_ship_that_closes_than_for_one_that_runs():
    state = state_of(stock("lantern", speed=3), stock("lantern", (0, -12), "S", 3))
    toward, away = 0, 3
    closing, running = next_round(state, [[0, -3, toward, 3], [0, 6, away, 6]], caution=0)[0].mean(axis=1)
    assert closing > 3 * running


def test_to_be_within_reach_next_round_is_good_with_the_edge_and_bad_without_it():
    state = state_of(stock("grapnel", speed=2), stock("grapnel", (0, -2), "S", 2))
    without, with_it = next_round(state, [[0, 0, 0, 2]], caution=1)[0, 0]
    assert with_it > 0 > without


def test_to_be_close_next_round_is_better_with_the_edge_and_with_a_jink_in_hand():
    state = state_of(stock("kestrel", speed=3), stock("kestrel", (0, -6), "S", 3))
    (kept,), (spent,) = next_round(state, [[0, -3, 0, 3]], caution=1)
    assert kept[1] > 0 > spent[0]
    assert kept[1] > kept[0] > spent[0]


@pytest.mark.parametrize("design", ["lantern", "halberd", "glint"])
def test_it_comes_for_an_enemy_that_waits_for_it(design):
    battle = battle_of(stock(design, (0, 12), speed=2), stock(design, (0, -12), "S"))
    while (decision := battle.decision) and not battle.state.first_shot_in and battle.state.round <= 7:
        waits = decision.side == 1 and isinstance(decision, MoveDecision)
        battle.submit(MoveOrder() if waits else admiral.decide(battle.view(decision.side), decision))
    assert battle.state.first_shot_in


def test_a_ship_with_full_capacitors_cools_off_while_a_friend_takes_the_fire():
    ranges = []
    for share in (0, 0.95):
        enemies = [stock("resolute", (q, -5), "S") for q in (0, 1)]
        state = state_of([stock("resolute", speed=3), stock("resolute", (1, -1))], enemies)
        foes, state.edge = [change(state, each, moved=True) for each in "12"], 0
        change(state, "B", moved=True)
        ship = change(state, "A", charge=int(share * condition_of(state.ships["A"]).capacity))
        (move,) = admiral.decide(state, MoveDecision(0, (helm_of(state, ship),))).moves
        ranges.append(min(end_of(state, move).at.range_to(foe.at) for foe in foes))
    medium_range = 5
    assert ranges[0] <= medium_range < ranges[1]


def test_racks_that_the_wave_does_not_need_go_at_another_ship():
    archer = design(launchers=[rack(warhead="mrb")] * 3)
    state = state_of(placed(archer), [stock("dirk", (0, -5), "S"), stock("dirk", (1, -5), "S")])
    launches = admiral.decide(state, launch.ask(state, Step.LAUNCH, 0)).launches
    assert {each.target for each in launches} == {"1", "2"}


@pytest.mark.parametrize("spent", ["1", "2"])
def test_its_missiles_go_at_the_ship_that_cannot_jink_when_they_arrive(spent):
    twins = [stock("grapnel", (q, -5), "S", 2) for q in (0, 1)]
    state = state_of(placed(design(launchers=[rack(warhead="mrb")])), twins)
    change(state, spent, checked_in=state.round, jink=2)
    decision = launch.ask(state, Step.LAUNCH, 0)
    assert admiral.decide(state, decision).launches[0].target == spent
    assert captain.decide(state, decision).launches[0].target != spent


def test_a_fleet_is_worth_as_much_to_it_as_to_a_captain_but_more_of_that_is_in_the_strongest_ship():
    state = state_of([stock("resolute"), stock("kestrel", (1, 0))], stock("lantern", (0, -6)))
    captains, admirals = ([each(state).importance(ship) for ship in "AB"] for each in (Appraisal, AdmiralsAppraisal))
    assert admirals[0] > captains[0] > captains[1] > admirals[1]
    assert sum(admirals) == pytest.approx(sum(captains))


def test_near_ships_hold_their_last_missiles_until_the_far_ones_are_about_to_arrive():
    archer = design(launchers=[rack(warhead="mrb")])
    guarded = design(weapons=[turret("plasma-cannon", rapid=True, arcs=["forward", "zero-port", "port"], count=4)])
    state = state_of([placed(archer, (0, -13)), placed(archer, (0, -8))], placed(guarded, (0, -15), "S"))
    decision = launch.ask(state, Step.LAUNCH, 0)
    at_once = captain.decide(state, replace(decision, racks=decision.racks[:1])).launches
    assert [rounds_to_arrive(state, each) for each in launch.salvos(state, at_once)] == [1]
    held_back = admiral.decide(state, decision).launches
    assert [(each.ship, rounds_to_arrive(state, each)) for each in launch.salvos(state, held_back)] == [("B", 2)]


def test_its_tractors_hold_the_ship_that_a_friends_troops_can_take_and_that_friend_goes_to_board():
    tug, transport = design(weapons=[turret("tractor-beam", barrels=4)]), design(troops=5)
    enemies = [stock("kestrel", (0, -2)), placed(design("scout"), (1, -3))]
    state = state_of([placed(tug), placed(transport, (3, 0))], enemies)
    decision = gunnery.ask(state, Step.FIRE_SPECIAL, 0)
    (shot,) = admiral.decide(state, decision).shots
    assert shot.target == "2"
    assert duty_of(Appraisal(state), state.ships["B"]).reason == "keep away"
    state.locks = (Lock("A", shot.mount, "2", Quality.GOOD),)
    assert duty_of(Appraisal(state), state.ships["B"]).reason == "board 2"


def test_it_withdraws_from_odds_that_a_captain_would_still_fight():
    gave_up_at = {}
    for enemies in range(1, 12):
        state = state_of(stock("lantern"), [stock("lantern", (q, -12), "S") for q in range(enemies)])
        state.first_shot_in = 1
        for orders in (duty_of, errand_of):
            if orders(Appraisal(state), state.ships["A"]):
                gave_up_at.setdefault(orders, enemies)
    assert 2 < gave_up_at[duty_of] < gave_up_at[errand_of]


@pytest.mark.parametrize(("ours", "theirs", "rams"), [("dirk", "lantern", True), ("lantern", "dirk", False)])
def test_it_asks_for_the_special_orders_and_rams_only_a_ship_worth_more_than_its_own(ours, theirs, rams):
    state = state_of([stock(ours, speed=2), stock("lantern", (5, 0))], stock(theirs, speed=2))
    assert admiral.decide(state, gunnery.ask(state, Step.FIRE_BEAMS, 0)).review_power is rams
    state.power_reviews = (0,)
    order = admiral.decide(state, offers.ask(state, Step.SPECIAL, 0))
    assert [(each.act, each.target) for each in order.specials] == [(Act.RAM, "1")] * rams


def to_capture(ship):
    return (Objective(side=0, type="capture", ships=(ship,), count=1),)


@pytest.mark.parametrize(("objectives", "rams"), [((), True), (to_capture("1"), False)])
def test_it_never_rams_a_ship_that_it_is_there_to_capture(objectives, rams):
    fleet = [stock("dirk", speed=2), placed(design(troops=40), (5, 0))]
    state = state_of(fleet, stock("lantern", speed=2), objectives=objectives)
    assert admiral.decide(state, gunnery.ask(state, Step.FIRE_BEAMS, 0)).review_power is rams


@pytest.mark.parametrize(("objectives", "duty"), [((), "board 1"), (to_capture("2"), "run down 2")])
def test_a_held_escort_does_not_draw_its_boarders_from_the_prize(objectives, duty):
    tug, transport = design(weapons=[turret("tractor-beam", barrels=4)]), design(troops=5)
    enemies = [placed(design("scout"), (1, -3)), placed(design("scout"), (0, -14))]
    state = state_of([placed(tug), placed(transport, (3, 0))], enemies, objectives=objectives)
    (gun,) = gunnery.ask(state, Step.FIRE_SPECIAL, 0).guns
    state.locks = (Lock("A", gun.mount, "1", Quality.GOOD),)
    assert duty_of(Appraisal(state), state.ships["B"]).reason == duty

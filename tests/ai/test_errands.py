"""How the captain plays for each kind of objective, and against it."""

import pytest

from tactical.ai import captain
from tactical.ai.captain.appraisal import Appraisal
from tactical.ai.captain.errands import errand_of, withdraw_if_beaten
from tactical.battle import events as ev
from tactical.battle.legs import trace
from tactical.battle.setup import Objective, Terrain
from tactical.battle.ship import Status
from tactical.battle.state import Step
from tactical.hexes import CENTRE, HEADINGS, Heading, Hex
from tactical.rules.terrain import why_no_line_of_fire
from tests.ai.ships import stock
from tests.factories import battle_of, change, design, events, no_orders, placed, play_to, state_of

FAR = placed(at=(-28, 28))


def escape(edge="N", side=0, ship="A"):
    return Objective(side=side, type="escape", ships=(ship,), count=1, edge=edge and Heading(edge))


def hold(at, side=0, rounds=3):
    return Objective(side=side, type="hold", at=Hex(*at), radius=1, count=rounds)


def fight(battle, captains=(0,), rounds=99):
    """A side with no captain holds its course and its fire."""
    while (decision := battle.decision) and battle.state.round <= rounds:
        led = decision.side in captains
        battle.submit(captain.decide(battle.view(decision.side), decision) if led else no_orders(decision))
    return battle.state


@pytest.mark.parametrize("edge", HEADINGS)
def test_a_runner_leaves_by_its_own_edge_though_another_is_nearer(edge):
    runner = stock("zephyr", (11, -5), "SE", 2)
    state = fight(battle_of(runner, placed(at=(-6, 3)), radius=14, objectives=(escape(edge),)))
    assert (state.outcome.winner, state.outcome.objective) == (0, 0)


def test_a_runner_that_may_leave_anywhere_takes_the_nearest_edge():
    state = fight(battle_of(stock("zephyr", (0, 24), "N"), FAR, objectives=(escape(None),)))
    assert state.ships["A"].at.r > 24
    assert state.outcome.winner == 0


def test_a_runner_crosses_a_belt_of_debris_that_it_cannot_go_round():
    belt = [Terrain("debris", Hex(q, -q // 2), 2) for q in range(-12, 13, 3)]
    battle = battle_of(stock("caravel", (0, 6)), placed(at=(9, 3)), radius=12, terrain=belt, objectives=(escape(),))
    state = fight(battle)
    assert events(battle, ev.DebrisCrossed)
    assert (state.outcome.objective, state.round < 9) == (0, True)


@pytest.mark.parametrize(
    ("runner", "damage"), [("zephyr", "compartments"), ("packet", "tracks"), ("packet", "compartments")]
)
def test_a_runner_does_not_let_a_patch_of_debris_strike_it(runner, damage):
    patch = [Terrain("debris", Hex(0, -3))]
    battle = battle_of(stock(runner, speed=4), FAR, terrain=patch, damage=damage, objectives=(escape(),))
    assert fight(battle).outcome.objective == 0
    assert not events(battle, ev.HitLanded)


@pytest.mark.parametrize(("round_limit", "hides"), [(30, True), (5, False)])
def test_a_runner_gives_up_ground_for_cover_only_while_it_has_time(round_limit, hides):
    battle = battle_of(
        stock("zephyr", (0, 3), speed=3),
        stock("bastion", (6, -4), "SW"),
        terrain=[Terrain("asteroid", Hex(2, -1))],
        objectives=(escape(),),
        round_limit=round_limit,
    )
    change(battle.state, "1", moved=True)  # one rock is no cover from a ship that can still step round it
    ships = fight(battle, rounds=1).ships
    assert bool(why_no_line_of_fire(battle.state.terms.chart, ships["1"], ships["A"])) is hides


def test_a_hunter_passes_the_escort_to_meet_the_runner_and_keeps_up_with_it():
    convoy = [stock("caravel", (0, 20), speed=2), stock("skua", (-18, 12))]
    battle = battle_of(convoy, stock("kestrel", (-15, 10), "SE", 2), objectives=(escape(),))
    ranges = []
    for rounds in range(1, 6):
        ships = fight(battle, captains=(1,), rounds=rounds).ships
        ranges.append(ships["1"].at.range_to(ships["A"].at))
    assert max(ranges[3:]) <= 2


def test_an_escort_keeps_station_on_its_charge_while_no_enemy_is_near():
    convoy = [stock("caravel", (0, 25), speed=1), stock("kestrel", (2, 24), speed=1)]
    battle = battle_of(convoy, placed(at=(28, -28)), objectives=(escape(),))
    ships = fight(battle, rounds=4).ships
    assert ships["A"].at.r < 15
    assert ships["A"].at.range_to(ships["B"].at) <= 4


def test_a_minelayer_lays_across_a_runners_route_rather_than_going_to_meet_it():
    battle = battle_of(stock("caravel", (0, 25), speed=1), stock("caltrop", (7, -12), "SW"), objectives=(escape(),))
    markers = fight(battle, captains=(1,), rounds=4).markers.values()
    assert sum(marker.at.q == 0 and marker.at.r < 0 for marker in markers) >= 2


def test_a_boarder_runs_down_the_prize_and_takes_it_whole():
    objectives = (Objective(side=0, type="capture", ships=("1",), count=1), escape(side=1, ship="1"))
    battle = battle_of(stock("grapnel", (-14, 14), "NE"), stock("packet", (0, 20), speed=2), objectives=objectives)
    assert fight(battle).ships["1"].status is Status.CAPTURED
    assert events(battle, ev.Dragged)


def test_a_ship_arrives_slowly_enough_to_hold_the_ground():
    state = fight(battle_of(stock("kestrel", (0, 18), speed=8), FAR, objectives=(hold((0, 0)),)))
    assert (state.outcome.objective, state.round <= 7) == (0, True)


def test_a_fleet_divides_to_deny_two_pieces_of_ground():
    grounds = (hold((0, -8), side=1, rounds=9), hold((0, 8), side=1, rounds=9))
    fleet = [stock("kestrel", (-8, r), "NE") for r in (1, 2)]
    ships = fight(battle_of(fleet, placed(at=(28, -14)), objectives=grounds), rounds=5).fleet(0)
    assert all(any(each.at.range_to(ship.at) <= 1 for ship in ships) for each in grounds)


def test_a_lone_ship_goes_to_the_ground_that_is_about_to_be_lost():
    state = state_of(stock("kestrel", (0, -6)), FAR, objectives=(hold((0, -8), side=1), hold((0, 8), side=1)))
    state.held_for = ((1, 1),)
    assert errand_of(Appraisal(state), state.ships["A"]).goal == Hex(0, 8)


def test_a_ship_whose_loss_is_the_battles_keeps_away_while_others_can_fight():
    doom = (Objective(side=1, type="destroy", ships=("A",), count=1),)
    ranges = []
    for friends in ([stock("bastion", (2, 0))], []):
        battle = battle_of([stock("lantern", speed=2), *friends], stock("lantern", (0, -9), "S"), objectives=doom)
        decision = play_to(battle, Step.MOVE_MEDIUM, 0)
        change(battle.state, "1", moved=True)
        move = next(each for each in captain.decide(battle.view(0), decision).moves if each.ship == "A")
        ranges.append(trace(CENTRE, Heading.N, move.legs).at.range_to(Hex(0, -9)))
    assert ranges[0] > 9 > ranges[1]


@pytest.mark.parametrize(("round", "goes_in"), [(1, False), (20, True)])
def test_a_side_that_is_behind_goes_for_its_quarry_once_time_is_short(round, goes_in):
    doom = (Objective(side=0, type="destroy", ships=("1",), count=1),)
    battle = battle_of([stock("skua", (0, 12)), stock("lantern")], stock("monarch", (0, -6)), objectives=doom)
    change(battle.state, "B", status=Status.DESTROYED)
    battle.state.round = round
    ships = fight(battle, rounds=round + 3).ships
    assert (ships["A"].at.range_to(ships["1"].at) <= 2) is goes_in


@pytest.mark.parametrize(("objectives", "withdraws"), [((), True), ((hold((0, 0), side=1),), False)])
def test_a_beaten_side_withdraws_unless_there_is_an_objective_to_deny(objectives, withdraws):
    state = state_of(placed(design("scout")), stock("monarch", (0, -9)), objectives=objectives)
    state.first_shot_in = 1
    assert bool(withdraw_if_beaten(Appraisal(state), state.ships["A"], 0.2)) is withdraws


@pytest.mark.parametrize(("named", "hides"), [(("A",), True), (("A", "B"), False)])
def test_a_ship_whose_loss_ends_the_battle_hides_only_if_a_friend_can_be_risked_instead(named, hides):
    first_loss = Objective(side=1, type="destroy", ships=named, count=1)
    ours = [stock("kestrel"), stock("kestrel", (1, 0))]
    state = state_of(ours, stock("kestrel", (0, -8), "S"), objectives=(first_loss,))
    assert (errand_of(Appraisal(state), state.ships["A"]) is not None) is hides

"""The chance of winning. Weights change with each fit, so these ask only what any good fit must give."""

from dataclasses import replace
from functools import cache

import pytest

from tactical.ai import BOTS
from tactical.ai.chance import forecast, lead, win_chance
from tactical.battle.orders import Launch
from tactical.battle.setup import Objective
from tactical.battle.ship import Health, Status
from tactical.battle.state import Hit, Outcome, State, Step, Turn
from tactical.battle.view import view_for
from tactical.checks import Quality
from tactical.engine import ROUND
from tactical.hexes import Heading
from tactical.rules.ordnance.launch import on_the_rail
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.loading import load_scenario
from tactical.ships.loading import load_ship
from tests.factories import battle_of, change, design, placed, set_health, setup_of, state_of, turret

MODELS = ["compartments", "tracks"]


@cache
def stock(name):
    return load_ship(name).design


def twins(name="lantern", apart=8, **terms):
    return state_of(placed(stock(name), (0, apart), "N", 2), placed(stock(name), (0, -apart), "S", 2), **terms)


def before(state, step, edge=0):
    """The round has got as far as that step."""
    sided = (Step.POWER, Step.FIRE_BEAMS, Step.FIRE_SPECIAL)
    steps = ROUND[ROUND.index(step) :]
    state.agenda = tuple(Turn(each, side) for each in steps for side in ((0, 1) if each in sided else (None,)))
    state.edge, state.edge_run = edge, 1
    return state


@pytest.mark.parametrize(("winner", "chances"), [(0, (1, 0)), (1, (0, 1)), (None, (0.5, 0.5))])
def test_a_finished_battle_is_certain(winner, chances):
    state = twins()
    state.outcome = Outcome(winner=winner, scores=(0, 0))
    assert (win_chance(state, 0), win_chance(state, 1)) == chances


@pytest.mark.parametrize("model", MODELS)
def test_twins_are_even_and_two_beat_one(model):
    assert win_chance(twins(damage=model), 0) == 0.5
    pair = [placed(stock("lantern"), at, "N", 2) for at in ((0, 8), (2, 7))]
    assert forecast(setup_of(pair, placed(stock("lantern"), (0, -8), "S", 2), damage=model)) > 0.8


@pytest.mark.parametrize("model", MODELS)
def test_at_every_decision_the_chances_are_rounded_add_up_and_leave_some_doubt(model):
    ships = [placed(stock(name), (q, 5), "N", 2) for q, name in enumerate(("harrier", "hornet"))]
    battle = battle_of(ships, placed(stock("buckler"), (0, -5), "S", 2), damage=model, round_limit=8)
    while decision := battle.decision:
        first, second = win_chance(battle.state, 0), win_chance(battle.state, 1)
        assert 0 < first < 1
        assert first == round(first, 6) == round(1 - second, 6)
        battle.submit(BOTS["cadet"](battle.view(decision.side), decision))


@pytest.mark.parametrize("scenario", ["dark-water", "hornets-nest", "the-gatehouse", "the-long-haul"])
def test_scenarios_with_secrets_carriers_forts_and_convoys_have_a_chance_from_every_view(scenario):
    state = State.opening(load_scenario(str(bundled_scenarios()[scenario])))
    assert all(0.05 < win_chance(view_for(state, side), 0) < 0.95 for side in (0, 1, None))


def test_swapping_the_sides_swaps_the_chances():
    one, other = placed(stock("harrier"), (1, 4), "NE", 3), placed(stock("buckler"), (0, -3), "S", 1)
    assert lead(state_of(one, other), 0) == pytest.approx(lead(state_of(other, one), 1), abs=1e-5)


def test_a_full_shield_is_worse_than_an_empty_one():
    state = twins("buckler")
    change(state, "A", charge=70)
    assert win_chance(state, 0) < 0.42


def test_lost_guns_count():
    state = twins()
    set_health(state, "1", "matter-beam", Health.DESTROYED)
    assert win_chance(state, 0) > 0.55


def test_hits_count_before_they_land():
    state = before(twins(apart=1), Step.DAMAGE)
    even = win_chance(state, 0)
    state.hits = (Hit(ship="A", mount=next(iter(stock("lantern").mounts)), target="1", quality=Quality.AMAZING),) * 3
    assert win_chance(state, 0) > even + 0.1


def test_missiles_count_for_more_in_flight_than_gone_and_outlive_their_ship():
    state = state_of(placed(stock("harrier"), (0, 2)), placed(stock("kestrel"), (0, -2), "S"))
    without = win_chance(state, 0)
    state.salvos["m1"] = replace(on_the_rail(state, Launch("A", 0, 4, "1")), id="m1", arrived=True)
    assert win_chance(state, 0) > without + 0.02
    change(state, "A", status=Status.DESTROYED)
    assert 0 < win_chance(state, 0) < 0.2


def test_guns_that_bear_and_have_yet_to_fire_count():
    gunboat = design(weapons=[turret(barrels=4)])
    on_its_tail = placed(gunboat, (0, 1), "N"), placed(gunboat, (0, -1), "N")
    to_fire, fired = (win_chance(before(state_of(*on_its_tail), step), 0) for step in (Step.FIRE_BEAMS, Step.LAUNCH))
    assert to_fire > max(0.6, fired)


def test_the_edge_is_worth_having_at_close_quarters():
    with_it, without = (win_chance(before(twins("kestrel", apart=3), Step.POWER, edge), 0) for edge in (0, 1))
    assert with_it > 0.5 > without


def test_light_guns_are_no_use_against_a_cruiser():
    light = design(weapons=[turret("laser", barrels=4, count=3)])
    chances = [
        forecast(setup_of(placed(light, (0, 8)), placed(stock(each), (0, -8), "S"))) for each in ("skua", "bastion")
    ]
    assert chances[0] > chances[1] < 0.1


@pytest.mark.parametrize(
    "terms",
    [
        {"round_limit": 2, "winner_at_limit": 0},
        {"objectives": (Objective(side=0, type="survive", count=2, survivors=1),)},
    ],
)
def test_a_weaker_side_that_need_only_last_one_more_round_is_the_favourite(terms):
    ships = placed(stock("kestrel"), (0, 12), "N"), placed(stock("lantern"), (0, -12), "S")
    assert win_chance(state_of(*ships), 0) < 0.5
    assert win_chance(state_of(*ships, **terms), 0) > 0.75


def test_a_runner_near_its_edge_is_better_placed_than_one_far_from_it():
    def odds(at):
        run = Objective(side=0, type="escort", ships=("A",), count=1, edge=Heading.N)
        ships = placed(stock("kestrel"), at, "N", 4), placed(stock("lantern"), (8, -4), "S")
        return lead(state_of(*ships, objectives=(run,), radius=20), 0)

    assert odds((0, -18)) > max(2, odds((0, 18)) + 1)


def test_an_optional_objective_changes_nothing():
    assert win_chance(twins(objectives=(Objective(side=0, type="hold", count=1, radius=9, optional=True),)), 0) == 0.5


def test_a_reinforcement_helps_and_more_the_sooner_it_comes():
    def chance(arrives_in):
        fleet = [placed(stock("lantern"), (0, 8)), placed(stock("lantern"), (2, 8), arrives_in=arrives_in)]
        return forecast(setup_of(fleet, placed(stock("lantern"), (0, -8), "S")))

    assert chance(2) > chance(8) > 0.5

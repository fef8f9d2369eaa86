"""The plans that a person is offered, and the launches and countermeasures that are suggested."""

from dataclasses import replace
from itertools import permutations

import pytest

from tactical.ai import captain
from tactical.ai.advice.outlook import holds_course
from tactical.ai.advice.plans import Adviser, Intent
from tactical.ai.advice.suggestions import WORTH_A_LAUNCH, suggest
from tactical.battle.decisions import DeployDecision, MoveDecision
from tactical.battle.orders import DeployOrder, MoveOrder
from tactical.battle.setup import Terrain
from tactical.battle.state import State, Step
from tactical.condition import condition_of
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.hexes import Hex
from tactical.rules import moves
from tactical.rules.movement.helm import helm_of
from tactical.rules.ordnance import launch
from tactical.rules.ordnance.missiles import salvo_chances
from tactical.scenarios.loading import load_scenario
from tests.ai.ships import end_of, stock
from tests.ai.test_outlook import under_missiles
from tests.factories import change, design, placed, rack, state_of

_FOR_THEIR_FIGURES = (Intent.ATTACK, Intent.SNIPE, Intent.EVADE)


def adviser_of(state):
    return Adviser(state, helm_of(state, state.ships["A"]))


def intents(adviser):
    return {plan.intent: plan.move for plan in adviser.plans}


def advised_rounds(scenario, seed, rounds):
    """The first side follows the advice. Each of its move steps gives an adviser for its first ship."""
    battle = Battle(State.opening(load_scenario(scenario)), SeededDice(seed))
    battle.begin()
    while (decision := battle.decision) and battle.state.round <= rounds:
        view = battle.view(decision.side)
        if decision.side == 0 and isinstance(decision, MoveDecision):
            advisers = [Adviser(view, helm, hurried=number > 0) for number, helm in enumerate(decision.helms)]
            yield advisers[0]
            battle.submit(MoveOrder(tuple(each.recommended for each in advisers)))
        else:
            battle.submit((captain.decide if decision.side else suggest)(view, decision))


@pytest.mark.parametrize(("scenario", "seed"), [("first-contact", 1), ("hammer-and-anvil", 2)])
def test_plans_are_legal_differ_and_are_not_outdone_by_one_another(scenario, seed):
    seen = set()
    for adviser in advised_rounds(scenario, seed, rounds=5):
        plans, outlook = adviser.plans, adviser.outlook
        seen |= {plan.intent for plan in plans}
        assert adviser.recommended in [plan.move for plan in plans]
        assert len({plan.move for plan in plans}) == len({plan.intent for plan in plans}) == len(plans)
        for plan in plans:
            moves.check(adviser.view, MoveDecision(0, (adviser.helm,)), MoveOrder((plan.move,)))
        for one, other in permutations([plan for plan in plans if plan.intent in _FOR_THEIR_FIGURES], 2):
            mine, theirs = outlook.of_move(one.move), outlook.of_move(other.move)
            assert (
                mine.deal.likely.worth > theirs.deal.likely.worth or mine.take.likely.worth < theirs.take.likely.worth
            )
    assert len(seen) >= 4


def test_a_network_that_has_just_gone_up_is_kept_by_the_recommended_plan():
    state = under_missiles(stock("resolute", speed=2))
    state.ships["1"] = replace(state.ships["1"], at=Hex(8, -4))
    ship = change(state, "A", cloud=40)
    adviser = adviser_of(state)
    assert holds_course(ship, adviser.recommended)
    assert intents(adviser)[Intent.KEEP] == adviser.recommended


@pytest.mark.parametrize("planet_ahead", [False, True])
def test_a_network_is_not_suggested_for_a_ship_that_must_turn(planet_ahead):
    state = under_missiles(stock("harrier", speed=3))
    chart = replace(state.terms.chart, terrain=(Terrain("planet", Hex(0, -3), 0),) if planet_ahead else ())
    state.terms = replace(state.terms, chart=chart)
    decision = DeployDecision(0, networks=("A",))
    assert captain.decide(state, decision) == DeployOrder(networks=("A",))
    assert suggest(state, decision).networks == (() if planet_ahead else ("A",))


def test_a_ship_with_a_full_shield_is_offered_a_way_to_cool_off():
    state = state_of(stock("resolute", speed=3), stock("resolute", (0, -7), "S"))
    foe = change(state, "1", moved=True)
    assert Intent.COOL_OFF not in intents(adviser_of(state))
    change(state, "A", charge=condition_of(state.ships["A"]).capacity - 5)
    offered = intents(adviser_of(state))
    away, attack = (end_of(state, offered[each]).at.range_to(foe.at) for each in (Intent.COOL_OFF, Intent.ATTACK))
    assert away > attack


def test_a_hopeless_launch_is_not_suggested():
    state = state_of(placed(design(launchers=[rack(count=1)]), crew="green"), stock("harrier", (0, -5), "S"))
    decision = launch.ask(state, Step.LAUNCH, 0)
    (hopeful,) = captain.decide(state, decision).launches
    change(state, "1", jink=3)
    assert salvo_chances(state, launch.on_the_rail(state, hopeful)).any_hit < WORTH_A_LAUNCH
    assert captain.decide(state, decision).launches == (hopeful,)
    assert suggest(state, decision).launches == ()
    change(state, "1", jink=-4)
    assert suggest(state, decision).launches == (hopeful,)

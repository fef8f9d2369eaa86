import pytest

from tactical.battle import events as ev
from tactical.battle.orders import MoveOrder
from tactical.battle.setup import Objective
from tactical.battle.ship import Status
from tactical.battle.state import Step
from tactical.hexes import Heading, Hex
from tactical.report.outcome import verdict
from tactical.rules import edge, moves, victory
from tactical.rules.fire import gunnery
from tactical.rules.special_orders import offers
from tests.factories import battle_of, change, design, events, placed, play_out, play_to, state_of, turret
from tests.rules.arsenal import scripted
from tests.rules.fleets import aboard, carrier, fighter


def winner(state):
    victory.end_if_won(scripted(state))
    return state.outcome and (state.outcome.winner, state.outcome.objective)


def goal(kind, *ships, side=0, count=None, **fields):
    return Objective(side=side, type=kind, ships=ships, count=count or len(ships), **fields)


@pytest.mark.parametrize(
    ("status", "destroy", "capture"),
    [
        (Status.DESTROYED, (0, 0), (1, 0)),
        (Status.STRUCK, (0, 0), (0, 0)),
        (Status.CAPTURED, (0, 0), (0, 0)),
        (Status.WITHDRAWN, None, (1, 0)),
        (Status.DUE, None, None),
    ],
)
def test_what_counts_as_destroyed_and_as_captured_and_what_loses_the_prize(status, destroy, capture):
    for kind, result in (("destroy", destroy), ("capture", capture)):
        state = state_of(red=[placed(), placed()], objectives=(goal(kind, "1"),))
        change(state, "1", status=status)
        assert winner(state) == result


def test_a_side_that_destroys_its_prize_loses_even_if_that_was_the_last_enemy():
    state = state_of(objectives=(goal("capture", "1"),))
    change(state, "1", status=Status.DESTROYED)
    assert winner(state) == (1, 0)


def test_a_side_fights_on_while_any_of_its_objectives_can_still_be_met():
    goals = goal("escort", "A", edge=Heading.N), goal("escape", "B", "C", count=1)
    state, results = state_of([placed()] * 4, objectives=goals), []
    for ship in "ABC":
        change(state, ship, status=Status.DESTROYED)
        results.append(winner(state))
    assert results == [None, None, (1, 0)]


def test_an_objective_counts_only_the_ships_that_it_names_and_wins_whatever_the_score():
    state = state_of([placed()] * 2, [placed()] * 5, objectives=(goal("destroy", "1", "2", "3", count=2),))
    for ship in ("A", "1", "4"):
        change(state, ship, status=Status.DESTROYED)
    assert winner(state) is None
    change(state, "3", status=Status.DESTROYED)
    assert winner(state) == (0, 0)


def test_when_both_sides_meet_an_objective_together_the_scores_decide():
    state = state_of([placed()] * 2, [placed()] * 3, objectives=(goal("destroy", "1"), goal("destroy", "A", side=1)))
    for ship in ("A", "1"):
        change(state, ship, status=Status.DESTROYED)
    assert winner(state) == (1, None)
    assert verdict(state, state.outcome) == "Victory to Red on score: both sides met an objective"


def test_destroying_the_prize_that_both_sides_need_is_a_draw_whatever_the_scores():
    state = state_of([placed()] * 2, placed(), objectives=(goal("escape", "A"), goal("capture", "A", side=1)))
    change(state, "A", status=Status.DESTROYED)
    assert winner(state) == (None, None)
    assert state.outcome.scores == (0, 50)
    assert verdict(state, state.outcome) == "A draw: neither side can meet its objective"


def test_the_verdict_says_when_the_loser_failed_its_own_objective():
    state = state_of([placed()] * 2, placed(), objectives=(goal("escape", "A"),))
    change(state, "A", status=Status.DESTROYED)
    assert winner(state) == (1, 0)
    assert verdict(state, state.outcome) == "Victory to Red: Blue can no longer escape with Test"


def run_off(objective, heading, *others):
    leaving = placed(at=Hex(0, 0).ahead(Heading(heading), 5), heading=heading, speed=1)
    state = state_of([leaving, *others], placed(), radius=5, objectives=(objective,))
    moves.carry_out(scripted(state), Step.MOVE_MEDIUM, 0, MoveOrder())
    return state


@pytest.mark.parametrize("kind", ["escort", "escape"])
@pytest.mark.parametrize("heading", Heading)
def test_a_ship_gets_away_only_over_the_named_edge(kind, heading):
    state = run_off(goal(kind, "A", edge=Heading.SE), heading)
    assert winner(state) == ((0, 0) if heading is Heading.SE else (1, 0))


def test_an_escape_with_no_edge_named_is_over_any():
    assert {winner(run_off(goal("escape", "A"), heading)) for heading in Heading} == {(0, 0)}


@pytest.mark.parametrize(("heading", "score"), [("N", 0), ("S", 25)])
def test_a_ship_that_left_as_its_objective_asked_gives_no_score(heading, score):
    state = run_off(goal("escort", "A", "B", edge=Heading.N), heading, placed())
    assert victory.score(state, 1) == score


@pytest.mark.parametrize(("kind", "result"), [("escape", (0, 0)), ("escort", (1, 0))])
def test_starfall_is_an_escape_but_no_escort(kind, result):
    state = state_of(placed(design(systems=["stardrive"])), objectives=(goal(kind, "A", edge=Heading.N),))
    change(state, "A", starfall_ordered_in=0, starfall_rounds=1)
    offers.count_down(scripted(state))
    assert winner(state) == result


HOLD = goal("hold", count=3, at=Hex(0, 2), radius=2)


@pytest.mark.parametrize(
    ("blue", "red", "ends"),
    [
        (placed(), None, 3),
        (placed(at=(0, -1)), None, 6),
        (placed(design("escort")), None, 6),
        (placed(), placed(at=(0, 4)), 6),
        (placed(), placed(fighter(), (0, 4), craft=20), 3),
    ],
    ids=["held", "outside", "too small to hold", "contested", "too small to contest"],
)
def test_ground_is_held_for_its_rounds_by_a_ship_above_small_craft_with_no_such_enemy_there(blue, red, ends):
    battle = battle_of(blue, red, objectives=(HOLD,), round_limit=6)
    assert (play_out(battle).winner, battle.state.round) == (0 if ends == 3 else None, ends)


def test_an_enemy_that_passes_through_starts_the_count_again():
    battle = battle_of(placed(), placed(at=(-10, 2), heading="SE", speed=5), objectives=(HOLD,))
    play_out(battle)
    assert [each.rounds for each in events(battle, ev.HeldFor)] == [1, 0, 1, 2, 3]


def test_at_the_limit_the_greater_share_of_the_enemys_cost_wins_not_the_greater_cost():
    big, small = placed(design("battleship")), placed(design("scout"))
    state = state_of([big] * 4, [small] * 2, objectives=(goal("destroy", "1", "2"),), round_limit=1)
    for ship in ("A", "1"):
        change(state, ship, status=Status.DESTROYED)
    victory.close_round(scripted(state))
    assert (state.outcome.winner, state.outcome.scores, state.outcome.timed_out) == (0, (50, 25), True)


def test_reinforcements_arrive_at_the_start_of_their_round_and_move_in_it():
    battle = battle_of([placed(), placed(at=(5, 5), speed=2, arrives_in=3)])
    play_to(battle, round=2)
    assert not battle.state.ships["B"].on_the_map
    play_to(battle, round=4)
    assert (battle.state.ships["B"].active, battle.state.ships["B"].at) == (True, (5, 3))


def test_a_ship_that_is_still_to_come_cannot_be_fired_on_but_keeps_its_side_in_the_battle():
    state = state_of(placed(design(weapons=[turret()])), placed(at=(0, -1), arrives_in=3))
    assert (gunnery.ask(state, Step.FIRE_BEAMS, 0), winner(state)) == (None, None)


def test_a_late_carrier_brings_its_craft():
    battle = battle_of([carrier(arrives_in=3), aboard(2)])
    assert (play_to(battle, Step.SPECIAL, 0).options[0].target, battle.state.round) == ("B", 3)


def test_the_edge_is_minus_2_in_the_round_after_reinforcements_come():
    state, steps = state_of([placed(), placed(arrives_in=3)]), []
    for state.round in range(2, 6):
        steps.append(dict(edge.edge_modifiers(state, state.ships["A"])).get("reinforced"))
    assert steps == [None, None, -2, None]


@pytest.mark.parametrize(("cold", "first_shot"), [(False, 1), (True, 3)])
def test_cold_weapons_must_charge_in_full_before_their_first_shot(cold, first_shot):
    """The plant has 5 points a round left for a gun that takes 11."""
    text = """{name: Prey, hull: destroyer, power_plants: [{type: fusion-generator, size: 2.5}],
        weapons: [{type: matter-beam, mount: turret}], systems: [command-deck]}"""
    battle = battle_of(placed(design(text=text), cold=cold), placed(at=(0, -1)))
    play_to(battle, Step.FIRE_BEAMS, 0)
    assert battle.state.round == first_shot

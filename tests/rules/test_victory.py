import pytest

from tactical.battle.orders import Launch, LaunchOrder
from tactical.battle.ship import Status, Trouble
from tactical.battle.state import Step
from tactical.rules import victory
from tactical.rules.ordnance import launch
from tests.factories import battle_of, change, design, placed, play_out, rack, referee_of, state_of


def at_the_limit(state):
    state.round = state.terms.round_limit
    victory.close_round(referee_of(state))
    return state.outcome


@pytest.mark.parametrize("status", [Status.STRUCK, Status.DESTROYED, Status.WITHDRAWN])
def test_a_side_with_no_active_ship_loses(status):
    state = state_of()
    change(state, "A", status=status)
    victory.end_if_won(referee_of(state))
    assert (state.outcome.winner, state.outcome.timed_out) == (1, False)


def test_a_side_fights_on_while_it_has_a_missile_in_flight():
    state = state_of(placed(design(launchers=[rack()])))
    launch.carry_out(referee_of(state), Step.LAUNCH, 0, LaunchOrder((Launch("A", 0, 1, "1"),)))
    change(state, "A", status=Status.DESTROYED)
    victory.end_if_won(referee_of(state))
    assert state.outcome is None


@pytest.mark.parametrize(
    ("state_of_ship", "score"),
    [
        ({"status": Status.DESTROYED}, 50),
        ({"status": Status.STRUCK}, 50),
        ({"status": Status.WITHDRAWN}, 25),
        ({"trouble": Trouble.DISABLED}, 25),
        ({"fleeing": True}, 25),
    ],
)
def test_a_beaten_ship_scores_its_cost_and_a_withdrawn_disabled_or_fleeing_one_half(state_of_ship, score):
    state = state_of(red=[placed(), placed()])
    change(state, "1", **state_of_ship)
    outcome = at_the_limit(state)
    assert (outcome.winner, outcome.scores, outcome.timed_out) == (0, (score, 0), True)


@pytest.mark.parametrize(("ships", "winner"), [(20, None), (19, 0)])
def test_scores_within_five_points_are_a_draw(ships, winner):
    state = state_of(red=[placed()] * ships)
    change(state, "1", status=Status.DESTROYED)
    assert at_the_limit(state).winner == winner


@pytest.mark.parametrize(("status", "winner"), [(Status.DESTROYED, None), (Status.WITHDRAWN, 1)])
def test_when_both_sides_lose_together_the_scores_decide(status, winner):
    state = state_of()
    change(state, "A", status=Status.DESTROYED)
    change(state, "1", status=status)
    victory.end_if_won(referee_of(state))
    assert state.outcome.winner == winner


def test_the_last_round_is_played_in_full_and_no_more():
    battle = battle_of(placed(speed=1), round_limit=3)
    assert play_out(battle).timed_out
    assert (battle.state.round, battle.state.ships["A"].at) == (3, (0, -3))


def test_the_side_that_holds_the_field_wins_even_with_the_lower_score():
    state = state_of(red=[placed()] * 4)
    change(state, "A", status=Status.WITHDRAWN)
    for ship in "123":
        change(state, ship, status=Status.DESTROYED)
    victory.end_if_won(referee_of(state))
    assert (state.outcome.winner, state.outcome.scores) == (1, (75, 50))

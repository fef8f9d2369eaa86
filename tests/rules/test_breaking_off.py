import pytest

from tactical.battle import events as ev
from tactical.battle.orders import Launch, LaunchOrder
from tactical.battle.setup import Objective
from tactical.battle.ship import Boarding, Health, Status, Trouble
from tactical.battle.state import Hit, Step
from tactical.checks import Quality
from tactical.report.wavering import wavering_note
from tactical.rules import breaking_off, hits, victory
from tactical.rules.ordnance import launch
from tests.factories import battle_of, change, design, events, placed, play_out, rack, state_of, turret
from tests.rules.arsenal import scripted


def behind(lost, **terms):
    """Four ships a side, of which the second side has lost so many."""
    ship = design(weapons=[turret()])
    state = state_of([placed(ship)] * 4, [placed(ship, at=(0, -20))] * 4, **terms)
    for mark in "123"[:lost]:
        change(state, mark, status=Status.DESTROYED)
    return state


def play(state, rounds):
    """The round in which the battle ends, if it does."""
    for _ in range(rounds):
        breaking_off.count_down(scripted(state))
        if state.outcome is None:
            victory.close_round(scripted(state))
        if state.outcome:
            return state.round
        state.round += 1
    return None


def hit(state, ship, target):
    state.hits = (Hit(ship=ship, mount=0, target=target, quality=Quality.ORDINARY),)
    hits.land(scripted(state))


@pytest.mark.parametrize(("lost", "last_round"), [(0, None), (1, 7), (2, 7), (3, 5)])
def test_a_side_that_falls_behind_has_six_more_rounds_or_four_if_it_has_lost_over_half(lost, last_round):
    assert play(behind(lost), 20) == last_round


def test_the_side_that_breaks_off_loses_and_leaves_behind_what_cannot_run():
    state = behind(1)
    change(state, "2", health=tuple(Health.OUT for _ in state.ships["2"].health))
    play(state, 20)
    assert (state.outcome.winner, state.outcome.timed_out) == (0, False)
    assert [state.ships[mark].status for mark in "234"] == [Status.STRUCK, Status.WITHDRAWN, Status.WITHDRAWN]


@pytest.mark.parametrize(("lost", "by", "on", "last_round"), [(1, "4", "A", 10), (1, "A", "4", 7), (3, "4", "A", 5)])
def test_a_hit_of_its_own_starts_the_count_again_unless_it_is_mauled(lost, by, on, last_round):
    state = behind(lost)
    play(state, 3)
    hit(state, by, on)
    assert play(state, 20) == last_round


def test_a_mauled_side_that_scores_starts_the_count_again():
    state = behind(3)
    play(state, 3)
    change(state, "A", trouble=Trouble.DISABLED)
    assert play(state, 20) == 8


@pytest.mark.parametrize(
    "hope", [("3", {"status": Status.DUE, "arrives_in": 25}), ("A", {"boarding": Boarding(9, 12, 9, 9)})]
)
def test_a_side_stays_while_help_is_due_or_it_has_boarders_aboard(hope):
    state, (ship, fields) = behind(2), hope
    change(state, ship, **fields)
    assert play(state, 20) is None


@pytest.mark.parametrize(("kind", "last_round"), [("destroy", 5), ("capture", None)])
def test_nobody_breaks_off_from_an_objective_that_gunfire_does_not_meet(kind, last_round):
    state = behind(3, objectives=(Objective(side=1, type=kind, ships=("A",), count=1),))
    assert play(state, 20) == last_round


@pytest.mark.parametrize(("hitter", "last_round"), [(None, 7), (("A", "4"), 10), (("4", "A"), 10)])
def test_with_level_scores_six_rounds_with_no_hit_after_the_first_shot_are_a_draw(hitter, last_round):
    state = behind(0)
    state.first_shot_in = 1
    play(state, 3)
    if hitter:
        hit(state, *hitter)
    assert (play(state, 20), state.outcome.winner) == (last_round, None)


def test_being_mauled_never_puts_the_end_off():
    state = behind(2)
    play(state, 5)
    change(state, "3", status=Status.DESTROYED)
    assert play(state, 20) == 7


def test_a_side_waits_for_its_missiles_to_arrive():
    state = state_of([placed()] * 2, [placed(design(launchers=[rack()]), at=(0, -20))] * 2)
    change(state, "2", status=Status.DESTROYED)
    play(state, 6)
    launch.carry_out(scripted(state), Step.LAUNCH, 1, LaunchOrder((Launch("1", 0, 1, "A"),)))
    assert play(state, 1) is None
    state.salvos.clear()
    assert play(state, 1) == 8


def test_the_warning_says_what_is_needed_and_by_when():
    mauled, idle = behind(3), behind(1)
    play(mauled, 1)
    play(idle, 3)
    assert wavering_note(mauled) == "Red will break off after round 5, unless its score reaches 5"
    assert wavering_note(idle) == ""
    play(idle, 1)
    assert wavering_note(idle) == "Red will break off after round 7, unless it lands a hit"


def test_a_battle_in_which_nobody_gives_chase_ends_long_before_its_limit():
    battle = battle_of(red=[placed(at=(0, -20)), placed(at=(0, -21))])
    change(battle.state, "2", status=Status.DESTROYED)
    assert (play_out(battle).winner, battle.state.round) == (0, 7)
    assert events(battle, ev.BrokeOff) == [ev.BrokeOff(1)]

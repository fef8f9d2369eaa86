"""A victim that runs the layer's own code on its own view must do no better than guess which marker is real."""

import pytest

from tactical.ai import BOTS
from tactical.battle.state import Step
from tactical.play.standing_orders import StandingOrders
from tactical.rules.ordnance import launch
from tactical.ui.drafts import draft_for
from tests.factories import battle_of, design, placed, play_to
from tests.rules.arsenal import cruiser, stocked

LAYS = 100


def suggested(view, decision):
    return draft_for(view, decision, StandingOrders()).order()


def guesses_are_right(decide, seed):
    """By running the layer's code, and by the order of the markers."""
    minelayer = design(launchers=[stocked("minelayer", "mine-light", "plasma", 10)])
    battle = battle_of(placed(minelayer), cruiser((0, -6), "S", 2), seed=seed)
    decision, victims = play_to(battle, Step.LAUNCH, 0), battle.view(1)
    (foreseen,) = decide(victims, launch.ask(victims, Step.LAUNCH, 0)).lays
    battle.submit(decide(battle.view(0), decision))
    first, second = battle.view(1).markers.values()
    assert {first.at, second.at} == {foreseen.at, foreseen.dummy_at}
    (real,) = (marker for marker in battle.state.markers.values() if not marker.dummy)
    return real.at == foreseen.at, real.id == first.id


@pytest.mark.parametrize("decide", [BOTS["captain"], BOTS["admiral"], suggested], ids=["captain", "admiral", "draft"])
def test_the_real_mines_are_found_about_half_the_time(decide):
    for right in zip(*(guesses_are_right(decide, seed) for seed in range(LAYS)), strict=True):
        assert abs(sum(right) - LAYS / 2) <= 15  # three standard deviations of a fair coin


def test_a_seed_puts_them_in_one_place():
    once, again = ([guesses_are_right(BOTS["captain"], seed) for seed in range(10)] for _ in range(2))
    assert once == again

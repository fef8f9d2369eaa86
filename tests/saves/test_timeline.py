from random import Random

import pytest

from tactical.battle.apply import apply
from tactical.battle.state import State
from tactical.saves.timeline import Timeline
from tests.random_play import play_randomly, random_game


@pytest.mark.parametrize("seed", range(3))
def test_a_seek_in_any_order_equals_playing_forward(seed):
    game = play_randomly(random_game(seed), seed, 50)
    state, played = State.opening(game.header.setup), []
    for record in game.records:
        played.append(state.copy())
        apply(state, record.event)
    played.append(state)
    timeline = Timeline(game.header.setup, game.records)
    assert len(played) > 400, "long enough to need snapshots"
    for position in [len(played) - 1, 200, 199, 201, 0, *Random(seed).sample(range(len(played)), 30)]:
        found = timeline.state_at(position)
        assert found == played[position]
        found.ships.clear()  # what a screen does with its state must not reach the snapshots

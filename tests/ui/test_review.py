"""The review on the result screen, on the map and in a replay."""

import asyncio
from dataclasses import replace
from multiprocessing import active_children

import pytest

from tactical.battle.orders import FireOrder
from tactical.battle.state import Step
from tactical.lab.review.background import ReviewFailed, review_in_background
from tactical.saves.loading import read_save
from tactical.ui.battle.result import ResultScreen
from tactical.ui.replay.spoiler import SpoilerWarning
from tactical.ui.review import reviewer
from tactical.ui.review.page import ReviewPage
from tests.lab.blunders import close_duel, fought, reviewed_blunder
from tests.saves.old_saves import old_save


@pytest.fixture
def reviewed(monkeypatch, tmp_path):
    """The blunder's save, whose review stops half way until `finish` is set."""
    (save, found), finish = reviewed_blunder(), asyncio.Event()

    async def in_two_steps(_, progress):
        progress(0.5)
        await finish.wait()
        return found

    monkeypatch.setattr(reviewer, "review_in_background", in_two_steps)
    reviewer._latest.clear()
    return replace(save, path=tmp_path / "duel.jsonl"), finish


def test_the_result_names_a_mistake_shows_the_better_order_and_retries_from_it(sit_down, reviewed):
    save, finish = reviewed

    async def script(player):
        await player.until(lambda: isinstance(player.screen, ResultScreen) and "50%" in player.text)
        await player.press("b", "t")
        assert isinstance(player.screen, ResultScreen)
        finish.set()
        await player.until(lambda: "►Round 1   mistake" in player.text)
        assert "chance of winning for Blue" in player.text
        assert "t retry from there" in player.text
        await player.press("b")
        assert "Aster: fire 2 mounts" in player.text
        assert player.screen.overlay().aim == player.screen.board.view.ships["1"].at
        await player.press("b")
        assert (player.screen.order, player.screen.overlay().aim) == (FireOrder(), None)
        await player.press("escape", "t")
        assert (player.state.round, player.state.turn) == (1, (Step.FIRE_BEAMS, 0))
        assert player.app.game.header.players == ("human", "captain")
        assert player.app.game.header.origins
        assert "This is a new battle from that point" in player.text

    sit_down(save, script, (80, 24))


def test_a_replay_opens_the_review_and_then_shows_each_rounds_swing(sit_down, reviewed):
    save, finish = reviewed

    async def script(player):
        finish.set()
        await player.press("n")
        assert "to win" not in player.text
        await player.press("w")
        assert "Aster was ordered to hold fire" in player.text
        await player.press("w")
        assert "to win" in player.text
        await player.app.push_screen(ReviewPage(save, [0], may_retry=False))
        await player.press("t", "b", "t")
        assert "retry" not in player.text
        assert player.app.game is None

    sit_down(save, script, watch=True)


def test_a_replay_warns_before_it_reviews_a_battle_with_live_secrets(sit_down, saves):
    async def script(player):
        await player.press("w")
        assert isinstance(player.screen, SpoilerWarning)

    sit_down(read_save(old_save("sensors-and-mines-unfinished", saves)), script, watch=True)


def test_the_reviews_process_gives_the_same_review_with_its_progress():
    (save, found), shares = reviewed_blunder(), []
    assert asyncio.run(review_in_background(save, shares.append)) == found
    assert len(shares) > 3


@pytest.mark.parametrize("ending", [asyncio.CancelledError, ReviewFailed])
def test_the_process_ends_if_cancelled_and_its_death_is_reported(ending):
    async def interrupted():
        others = set(active_children())
        task = asyncio.ensure_future(review_in_background(fought(close_duel(), None, rounds=0), print))
        await asyncio.sleep(0)
        (process,) = set(active_children()) - others
        process.kill() if ending is ReviewFailed else task.cancel()
        with pytest.raises(ending):
            await task
        assert not process.is_alive()

    asyncio.run(interrupted())


def test_the_result_may_be_left_just_as_its_review_tells_of_progress(sit_down, reviewed, monkeypatch):
    async def for_ever(_, progress):
        while True:
            progress(0.5)
            await asyncio.sleep(0)

    async def script(player):
        await player.until(lambda: isinstance(player.screen, ResultScreen) and "50%" in player.text)
        monkeypatch.setattr(reviewer, "review_in_background", for_ever)
        player.screen.reviewer.start()
        await asyncio.sleep(0.05)
        await player.app.pop_screen()
        await player.settle()
        assert player.app.is_running and not isinstance(player.screen, ResultScreen)

    sit_down(reviewed[0], script)

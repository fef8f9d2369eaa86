"""Every way out of a battle warns first if the disk has not taken it."""

import pytest

from tactical.saves.loading import read_save
from tactical.ui.battle.result import ResultScreen
from tactical.ui.battle.unsaved import UnsavedWarning
from tests.ui.duels import duel

HOT_SEAT = {"players": ("human", "human"), "sensors": True}
WAYS_OUT = {
    "quit key": ({}, False, ["q"]),
    "ctrl+c": ({}, False, ["ctrl+c"]),
    "ctrl+q over a page": ({}, False, ["l", "ctrl+q"]),
    "handover": (HOT_SEAT, False, ["q"]),
    "result": ({}, True, ["q"]),
    "menu": ({}, True, ["m"]),
    "replay": ({}, True, ["r", "q"]),
    "taking command": ({}, True, ["r", "t", "y"]),
}


async def finish(player):
    while not isinstance(player.screen, ResultScreen):
        await player.press("space")


@pytest.mark.parametrize(("terms", "finished", "keys"), WAYS_OUT.values(), ids=WAYS_OUT)
def test_leaving_waits_until_there_is_room_and_then_loses_nothing(terms, finished, keys, sit_down, saves):
    async def script(player):
        game = player.app.game
        if finished:
            await finish(player)
        await player.press(*keys, keys[-1], "enter")
        assert isinstance(player.screen, UnsavedWarning)
        assert "you lose this battle" in " ".join(player.text.split())
        assert player.app.return_code is None
        saves.unlink()
        await player.pilot.press("enter")
        await player.until(lambda: player.app.return_code == 0 or player.app.game is not game)
        assert read_save(game.journal.path).state == game.battle.state

    saves.write_text("a file in the folder's place")
    sit_down(duel(round_limit=1, **terms), script, (80, 24))


def test_the_player_may_stay_or_leave_without_saving(sit_down, saves):
    async def script(player):
        assert "Cannot save" in player.text
        await player.press("q", "escape")
        assert "BLUE to act" in player.text
        await player.press("q")
        await player.pilot.press("d")
        assert player.app.return_code == 0

    saves.write_text("a file in the folder's place")
    sit_down(duel(), script, (80, 24))

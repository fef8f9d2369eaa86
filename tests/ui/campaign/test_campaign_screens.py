from dataclasses import replace

from tactical.campaign.folders import saved_runs
from tactical.campaign.loading import load_campaign
from tactical.campaign.run import Run
from tactical.campaign.run_file import RunFile
from tactical.campaign.run_format import read_run
from tactical.files.home import ships_folder
from tactical.saves.folders import own_saves
from tactical.ui.battle.result import ResultScreen
from tactical.ui.review.reviewer import Reviewer


def saved():
    return read_run(saved_runs()[0])[0]


def test_a_run_is_begun_from_the_menu_continued_and_a_battle_of_it_cannot_be_begun_again(sit_down, monkeypatch):
    async def begin(player):
        await player.click_text("Campaign")
        await player.press("enter")
        assert "Nine beacons" in player.text
        await player.press("enter", "enter", "space")
        await player.until(lambda: player.app.game)
        await player.settle()
        await player.press("escape", "escape")
        assert "Sector map" in player.text and "Restart" not in player.text and "Concede" not in player.text

    async def go_on(player):
        await player.press("enter")
        assert "back to the battle" in player.text and " dock " not in player.text.splitlines()[-1]
        await player.press("enter")
        game = player.app.game
        assert game.header.setup.terms.name.endswith(saved().sortie.mission.place)
        game.submit(replace(player.draft.order(), give_up="withdraw"))
        game.stand_ins[0] = "cadet"
        while game.battle.decision:
            await game.next_order()
        player.app.push_screen(ResultScreen(player.screen.controls.seat, [0]))
        await player.press("n", "s")
        assert player.app.game is game and "rematch" not in player.text
        await player.press("enter")
        assert "W I T H D R A W N" in player.text and "only half a chance" in player.text
        await player.press("enter")
        assert "DOCK" in player.text
        await player.press("space", "b", "enter")
        assert player.screen.save.state.outcome.winner == 1

    monkeypatch.setattr("tactical.ui.campaign.campaigns.fresh_seed", lambda: 1)
    monkeypatch.setattr(Reviewer, "start", lambda _: None)
    sit_down(None, begin, size=(80, 24))
    sit_down(None, go_on, size=(80, 24))
    assert (saved().fought, saved().chances, saved().unseen, own_saves()) == (1, 2.5, "", {})


def test_a_refit_from_the_shipyard_is_paid_for_only_with_the_list_and_writes_no_ship_file(sit_down):
    run = replace(Run.begin(load_campaign("lamplighters"), "fair", 1), supplies=100, unseen="")

    async def script(player):
        await player.press("d", "u")
        await player.click_text("Refit in the shipyard")
        await player.press("enter")
        await player.click_text("Tractor Beam")
        await player.press("d", "s")
        assert "It is on the dock's list" in player.text
        await player.press("escape")
        assert "[✓] Refit to your design" in player.text and saved() == run
        await player.press("space")

    sit_down(RunFile.create(run), script)
    assert "tractor" not in saved().ship("Long Watch").design and saved().supplies < 100
    assert not ships_folder().exists()

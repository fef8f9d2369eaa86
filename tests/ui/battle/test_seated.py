"""Battle screens in other arrangements of seats than one person against a bot."""

import asyncio

from tactical.play.games import new_game
from tactical.play.seats import Seat
from tactical.saves.branches import branch, forks
from tactical.saves.loading import read_save
from tactical.saves.save_format import Header
from tactical.ui.battle.result import ResultScreen
from tactical.ui.battle.screen import BattleScreen
from tactical.ui.look.palette import TRUE_COLOUR
from tactical.ui.replay.spoiler import SpoilerWarning
from tests.factories import design, placed, rack, setup_of
from tests.ui.conftest import Player, Watched
from tests.ui.duels import duel


def saved(header):
    (game := new_game(header)).close()
    return read_save(game.journal.path)


def test_two_apps_in_one_process_fight_a_battle_from_a_seat_each():
    game, ends = new_game(duel(("human", "human"), sensors=True, round_limit=1)), {}

    async def sit(seat, both_done):
        app = Watched(TRUE_COLOUR)
        app.animation_level, app.repeat_seconds = "none", 0
        async with app.run_test(size=(80, 24)) as pilot:
            player = Player(pilot)
            await app.push_screen(screen := BattleScreen([seat]))
            while not isinstance(app.screen, ResultScreen):
                await player.until(lambda: screen.controls.draft or app.screen is not screen)
                assert screen.board.viewer == seat.sides[0]
                await pilot.press("space")
            ends[seat.sides[0]] = player.text
            await both_done.wait()

    async def both():
        done = asyncio.Barrier(2)
        await asyncio.gather(sit(Seat(game, (0,)), done), sit(Seat(game, (1,), guest=True), done))

    asyncio.run(both())
    assert min(game.orders_given[0], game.orders_given[1]) > 0
    assert all("rematch" in ends[side] for side in (0, 1))


def test_two_bots_are_watched_to_the_result(sit_down):
    async def script(player):
        await player.until(lambda: isinstance(player.screen, ResultScreen))
        await player.press("escape")
        assert "BATTLE OVER" in player.text

    sit_down(duel(("cadet", "cadet"), round_limit=2), script)


def test_a_save_with_an_unknown_bot_says_so_and_the_player_chooses_who_plays(sit_down):
    async def script(player):
        assert "gives Red to a bot called 'commodore'" in player.text
        assert player.app.game is None
        await player.press("down", "down", "enter")
        assert player.app.game.header.players == ("human", "admiral")
        assert "BLUE to act" in player.text

    sit_down(saved(duel(("human", "commodore"))), script, (80, 24))


def test_the_result_and_replay_of_a_branch_warn_before_they_give_its_original_away(sit_down):
    async def script(player):
        while not isinstance(player.screen, ResultScreen):
            await player.press("space")
        assert "held back" in player.text
        assert "Attack rolls" not in player.text
        await player.press("r")
        assert player.screen.board.viewer == 0
        await player.press("v")
        assert isinstance(player.screen, SpoilerWarning)
        await player.press("escape", "escape", "enter", "s")
        assert "Attack rolls" in player.text

    save = saved(duel(sensors=True, round_limit=1))
    sit_down(branch(save, forks(save)[0], save.header.players, 7), script, (200, 55))


def test_a_click_on_a_row_that_tab_has_just_taken_away_does_nothing(sit_down):
    many, one = design(launchers=[rack(), rack(), rack()]), design(launchers=[rack()])
    setup = setup_of([placed(many, speed=1), placed(one, (2, 0), speed=1)], placed(at=(0, -9), heading="S"))

    async def script(player):
        while player.draft.panel(40).title != "LAUNCH":
            await player.press("space")
        x, y = player.find("►")
        await player.burst("tab", (x + 2, y + 2))
        assert (player.draft.ship_id, player.draft.row) == ("B", 0)

    sit_down(Header(players=("human", "cadet"), seed=1, setup=setup), script)

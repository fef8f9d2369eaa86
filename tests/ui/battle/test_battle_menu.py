from tactical.ui.battle.battle_menu import BattleMenu
from tactical.ui.battle.result import ResultScreen
from tactical.ui.menu.main import Menu
from tests.ui.duels import duel


async def choose(player, item):
    await player.press("escape")
    await player.click_text(item)


def test_esc_closes_what_is_open_before_it_opens_the_menu(sit_down):
    async def script(player):
        await player.press("x", "escape", "escape")
        assert "A briefing." not in player.text
        assert player.draft
        await player.press("escape")
        assert isinstance(player.screen, BattleMenu)
        await player.press("escape")
        await choose(player, "Main menu")
        assert isinstance(player.screen, Menu)

    sit_down(duel(briefing="A briefing."), script)


def test_conceding_needs_a_yes_and_a_rematch_may_swap_the_sides(sit_down, saves):
    async def script(player):
        await choose(player, "Concede")
        await player.press("enter")
        assert player.state.outcome is None
        await player.press("enter", "y")
        await player.until(lambda: isinstance(player.screen, ResultScreen))
        await player.settle()
        assert "Blue conceded" in player.text
        await player.press("s")
        assert player.app.game.header.players == ("cadet", "human")
        assert player.draft.ship.side == 1

    sit_down(duel(), script)
    assert len(list(saves.glob("*.jsonl"))) == 2


def test_restarting_keeps_the_old_save_and_rolls_fresh_dice(sit_down, saves):
    async def script(player):
        first = player.app.game
        await player.press("space")
        await choose(player, "Restart")
        await player.press("y")
        assert player.state.round == 1
        assert player.app.game.header.setup == first.header.setup
        assert player.app.game.header.seed != first.header.seed

    sit_down(duel(), script)
    assert len(list(saves.glob("*.jsonl"))) == 2

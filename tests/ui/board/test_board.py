from tactical.saves.save_format import Header
from tests.factories import design, placed, setup_of, turret

ARMED = design(weapons=[turret()])


def duel():
    red = [placed(ARMED, (0, -7), "S", name="Briar"), placed(ARMED, (5, -9), "SW", name="Cress")]
    return Header(players=("human", "cadet"), seed=1, setup=setup_of(placed(ARMED, speed=1), red))


def test_an_enemy_is_studied_by_key_by_its_counter_or_by_its_row_until_esc(sit_down):
    async def script(player):
        shown = player.screen.board.map
        await player.press("s", "s")
        assert "2 Cress can get there" in player.text
        assert shown.overlay.arcs.at == player.state.ships["2"].at
        await player.click_hex(player.state.ships["1"].at)
        assert shown.overlay.studied == "1"
        await player.click_text("2 Cress")
        assert shown.overlay.studied == "2"
        await player.press("escape")
        assert player.screen.board.map.overlay.studied is None

    sit_down(duel(), script)


def test_one_key_shades_the_danger_and_the_foot_says_what_it_means(sit_down):
    async def script(player):
        await player.press("!")
        assert "Harm to A  low  some  high  dire  + better - worse" in player.text
        overlay = player.screen.board.map.overlay
        assert set(overlay.against_plot) == set(overlay.reachable)
        await player.press("!")
        assert "Harm to" not in player.text

    sit_down(duel(), script, size=(80, 24))


def test_the_targets_plan_is_in_sight_while_aiming_at_120_columns(sit_down):
    async def script(player):
        while "─ FIRE" not in player.text:
            await player.press("space")
        assert all(each in player.text for each in ("1 Briar ─", "stbd", "Likeliest: "))

    sit_down(duel(), script)

from tactical.settings.storage import load_settings


def highlighted(player):
    return next(line for line in player.text.splitlines() if line.strip().startswith("►"))


def test_a_key_that_moves_the_list_can_be_given_to_a_command_and_the_list_follows_at_once(sit_down):
    async def script(player):
        await player.burst("S", *["down"] * 5, "enter", "down")
        assert "Commit the step" in highlighted(player)
        assert load_settings()[0].keys == {"commit": "down", "down": "space"}
        await player.press("space")
        assert "Accept" in highlighted(player)
        await player.press("end", "enter", "up")
        assert "Save and quit" in highlighted(player)
        assert load_settings()[0].keys == {}

    sit_down(None, script, (80, 24))


def test_a_new_palette_reaches_every_part_of_this_screen_and_of_the_menu_under_it(sit_down):
    async def script(player):
        await player.press("S", "left")
        for keys in ((), ("escape",)):
            await player.press(*keys)
            player.app.frames.clear()
            player.screen.refresh()
            await player.until(lambda: player.app.frames)
            assert "8;2;" not in "".join(player.app.frames)

    sit_down(None, script, (80, 24))

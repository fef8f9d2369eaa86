import re

import pytest

from tactical.battle.legs import Leg
from tactical.settings.options import DEFAULT_KEYS, Settings, settings_path
from tactical.settings.storage import load_settings, save_settings
from tactical.ui.battle.result import ResultScreen
from tactical.ui.keyboard.keys import KeyMap
from tactical.ui.look.glyphs import in_ascii
from tactical.ui.look.palette import COLOURS_16, COLOURS_256, NO_COLOUR, TRUE_COLOUR, palette_for
from tactical.ui.menu.main import Menu
from tests.ui.duels import duel

ODD = "[/b] 星é\x1b[31m"


def test_a_change_shows_at_once_and_lasts(sit_down):
    async def change(player):
        await player.press("S")
        await player.click_text("ascii")
        await player.click_text("Next suggestion")
        await player.press("h", "escape")
        assert player.text.isascii()
        assert ("h next plan" in player.text, "n hold course" in player.text) == (True, True)

    async def come_back(player):
        assert player.text.isascii()
        await player.press("n")
        assert player.draft.order().moves[0].speed == 3
        assert player.draft.order().moves[0].legs == (Leg.FORWARD,) * 3

    sit_down(duel(), change)
    assert load_settings() == (Settings(glyphs="ascii", keys={"suggest": "h", "hold": "n"}), [])
    sit_down(duel(), come_back)


def test_any_remapping_leaves_each_command_one_key_of_its_own():
    keys = KeyMap({"commit": "y", "undo": "f5", "up": "w", "quit": "u"})
    for command in DEFAULT_KEYS:
        key = keys.key_of(command)
        assert keys.command_for(key, key if len(key) == 1 else None).name == command
    assert [keys.label(command) for command in ("commit", "yes", "power")] == ["y", "Space", "↑"]


@pytest.mark.parametrize("opening", [None, duel()], ids=["menu", "battle"])
def test_a_slip_in_the_file_is_announced_and_the_rest_is_used(sit_down, opening):
    settings_path().parent.mkdir()
    settings_path().write_text("glyphs: ascii\nzoom: tactcal\n")

    async def script(player):
        await player.until(lambda: "Did you mean 'tactical'?" in " ".join(player.text.split()))
        assert player.text.isascii()

    sit_down(opening, script, (80, 24))


@pytest.mark.parametrize(
    ("system", "no_colour", "palette", "allowed"),
    [
        ("truecolor", False, TRUE_COLOUR, r"[34]8;2;\d+;\d+;\d+"),
        ("256", False, COLOURS_256, r"[34]8;5;\d+"),
        ("standard", False, COLOURS_16, r"(3|4|9|10)[0-7]"),
        ("truecolor", True, NO_COLOUR, r"[34]9"),
    ],
)
def test_a_terminal_is_sent_only_the_colours_that_it_has(sit_down, system, no_colour, palette, allowed):
    async def script(player):
        await player.press("z", "x")
        codes = set(re.findall(r"\x1b\[([\d;]*)m", "".join(player.app.frames)))
        assert len(codes) > 3
        assert [code for code in codes if not re.fullmatch(rf"(({allowed}|[01247]|[34]9);?)+", code)] == []

    assert palette_for(system, no_colour) is palette
    sit_down(duel(), script, (80, 24), palette)


async def tour(player):
    """Every kind of page of a battle, its result and its replay."""
    seen = []
    for key in ("y", "x", "escape", "z", "i", "escape", "question_mark", "escape", "S", "escape"):
        await player.press(key)
        seen.append(player.text)
    while not isinstance(player.screen, ResultScreen):
        await player.press("space" if hasattr(player.screen, "controls") else "y")
    for key in ("end", "r", "end", "l", "a"):
        await player.press(key)
        seen.append(player.text)
    return seen


def odd_duel():
    return duel(("human", "human"), ODD, names=(ODD, ODD), sides=(ODD, "[red]x"), sensors=True, round_limit=1)


def test_odd_names_stay_text_on_every_screen(sit_down):
    async def script(player):
        assert "Pass to [/b] 星é" in player.text
        seen = await tour(player)
        assert sum("[/b] 星é" in each for each in seen) >= 10
        assert "\x1b[31m" not in "".join(player.app.frames)

    sit_down(odd_duel(), script)


def test_ascii_mode_sends_nothing_else_in_a_battle(sit_down):
    async def script(player):
        assert "Pass to [/b] ??e" in player.text
        await tour(player)
        assert {each for each in "".join(player.app.frames) if not each.isascii()} == set()

    save_settings(Settings(glyphs="ascii"))
    sit_down(odd_duel(), script, (200, 55))


def test_every_glyph_in_the_source_has_an_ascii_form(request):
    drawing = [*(request.config.rootpath / "tactical/ui").rglob("*.py")]
    drawing += (request.config.rootpath / "tactical/report").rglob("*.py")
    glyphs = {each for path in drawing for each in path.read_text("utf-8") if not each.isascii()}
    assert {each for each in glyphs if "?" in in_ascii(each)} == set()
    assert in_ascii("RED thinking··· «A ≤ 12 大和") == "RED thinking... <A <=12 ????"


def test_ascii_mode_sends_nothing_else_behind_any_door_of_the_menu(sit_down):
    async def script(player):
        for door in player.screen.doors[:-1]:
            await player.click_text(f" {door.label} ")
            assert not isinstance(player.screen, Menu)
            await player.press("escape")
        assert {each for each in "".join(player.app.frames) if not each.isascii()} == set()

    save_settings(Settings(glyphs="ascii"))
    sit_down(None, script)

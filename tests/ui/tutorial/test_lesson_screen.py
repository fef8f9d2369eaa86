import re
from dataclasses import replace
from random import Random

from tactical.ui.tutorial.lesson_screen import LessonScreen
from tactical.ui.tutorial.lessons_screen import Lessons
from tactical.ui.tutorial.progress import passed_lessons

KEYS = {"↑": "up", "↓": "down", "←": "left", "→": "right", "Esc": "escape", "Space": "space", "Enter": "enter"}
WRONG_KEYS = "up down left right + - r o j h n u m t T x z a w p v y 1 tab enter space"


async def open_lesson(player, number):
    await player.app.push_screen(lessons := Lessons())
    await player.app.push_screen(LessonScreen(number, 1, lessons.begin))
    await player.settle()


async def do_as_the_screen_says(player):
    for _ in range(40):
        if "LESSON" in player.text:
            return
        key = re.search(r"► Press  (\S+) ", player.text)[1]
        await player.press(KEYS.get(key, key))
    raise AssertionError(f"the coach goes round in circles:\n{player.text}")


def test_the_keys_on_screen_pass_the_lesson_on_plans_even_with_suggestions_off(sit_down, saves):
    async def script(player):
        player.app.preferences.settings = replace(player.app.preferences.settings, suggestions="never")
        await open_lesson(player, 3)
        assert "┃Edge theirs" in player.text
        assert "deal" not in player.text
        await do_as_the_screen_says(player)
        assert "LESSON PASSED" in player.text
        await player.press("space", "enter")
        assert "5/7 Missiles" in player.text
        await player.press("q", "q")
        assert "1 of 7 passed" in player.text

    sit_down(None, script, (80, 24))
    assert (passed_lessons(), saves.exists()) == ({"edge"}, False)


def test_after_wrong_keys_the_screen_still_says_what_to_press(sit_down):
    async def script(player):
        await open_lesson(player, 6)
        await player.press(*Random(1).sample(WRONG_KEYS.split(), 12))
        await player.press("x", "p")
        assert not player.screen.controls.stop_always
        await do_as_the_screen_says(player)
        assert "LESSON PASSED" in player.text

    sit_down(None, script, (80, 24))


def test_the_first_lesson_shows_little_and_says_when_one_press_was_not_enough(sit_down):
    async def script(player):
        await open_lesson(player, 0)
        assert not re.search("Edge|Score|Hull|PLANS|CONTACTS|LOG|jink|danger|plan", player.text)
        assert "Press  +  to speed up" in player.text
        await player.press("+")
        assert "Press  +  again to speed up" in player.text
        await player.press("space")
        assert "Press  +  to speed up" in player.text

    sit_down(None, script, (80, 24))

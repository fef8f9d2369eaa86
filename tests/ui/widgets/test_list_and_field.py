"""Textual's list and input, as our screens use them."""

import asyncio
import re

import pytest
from textual import events

from tactical.settings.options import Settings
from tactical.settings.storage import save_settings
from tactical.ui.keyboard.keys import label
from tactical.ui.look.palette import COLOURS_16, COLOURS_256, NO_COLOUR, TRUE_COLOUR
from tactical.ui.look.text import Command, clickable, row
from tactical.ui.widgets.base_app import BaseApp
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList, Heading
from tactical.ui.widgets.rows import Clicked, Rows
from tactical.ui.widgets.text_field import TextField


class Sample(CommandScreen):
    """Enter opens the field or closes it, Tab changes the top row, and `n` opens another such screen to type on."""

    def __init__(self, typing=False):
        super().__init__()
        self.choices, self.field = ChoiceList(), TextField(floating=True)
        self.typing, self.tabs, self.obeyed = typing, 0, []

    def compose(self):
        yield from (Rows(self.palette, "top"), self.choices, self.field)

    def on_mount(self):
        if self.typing:
            self.field.open(longest=8)

    def obey(self, command):
        self.obeyed.append(command)
        if command.name == "accept":
            self.field.close() if self.field.display else self.field.open(longest=8, placeholder="name…")
        elif command.name == "next_ship":
            self.tabs += 1
        elif command.name == "suggest":
            self.app.push_screen(Sample(typing=True))

    def redraw(self):
        self.rows("top").show([clickable(f"tab {self.tabs}, {label('up')} is up", "top")])
        self.choices.show([Heading("First"), *(row(f"[/b] é {number}") for number in range(60)), Heading()])
        self.field.place_over(self.choices, 20, 12)


@pytest.fixture
def on_sample(sit_down):
    def run(script, palette=TRUE_COLOUR):
        async def session(player):
            await player.app.push_screen(Sample())
            await player.settle()
            await script(player, player.screen)

        sit_down(None, session, (80, 24), palette)

    return run


def test_the_cursor_follows_the_players_keys_and_skips_headings(on_sample):
    async def script(player, screen):
        await player.burst("comma", "comma", "down", "w")
        assert "►[/b] é 1 " in player.text
        await player.burst("pagedown", "pagedown", "pagedown", "pagedown")
        assert "►[/b] é 59" in player.text
        await player.burst("pageup", "pageup", "pageup", "pageup")
        assert "First" in player.text
        assert screen.obeyed[-1] == Command("highlighted", 0)

    save_settings(Settings(keys={"up": "w", "down": ","}))
    on_sample(script)


def test_a_click_highlights_a_row_and_a_second_takes_it(on_sample):
    async def script(player, screen):
        await player.burst(player.find("é 3"), player.find("é 3"))
        assert screen.obeyed == [Command("highlighted", 3), Command("row", 3)]

    on_sample(script)


def test_letters_typed_ahead_reach_the_field_or_the_screen_that_is_opening(on_sample):
    async def script(player, screen):
        await player.burst("enter", "q", "x", "backspace", "n", "left", "u", "enter", "n", "l", "x", "backspace", "a")
        assert (screen.field.text, player.screen.field.text) == ("qun", "la")

    on_sample(script)


def test_a_click_on_a_frame_that_has_gone_does_nothing(on_sample):
    async def script(player, screen):
        await player.burst("tab", (1, 0))
        assert [each.name for each in screen.obeyed] == ["next_ship"]
        screen.post_message(Clicked(Command("top"), is_stale=lambda: True))
        await asyncio.sleep(0.05)
        await player.burst((1, 0))
        assert [each.name for each in screen.obeyed] == ["next_ship", "top"]

    on_sample(script)


def test_pasted_text_becomes_one_line_within_the_limit_and_without_control_codes(on_sample):
    async def script(player, screen):
        await player.press("down", "enter")
        player.app.post_message(events.Paste("a\x1b\nb [/]" + "c" * 10**6))
        await player.burst("d", "e", "f")
        assert screen.obeyed[-1] == Command("typed", "a b [/]d")
        assert player.find("a b [/]d") == (20, 3)

    on_sample(script)


def test_nothing_is_typed_while_the_terminal_is_too_small_to_show_it(on_sample):
    async def script(player, screen):
        await player.press("enter", "a")
        for width, letter in ((60, "b"), (80, "c")):
            await player.pilot.resize_terminal(width, 24)
            await player.settle()
            await player.press(letter)
        assert screen.field.text == "ac"

    on_sample(script)


@pytest.mark.parametrize(
    ("palette", "allowed"),
    [(COLOURS_256, r"[34]8;5;\d+"), (COLOURS_16, r"(3|4|9|10)[0-7]"), (NO_COLOUR, r"[34]9")],
    ids=["256", "16", "none"],
)
def test_textuals_widgets_send_only_the_palettes_colours_and_ascii(on_sample, palette, allowed):
    async def script(player, screen):
        await player.press("pagedown", "enter", "é", "x", "shift+left")
        sent = "".join(player.app.frames)
        codes = set(re.findall(r"\x1b\[([\d;]*)m", sent))
        assert [code for code in codes if not re.fullmatch(rf"(({allowed}|[01247]|[34]9);?)+", code)] == []
        assert sent.isascii()
        assert "ame~" in sent

    save_settings(Settings(glyphs="ascii"))
    on_sample(script, palette)


def test_two_apps_in_one_process_keep_their_own_keys():
    async def session():
        first, second = BaseApp(TRUE_COLOUR), BaseApp(TRUE_COLOUR)
        first.preferences.use(Settings(keys={"up": "w"}))
        async with first.run_test() as one, second.run_test() as other:
            for pilot in (one, other):
                pilot.app.call_later(pilot.app.push_screen, Sample())
                await pilot.pause()
            for pilot in (one, other):
                await pilot.press("tab", "w")
            return [(app.screen.rows("top").rows[0].plain, app.screen.choices.cursor) for app in (first, second)]

    assert asyncio.run(session()) == [("tab 1, w is up", 59), ("tab 1, ↑ is up", 0)]

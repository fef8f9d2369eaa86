import asyncio

import pytest
from textual import events
from textual.keys import key_to_character

from tactical.ui.app import Tactical
from tactical.ui.look.palette import TRUE_COLOUR


class Watched(Tactical):
    """Turns every frame into escape codes, as a real terminal would need and a headless app does not."""

    def __init__(self, *arguments):
        self.frames = []
        super().__init__(*arguments)

    def _display(self, screen, update):
        if update is not None and self._running and not self._batch_count:
            self.frames.append(update.render_segments(self.console))
        super()._display(screen, update)


class Player:
    """Someone at the keyboard, who waits for the game before each key."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def draft(self):
        return self.screen.controls.draft

    @property
    def state(self):
        return self.app.game.battle.state

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.screen._compositor.render_strips())

    async def until(self, holds):
        for _ in range(1000):
            if holds():
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"it never came about:\n{self.text}")

    async def settle(self):
        for _ in range(2000):
            await self.pilot.pause()
            if self.app.is_taking_input:
                continue
            if not hasattr(self.screen, "controls") or self.screen.controls.idle:
                return
        raise AssertionError("the battle never asked for anything")

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def burst(self, *inputs):
        """Keys, and places to click, that reach the game in one read of the terminal."""
        for each in inputs:
            if isinstance(each, str):
                self.app.post_message(events.Key(each, key_to_character(each)))
            else:
                for kind in (events.MouseDown, events.MouseUp):
                    self.app.post_message(kind(None, *each, 0, 0, 1, False, False, False))
        taken = asyncio.Event()
        self.app.call_later(taken.set)
        await taken.wait()
        await self.until(lambda: not self.app.is_taking_input)
        await self.settle()

    def find(self, words):
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if words in line)
        return line.index(words), y

    async def click_text(self, words):
        await self.pilot.click(offset=self.find(words))
        await self.settle()

    async def click_hex(self, place):
        await self.pilot.click("#map", offset=self.screen.board.map.camera.cell(place))
        await self.settle()


@pytest.fixture
def sit_down():
    """Run `script(player)` against the app, with animation off."""

    def run(opening, script, size=(120, 36), palette=TRUE_COLOUR, watch=False):
        async def session():
            app = Watched(palette, opening, watch)
            app.animation_level, app.repeat_seconds = "none", 0
            async with app.run_test(size=size) as pilot:
                player = Player(pilot)
                await player.settle()
                await script(player)

        asyncio.run(session())

    return run

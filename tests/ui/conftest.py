import asyncio

import pytest

from tactical.ui.app import Tactical
from tactical.ui.palette import TRUE_COLOUR
from tactical.ui.screens.battle import BattleScreen


class Player:
    """Someone at the keyboard, who waits for the game before each key."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def draft(self):
        return self.screen.draft

    @property
    def state(self):
        return self.app.game.battle.state

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.screen._compositor.render_strips())

    async def settle(self):
        for _ in range(2000):
            await self.pilot.pause()
            if not isinstance(self.screen, BattleScreen) or self.draft or self.screen.stopped:
                return
        raise AssertionError("the battle never asked for anything")

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def click_text(self, words):
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if words in line)
        await self.pilot.click(offset=(line.index(words), y))
        await self.settle()

    async def click_hex(self, place):
        await self.pilot.click("#map", offset=self.screen.map.camera.cell(place))
        await self.settle()


@pytest.fixture
def sit_down():
    """Run `script(player)` against the app, with animation off."""

    def run(opening, script, size=(120, 36), palette=TRUE_COLOUR, watch=False):
        async def session():
            app = Tactical(palette, opening, watch)
            app.animation_level, app.repeat_seconds = "none", 0
            async with app.run_test(size=size) as pilot:
                player = Player(pilot)
                await player.settle()
                await script(player)

        asyncio.run(session())

    return run

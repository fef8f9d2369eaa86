"""Playing the real replay screen with no terminal, by a clock of its own, and keeping each picture."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import replace

from textual.pilot import Pilot
from textual.worker import WorkerCancelled

from tactical.play.news import News
from tactical.report.moments import moments
from tactical.report.outcome import standing
from tactical.saves.loading import Save
from tactical.saves.timeline import Timeline
from tactical.settings.options import Settings
from tactical.ui.board.panels.phases import phase_of
from tactical.ui.board.playback import Playback
from tactical.ui.cast.asciicast import Asciicast
from tactical.ui.look.palette import TRUE_COLOUR
from tactical.ui.look.text import Command
from tactical.ui.replay.screen import ReplayScreen
from tactical.ui.textual_internals import picture_of
from tactical.ui.widgets.base_app import BaseApp

SIZE = 120, 36
_PICTURES_A_SECOND = 10
_FIRST_SECONDS, _LAST_SECONDS = 1.5, 5


class _Recorded(Playback):
    """Where a playback would wait, this one takes a picture and moves the recording's clock on."""

    def __init__(self, news: News, screen: ReplayScreen, cast: Asciicast, report: Callable[[float], None]) -> None:
        super().__init__(news)
        self._screen, self._cast, self._report = screen, cast, report
        self._phase = ""
        self._markers = {each.told: f"Round {each.round}: {each.in_words}" for each in moments(self.beats)}

    async def progress(self, seconds: float) -> AsyncIterator[float]:
        await asyncio.sleep(0)  # the screen's worker is started eagerly, and does not count as playing until it waits
        if self.told in self._markers:
            self._cast.mark(self._markers[self.told])
        if self._phase != (phase := phase_of(self.view)):  # left alone, a replay's camera only ever draws back
            self._phase = phase
            self._screen.board.draw_map()
            self._screen.board.map.fit()
        pictures = round(seconds * _PICTURES_A_SECOND)
        for number in range(pictures):
            yield (number + 0.5) / pictures
            await self.rest(seconds / pictures)
        self._report(self.told / len(self.beats))

    async def rest(self, seconds: float) -> None:
        self._cast.show(picture_of(self._screen), seconds)


def asciicast(save: Save, side: int | None, report: Callable[[float], None] = lambda share: None) -> str:
    """In a side's view or everyone's, and the same whatever the player's settings. `report` is told the share done."""
    setup = save.header.setup
    cast = Asciicast(SIZE, f"{setup.terms.name}: {setup.terms.sides[0]} against {setup.terms.sides[1]}")

    async def play(pilot: Pilot[object]) -> None:
        screen = ReplayScreen(replace(save, torn=False, damaged_line=None))  # their notice would name a private path
        playback = _Recorded(News(setup, Timeline(setup, save.records), side), screen, cast, report)
        screen.board.veiled = False
        screen.board.turn_to(playback)
        await app.push_screen(screen)
        await pilot.pause()
        screen.redraw()
        await pilot.pause()
        await playback.rest(_FIRST_SECONDS)
        with app.batch_update():  # Textual need not draw what is being drawn here
            screen.take(Command("commit"))
            await app.workers.wait_for_complete()
        screen.board.message = f"{standing(save.state)}."
        screen.redraw()
        await playback.rest(_LAST_SECONDS)
        finished.set()
        app.exit()

    app, finished = BaseApp(TRUE_COLOUR), asyncio.Event()
    app.preferences.use(Settings())
    app.animation_level = "full"
    with suppress(WorkerCancelled):
        asyncio.run(app.run_async(headless=True, size=SIZE, auto_pilot=play))
    if not finished.is_set():  # Textual takes Ctrl+C for the end of the app, and has already printed any crash
        raise RuntimeError("The replay screen stopped.") if app.return_code else KeyboardInterrupt
    return cast.finished()

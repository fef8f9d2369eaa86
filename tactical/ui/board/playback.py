"""How far through a side's news a screen has got."""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncIterator
from functools import lru_cache
from time import monotonic

from tactical.battle.state import State
from tactical.play.news import News
from tactical.report.beat import Beat
from tactical.report.summary import Summary, latest_summary
from tactical.ui.board.map import animation
from tactical.ui.board.map.scene import Overlay

_FRAME_SECONDS = 1 / 30


class Playback:
    def __init__(self, news: News, told: int = 0) -> None:
        self.news = news
        self._view_at = lru_cache(maxsize=2)(news.view_at)
        self._summed_up: tuple[State, Summary] | None = None
        self.hurry = False
        """While it is set, no beat is animated."""
        self.seek(told)

    @property
    def beats(self) -> list[Beat]:
        return self.news.beats

    @property
    def shown(self) -> list[Beat]:
        return self.beats[: self.told]

    @property
    def latest(self) -> Beat | None:
        return self.beats[self.told - 1] if self.told else None

    @property
    def at_end(self) -> bool:
        return self.told == len(self.beats)

    @property
    def position(self) -> int:
        """The place in the battle at which the latest beat ends."""
        return self.latest.end if self.latest else 0

    @property
    def summary(self) -> Summary:
        """Of the latest round's news so far."""
        if self._summed_up is None or self._summed_up[0] is not self.view:
            self._summed_up = self.view, latest_summary(self.shown, self.view)
        return self._summed_up[1]

    def told_by(self, position: int) -> int:
        return bisect_right(self.beats, position, key=lambda beat: beat.end)

    def seek(self, told: int) -> None:
        self.told = max(0, min(told, len(self.beats)))
        """How many beats have been shown."""
        self.view = self._view_at(self.position)

    def seek_position(self, position: int) -> None:
        """Go to a place that may lie between two beats."""
        self.told, self.view = self.told_by(position), self._view_at(position)

    def catch_up(self, view: State) -> None:
        """Skip all that is left, to the battle as it now stands."""
        self.told, self.view = len(self.beats), view

    def frame(self, beat: Beat, progress: float) -> tuple[State, Overlay]:
        """The latest beat's picture, part of the way through."""
        return animation.frame(beat, self._view_at(beat.start), self.view, progress)

    async def progress(self, seconds: float) -> AsyncIterator[float]:
        """How far through a beat each of its pictures is, in its time."""
        began = monotonic()
        while not self.hurry and seconds > _FRAME_SECONDS and (elapsed := monotonic() - began) < seconds:
            yield elapsed / seconds
            await asyncio.sleep(_FRAME_SECONDS)

    async def rest(self, seconds: float) -> None:
        """Leave the picture as it is, between two beats."""
        await asyncio.sleep(seconds)

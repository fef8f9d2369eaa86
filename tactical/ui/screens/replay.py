"""The replay viewer: the battle's own board, fed recorded events."""

import asyncio
from bisect import bisect_right

from textual.worker import Worker

from tactical.battle.events import Record
from tactical.battle.setup import Setup
from tactical.ui.drafts.draft import cycled
from tactical.ui.map import animation
from tactical.ui.map.scene import Overlay
from tactical.ui.panels import log
from tactical.ui.panels.column import Orders
from tactical.ui.screens.board import Board
from tactical.ui.text import Command, Hint, Part, clickable, row

_PACES = (0.25, 0.5, 1, 2, 4)
_DETAIL_ROWS = 6


class ReplayScreen(Board):
    def __init__(self, setup: Setup, records: list[Record], notice: str = "") -> None:
        super().__init__(setup, records, None)
        self.notice, self.pace = notice, 1.0
        self._player: Worker[None] | None = None

    @property
    def playing(self) -> bool:
        return self._player is not None

    def banner(self) -> Part:
        doing = f"PLAYING ×{self.pace:g}" if self.playing else "END" if self.told == len(self.beats) else "PAUSED"
        return (f" {doing} ", "current")

    def hints(self) -> list[Hint]:
        return [
            Hint("Space", "pause" if self.playing else "play", "commit"),
            Hint(",.", "event", "step_back step_on"),
            Hint("[]", "round", "round_back round_on"),
            Hint("+-", "pace", "more less"),
            Hint("v", "viewpoint", "viewpoint"),
            Hint("Esc", "leave", "back"),
            Hint("Tab", "ship", "next_ship"),
            Hint("?", "help", "help"),
        ]

    def orders(self, width: int) -> Orders:
        length, count = width - 2, max(1, len(self.beats))
        here = round((length - 1) * self.told / count)
        marks = [("━", "good")] * here + [("●", "strong")] + [("─", "dim")] * (length - here - 1)
        slider = row(
            *(clickable(mark, "seek", round(count * place / (length - 1))) for place, mark in enumerate(marks))
        )
        dice = (
            log.beat_rows(self.beats[self.told - 1], width - 1, details=True) if self.told and not self.playing else []
        )
        more = clickable(row(("… l shows every die", "dim")), "log")
        seen_by = "" if self.viewer is None else f"{self.view.terms.sides[self.viewer][:8]}, "
        return Orders(
            title="REPLAY",
            corner=f"{seen_by}{self.told} of {len(self.beats)}",
            notes=[slider, *(dice if len(dice) <= _DETAIL_ROWS else [*dice[: _DETAIL_ROWS - 1], more])],
        )

    def overlay(self) -> Overlay:
        """While paused, the last beat stays on the map."""
        if self.playing or not self.told:
            return Overlay() if self.playing else Overlay(selected=self.inspected)
        beat = self.beats[self.told - 1]
        _, shown = animation.frame(beat, self.timeline.records, self.view_at(beat.start), self.view, 1)
        return Overlay(selected=self.inspected, effect=shown.effect, focus=shown.focus)

    def obey(self, command: Command) -> None:
        self.message = self.notice = ""
        if self.look(command):
            return
        starts = [n for n, beat in enumerate(self.beats, 1) if n == 1 or beat.round != self.beats[n - 2].round]
        seeks = {
            **dict.fromkeys(("step_back", "left"), self.told - 1),
            **dict.fromkeys(("step_on", "right"), self.told + 1),
            **dict.fromkeys(("round_back", "up"), max((n for n in starts if n < self.told), default=0)),
            **dict.fromkeys(("round_on", "down"), min((n for n in starts if n > self.told), default=len(self.beats))),
            "home": 0,
            "end": len(self.beats),
        }
        match command:
            case Command(name) if name in seeks:
                self.seek(seeks[name])
            case Command("seek", int(told)):
                self.seek(told)
            case Command("commit" | "accept"):
                self._toggle()
            case Command("more" | "less" as name):
                self.pace = _PACES[
                    max(0, min(len(_PACES) - 1, _PACES.index(self.pace) + (1 if name == "more" else -1)))
                ]
                self.message = f"Pace ×{self.pace:g}."
            case Command("viewpoint"):
                self._next_viewpoint()
            case Command("next_ship" | "previous_ship" as name):
                self.inspected = cycled(list(self.view.ships), self.inspected, 1 if name == "next_ship" else -1)
            case Command("contact", str(ship)):
                self.inspected = ship
            case Command("back"):
                self.tactical.leave(self)
            case Command("quit"):
                self.app.exit()

    def seek(self, told: int) -> None:
        self._pause()
        self.told = max(0, min(told, len(self.beats)))
        self.view = self.view_at(self.beats[self.told - 1].end if self.told else 0)
        if self.told:
            self.follow(self.beats[self.told - 1])
        self.redraw()
        self.map.fit()

    def _next_viewpoint(self) -> None:
        position = self.beats[self.told - 1].end if self.told else 0
        self.viewer = cycled([None, 0, 1], self.viewer, 1)
        self.seek(bisect_right([beat.end for beat in self.beats], position))
        self.message = (
            "Seeing everything." if self.viewer is None else f"Seeing what {self.view.terms.sides[self.viewer]} saw."
        )

    def _pause(self) -> None:
        if self._player:
            self._player.cancel()
        self._player = self._playing = None

    def _toggle(self) -> None:
        if self.playing:
            self._pause()
            return
        if self.told == len(self.beats):
            self.seek(0)
        self._player = self.run_worker(self._play())

    async def _play(self) -> None:
        while self.told < len(self.beats):
            await self.play_beat(self.pace)
            self.redraw()
            await asyncio.sleep(0.1 / self.pace)
        self._player = None
        self.redraw()

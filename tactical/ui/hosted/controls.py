"""A seat's controls, while the other player is at another keyboard."""

import asyncio
from collections.abc import Callable
from time import monotonic

from tactical.battle.decisions import Decision
from tactical.battle.orders import Order
from tactical.battle.state import State
from tactical.report.triggers import announcements
from tactical.ui.battle.controls import HELP, LOOKING, Controls
from tactical.ui.look.text import Command, Hint
from tactical.ui.widgets.lists import cycled

_PICTURE_SECONDS = 0.06
"""Enough for a picture to be laid out and drawn."""
_LONG_WAIT_SECONDS = 1


class HostedControls(Controls):
    """That the enemy has something to decide can be a secret: a choice of repairs tells of hidden damage.

    So the screen never shows what the game is waiting for, and nothing is drawn because it waits. It can wait only
    between turns, and the end of every turn's news is drawn whether it waits there or not.
    """

    is_playing_news = False

    @property
    def may_look(self) -> bool:
        return True

    def pick_up_from(self, ordered_at: int) -> None:
        """For a player who has been away. Any dispatch since their last order is shown again."""
        self.ordered_at = self._announced_to = ordered_at

    def greet(self, words: str) -> None:
        """With the first draft."""
        self._news = words

    async def _catch_up(self) -> None:
        playback = self.playback
        await asyncio.sleep(_PICTURE_SECONDS)
        while not playback.at_end:
            end, self.is_playing_news = self._end_of_turn(), True
            await self._play_news(end)
            playback.seek(end)
            self.is_playing_news = False
            self._board.draw()
            await asyncio.sleep(_PICTURE_SECONDS)
            await self.show_dispatches()
        if self.seat.pending or self.seat.over:
            playback.catch_up(self.seat.view)

    def _end_of_turn(self) -> int:
        beats, told = self.playback.beats, self.playback.told
        turn = beats[told].round, beats[told].after.turn
        return next((n for n in range(told, len(beats)) if (beats[n].round, beats[n].after.turn) != turn), len(beats))

    async def _wait_for_an_order(self) -> None:
        began = monotonic()
        await self.seat.next_order()
        if monotonic() - began > _LONG_WAIT_SECONDS:  # a key that skipped the last news was not meant for the next
            self.playback.hurry = False

    async def show_dispatches(self) -> bool:
        if announcements(self.playback.beats[self._announced_to : self.playback.told]):
            self._board.screen.app.bell()  # the other player may soon be waiting for this one
        return await super().show_dispatches()

    async def ask(self, view: State, decision: Decision, send: Callable[[Order], None]) -> None:
        self._board.screen.app.bell()
        self._last_committed = None  # a key may have been on its way as the draft opened
        await super().ask(view, decision, send)

    def look(self, command: Command) -> bool:
        """With no order open, any ship can be looked over."""
        board = self._board
        if self.editor is None and command.name in ("next_ship", "previous_ship"):
            ships = [ship.id for ship in board.view.in_action()] or [board.inspected]
            board.inspected = cycled(ships, board.inspected, 1 if command.name == "next_ship" else -1)
        elif self.editor is None and command.name == "contact":
            board.inspected = str(command.value)
        else:
            return super().look(command)
        return True

    def hints(self) -> list[Hint]:
        if self.idle:
            return super().hints()
        skipping = [Hint("Space", "skip ahead", "commit")] if self.is_playing_news else []
        looking = [Hint("Tab", "ship", "next_ship"), Hint("s", "study enemy", "study"), *LOOKING]
        return [*skipping, Hint("Esc", "menu", "back"), *looking, Hint("q", "leave", "quit"), HELP]

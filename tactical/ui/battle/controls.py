"""One seat's controls: they play its news on the board, wait for the others, and take its orders."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from tactical.battle.orders import IllegalOrder
from tactical.hexes import Hex
from tactical.play.seats import NumberedDecision, Seat
from tactical.ui.battle.order_editor import OrderEditor
from tactical.ui.board.board import Board
from tactical.ui.board.map import animation
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.phases import phase_of
from tactical.ui.board.playback import Playback
from tactical.ui.drafts import draft_for
from tactical.ui.drafts.draft import Draft
from tactical.ui.drafts.standing import StandingOrders
from tactical.ui.help.look_up import look_up
from tactical.ui.keyboard.keys import label
from tactical.ui.keyboard.repeats import RepeatGuard
from tactical.ui.look.text import Command, Hint

T = TypeVar("T")
HELP = Hint("?", "help", "help")
LOOKING = [Hint("z", "zoom", "zoom_in"), Hint("i", "sheet", "sheet"), Hint("l", "log", "log")]
_COMMITTING = ("commit", "accept")
_LONGEST_SHOW = 6
"""Seconds. More news than fits in this plays faster."""
_TICK_SECONDS = 0.25


class Controls:
    def __init__(
        self,
        seat: Seat,
        board: Board,
        playback: Playback,
        prepare: Callable[[Draft[Any, Any]], None] = lambda _: None,
        on_edit: Callable[[], None] = lambda: None,
    ) -> None:
        """`prepare` may change each new draft, in a thread. `on_edit` hears of each command that a draft is given."""
        self.seat, self.playback, self._board = seat, playback, board
        self._prepare, self._on_edit = prepare, on_edit
        self.editor: OrderEditor | None = None
        self.thinking: int | None = None
        """For how many ticks another player, or the suggestions, have been awaited."""
        self.finished = False
        """The game is over, and all its news has been shown."""
        this_round = seat.view.round
        self.ordered_at = sum(beat.round < this_round for beat in playback.beats)
        """How many beats had been shown at the seat's last order, or else when this round began."""
        self.stop_always = False
        self._review_power = False
        self._standing = StandingOrders()
        self._next_phase: asyncio.Event | None = None
        """There is one while the game is stopped at a phase with nothing to decide."""
        self._repeats = RepeatGuard()
        self._last_committed: int | None = None
        """The side that the last committing key gave an order for, if it did give one."""

    @property
    def draft(self) -> Draft[Any, Any] | None:
        return self.editor.draft if self.editor else None

    @property
    def asking(self) -> bool:
        """A question is open, and takes every command."""
        return bool(self.editor and self.editor.question())

    @property
    def idle(self) -> bool:
        """Nothing will happen until a key is pressed."""
        return bool(self.editor or self._next_phase or self.finished)

    # The flow of play

    async def play(self, until: Callable[[], bool] = lambda: False) -> None:
        """Until the game is over, or `until` holds with no news left to show."""
        seat, playback, self._last_committed = self.seat, self.playback, None
        while True:
            await self._play_news()
            playback.catch_up(seat.view)
            if seat.over or until():
                self.finished, playback.hurry = seat.over, False
                return
            next_order = seat.next_order()
            if pending := seat.pending:
                draft = await self._awaiting(asyncio.to_thread(self._open_draft, pending))
                self._ask(draft, pending)
                await next_order
                self.editor = None
            else:
                await self._awaiting(next_order)
                if not seat.sides and seat.view.round != playback.view.round:
                    playback.hurry = False  # a watcher skips a round at a time

    async def _play_news(self) -> None:
        playback, board = self.playback, self._board
        pace = max(1, sum(map(animation.seconds, playback.beats[playback.told :])) / _LONGEST_SHOW)
        while not playback.at_end and (self.stop_always or (board.animated and not playback.hurry)):
            coming = playback.beats[playback.told]
            if self.stop_always and phase_of(playback.view) != phase_of(playback.news.view_at(coming.end)):
                self._next_phase, playback.hurry = asyncio.Event(), False
                board.draw()
                await self._next_phase.wait()
                self._next_phase = None
            await board.play_beat(pace)

    def _open_draft(self, pending: NumberedDecision) -> Draft[Any, Any]:
        """This runs in a thread, so it must leave the screen alone."""
        draft = draft_for(self.playback.view, pending.decision, self._standing)
        self._prepare(draft)
        return draft

    async def _awaiting(self, thought: Awaitable[T]) -> T:
        """A quick thought draws nothing, so that the screen does not flicker."""
        task, self.thinking = asyncio.ensure_future(thought), 0
        try:
            while not (await asyncio.wait([task], timeout=_TICK_SECONDS))[0]:
                self.thinking += 1
                if self.thinking == 1:
                    self._board.draw()
                else:
                    self._board.draw_bars()
            return task.result()
        finally:
            task.cancel()
            self.thinking = None

    def _ask(self, draft: Draft[Any, Any], pending: NumberedDecision) -> None:
        board = self._board
        if self._last_committed == pending.decision.side:
            self._repeats.watch_briefly(board.screen.repeat_seconds)
        else:
            self._watch_for_repeats()
        self.editor = OrderEditor(draft, board, partial(self._submit, draft, pending))
        self.playback.hurry, board.message = False, self.seat.save_notice()
        board.draw()
        board.map.fit()

    def _submit(self, draft: Draft[Any, Any], pending: NumberedDecision) -> None:
        order = replace(draft.order(), review_power=self._review_power or self.stop_always)
        try:
            self.seat.submit(pending.number, order)
        except IllegalOrder as refusal:
            self._board.message = str(refusal)
            return
        draft.committed()
        self.ordered_at = self.playback.told
        self.editor, self._review_power, self._last_committed = None, False, pending.decision.side
        self._board.inspected, self._board.cursor = draft.ship_id, None

    # What the board shows

    def hints(self) -> list[Hint]:
        if self._next_phase:
            return [Hint("Space", "next phase", "commit"), Hint("p", "stop only for orders", "stop_always"), HELP]
        if self.thinking:
            return [*LOOKING, Hint("q", "save and quit", "quit"), HELP]
        if self.editor is None:
            return [Hint("Any key", "skip ahead", "commit"), Hint("q", "save and quit", "quit")]
        return self.editor.question() or [
            *self.editor.hints(),
            *LOOKING,
            Hint("q", "quit", "quit"),
            Hint("x", "cursor", "cursor"),
            Hint("a", "arcs", "arcs"),
            Hint("w", "power, specials", "power"),
            Hint("S", "settings", "settings"),
            HELP,
        ]

    def orders(self, width: int) -> Orders | None:
        return self.draft.panel(width) if self.draft else None

    def overlay(self) -> Overlay:
        return self.draft.overlay() if self.draft else Overlay()

    # Keys and clicks

    def look(self, command: Command) -> bool:
        """Obey a command that only changes what is shown, and say whether it was one."""
        return self._board.look(command) or look_up(command, self._board, self.draft)

    def obey(self, command: Command) -> None:
        board = self._board
        board.message = ""
        if self.editor and self.editor.question():
            self.editor.answer(command)
            self._watch_for_repeats()
        elif command.name == "stop_always":
            self.stop_always = not self.stop_always
            board.message = "Stopping at every phase." if self.stop_always else "Stopping only for orders."
        elif (self.idle or self.thinking) and self.look(command):
            if command.name in _COMMITTING:  # it has picked a hex
                self._watch_for_repeats()
        elif self.editor:
            self._edit(self.editor, command)
        else:
            self._skip(command)

    def pick(self, place: Hex) -> None:
        if self.editor:
            self.editor.pick(place)
        else:
            self.playback.hurry = True
            self._board.inspect(place)

    def scroll(self, by: int) -> None:
        if self.editor:
            self.editor.scroll(by)

    def _edit(self, editor: OrderEditor, command: Command) -> None:
        if command.name in _COMMITTING and self._repeats.is_repeat():
            self._board.message = f"Nothing is committed yet. Look the orders over, then press {label(command.name)}."
            return
        self._repeats.relax()
        self._on_edit()
        if command.name == "power":
            self._review_power = not self._review_power
            then = "stop for you" if self._review_power else "pass by themselves"
            self._board.message = f"Special orders and power will next {then}."
        else:
            editor.obey(command)

    def _skip(self, command: Command) -> None:
        """A key has come while there was no order to give."""
        if command.name in _COMMITTING:
            self._last_committed = None
        self.playback.hurry = self._next_phase is None
        if self._next_phase:
            self._next_phase.set()

    def _watch_for_repeats(self) -> None:
        self._repeats.watch(self._board.screen.repeat_seconds)

"""One seat's controls: they play its news on the board, wait for the others, and take its orders."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal, TypeVar

from tactical.battle.decisions import Decision
from tactical.battle.orders import IllegalOrder, Order
from tactical.battle.ship import Ship
from tactical.battle.state import State
from tactical.hexes import Hex
from tactical.play.seats import Seat
from tactical.play.standing_orders import LONGEST_RUN
from tactical.report.lines import Line
from tactical.report.triggers import announcements
from tactical.ui.battle.order_editor import OrderEditor
from tactical.ui.board.board import Board
from tactical.ui.board.map import animation
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.phases import phase_of
from tactical.ui.board.playback import Playback
from tactical.ui.drafts import draft_for
from tactical.ui.drafts.draft import Draft
from tactical.ui.help.look_up import look_up
from tactical.ui.keyboard.keys import label
from tactical.ui.keyboard.repeats import RepeatGuard
from tactical.ui.look.text import Command, Hint

T = TypeVar("T")
HELP = Hint("?", "help", "help")
LOOKING = [Hint("z", "zoom", "zoom_in"), Hint("i", "sheet", "sheet"), Hint("l", "log", "log")]
_COMMITTING = ("commit", "accept")
_BY_THE_CAPTAIN = ("suggest", "hand_over", "run_on")
_AIDED = "With the captain's help, a win in this battle will not count as unaided."
_LONGEST_SHOW = 6
"""Seconds. More news than fits in this plays faster."""
_TICK_SECONDS = 0.25
_REVIEWING = "Every step will stop for you, special orders too, up to the next power phase."


class Controls:
    def __init__(
        self,
        seat: Seat,
        board: Board,
        playback: Playback,
        prepare: Callable[[Draft[Any, Any]], None] = lambda _: None,
        on_edit: Callable[[], None] = lambda: None,
        on_back: Callable[[], None] = lambda: None,
        coached: bool = False,
    ) -> None:
        """`prepare` may change each new draft, in a thread. `on_edit` hears of each command that a draft is given, and
        `on_back` of an Esc that had nothing to close. If it is `coached`, no standing order answers a decision,
        and the setting for suggestions does not apply.
        """
        self._on_back, self._coached = on_back, coached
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
        self.dispatch: list[Line] = []
        """What a trigger has announced. The battle waits until the player has put it away."""
        self._announced_to = self.ordered_at
        self._dispatch_read = asyncio.Event()
        self.stop_always = False
        self._review_power = False
        self._give_up: Literal["withdraw", "concede"] | None = None
        self._told_of_standing_orders = False
        self._news = ""
        """What to say when the next draft opens."""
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
        return bool(self.editor or self._next_phase or self.dispatch or self.finished)

    @property
    def may_look(self) -> bool:
        """If not, any key skips the news."""
        return bool(self.idle or self.thinking)

    @property
    def _suggestions(self) -> str:
        return "always" if self._coached else self._board.screen.settings.suggestions

    # The flow of play

    async def play(self, until: Callable[[], bool] = lambda: False) -> None:
        """Until the game is over, or `until` holds with no news left to show."""
        seat, playback, self._last_committed = self.seat, self.playback, None
        while True:
            await self._catch_up()
            if await self.show_dispatches():
                continue  # the other player may have given orders meanwhile
            if seat.over or until():
                self.finished, playback.hurry = seat.over, False
                return
            if (pending := seat.pending) is None:
                await self._wait_for_an_order()
            elif seat.follow(pending, await self._standing_order(playback.view, pending.decision)):
                self._mention_standing_orders()
            else:
                await self.ask(playback.view, pending.decision, partial(seat.submit, pending.number))

    async def _catch_up(self) -> None:
        await self._play_news(len(self.playback.beats))
        self.playback.catch_up(self.seat.view)

    async def _wait_for_an_order(self) -> None:
        await self._awaiting(self.seat.next_order())
        if not self.seat.sides and self.seat.view.round != self.playback.view.round:
            self.playback.hurry = False  # a watcher skips a round at a time

    async def answer_while_away(self) -> bool:
        """Say whether standing orders have spared this seat a call to the keyboard."""
        seat = self.seat
        if (pending := seat.pending) is None or self.stop_always:
            return False
        seat.standing.advised = self._suggestions == "always"
        return seat.follow(
            pending, await asyncio.to_thread(seat.standing.order_while_away, seat.view, pending.decision)
        )

    async def take_orders_ahead(self) -> None:
        """Before the keyboard passes to the other player."""
        for view, decision in self.seat.coming():
            if await self._standing_order(view, decision) is None:
                self.playback.catch_up(view)
                await self.ask(view, decision, partial(self.seat.standing.give_ahead, view, decision))

    async def _standing_order(self, view: State, decision: Decision) -> Order | None:
        self.seat.standing.advised = self._suggestions == "always"
        if self._coached:
            return None
        return await self._awaiting(asyncio.to_thread(self.seat.standing.order_for, view, decision))

    def _mention_standing_orders(self) -> None:
        standing = self.seat.standing
        if not (self._told_of_standing_orders or standing.running_until or standing.handed_over):
            self._told_of_standing_orders = True
            self._news = f"Your standing orders answered a step with nothing new in it. {label('power')} asks again."

    async def _play_news(self, end: int) -> None:
        """Until so many beats have been shown, unless they are skipped."""
        playback, board = self.playback, self._board
        pace = max(1, sum(map(animation.seconds, playback.beats[playback.told : end])) / _LONGEST_SHOW)
        while playback.told < end and (self.stop_always or (board.animated and not playback.hurry)):
            coming = playback.beats[playback.told]
            if self.stop_always and phase_of(playback.view) != phase_of(playback.news.view_at(coming.end)):
                self._next_phase, playback.hurry = asyncio.Event(), False
                board.draw()
                await self._next_phase.wait()
                self._next_phase = None
            await board.play_beat(pace)

    async def show_dispatches(self) -> bool:
        """Say whether there were any. A coach reads them out instead."""
        playback = self.playback
        news, self._announced_to = announcements(playback.beats[self._announced_to : playback.told]), playback.told
        for lines in [] if self._coached else news:
            self.dispatch, playback.hurry = lines, False
            self._dispatch_read.clear()
            self._board.draw()
            self._board.map.fit()
            await self._dispatch_read.wait()
        return bool(news)

    def _open_draft(self, view: State, decision: Decision) -> Draft[Any, Any]:
        """This runs in a thread, so it must leave the screen alone."""
        draft = draft_for(view, decision, self.seat.standing)
        if not self.seat.standing.advised:
            draft.withhold_advice()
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

    async def ask(self, view: State, decision: Decision, send: Callable[[Order], None]) -> None:
        """Until the player has committed an order that `send` accepts."""
        board, standing, sent = self._board, self.seat.standing, asyncio.Event()
        own = standing.players_part(view, decision)
        draft = await self._awaiting(asyncio.to_thread(self._open_draft, view, own))

        if draft.aided and self.seat.note_aid():
            self._news = _AIDED

        def commit() -> None:
            review, give_up, self._give_up = self._review_power or self.stop_always, self._give_up, None
            order = replace(draft.order(), review_power=review, give_up=give_up)
            try:
                send(standing.with_captains_part(view, decision, order))
            except IllegalOrder as refusal:
                board.message = str(refusal)
                return
            draft.committed()
            standing.note(view, own, order)
            self.ordered_at = self.playback.told
            self.editor, self._review_power, self._last_committed = None, False, decision.side
            board.inspected, board.cursor = draft.ship_id, None
            sent.set()

        if self._last_committed == decision.side:
            self._repeats.watch_briefly(board.screen.repeat_seconds)
        else:
            self._watch_for_repeats()
        self.editor = OrderEditor(draft, board, commit)
        self.playback.hurry, board.message, self._news = False, self.seat.save_notice() or self._news, ""
        board.draw()
        board.map.fit()
        await sent.wait()

    # Orders that outlast the step

    @property
    def handed_over(self) -> list[Ship]:
        return [ship for ship in self.playback.view.in_action() if ship.id in self.seat.standing.handed_over]

    @property
    def may_give_up(self) -> bool:
        return bool(self.editor and self.seat.pending)

    def take_back_command(self) -> None:
        self.seat.standing.handed_over.clear()
        self._board.message = "You command every ship again from the next step."

    def withdraw(self) -> None:
        self._commit_giving_up("withdraw")

    def concede(self) -> None:
        self._commit_giving_up("concede")

    def _commit_giving_up(self, how: Literal["withdraw", "concede"]) -> None:
        if self.editor:
            self._give_up = how
            self.editor.commit()

    def _hand_over(self, ship: Ship) -> str:
        handed, view = self.seat.standing.handed_over, self.playback.view
        if ship.id in handed:
            handed.remove(ship.id)
            return f"You command {ship.name} again."
        if all(each.id in {*handed, ship.id} for each in view.fleet(ship.side)):
            return f"Keep one ship for yourself. To pass quiet rounds, press {label('run_on')}."
        handed.add(ship.id)
        return f"{ship.name}'s captain commands it from the next step. Take it back in the Esc menu."

    def _run_on(self, editor: OrderEditor) -> None:
        """The orders on screen go first, and the captains fly on from there."""
        if editor.draft.disaster():
            editor.obey(Command("commit"))
            return
        self.seat.standing.running_until[editor.draft.ship.side] = self.playback.view.round + LONGEST_RUN
        editor.commit()

    # What the board shows

    def hints(self) -> list[Hint]:
        if self.dispatch:
            return [Hint("Esc", "go on", "back"), *LOOKING, Hint("q", "save and quit", "quit"), HELP]
        if self._next_phase:
            return [Hint("Space", "next phase", "commit"), Hint("p", "stop only for orders", "stop_always"), HELP]
        if self.thinking:
            return [*LOOKING, Hint("q", "save and quit", "quit"), HELP]
        if self.editor is None:
            return [Hint("Any key", "skip ahead", "commit"), Hint("q", "save and quit", "quit")]
        if question := self.editor.question():
            return question
        asking = [] if self.editor.draft.aided else [Hint("n", "suggest", "suggest")]
        own = [hint for hint in self.editor.hints() if not (asking and hint.command == "suggest")]
        hints = [
            *own[:1],
            *asking,
            *own[1:],
            Hint("s", "study enemy", "study"),
            *LOOKING,
            Hint("Esc", "menu", "back"),
            Hint("R", "run on", "run_on"),
            Hint("H", "to its captain", "hand_over"),
            Hint("q", "quit", "quit"),
            Hint("x", "cursor", "cursor"),
            Hint("a", "arcs", "arcs"),
            Hint("w", "ask everything", "power"),
            Hint("S", "settings", "settings"),
            HELP,
        ]
        return [hint for hint in hints if self._suggestions != "never" or hint.command not in _BY_THE_CAPTAIN]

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
        if command.name == "back":
            self.seat.standing.running_until.clear()
        if self.editor and self.editor.question():
            self.editor.answer(command)
            if command.name in _COMMITTING:
                self._watch_for_repeats()
        elif command.name == "stop_always":
            self.stop_always = not self.stop_always
            board.message = "Stopping at every phase." if self.stop_always else "Stopping only for orders."
        elif self.may_look and self.look(command):
            if command.name in _COMMITTING:  # it has picked a hex
                self._watch_for_repeats()
        elif self.dispatch and command.name == "back":
            self.dispatch = []
            self._dispatch_read.set()
        elif self.dispatch:
            board.message = f"Read the dispatch under the map, then press {label('back')}."
        elif command.name == "back" and (self.may_look or not self.seat.sides):
            self._on_back()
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
        if command.name in _BY_THE_CAPTAIN:
            if self._suggestions == "never":
                self._board.message = (
                    f"That needs the captain, and suggestions are off. {label('settings')} changes it."
                )
                return
            if self.seat.note_aid():
                self._board.message = _AIDED
        if command.name == "power":
            self._review_power = not self._review_power
            self._board.message = _REVIEWING if self._review_power else "Routine steps will pass by themselves."
        elif command.name == "hand_over":
            self._board.message = self._hand_over(editor.draft.ship)
        elif command.name == "run_on":
            self._run_on(editor)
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

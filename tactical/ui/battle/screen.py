"""The battle screen: the seats at this keyboard, one at a time, and then the result."""

import asyncio
from collections.abc import Sequence

from rich.text import Text

from tactical.battle.decisions import PowerDecision
from tactical.hexes import Hex
from tactical.play.seats import Seat
from tactical.report.beat import Beat
from tactical.ui.battle.battle_menu import BattleMenu
from tactical.ui.battle.controls import HELP, LOOKING, Controls
from tactical.ui.battle.handover import Handover
from tactical.ui.battle.result import ResultScreen
from tactical.ui.board.board import Board
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.notice import dispatch_rows, notice_rows
from tactical.ui.board.panels.recap import recap_rows, summary_rows
from tactical.ui.board.playback import Playback
from tactical.ui.board.screen import BoardScreen
from tactical.ui.look.text import COUNTERS, Command, Hint, Part, at_most
from tactical.ui.navigation import Quit


class BattleScreen(BoardScreen):
    def __init__(self, seats: Sequence[Seat], notice: str = "", resumed: bool = False) -> None:
        """Two seats take turns, with a handover between them. A resumed battle does not play its past again."""
        super().__init__()
        playbacks = [Playback(seat.news, len(seat.news.beats) if resumed else 0) for seat in seats]
        self.board = Board(self, self, playbacks[0], veiled=len(seats) > 1)
        self._everyone = [
            Controls(seat, self.board, playback, on_edit=self._hide_notices, on_back=self._go_back)
            for seat, playback in zip(seats, playbacks, strict=True)
        ]
        self.controls = self._everyone[0]
        self.notice = notice
        self._missed: Sequence[Beat] = ()
        self._summary, self._summed_up_in = playbacks[0].summary, (playbacks[0], 0)
        self._in_front = asyncio.Event()

    def on_mount(self) -> None:
        self.run_worker(self._play())

    def on_screen_resume(self) -> None:
        self._in_front.set()

    async def _play(self) -> None:
        if len(self._everyone) > 1:
            await self._take_turns()
        if not self.controls.finished:
            await self.controls.play()
        self.board.veiled = False
        self.redraw()
        await self._uncovered()
        self._show_result()

    async def _uncovered(self) -> None:
        """A page or a warning that the player is reading is not to be hidden."""
        if not self.is_active:
            self._in_front.clear()
            await self._in_front.wait()

    def _show_result(self) -> None:
        sides = [side for each in self._everyone for side in each.seat.sides]
        self.app.push_screen(ResultScreen(self.controls.seat, sides))

    # Hot-seat

    def _to_act(self) -> Controls | None:
        return next((each for each in self._everyone if each.seat.pending), None)

    def _second_to_set_power(self) -> Controls | None:
        """Seated first, so that the other can go straight from power to the first move."""
        for each in self._everyone:
            waits = each.seat.view.round == 1 and not each.seat.pending
            if waits and any(isinstance(decision, PowerDecision) for _, decision in each.seat.coming()):
                return each
        return None

    async def _take_turns(self) -> None:
        briefings = dict.fromkeys(self._everyone, self.notice)
        holder = self._second_to_set_power()
        if holder:
            await self._hand_over(holder, briefings.pop(holder))
            await holder.play(until=lambda: True)
        while controls := self._to_act():
            if holder and await controls.answer_while_away():
                controls = holder
            else:
                if holder:
                    await holder.take_orders_ahead()
                await self._hand_over(holder := controls, briefings.pop(controls, ""))
            await controls.play(until=lambda: self.controls.seat.pending is None)

    async def _hand_over(self, controls: Controls, notice: str) -> None:
        """The next player gets their own knowledge, and sees what they missed. Until then the board shows nothing."""
        board, (side,) = self.board, controls.seat.sides
        await self._uncovered()
        board.veiled, board.cursor, board.message = True, None, ""
        self.redraw()
        await self.app.push_screen_wait(Handover(controls.seat.names[side], board.view.terms.sides[side], side))
        self.controls, self.notice, self._missed = controls, notice, controls.playback.beats[controls.ordered_at :]
        board.turn_to(controls.playback)
        board.veiled = False
        self.redraw()
        board.map.fit(afresh=True)

    # What the board shows

    def banner(self) -> Part:
        view, controls = self.board.view, self.controls
        if view.outcome:
            return (" BATTLE OVER ", "current")
        if view.turn is None or (side := view.turn.side) is None:
            return ""
        name = at_most((controls.seat.names[side] or view.terms.sides[side]).upper(), 14).plain
        doing = "to act" if controls.draft else "acting"
        if controls.thinking:
            dots = "·" * (1 + controls.thinking % 3)
            doing = f"{'planning' if side in controls.seat.people else 'thinking'}{dots:<3}"
        return (f" {name} {doing} ", COUNTERS[side])

    def hints(self) -> list[Hint]:
        if self.controls.finished:
            return [Hint("Esc", "result", "back"), *LOOKING, Hint("q", "quit", "quit"), HELP]
        return self.controls.hints()

    def orders(self, width: int) -> Orders | None:
        return self.controls.orders(width)

    def overlay(self) -> Overlay:
        return self.controls.overlay()

    def notice_rows(self, width: int) -> list[Text]:
        if self.controls.dispatch:
            return dispatch_rows(self.controls.dispatch, (width, self.size.height // 2))
        corner = "Esc hides" if self.controls.draft else ""
        if self.notice:
            title = "BRIEFING" if self.notice == self.board.view.terms.briefing else "NOTICE"
            return notice_rows(title, self.notice, corner, (width, self.size.height // 3))
        # The summary keeps still while news plays, or the map above it would change size with every beat.
        playback = self.board.playback
        if self.controls.idle or self._summed_up_in != (playback, playback.view.round):
            self._summary, self._summed_up_in = playback.summary, (playback, playback.view.round)
        rows = summary_rows(self._summary, width, self.size.height // 4 + 1)
        if self.controls.draft:
            rows += recap_rows(self._missed, width, self.size.height // 3 + 1 - len(rows))
        return rows

    def _hide_notices(self) -> None:
        self.notice, self._missed = "", ()

    def _go_back(self) -> None:
        if self.notice or self._missed:
            self._hide_notices()
        else:
            self.app.push_screen(BattleMenu(self.controls))

    # Keys and clicks

    def obey(self, command: Command) -> None:
        if command.name == "quit" and (self.cramped or not self.controls.asking):
            self.post_message(Quit(self))
        elif self.controls.finished and command.name == "back" and not self.board.cursor:
            self._show_result()
        elif not self.board.veiled:
            self.controls.obey(command)

    def pick(self, place: Hex) -> None:
        self.controls.pick(place)

    def wheel_over_panels(self, by: int) -> None:
        self.controls.scroll(by)

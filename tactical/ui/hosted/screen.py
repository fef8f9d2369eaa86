"""The battle screen of one player, host or guest, whose opponent is at another keyboard."""

import asyncio
from collections.abc import Callable
from typing import ClassVar

from rich.text import Text

from tactical.hexes import Hex
from tactical.hosting.invitations import Invitations
from tactical.hosting.table import ChatLine, Place
from tactical.report.lines import Line
from tactical.ui.battle.controls import HELP, LOOKING
from tactical.ui.board.board import Board
from tactical.ui.board.map.scene import Overlay
from tactical.ui.board.panels.column import Orders
from tactical.ui.board.panels.notice import dispatch_rows, notice_rows
from tactical.ui.board.panels.recap import absence_rows, missed_lines, summary_rows
from tactical.ui.board.playback import Playback
from tactical.ui.board.screen import BoardScreen
from tactical.ui.hosted.chat import ChatScreen
from tactical.ui.hosted.controls import HostedControls
from tactical.ui.hosted.invitation import InvitationPage
from tactical.ui.hosted.menu import HostedMenu
from tactical.ui.hosted.presence import presence_rows
from tactical.ui.keyboard.keys import label
from tactical.ui.look.text import COUNTERS, Command, Hint, Part, at_most
from tactical.ui.navigation import Quit
from tactical.ui.widgets.base_screen import CommandScreen


class HostedScreen(BoardScreen):
    OWN_KEYS: ClassVar[dict[str, str]] = {"/": "chat"}
    opens_with_invitation = False

    def __init__(
        self,
        place: Place,
        result: Callable[[], CommandScreen],
        invitations: Invitations | None = None,
        notice: str = "",
    ) -> None:
        """`result` makes the screen that follows the battle. Only the host is given the invitations, or a notice."""
        super().__init__()
        self.place, self._result, self._invitations = place, result, invitations
        seat, view = place.seat, place.seat.view
        is_under_way = place.ordered_at > 0 or view.round > 1
        playback = Playback(seat.news, len(seat.news.beats) if is_under_way else 0)
        self.board = Board(self, self, playback)
        self.controls = HostedControls(seat, self.board, playback, on_edit=self._hide_notices, on_back=self._go_back)
        self.controls.pick_up_from(place.ordered_at)
        self._notice = notice or ("" if is_under_way else view.terms.briefing)
        self._missed: list[Line] | None = None
        if is_under_way and seat.guest:
            self._missed = missed_lines(playback.beats[self.controls.ordered_at :], playback.view)
        self._summary = playback.summary
        self._in_front = asyncio.Event()

    def on_mount(self) -> None:
        if self.place.seat.guest and self.place.visits == 1:
            self.controls.greet(f"{label('settings')} sets your own colours and glyphs.")
        self.run_worker(self._play())
        self.run_worker(self._follow_the_table())
        if self.opens_with_invitation:
            self.call_after_refresh(self._invite)

    def on_screen_resume(self) -> None:
        self._in_front.set()
        self.redraw()

    async def _play(self) -> None:
        await self.controls.play()
        self.place.has_seen_the_end = True
        self.app.bell()
        self.redraw()
        if not self.is_active:  # a page that the player is reading is not to be hidden
            self._in_front.clear()
            await self._in_front.wait()
        self.app.push_screen(self._result())

    async def _follow_the_table(self) -> None:
        while True:
            await self.place.next_change()
            front, line = self.app.screen, self.place.chat[-1]
            if isinstance(front, InvitationPage) and self.place.opponent.is_here:
                front.dismiss()
                self.app.bell()
            elif isinstance(front, HostedScreen | ChatScreen):
                front.redraw()
            elif isinstance(front, CommandScreen) and line.side != self.place.side:
                front.announce(f"{line.name}: {line.words}" if line.is_spoken else f"{line.name} {line.words}.")

    # What the board shows

    def banner(self) -> Part:
        if self.board.view.outcome:
            return (" BATTLE OVER ", "current")
        if self.controls.draft:
            return (f" {at_most(self.place.name.upper(), 14).plain} to act ", COUNTERS[self.place.side])
        return (" waiting ", COUNTERS[self.place.opponent.side])

    def hints(self) -> list[Hint]:
        if self.controls.finished:
            return [Hint("Esc", "result", "back"), *LOOKING, Hint("q", "quit", "quit"), HELP]
        return self.controls.hints()

    def orders(self, width: int) -> Orders | None:
        return self.controls.orders(width)

    def overlay(self) -> Overlay:
        return self.controls.overlay()

    def notice_rows(self, width: int) -> list[Text]:
        height = self.size.height
        if not self.controls.is_playing_news:  # or the map above it would change size with every beat
            self._summary = self.board.playback.summary
        if self.controls.dispatch:
            rows = dispatch_rows(self.controls.dispatch, (width, height // 2))
        elif self._notice:
            title = "BRIEFING" if self._notice == self.board.view.terms.briefing else "NOTICE"
            rows = notice_rows(title, self._notice, "Esc hides", (width, height // 3))
        elif self._missed is not None:
            rows = absence_rows(self._missed, width, height // 3 + 1)
        else:
            rows = summary_rows(self._summary, width, height // 4 + 1)
        return [*rows, *presence_rows(self.place.opponent, self._unread(), width, height // 10)]

    def _unread(self) -> list[ChatLine]:
        place = self.place
        return [each for each in place.chat if each.number > place.read and each.is_spoken and each.side != place.side]

    def _hide_notices(self) -> None:
        self._notice, self._missed = "", None

    def _go_back(self) -> None:
        if self._notice or self._missed is not None or self._unread():
            self._hide_notices()
            self.place.note_chat_read()
        else:
            self.app.push_screen(HostedMenu(self.controls, self.place, self._invite if self._invitations else None))

    def _invite(self) -> None:
        if self._invitations:
            self.app.push_screen(InvitationPage(self._invitations))

    # Keys and clicks

    def obey(self, command: Command) -> None:
        if command.name == "quit" and (self.cramped or not self.controls.asking):
            self.post_message(Quit(self))
        elif command.name == "chat" and not self.controls.asking:
            self.app.push_screen(ChatScreen(self.place))
        elif self.controls.finished and command.name == "back" and not self.board.cursor:
            self.app.push_screen(self._result())
        else:
            self.controls.obey(command)

    def pick(self, place: Hex) -> None:
        self.controls.pick(place)

    def wheel_over_panels(self, by: int) -> None:
        self.controls.scroll(by)

"""A hosted battle, as the host's app and the `host` command run it."""

import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TextIO

from textual.app import App

from tactical.dice import fresh_seed
from tactical.hosting.hosted_games import hosted_game
from tactical.play.games import Game, new_game
from tactical.play.thinking import Thinker
from tactical.saves.loading import Save
from tactical.saves.save_format import Header
from tactical.ui.battle.result import ResultScreen
from tactical.ui.battle.unsaved import UnsavedWarning
from tactical.ui.hosted.leaving import GuestWarning
from tactical.ui.hosted.reception import Reception
from tactical.ui.hosted.screen import HostedScreen
from tactical.ui.terminal import report_crash

_REMATCH = "The new battle starts at once for both of you, even if they are still reading about this one."
_BATTLE_ON = (
    "If you leave, they are disconnected. The battle is saved, and keeps their code for when you host it again."
)
_BATTLE_OVER = "If you leave, they are disconnected, and may not have finished reading the review."


class Hosting:
    def __init__(
        self,
        opening: Header | Save,
        players: tuple[str, str],
        names: tuple[str, str] | None,
        address: str,
        port: int,
        thinker: Thinker | None,
    ) -> None:
        """Raises FileError, with no save made or changed, if it cannot listen."""
        self.reception, self._thinker = Reception(address, port), thinker
        self._notice = opening.notice if isinstance(opening, Save) else ""
        self.reception.lay_table(hosted_game(opening, players, names, thinker))

    @property
    def game(self) -> Game:
        return self.reception.table.game

    def rematch(self, swapped: bool) -> None:
        """A guest's ticket changes sides with them, so their code stays theirs."""
        last = self.game.header
        header = Header(
            players=last.players, names=last.names, tickets=last.tickets, seed=fresh_seed(), setup=last.setup
        )
        if swapped:
            header = replace(header, players=last.players[::-1], names=last.names[::-1], tickets=last.tickets[::-1])
        self._notice = ""
        self.reception.lay_table(new_game(header, self._thinker))

    def hosts_screen(self) -> HostedScreen:
        place = self.reception.table.host
        assert place is not None, "with no person at this keyboard, there is no screen"
        result = partial(ResultScreen, place.seat, place.seat.sides)
        screen = HostedScreen(place, result, self.reception.invitations, self._notice)
        screen.opens_with_invitation = not self.reception.has_guests
        return screen

    def ask_before_leaving(self, app: App[None], go_on: Callable[[], None], rematch: bool) -> None:
        """A second Ctrl+C is an answer."""
        guest = next((each for each in self.reception.table.guests if each.is_here), None)
        if guest is None or isinstance(app.screen, GuestWarning | UnsavedWarning):
            go_on()
            return
        consequence = _REMATCH if rematch else _BATTLE_OVER if guest.seat.over else _BATTLE_ON
        app.push_screen(GuestWarning(guest.name, consequence, go_on))

    def say_farewell(self, to: TextIO | None = None) -> None:
        """To the shell."""
        if crash := self.reception.crash:
            print("A guest's screen failed, and the battle went on.", file=sys.stderr)
            report_crash(crash)
        if self.reception.bot_error:
            report_crash(self.reception.bot_error)
        journal = self.game.journal
        if journal and (self.game.battle.state.outcome is None or journal.refusal):
            print(journal.farewell(self.reception.listener.options), file=to)

"""Letting guests in, and running an app for each."""

import asyncio
from collections import defaultdict
from collections.abc import Coroutine
from contextvars import Context
from typing import Any

from tactical.ai.own_bots import BotError
from tactical.hosting.addresses import Listener
from tactical.hosting.codes import code_for, hosts_secret, is_code
from tactical.hosting.invitations import Invitation, Invitations
from tactical.hosting.line import Line
from tactical.hosting.server import Server, host_key
from tactical.hosting.table import Place, Table
from tactical.play.games import Game
from tactical.settings.options import Settings
from tactical.ui.hosted.guest_app import GuestApp

_LEFT = "You have left the battle. The same command brings you back."
_CLOSED = "The host has closed the battle. When they host it again, the same command brings you back."
_OVER = "The battle is over. Thank you for playing."
_REPLACED = "Another connection has taken your seat, with your code."
_CRASHED = "Your screen had to stop. No order is lost, and the same command brings you back."


class _Visit:
    """One connection of a guest's."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.app: GuestApp | None = None
        self.parting: str | None = None

    def end(self, parting: str) -> None:
        if self.parting is None:
            self.parting = parting
        if self.app:
            self.app.exit()


class Reception:
    table: Table

    def __init__(self, address: str, port: int) -> None:
        """Raises FileError if the host's key or secret cannot be kept, or the port cannot be opened."""
        self._secret, self._key = hosts_secret(), host_key()
        self.listener = Listener(address, port)
        self.crash: Exception | None = None
        """The first that ended a guest's app, for the host to report. The guest is told nothing of it."""
        self.bot_error: BotError | None = None
        """The host's own bot has failed, and would again whenever the guest came back."""
        self._places: dict[str, Place] = {}
        self._visits: dict[str, _Visit] = {}
        self._in_use: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._settings: defaultdict[str, Settings] = defaultdict(Settings)
        """Each of the four is by code. A guest's settings are kept nowhere else."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._closing = asyncio.Event()

    def lay_table(self, game: Game) -> None:
        """For a rematch too, to which guests who are connected move at once."""
        self.table = Table(game)
        self._places = {code_for(game.header.tickets[each.side], self._secret): each for each in self.table.guests}
        for visit in self._visits.values():
            if visit.app:
                visit.app.exit()

    @property
    def invitations(self) -> Invitations:
        sides = self.table.game.header.setup.terms.sides
        seats = [
            Invitation(sides[place.side], code, self.listener.command(code)) for code, place in self._places.items()
        ]
        return Invitations(seats, self._key.get_fingerprint(), self.listener.address.is_loopback)

    @property
    def has_guests(self) -> bool:
        return bool(self._visits)

    def open(self) -> None:
        server = Server(self._key, lambda typed: self._code_in(typed) is not None, self._admit)
        self._start(server.serve(self.listener.socket, self._closing))

    def close(self) -> None:
        self._closing.set()
        for visit in self._visits.values():
            visit.end(self._unless_over(_CLOSED))

    async def closed(self) -> None:
        """Until the guests have been told, and the port is free."""
        await asyncio.gather(*self._tasks)

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        """In a context of its own: Textual and the key labels find their app there, and it must not be the host's."""
        task = asyncio.Task(work, context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _code_in(self, typed: str) -> str | None:
        return next((code for code in self._places if is_code(typed, code)), None)

    def _admit(self, typed: str, line: Line) -> None:
        if (code := self._code_in(typed)) is None or self._closing.is_set():
            line.close(_CLOSED)
            return
        if earlier := self._visits.get(code):  # most likely a line that has died, and has yet to be noticed
            earlier.end(_REPLACED)
        self._visits[code] = visit = _Visit(line)
        line.on_hang_up = lambda: visit.end("")
        self._start(self._attend(code, visit))

    async def _attend(self, code: str, visit: _Visit) -> None:
        async with self._in_use[code]:
            while visit.parting is None:
                await self._sit(code, visit)
        if self._visits.get(code) is visit:
            del self._visits[code]
        visit.line.close(visit.parting, status=1 if visit.parting in (_CRASHED, _REPLACED) else 0)

    async def _sit(self, code: str, visit: _Visit) -> None:
        place = self._places[code]
        place.arrive()
        try:
            visit.app = app = GuestApp(place, visit.line, self._settings[code])
            await app.run_async(size=visit.line.size)
            place.ordered_at, self._settings[code] = app.battle.controls.ordered_at, app.preferences.settings
            crash = app.crash
        except Exception as error:  # one guest's trouble must not end the battle for the other player
            crash = error
        visit.app = None
        if isinstance(crash, BotError):
            self.bot_error = crash
            visit.end(_CLOSED)
        elif crash:
            self.crash = self.crash or crash
            visit.end(_CRASHED)
        elif place in self.table.guests:
            visit.end(self._unless_over(_LEFT))
        place.leave(dropped=visit.parting in ("", _CRASHED, _REPLACED))

    def _unless_over(self, parting: str) -> str:
        return _OVER if self.table.game.battle.state.outcome else parting

"""The SSH server. A seat's code is the user name, and all that a guest needs."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import cast

import asyncssh

from tactical.hosting import limits
from tactical.hosting.allowance import Allowance
from tactical.hosting.line import Line
from tactical.hosting.private_files import private_file

_KEY_EXCHANGES = "mlkem*,curve25519-*,ecdh-sha2-nistp256"
"""The others take so long to work out that a stranger could stall the game with them."""
_CIPHERS = "aes128-gcm@openssh.com,aes256-gcm@openssh.com,aes128-ctr,aes256-ctr"
"""OpenSSH would pick ChaCha20, which asyncssh takes longer over at every key."""
_KEEP_ALIVES = 3
_ADDRESSES_REMEMBERED = 1024
_WRONG_CODE = "That code opens no seat here. Check it with the host."


def host_key() -> asyncssh.SSHKey:
    return private_file("host-key", _new_key, asyncssh.import_private_key)


def _new_key() -> bytes:
    return asyncssh.generate_private_key("ssh-ed25519").export_private_key()


class Server:
    def __init__(self, key: asyncssh.SSHKey, opens_a_seat: Callable[[str], bool], seat: Callable[[str, Line], None]):
        """`seat` is given each guest's code and line."""
        self._key, self.opens_a_seat, self.seat = key, opens_a_seat, seat
        self.callers: list[_Caller] = []
        """Oldest first."""
        self.connections_from = lru_cache(_ADDRESSES_REMEMBERED)(lambda _: Allowance(limits.CONNECTIONS))
        self.wrong_codes_from = lru_cache(_ADDRESSES_REMEMBERED)(lambda _: Allowance(limits.WRONG_CODES))

    async def serve(self, listening: socket.socket, closing: asyncio.Event) -> None:
        """Once it is `closing`, guests have a moment to take their leave."""
        acceptor = await asyncssh.listen(
            sock=listening,
            server_factory=lambda: _Caller(self),
            server_host_keys=[self._key],
            server_version="Tactical",
            config=None,
            kex_algs=_KEY_EXCHANGES,
            encryption_algs=_CIPHERS,
            gss_host=None,
            agent_forwarding=False,
            accept_env=["COLORTERM", "NO_COLOR"],
            encoding=None,
            line_editor=False,
            max_sessions=1,
            max_startups=None,  # ours go on counting until a seat is taken, and turn away the oldest and not the newest
            login_timeout=0,
            keepalive_interval=limits.SILENT_SECONDS / _KEEP_ALIVES,
            keepalive_count_max=_KEEP_ALIVES - 1,
        )
        try:
            await closing.wait()
            acceptor.close()
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.PARTING_SECONDS):
                    for caller in [each for each in self.callers if each.is_seated]:
                        await caller.connection.wait_closed()
        finally:
            acceptor.close()
            for caller in self.callers.copy():
                caller.connection.abort()

    def make_room(self) -> None:
        """Drop the oldest login of the address that has the most, so that idle ones cannot keep a guest out."""
        logins = [caller for caller in self.callers if not caller.is_seated]
        if len(logins) > limits.MOST_LOGINS:
            counts = Counter(caller.address for caller in logins)
            max(logins, key=lambda caller: counts[caller.address]).drop()


class _Caller(asyncssh.SSHServer):
    """One connection. asyncssh refuses every kind of forwarding unless it is told otherwise."""

    def __init__(self, server: Server) -> None:
        self._server, self._code = server, ""
        self.is_seated = self._has_had_a_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self.connection, self.address = conn, conn.get_extra_info("peername")[0]
        self._deadline = asyncio.get_running_loop().call_later(limits.LOGIN_SECONDS, self.drop)
        if not self._server.connections_from(self.address).take():
            conn.abort()
            return
        _Meter(conn)
        self._server.callers.append(self)
        self._server.make_room()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        if self in self._server.callers:
            self._server.callers.remove(self)

    def drop(self) -> None:
        self.connection_lost(None)
        self.connection.abort()

    async def begin_auth(self, username: str) -> bool:
        """False lets the caller in."""
        wrong_codes = self._server.wrong_codes_from(self.address)
        while (seconds := wrong_codes.wait_for()) and not self.connection.is_closed():
            await asyncio.sleep(max(seconds, 0.01))
        if self.connection.is_closed():
            return True
        if self._server.opens_a_seat(username):
            self._code = username
            return False
        wrong_codes.take()
        self.connection.disconnect(asyncssh.DISC_ILLEGAL_USER_NAME, _WRONG_CODE)
        return True

    def session_requested(self) -> Line | bool:
        if self._has_had_a_session:
            return False
        self._has_had_a_session = True
        return Line(self.connection, self._sit_down)

    def _sit_down(self, line: Line) -> None:
        self.is_seated = True
        self._deadline.cancel()
        self._server.seat(self._code, line)


class _Meter(asyncio.Protocol):
    """Stands between a socket and asyncssh, which would read as fast as a caller sends, and buffer without end."""

    def __init__(self, connection: asyncssh.SSHServerConnection) -> None:
        self._connection, self._allowance = connection, Allowance(limits.BYTES_IN)
        self._transport = cast(asyncio.Transport, connection._transport)  # it has no public name
        self._transport.set_protocol(self)
        self._transport.set_write_buffer_limits(limits.MOST_UNSENT)

    def data_received(self, data: bytes) -> None:
        self._connection.data_received(data)
        if seconds := self._allowance.overdraw(len(data)):
            self._transport.pause_reading()
            asyncio.get_running_loop().call_later(seconds, self._transport.resume_reading)

    def pause_writing(self) -> None:
        self._connection.abort()

    def eof_received(self) -> None:
        self._connection.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.connection_lost(exc)

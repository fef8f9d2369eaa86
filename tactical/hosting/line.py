"""A guest's terminal, at the far end of an SSH session."""

import asyncio
import socket
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Protocol

import asyncssh

from tactical.hosting import limits

_USUAL_WINDOW = 80, 24


class Screen(Protocol):
    """What is at our end of a line."""

    def typed(self, data: bytes) -> None: ...

    def resized(self) -> None: ...

    def caught_up(self) -> None:
        """The line takes output again, after a time when it was behind."""


class Line(asyncssh.SSHServerSession[bytes]):
    """It grants a terminal and nothing else: asyncssh refuses commands and subsystems unless it is told otherwise."""

    def __init__(self, connection: asyncssh.SSHServerConnection, opened: Callable[["Line"], None]) -> None:
        self._connection, self._opened = connection, opened
        self.screen: Screen | None = None
        self.size = _USUAL_WINDOW
        self.is_behind = False
        """The guest is reading more slowly than we write."""
        self.on_hang_up: Callable[[], None] = lambda: None
        self._resize: asyncio.TimerHandle | None = None

    @property
    def environment(self) -> Mapping[str, str]:
        """What the guest's ssh has said of its terminal."""
        sent = self._channel.get_environment_bytes()
        said = {name.decode(): value.decode(errors="replace") for name, value in sent.items()}
        return said | {"TERM": self._channel.get_terminal_type() or ""}

    def write(self, text: str) -> None:
        """It never waits."""
        self._cork(True)
        with suppress(BrokenPipeError):
            self._channel.write(text.encode(errors="replace"))
        self._cork(False)

    def _cork(self, on: bool) -> None:
        """asyncssh sends an empty packet before each real one. Sent as one, the two wake the guest's ssh only once."""
        if sys.platform == "linux" and (sock := self._connection.get_extra_info("socket")):
            with suppress(OSError):  # it has just closed
                sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, on)

    def close(self, parting: str, status: int = 0) -> None:
        self.write(f"{parting}\r\n")
        self._channel.exit(status)
        # A guest who has stopped reading would hold the connection open.
        asyncio.get_running_loop().call_later(limits.PARTING_SECONDS, self._connection.abort)

    # What asyncssh calls

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(self, term_type: str, term_size: tuple[int, int, int, int], term_modes: object) -> bool:
        self.size = _bounded(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        if self._channel.get_terminal_type() is None:
            self.close("Tactical needs a terminal. Run the command in one, or add -t to it.", status=2)
        else:
            self._opened(self)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self.screen:
            self.screen.typed(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.size = _bounded(width, height)
        if self._resize is None:
            self._resize = asyncio.get_running_loop().call_later(limits.RESIZE_SECONDS, self._resized)

    def _resized(self) -> None:
        self._resize = None
        if self.screen:
            self.screen.resized()

    def pause_writing(self) -> None:
        self.is_behind = True

    def resume_writing(self) -> None:
        self.is_behind = False
        if self.screen:
            self.screen.caught_up()

    def eof_received(self) -> bool:
        """The guest can type no more, but may still be watching."""
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self.on_hang_up()


def _bounded(width: int, height: int) -> tuple[int, int]:
    """A terminal that does not know its size says 0."""
    widest, tallest = limits.LARGEST_WINDOW
    return min(width or _USUAL_WINDOW[0], widest), min(height or _USUAL_WINDOW[1], tallest)

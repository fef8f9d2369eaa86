"""Guests at the real OpenSSH client, and a host for them. Everything stays on 127.0.0.1."""

import asyncio
import os
import re
import shlex
import shutil
import signal
import subprocess
from contextlib import asynccontextmanager
from dataclasses import replace
from time import monotonic

import pyte
import pytest

from tactical.settings.options import Settings
from tactical.ui.hosted.hosting import Hosting
from tests.ui.duels import duel

termios = pytest.importorskip("termios")
needs_ssh = pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client, ssh")
PATIENCE_SECONDS = 90
_ON_ITS_OWN = (
    *("-F", os.devnull, "-o", "BatchMode=yes", "-o", "PubkeyAuthentication=no", "-o", "IdentityAgent=none"),
    *("-o", f"UserKnownHostsFile={os.devnull}", "-o", "StrictHostKeyChecking=no", "-o", "LogLevel=ERROR"),
)


async def until(holds, seen=lambda: "", patience=PATIENCE_SECONDS):
    deadline = monotonic() + patience
    while not (found := holds()):
        assert monotonic() < deadline, f"it never came about:\n{seen()}"
        await asyncio.sleep(0.02)
    return found


class Terminal:
    """A program with a pseudo-terminal for its keys. What it writes is read whenever the loop runs."""

    def __init__(self, words, size=(80, 24), environment=None, piped=True):
        self.keyboard, far = os.openpty()
        termios.tcsetwinsize(far, size[::-1])
        self._output, theirs = os.pipe() if piped else (os.dup(self.keyboard), os.dup(far))
        self.process = subprocess.Popen(
            words,
            stdin=far,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | {"TERM": "xterm-256color"} | (environment or {}),
            start_new_session=True,
        )
        os.close(far)
        os.close(theirs)
        self.received, self.has_ended, self.arrived = bytearray(), False, asyncio.Event()
        self._screen, self._drawn = pyte.Screen(*size), 0
        self._stream = pyte.ByteStream(self._screen)
        asyncio.get_running_loop().add_reader(self._output, self._read)

    def _read(self):
        try:
            more = os.read(self._output, 1 << 16)
        except OSError:
            more = b""
        self.received += more
        self.arrived.set()
        if not more:
            self.has_ended = True
            asyncio.get_running_loop().remove_reader(self._output)

    @property
    def text(self):
        """Without the colours, which are most of pyte's work."""
        fresh = re.sub(rb"\x1b\[[0-9;]*m|\x1b\[[<>]\d*u", b"", self.received[self._drawn :])
        self._stream.feed(fresh)
        self._drawn = len(self.received)
        rows = (self._screen.buffer[y] for y in range(self._screen.lines))
        return "\n".join("".join(row[x].data for x in range(self._screen.columns)) for row in rows)

    def type(self, keys):
        os.write(self.keyboard, keys.encode() if isinstance(keys, str) else keys)

    async def sees(self, words):
        checked = None

        def shows_them():
            nonlocal checked
            return checked != (checked := len(self.received)) and words in self.text

        await until(shows_them, lambda: self.text)

    async def press(self, keys, then_sees):
        self.type(keys)
        await self.sees(then_sees)

    def resize(self, width, height):
        termios.tcsetwinsize(self.keyboard, (height, width))
        self.process.send_signal(signal.SIGWINCH)

    async def status(self):
        await until(lambda: self.has_ended and self.process.poll() is not None, lambda: self.received[-600:])
        return self.process.returncode

    def cut(self):
        if self.keyboard is not None:
            self.process.kill()
            self.process.wait()
            asyncio.get_running_loop().remove_reader(self._output)
            os.close(self._output)
            os.close(self.keyboard)
            self.keyboard = None


def ssh(command, *options, after=(), **terminal):
    """The command of an invitation, kept from the user's own configuration, keys and agent."""
    program, *words = shlex.split(command)
    assert words[-1].endswith("@127.0.0.1")
    return Terminal([program, *options, *_ON_ITS_OWN, *words, *after], **terminal)


class Host:
    """A battle that is hosted in this process, with no screen of the host's."""

    def __init__(self, hosting):
        self.hosting, self.reception, self.guests = hosting, hosting.reception, []
        self.port = self.reception.listener.port

    @property
    def game(self):
        return self.hosting.game

    @property
    def places(self):
        return self.reception.table.places

    def command(self, seat=-1):
        return self.reception.invitations.seats[seat].command

    def connect(self, *options, seat=-1, command=None, **terminal):
        self.guests.append(ssh(command or self.command(seat), *options, **terminal))
        return self.guests[-1]

    async def join(self, *options, seat=-1, **terminal):
        guest = self.connect(*options, seat=seat, **terminal)
        await guest.sees("? help")
        return guest

    def app(self, seat=-1):
        visit = self.reception._visits.get(self.reception.invitations.seats[seat].code)
        return visit and visit.app

    def switch_off_animation(self):
        for seat in self.reception.invitations.seats:
            self.reception._settings[seat.code] = Settings(animation="off")


@asynccontextmanager
async def hosted(opening=None, players=("human", "remote"), game=None, **terms):
    """By default a duel, in which Ada hosts Grace."""
    opening = opening or replace(duel(**terms), seed=2**200 + 5)
    host = Host(Hosting(opening, players, ("Ada", "Grace"), "127.0.0.1", 0, None))
    if game:
        host.reception.lay_table(game)
    host.switch_off_animation()
    host.reception.open()
    try:
        yield host
        assert host.reception.crash is None
    finally:
        for guest in host.guests:
            guest.cut()
        host.reception.close()
        await host.reception.closed()
        host.game.close()

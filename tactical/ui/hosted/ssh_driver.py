"""A Textual driver for a guest's terminal."""

import asyncio
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from tactical.hosting import limits
from tactical.hosting.allowance import Allowance
from tactical.hosting.line import Line
from tactical.ui.textual_internals import TerminalInput

_MODES = "1049", "1000", "1002", "1006", "2004"
"""The second screen; clicks, drags and their long form; marked pastes. Bare moves of the mouse are not sent."""
_ENTER = "".join(f"\x1b[?{mode}h" for mode in _MODES) + "\x1b[?25l\x1b[?7l"
_LEAVE = "".join(f"\x1b[?{mode}l" for mode in reversed(_MODES)) + "\x1b[?25h\x1b[?7h"
_BELL = "\a"
_PART_OF_A_KEY = 0.25
"""What each report of a drag counts for."""


class SshDriver(Driver):
    def __init__(self, line: Line, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._line, self._keys = line, Allowance(limits.KEYS)
        self._input = TerminalInput(limits.LONGEST_PASTE)
        self._escape: asyncio.TimerHandle | None = None
        self._has_skipped = False

    def start_application_mode(self) -> None:
        self._line.screen = self
        self._line.write(_ENTER)

    def disable_input(self) -> None:
        self._line.screen = None
        if self._escape:
            self._escape.cancel()

    def stop_application_mode(self) -> None:
        self.disable_input()
        self._line.write(_LEAVE)

    def write(self, data: str) -> None:
        if self._line.is_behind and data != _BELL:
            self._has_skipped = True
        else:
            self._line.write(data)

    def send_message(self, message: Message) -> None:
        """Textual's own expects to be called from another thread, and takes a slower way."""
        self._app.post_message(message)

    # What the line calls

    def caught_up(self) -> None:
        if self._has_skipped:
            self._has_skipped = False
            self._app.call_later(lambda: self._app.screen.refresh())

    def resized(self) -> None:
        size = Size(*self._line.size)
        self.process_message(events.Resize(size, size))

    def typed(self, data: bytes) -> None:
        self._hand_on(self._input.events_in(data))
        if self._escape:
            self._escape.cancel()
        self._escape = self._loop.call_later(self._input.ESCAPE_SECONDS, lambda: self._hand_on(self._input.overdue()))

    def _hand_on(self, typed: list[events.Event]) -> None:
        """Input past the limit is dropped. Were it to wait, it would give orders long after it had stopped."""
        window = Size(*self._line.size)
        for event in typed:
            if isinstance(event, events.MouseEvent) and not window.contains(event.screen_x, event.screen_y):
                continue
            if self._keys.take(_PART_OF_A_KEY if isinstance(event, events.MouseMove) else 1):
                self.process_message(event)

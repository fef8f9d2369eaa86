"""The one module that uses Textual's private parts. Read it again whenever Textual is upgraded."""

import sys
from codecs import getincrementaldecoder
from contextlib import suppress
from functools import partial
from typing import Any, TypeGuard

from textual import constants, events
from textual._keyboard_protocol import MODIFIER_FUNCTIONAL_KEYS
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip

_UNDECODABLE = "\ufffd"
_PASTE_BEGINS = "\x1b[200~"
_NOT_KEYS = {*MODIFIER_FUNCTIONAL_KEYS, "caps_lock", "num_lock", "scroll_lock", "print_screen", "pause", "menu"}
"""What the kitty protocol reports, though an ordinary terminal would send nothing."""

if sys.platform != "win32":
    from textual.drivers import linux_driver

    # Textual decodes strictly, and an old-style mouse report beyond column 95 is not UTF-8.
    vars(linux_driver)["getincrementaldecoder"] = lambda name: partial(getincrementaldecoder(name), errors="replace")

    class _UnixDriver(linux_driver.LinuxDriver):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options)
            self._file = sys.__stdout__  # Textual draws on stderr, which people send to a file

        def run_input_thread(self) -> None:
            while not self.exit_event.is_set():
                with suppress(ValueError, OverflowError):  # from an escape sequence with an impossible number in it
                    super().run_input_thread()


def _is_keystroke(event: events.Key) -> bool:
    name = event.key.rpartition("+")[2]
    is_media_key = name.startswith("media_") or name.endswith("_volume")
    return not (name in _NOT_KEYS or is_media_key or event.character == _UNDECODABLE)


def picture_of(screen: Screen[None]) -> list[Strip]:
    """Its rows, as they would be drawn now."""
    return screen._compositor.render_strips()


class TerminalInput:
    """Turns bytes from a terminal that is not ours into keys, clicks and pastes, and nothing else."""

    ESCAPE_SECONDS = constants.ESCAPE_DELAY + 0.01
    """This long after the last byte, a bare Esc is `overdue`."""

    def __init__(self, longest_paste: int) -> None:
        self._parser, self._decoder = XTermParser(), getincrementaldecoder("utf-8")(errors="replace")
        self._longest_paste, self._held_back = longest_paste, 0
        self._latest = ""

    def events_in(self, data: bytes) -> list[events.Event]:
        text, found = self._decoder.decode(data), list[events.Event]()
        for character in text:
            try:
                parsed = list(self._parser.feed(character))
            except (ValueError, OverflowError, ZeroDivisionError):  # an escape sequence with an impossible number
                self._parser, parsed = XTermParser(), []
            if any(isinstance(each, events.Resize) for each in parsed):  # it would take clicks to be in pixels
                self._parser = XTermParser()
            self._held_back = 0 if parsed else self._held_back + 1
            self._latest = (self._latest + character)[-len(_PASTE_BEGINS) :]  # which may be the start of its end
            if self._held_back > self._longest_paste:  # what it holds is dropped, and the rest is still no keys
                self._parser, self._held_back = XTermParser(), 0
                list(self._parser.feed(_PASTE_BEGINS + self._latest))
            found += filter(_is_input, parsed)
        return found

    def overdue(self) -> list[events.Event]:
        return list(filter(_is_input, self._parser.tick()))


def _is_input(message: Message) -> TypeGuard[events.Event]:
    return isinstance(message, events.Key | events.MouseEvent | events.Paste)


class TerminalApp(App[None]):
    """An app that plays on through whatever a terminal sends, and keeps a crash for its caller to report."""

    crash: Exception | None = None

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        return _UnixDriver

    def leave_the_streams_alone(self) -> None:
        """Textual swaps stdout and stderr while an app runs, and apps that end out of order would not put them back."""
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key) or _is_keystroke(event):
            await super().on_event(event)

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print every local variable: pages of them, with both sides' secrets."""
        if self.is_headless:
            super()._handle_exception(error)
        else:
            self.crash = self.crash or getattr(error, "error", error)  # a worker's comes wrapped
            self.panic()

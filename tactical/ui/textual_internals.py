"""The one module that uses Textual's private parts. Read it again whenever Textual is upgraded."""

import sys
from codecs import getincrementaldecoder
from contextlib import suppress
from functools import partial
from typing import Any

from textual import events
from textual._keyboard_protocol import MODIFIER_FUNCTIONAL_KEYS
from textual.app import App
from textual.driver import Driver
from textual.screen import Screen
from textual.strip import Strip

_UNDECODABLE = "\ufffd"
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


class TerminalApp(App[None]):
    """An app that plays on through whatever a terminal sends, and keeps a crash for its caller to report."""

    crash: Exception | None = None

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        return _UnixDriver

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

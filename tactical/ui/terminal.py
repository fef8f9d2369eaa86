"""The terminal around the game: what colours it has, and leaving it in good order however the game ends."""

import asyncio
import os
import signal
import sys
import traceback
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from functools import partial

from rich.console import Console
from textual.app import App

from tactical.files.finding import FileError
from tactical.files.home import home_folder
from tactical.files.words import printable
from tactical.ui.look.palette import Palette, palette_for


def terminal_palette() -> Palette:
    """NO_COLOR is taken out of the environment, or Textual would enforce it against the player's own setting."""
    return palette_for(Console().color_system, no_colour=bool(os.environ.pop("NO_COLOR", "")))


@contextmanager
def ending_on_signals(app: App[None]) -> Iterator[None]:
    def end(number: int, _: object) -> None:
        if not os.isatty(1):  # the terminal has closed, and writing to it would hang; every order is saved already
            os._exit(128 + number)
        try:  # an idle loop sleeps on through a signal unless it is woken
            asyncio.get_running_loop().call_soon_threadsafe(partial(app.exit, return_code=128 + number))
        except RuntimeError:  # the game has not started, or is over
            sys.exit(128 + number)

    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGINT") if hasattr(signal, name)]
    before = {number: signal.signal(number, end) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def report_crash(error: BaseException) -> None:
    if isinstance(error, FileError):  # a fault in the player's own bot, say, which its message explains
        print(error, file=sys.stderr)
        return
    cause = "the bot's process died, twice" if isinstance(error, BrokenExecutor) else f"{type(error).__name__}: {error}"
    print(f"Tactical had to stop ({printable(cause)[:200]}).", file=sys.stderr)
    with suppress(OSError):
        home_folder().mkdir(parents=True, exist_ok=True)
        (details := home_folder() / "crash.txt").write_text("".join(traceback.format_exception(error)), "utf-8")
        print(f"The details are in {details}", file=sys.stderr)

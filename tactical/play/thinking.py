"""A second process for bots to think in, so that the screen stays live."""

import asyncio
import os
import signal
import sys
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import redirect_stderr
from importlib import import_module
from multiprocessing import active_children, get_context, parent_process
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from tactical.play.packing import Packer, Parcel, Unpacker

if TYPE_CHECKING:
    from tactical.battle.decisions import Decision
    from tactical.battle.orders import Order
    from tactical.battle.state import State

_unpacker = Unpacker()
"""Used in the bots' process alone."""


class Thinker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._packer = Packer()

    def wake(self) -> ProcessPoolExecutor:
        """Start the process, if it is not running, and have it import the bots."""
        if self._pool is None:
            with redirect_stderr(sys.__stderr__):  # spawning needs a real file, and Textual has replaced it
                self._pool = ProcessPoolExecutor(1, get_context("spawn"), initializer=_follow_the_game)
                self._pool.submit(int)
            self._packer = Packer()
        return self._pool

    async def order(self, bot: str, view: "State", decision: "Decision") -> "Order":
        """If the process has died, a new one gives the same order. A second death raises BrokenExecutor."""
        try:
            return await self._ask(bot, view, decision)
        except BrokenExecutor:
            self._pool = None
        return await self._ask(bot, view, decision)

    async def _ask(self, bot: str, view: "State", decision: "Decision") -> "Order":
        pool = self.wake()
        parcel = self._packer.pack((decide, bot, view.copy(), decision))  # a copy, as a view itself is not frozen
        # Shielded, so that the parcel arrives even if nobody waits for the order any longer.
        return await asyncio.shield(asyncio.wrap_future(pool.submit(_answer, parcel)))

    def stop(self) -> None:
        """Without waiting for a bot to finish its thought."""
        if self._pool:
            for process in active_children():
                process.terminate()
            self._pool.shutdown(cancel_futures=True)


def decide(bot: str, view: "State", decision: "Decision") -> "Order":
    """Raises KeyError for a bot that this release lacks."""
    from tactical.ai import bot_for

    return bot_for(bot)(view, decision)


def _answer(parcel: Parcel) -> "Order":
    think, *question = _unpacker.unpack(parcel)
    order: Order = think(*question)
    return order


def _follow_the_game() -> None:
    """Leave Ctrl+C to the game, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115 (a bot must not print on the screen)

    def end_with_it() -> None:
        if game := parent_process():
            game.join()
            os._exit(0)

    Thread(target=end_with_it, daemon=True).start()
    import_module("tactical.ai")

"""A second process for bots to think in, so that the screen stays live."""

import os
import signal
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread

from tactical.ai import BOTS


def start_thinker() -> ProcessPoolExecutor:
    """Call this before the app runs: a process cannot be spawned once Textual has replaced stderr."""
    pool = ProcessPoolExecutor(1, get_context("spawn"), initializer=_follow_the_game)
    pool.submit(len, BOTS)  # starts the process now, and has it import the bots
    return pool


def _follow_the_game() -> None:
    """Leave Ctrl+C to the game, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_it() -> None:
        if game := parent_process():
            game.join()
            os._exit(0)

    Thread(target=end_with_it, daemon=True).start()

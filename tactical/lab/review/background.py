"""Reviewing in a process of its own, so that the screen stays live and the bots' process stays free."""

import asyncio
import pickle
import signal
import sys
from contextlib import redirect_stderr, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection

from tactical.lab.review.findings import Review
from tactical.lab.review.reviewing import Progress, review
from tactical.saves.loading import Save

_WORTH_TELLING = 0.04


class ReviewFailed(Exception):
    """The message says why, for the player."""


async def review_in_background(save: Save, progress: Progress) -> Review:
    """Cancelling it ends the process."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=[theirs], daemon=True)
    try:
        with theirs, redirect_stderr(sys.__stderr__):  # spawning needs a real file, and Textual has replaced it
            process.start()
        pickled = pickle.dumps(save)  # not in the thread, as drawing the screen fills its designs' caches
        await asyncio.to_thread(ours.send_bytes, pickled)  # it is not read until the process has imported the game
        while isinstance(told := await asyncio.to_thread(ours.recv), float):
            progress(told)
    except (EOFError, OSError):
        raise ReviewFailed("The review's process was stopped, perhaps for lack of memory.") from None
    finally:
        if process.is_alive():
            process.terminate()
            process.join()
    if not isinstance(told, Review):
        raise ReviewFailed(f"The review failed: {told}")
    return told


def _work(game: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the game's to answer
    told = 0.0

    def tell(share: float) -> None:
        nonlocal told
        if share - told >= _WORTH_TELLING:
            game.send(told := float(share))

    with suppress(EOFError, OSError):  # the game has gone
        try:
            game.send(review(game.recv(), tell))
        except Exception as error:  # or its traceback would be printed over the screen
            game.send(repr(error))

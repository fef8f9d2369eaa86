"""Sharing a batch of battles among processes.

The standard pools will not do: one cannot be stopped in mid-task, and the other waits for ever on a dead worker.
"""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import cycle
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection
from typing import TypeVar

from tactical.files.finding import FileError

Found = TypeVar("Found")


class WorkerLost(Exception):
    """A process ended before its share of the battles did."""

    def __init__(self, seed: int, exit_code: int | None) -> None:
        how = f"ended with status {exit_code}"
        if exit_code and exit_code < 0:
            how = f"was killed by signal {-exit_code}, perhaps for lack of memory"
        super().__init__(f"The process fighting seed {seed} {how}.")


def in_processes(fight: Callable[[int], Found], seeds: range, jobs: int) -> Iterator[Found]:
    """`map(fight, seeds)`, with the seeds dealt out in turn. However the reading ends, no process outlives it."""
    with ExitStack() as running:
        workers = []
        for job in range(min(jobs, len(seeds))):
            reader, writer = Pipe(duplex=False)
            process = Process(target=_work, args=(fight, seeds[job::jobs], reader, writer), daemon=True)
            with writer:
                process.start()
            for last_first in (reader.close, process.join, process.terminate):
                running.callback(last_first)
            workers.append((process, reader))
        for seed, (process, reader) in zip(seeds, cycle(workers)):
            try:
                found = reader.recv()
            except (EOFError, OSError):
                process.join()
                raise WorkerLost(seed, process.exitcode) from None
            if isinstance(found, FileError):
                raise found
            yield found


def _work(fight: Callable[[int], object], seeds: range, reader: Connection, writer: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and is the parent's to answer
    reader.close()  # so that the pipe breaks if the parent is killed
    with suppress(BrokenPipeError):
        try:
            for seed in seeds:
                writer.send(fight(seed))
        except FileError as error:
            writer.send(error)

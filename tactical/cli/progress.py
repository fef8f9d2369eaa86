"""Progress bars. They are on stderr, and only if that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    ProgressColumn,
    TaskProgressColumn,
    TimeRemainingColumn,
)

_REDRAW_AFTER = 0.2


@contextmanager
def share_done(doing: str) -> Iterator[Callable[[float], None]]:
    """It is told the share of the work that is done, from 0 to 1."""
    with _bar(1, doing, BarColumn(), TaskProgressColumn()) as report:
        yield report


@contextmanager
def count_done(total: int) -> Iterator[Callable[[float], None]]:
    """It is told how many are done."""
    with _bar(total, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "[dim]Ctrl+C stops") as report:
        yield report


@contextmanager
def _bar(total: int, *columns: str | ProgressColumn) -> Iterator[Callable[[float], None]]:
    """It has no thread of its own, since workers may be forked."""
    console, drawn_at = Console(stderr=True), 0.0
    with Progress(
        *columns, console=console, auto_refresh=False, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=total)

        def report(done: float) -> None:
            nonlocal drawn_at
            bar.update(task, completed=done)
            if monotonic() - drawn_at > _REDRAW_AFTER:
                bar.refresh()
                drawn_at = monotonic()

        yield report

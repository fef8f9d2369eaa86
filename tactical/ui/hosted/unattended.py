"""Hosting with nobody at this keyboard, and so with no terminal."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from tactical.hosting.table import Table
from tactical.ui.hosted.reception import Reception

LINGER_SECONDS = 600
"""After the end, how long a guest who has missed it is waited for."""
_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGINT") if hasattr(signal, name)]


async def host_unattended(reception: Reception, announce: Callable[[], None]) -> int:
    """Until the guests have seen the end and left. `announce` is called once a signal would end it in good order."""
    loop = asyncio.get_running_loop()
    status: asyncio.Future[int] = loop.create_future()

    def end(code: int) -> None:
        if not status.done():
            status.set_result(code)

    for number in _SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda number, _: loop.call_soon_threadsafe(end, 128 + number))
    announce()
    reception.open()
    watching = asyncio.create_task(_watch(reception.table))
    watching.add_done_callback(lambda _: end(0))
    await status
    watching.cancel()
    reception.close()
    await reception.closed()
    return status.result()


async def _watch(table: Table) -> None:
    """Tell the shell who comes and goes, and of trouble with the save. What the guests say is their own affair."""
    told, trouble = 0, ""
    while True:
        is_deserted = table.game.battle.state.outcome is not None and not any(each.is_here for each in table.guests)
        if is_deserted and all(each.has_seen_the_end for each in table.guests):
            return
        changed, _ = await asyncio.wait([table.next_change()], timeout=LINGER_SECONDS if is_deserted else 5)
        if is_deserted and not changed:
            return
        news = [f"{line.name} {line.words}." for line in table.chat if line.number > told and not line.is_spoken]
        told = table.chat[-1].number if table.chat else 0
        if table.game.journal and trouble != (trouble := table.game.journal.news()) and trouble:
            news.append(trouble)
        with suppress(OSError):  # nobody may be reading any longer
            for each in news:
                print(each, file=sys.stderr)

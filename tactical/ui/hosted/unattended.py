"""Hosting with nobody at this keyboard, and so with no terminal."""

import asyncio
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from tactical.ui.hosted.reception import Reception

LINGER_SECONDS = 600
"""After the end, how long a guest who has missed it is waited for."""
_SAVE_CHECK_SECONDS = 5
_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGINT") if hasattr(signal, name)]


async def host_unattended(reception: Reception, announce: Callable[[], None]) -> int:
    """Until the guests have seen the end and left. `announce` is called once a signal would end it in good order."""
    loop, status = asyncio.get_running_loop(), 0
    watching = asyncio.create_task(_watch(reception))

    def end(number: int, _: object) -> None:
        nonlocal status
        status = 128 + number
        loop.call_soon_threadsafe(watching.cancel)

    heeded = [number for number in _SIGNALS if signal.getsignal(number) is not signal.SIG_IGN]  # nohup ignores one
    before = {number: signal.signal(number, end) for number in heeded}
    try:
        announce()
        reception.open()
        with suppress(asyncio.CancelledError):
            await watching
    finally:
        reception.close()
        await reception.closed()
        for number, handler in before.items():
            signal.signal(number, handler)
    return 1 if reception.bot_error else status


async def _watch(reception: Reception) -> None:
    """Tell the shell who comes and goes, and of trouble with the save. What the guests say is their own affair."""
    table, told, trouble = reception.table, 0, ""
    while not reception.bot_error:
        is_deserted = table.game.battle.state.outcome is not None and not any(each.is_here for each in table.guests)
        if is_deserted and all(each.has_seen_the_end for each in table.guests):
            return
        changed, _ = await asyncio.wait(
            [table.next_change()], timeout=LINGER_SECONDS if is_deserted else _SAVE_CHECK_SECONDS
        )
        if is_deserted and not changed:
            return
        news = [f"{line.name} {line.words}." for line in table.chat if line.number > told and not line.is_spoken]
        told = table.chat[-1].number if table.chat else 0
        earlier, trouble = trouble, table.game.journal.news() if table.game.journal else ""
        if trouble not in ("", earlier):
            news.append(trouble)
        with suppress(OSError):  # nobody may be reading any longer
            for each in news:
                print(each, file=sys.stderr)

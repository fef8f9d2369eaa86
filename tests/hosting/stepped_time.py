"""An event loop whose clock moves only when all is still, so that the same run draws the same frames every time."""

import asyncio
import sys
import time


class SteppedLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        super().__init__()
        self.now, self.is_frozen = 1000.0, False
        self._poll, self._selector.select = self._selector.select, self._select

    def time(self):
        return self.now

    def _select(self, timeout):
        if (ready := self._poll(0)) or timeout == 0:
            return ready
        if self.is_frozen or timeout is None:
            ready = self._poll(60)
            assert ready, "nothing came"
            return ready
        self.now += timeout
        return []

    def run_in_executor(self, executor, work, *arguments):
        self.call_soon(lambda: done.set_result(work(*arguments)))
        return (done := self.create_future())

    async def with_the_clock_stopped(self, holds):
        """Wait for another process."""
        self.is_frozen = True
        while not holds():
            await asyncio.sleep(0)
            if not self._ready and not holds():
                assert self._poll(60), "nothing came"
        self.is_frozen = False

    def set_every_clock(self, monkeypatch):
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] in ("textual", "tactical"):
                for attribute, value in list(vars(module).items()):
                    if value is time.monotonic or value is time.perf_counter:
                        monkeypatch.setattr(module, attribute, self.time)

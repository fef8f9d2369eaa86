"""Keeping other games off a save. The system lets go of a lock when a game ends, however it ends."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from tactical.files.home import home_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock

_NAME_LENGTH = 16
_PATIENCE_SECONDS = 2


class SaveLock:
    """Holds one save at a time, until it is released or dropped.

    Lock files are taken and deleted only behind one lock on their folder, so none is deleted as a game takes it.
    """

    def __init__(self) -> None:
        self._held: BaseFileLock | None = None

    def take(self, save: Path) -> bool:
        """False if another game holds the save. Where no lock can be had, the save is taken without one."""
        self._held = None
        name = sha256(os.fsencode(save.resolve())).hexdigest()[:_NAME_LENGTH]
        with suppress(OSError), _lock("folder").acquire(timeout=_PATIENCE_SECONDS):
            _delete_unused()
            lock = _lock(name)
            try:
                lock.acquire(blocking=False)
            except TimeoutError:
                return False
            self._held = lock
        return True

    def release(self) -> None:
        held, self._held = self._held, None
        if held is not None:
            with suppress(OSError):
                held.release()
                with _lock("folder").acquire(timeout=_PATIENCE_SECONDS):
                    _delete_unused()


def _folder() -> Path:
    return home_folder() / "locks"


def _lock(name: str) -> "BaseFileLock":
    from filelock import FileLock  # slow to import, and most commands write no save

    return FileLock(_folder() / name, is_singleton=True, thread_local=False)


def _delete_unused() -> None:
    for path in _folder().glob("[0-9a-f]" * _NAME_LENGTH):
        lock = _lock(path.name)
        if not lock.is_locked:  # by this process
            with suppress(OSError):
                lock.acquire(blocking=False)
                lock.release()
                path.unlink()

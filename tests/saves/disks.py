"""A disk that fills up."""

import errno
import io
from contextlib import contextmanager
from pathlib import Path

import pytest


@contextmanager
def disk_full_after(room):
    """It takes so many bytes more, and so may stop in the middle of a line."""

    class Filling(io.FileIO):
        def write(self, content):
            nonlocal room
            room -= (taken := super().write(content[:room]))
            if taken < len(content):
                raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", lambda path, mode, buffering=-1: Filling(path, mode))
        yield

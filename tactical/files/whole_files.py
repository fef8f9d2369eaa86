"""Writing a file whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from tactical.files.finding import FileError


def write_whole(path: Path, text: str) -> None:
    """If the disk refuses, raises FileError and leaves what was there."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:40]}.{os.getpid()}.part")
    try:
        if target.exists() and not target.is_file():
            raise OSError(errno.EINVAL, "Not an ordinary file")
        if target.exists() and not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "The file is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(f"Cannot write {path}: {error.strerror}.") from None


def write_new(path: Path, text: str) -> None:
    """Like `write_whole`, but never in place of a file that is there."""
    if os.path.lexists(path):
        raise FileError(f"{path}: it exists already, and was left as it is. Pick another name, or remove it.")
    write_whole(path, text)


def numbered(path: Path) -> Iterator[Path]:
    """The names to try for a new file: this one, and then the same with -2, -3 and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))

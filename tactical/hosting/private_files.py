"""The host's two secrets, which are kept between games where only their owner can read them."""

import os
from collections.abc import Callable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar

from filelock import FileLock

from tactical.files.finding import FileError
from tactical.files.home import home_folder
from tactical.files.words import printable

T = TypeVar("T")


def private_file(name: str, make: Callable[[], bytes], read: Callable[[bytes], T]) -> T:
    """What the file holds, once it has been made if need be. `read` raises ValueError if it is damaged."""
    folder = home_folder() / "hosting"
    path = folder / name
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / "lock", mode=0o600):  # two games that start together must not each make one
            if not path.exists():
                _write(path, make())
        if path.stat().st_mode & 0o077:  # as after it is restored from a backup
            path.chmod(0o600)
        return read(path.read_bytes())
    except OSError as error:
        raise FileError(printable(f"Cannot keep {path}: {error.strerror}.")) from None
    except ValueError:
        raise FileError(printable(f"{path} is damaged. Restore it, or delete it to have a new one made.")) from None


def _write(path: Path, content: bytes) -> None:
    with NamedTemporaryFile(dir=path.parent, delete=False) as draft:  # which only its owner can read from the start
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)

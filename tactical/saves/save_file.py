"""A save on the disk. Whatever the disk refuses raises OSError, and can be tried again."""

import errno
import os
import re
import shutil
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path

from tactical.files.whole_files import numbered
from tactical.saves.folders import saves_folder
from tactical.saves.save_format import Header

_MOST_NAMESAKES = 10_000


def path_for(header: Header, folder: Path | None = None, mark: str = "") -> Path:
    """Named for the scenario and, unless another mark is given, the time."""
    title = "-".join(re.findall(r"[a-z0-9]+", header.setup.terms.name.lower()))[:40] or "battle"
    return (folder or saves_folder()) / f"{title}-{mark or datetime.now().strftime('%Y%m%d-%H%M%S')}.jsonl"


def create(wanted: Path) -> Path:
    """Make an empty file at this path or, if it is taken, at one like it."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    for path in islice(numbered(wanted), _MOST_NAMESAKES):
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path
    raise OSError(errno.EEXIST, "Too many files have that name")


def append(path: Path, content: bytes) -> None:
    """Add to a file, and return once the disk has it."""
    with path.open("ab") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def force_name_to_disk(path: Path) -> None:
    """A new file is lost in a power cut unless its folder, which may be new too, is written as well."""
    for folder in path.resolve().parents[:2]:
        with suppress(OSError):  # Windows cannot open a folder, and has no need to
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)


def rewrite(path: Path, content: bytes, keep_as: str = "") -> None:
    """Replace a file whole or not at all. With `keep_as`, the old one is first copied to its name with that ending."""
    path = path.resolve()
    made: list[Path] = []
    try:
        if keep_as:
            made.append(create(path.with_name(path.name + keep_as)))
            shutil.copymode(path, made[-1])
            append(made[-1], path.read_bytes())
        made.append(create(path.with_name(f".{path.name[:40]}.part")))
        shutil.copymode(path, made[-1])
        append(made[-1], content)
        made[-1].replace(path)
    except OSError:
        for each in made:
            each.unlink(missing_ok=True)
        raise
    force_name_to_disk(path)

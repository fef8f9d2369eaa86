"""Finding a file, and reading it within a limit."""

import os
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from unicodedata import normalize

from tactical.files.words import printable, slug, unknown

MEGABYTE = 1024 * 1024


class FileError(Exception):
    """A file cannot be used. The message has a line for each problem, with its place and cause."""

    def __init__(self, *problems: str) -> None:
        super().__init__(printable("\n".join(problems)))


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}.") from None
    if len(content) > megabytes * MEGABYTE:
        raise FileError(f"{path}: larger than the limit of {megabytes} MB.")
    return content


def by_id(folder: Path, *suffixes: str) -> dict[str, Path]:
    """A folder's files that end in any of these ways, in any case, by what comes before."""
    return {
        slug(path.name[: -len(suffix)]): path
        for path in sorted(folder.glob("*"))
        for suffix in suffixes
        if path.name.lower().endswith(suffix) and not path.name.startswith(".")
    }


def in_any_case(path: Path) -> Path | None:
    """The file that Windows or macOS would open by this name, if there is one."""
    try:
        if path.is_file():
            return path
        alike = (each for each in sorted(path.parent.glob("*")) if _folded(each.name) == _folded(path.name))
        return next((each for each in alike if each.is_file()), None)
    except OSError as error:
        raise FileError(f"{str(path)[:200]}: {error.strerror}.") from None


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()


def find(what: str, reference: str, bundled: Mapping[str, Path], beside: Path = Path()) -> Path:
    """The file that a path or a bundled id names. A file that is there wins."""
    path = beside / os.path.expanduser(reference.replace("\\", "/"))  # noqa: PTH111 (Path's raises for `~Ajax`)
    if found := in_any_case(path) or bundled.get(slug(reference)):
        return found
    if path.is_dir() and reference:
        raise FileError(f"{path}: a folder, not a file.")
    if path.suffix or "/" in reference or not bundled:
        nearest = get_close_matches(
            path.name, [each.name for each in path.parent.glob("*") if each != path], n=1, cutoff=0.8
        )
        raise FileError(f"{path}: no such file." + "".join(f" Did you mean '{name}'?" for name in nearest))
    raise FileError(unknown(what, reference, bundled))

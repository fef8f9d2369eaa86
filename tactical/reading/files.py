"""Finding a file, and reading it within a limit."""

from pathlib import Path

from tactical.reading.words import printable, slug, unknown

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


def by_id(folder: Path, suffix: str) -> dict[str, Path]:
    return {slug(path.stem): path for path in sorted(folder.glob(f"*{suffix}"))}


def find(what: str, reference: str, bundled: dict[str, Path], beside: Path = Path()) -> Path:
    """The file that a path or a bundled id names. A file that is there wins."""
    path = beside / reference.replace("\\", "/")
    try:
        if path.is_file():
            return path
    except OSError as error:
        raise FileError(f"{reference[:60]}: {error.strerror}.") from None
    if slug(reference) in bundled:
        return bundled[slug(reference)]
    if path.is_dir():
        raise FileError(f"{path}: a folder, not a file.")
    if path.suffix or "/" in reference:
        raise FileError(f"{path}: no such file.")
    raise FileError(unknown(what, reference, bundled))

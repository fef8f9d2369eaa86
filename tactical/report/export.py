"""Keeping an exported report."""

from pathlib import Path

from tactical.files.finding import FileError
from tactical.files.home import home_folder
from tactical.files.whole_files import numbered, write_new


def keep_report(name: str, text: str, suffix: str = ".md") -> Path:
    """An earlier report of that name is never written over: the player may have added to it."""
    folder, content = home_folder() / "reports", text.encode()
    try:
        for path in numbered(folder / f"{name}{suffix}"):
            if not (path.exists() or path.is_symlink()):
                write_new(path, text)
                break
            if path.is_file() and path.read_bytes() == content:
                break
    except OSError as error:
        raise FileError(f"Cannot write to {folder}: {error.strerror}.") from None
    return path

"""Keeping an exported report."""

from contextlib import suppress
from pathlib import Path

from tactical.files.finding import FileError
from tactical.files.home import home_folder
from tactical.files.whole_files import numbered


def keep_report(name: str, markdown: str) -> Path:
    """An earlier report of that name is never written over: the player may have added to it."""
    folder, content = home_folder() / "reports", markdown.encode()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path in numbered(folder / f"{name}.md"):
            with suppress(FileExistsError), path.open("xb") as file:
                file.write(content)
            if path.is_file() and path.read_bytes() == content:
                break
    except OSError as error:
        raise FileError(f"Cannot write to {folder}: {error.strerror}.") from None
    return path

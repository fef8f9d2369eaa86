"""Loading the settings from their file, and saving them there."""

import os
from dataclasses import asdict
from itertools import count
from pathlib import Path
from shutil import copyfile

from tactical.files.finding import FileError
from tactical.settings.options import CHOICES, VERSION, Settings, settings_path


def load_settings() -> tuple[Settings, list[str]]:
    """All that can be used of the file, and what is wrong with the rest."""
    try:
        settings_path().stat()
    except OSError:
        return Settings(), []
    from tactical.settings.settings_file import read_settings  # slow to import, and the menu is waiting

    return read_settings(settings_path())


def save_settings(settings: Settings) -> Path | None:
    """If the file held anything that this would lose, such as a comment or a slip, the path of a copy is returned."""
    path, kept = settings_path(), None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not _holds(path, _written(load_settings()[0])):
            names = (path.with_stem(f"settings-old-{number}") for number in count(1))
            kept = copyfile(path, next(name for name in names if not name.exists()))
        linked = Path(os.path.realpath(path))
        (fresh := linked.with_suffix(".new")).write_bytes(_written(settings))
        fresh.replace(linked)
    except OSError as error:
        raise FileError(f"Cannot save the settings in {path.parent}: {error.strerror}.") from None
    return kept


def _holds(path: Path, content: bytes) -> bool:
    return path.stat().st_size == len(content) and path.read_bytes() == content


def _written(settings: Settings) -> bytes:
    import yaml

    notes = [f"# {name}: {', '.join(choices)}\n" for name, choices in CHOICES.items()]
    notes.append("# keys: a command and its key, such as `undo: backspace`. The settings screen lists the commands.\n")
    values = {"version": VERSION, **asdict(settings)}
    return ("".join(notes) + yaml.safe_dump(values, sort_keys=False, allow_unicode=True)).encode()

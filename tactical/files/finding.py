"""Finding a file, and reading it within a limit."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from unicodedata import normalize

from tactical.files.words import likely_meant, printable, slug, unknown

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


def stem_of(path: Path) -> str:
    """A file's name without its ending, which for an import has two parts."""
    return re.sub(r"\.warship\.json$|\.[^.]*$", "", path.name, flags=re.IGNORECASE)


def by_id(folder: Path, *suffixes: str, giving_way: tuple[str, ...] = ()) -> dict[str, Path]:
    """Every file of a folder that ends in one of these ways, by its id: its stem, however that is cased or spaced.

    Files that share an id are under their own names instead, unless all but one have an ending that gives way.
    """
    alike: dict[str, list[Path]] = {}
    for path in sorted(folder.glob("[!.]*")):
        if path.name.lower().endswith(suffixes + giving_way) and os.path.isfile(path):  # noqa: PTH113 (Path's may raise)
            alike.setdefault(slug(stem_of(path)), []).append(path)
    files = {}
    for shared, paths in alike.items():
        claimants = [path for path in paths if not path.name.lower().endswith(giving_way)] or paths
        for path in paths:
            if claimants == [path]:
                files[shared] = path
            else:
                files[str(path) if path.name in alike else path.name] = path
    return files


def named(reference: str, files: Mapping[str, Path]) -> Path | None:
    """The one of these that an id names. Where files share the id, it takes one's exact stem or name."""
    if found := files.get(reference) or files.get(slug(reference)):
        return found
    alike = [path for path in files.values() if slug(stem_of(path)) == slug(reference)]
    return _only(reference, [path for path in alike if stem_of(path) == reference] or alike)


def _only(reference: str, paths: list[Path]) -> Path | None:
    if len(paths) > 1:
        names = " or ".join(f"'{path.name}'" for path in paths)
        raise FileError(f"'{reference}' could be {names} in {paths[0].parent}. Give the whole name, or rename one.")
    return paths[0] if paths else None


def in_any_case(path: Path) -> Path | None:
    """The file that Windows or macOS would open by this name, if there is one."""
    try:
        if path.is_file():
            return path
        alike = (each for each in sorted(path.parent.glob("*")) if _folded(each.name) == _folded(path.name))
        return _only(path.name, [each for each in alike if each.is_file()])
    except OSError as error:
        raise FileError(f"{str(path)[:200]}: {error.strerror}.") from None


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()


def find(what: str, reference: str, *known: Mapping[str, Path], beside: Path = Path()) -> Path:
    """The file that a path or an id names. A file that is there wins, and then the first of `known` to have the id."""
    path = beside / os.path.expanduser(reference.replace("\\", "/"))  # noqa: PTH111 (Path's raises for `~Ajax`)
    if found := in_any_case(path):
        return found
    for files in known:
        if found := named(reference, files):
            return found
    if path.is_dir() and reference:
        raise FileError(f"{path}: a folder, not a file.")
    if path.suffix or "/" in reference or not any(known):
        raise FileError(f"{path}: no such file.{_slip_for(path)}")
    raise FileError(unknown(what, reference, dict.fromkeys(key for files in known for key in files)))


def _slip_for(missing: Path) -> str:
    """Stems are compared, since a shared ending makes any two short names look alike."""
    names = {stem_of(path): path.name for path in sorted(missing.parent.glob("[!.]*")) if path != missing}
    meant = likely_meant(stem_of(missing), names)
    return f" Did you mean '{names[meant]}'?" if meant else ""

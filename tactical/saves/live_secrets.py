"""Whether showing all of a save would give away a battle that a person can still go on with.

A battle, its branches and its copies are a family. They share a past, and so its secrets. They know each other by
their seeds, so a file may be renamed.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tactical.battle.setup import SIDES, Setup
from tactical.battle.state import State
from tactical.battle.view import has_secrets
from tactical.files.finding import FileError
from tactical.files.words import one_line, printable
from tactical.saves.folders import saves_folder
from tactical.saves.listing import Listing, listing
from tactical.saves.loading import Save, is_save
from tactical.saves.save_format import HUMAN, Header, people_among

_HEAD = 16_384
"""So many bytes of a save hold its first seed."""


class LiveSecrets(NamedTuple):
    people: tuple[int, ...]
    """The sides that people play in the unfinished battle."""
    why: str
    """A sentence for the player."""


def _keeps_secrets(setup: Setup) -> bool:
    # A review or a branch plays on from the whole state, and so could set off a trigger that is still a secret.
    return bool(setup.triggers) or has_secrets(State.opening(setup))


def live_secrets(save: Save) -> LiveSecrets | None:
    """None if everything in the save may be shown."""
    header = save.header
    if not _keeps_secrets(header.setup):
        return None
    if HUMAN in header.players and save.state.outcome is None:
        return LiveSecrets(people_among(header.players), "This battle is not over.")
    lineage, family = _lineage(header), dict(_family(save))
    for path, relative in family.items():
        if HUMAN in relative.players and relative.outcome is None and _shares_secrets(relative, lineage):
            return LiveSecrets(
                people_among(relative.players), f"{_name(path.stem)} has the same past, and is not over."
            )
    # An original that is not to be found may have been moved, and can then still be continued.
    found = [_lineage(relative) for relative in family.values()]
    for generation, origin in enumerate(header.origins, 1):
        if not origin.disclosed and lineage[:generation] not in found:
            people = origin.people or people_among(header.players) or SIDES
            return LiveSecrets(people, f"{_name(origin.save)} has the same past, is missing, and may not be over.")
    return None


def _name(stem: str) -> str:
    return one_line(printable(stem))


def _lineage(battle: Header | Listing) -> list[int]:
    """The seeds of the first battle of its family, and of each since."""
    return [*(origin.seed for origin in battle.origins), battle.seed]


def _shares_secrets(relative: Listing, lineage: list[int]) -> bool:
    """Not if it branched from a battle that was already open to view: a what-if must not seal its original again."""
    theirs = _lineage(relative)
    for generation, origin in enumerate(relative.origins, 1):
        if origin.disclosed and theirs[: generation + 1] != lineage[: generation + 1]:
            return False
    return True


def _family(save: Save) -> Iterator[tuple[Path, Listing]]:
    """Its relatives in the saves folder, beside it, and where its originals were."""
    header, first_seed = save.header, _lineage(save.header)[0]
    recorded = [Path(origin.path) for origin in header.origins if origin.path]
    folders = dict.fromkeys([saves_folder(), save.path.parent, *(path.parent for path in recorded)])
    for path in [*recorded, *(path for folder in folders for path in _saves_in(folder))]:
        with suppress(OSError, FileError):
            if path.is_file() and not _is_same_file(path, save) and _mentions(path, first_seed):
                relative = listing(path)
                if _lineage(relative)[0] == first_seed and relative.setup.terms == header.setup.terms:
                    yield path, relative


def _saves_in(folder: Path) -> list[Path]:
    try:
        return sorted(filter(is_save, folder.iterdir()))
    except OSError:
        return []


def _is_same_file(path: Path, save: Save) -> bool:
    """Its own file may be behind, if the disk is full."""
    return path.resolve() == save.path.resolve()


def _mentions(path: Path, seed: int) -> bool:
    """A quick look at the header, which rules out nearly every other save."""
    with path.open("rb") as file:
        return str(seed).encode() in file.read(_HEAD)

"""What an export of a battle may show, and where it may be written."""

import os
from pathlib import Path
from typing import NamedTuple

from tactical.files.finding import FileError
from tactical.saves.live_secrets import live_secrets
from tactical.saves.loading import Save, is_save
from tactical.saves.save_format import FORMAT, people_among

_HEAD = 200
"""So many bytes of a save hold the name of its format."""


class Audience(NamedTuple):
    side: int | None
    """Whose view is shown; None for everyone's."""
    why: str = ""
    """Why nothing beyond that view may be, if that is so."""

    @property
    def sees_all(self) -> bool:
        """Whether it may have the report and the review, which count what either side hid."""
        return not self.why


class SideNeeded(Exception):
    """Two people are playing, and it is for the player to say whose view may be shown."""


class WouldSpoil(Exception):
    """The view that was asked for shows what a player's enemy is hiding."""


def audience_for(save: Save, side: int | None = None, spoilers: bool = False) -> Audience:
    """`side` is the view that was asked for, if any. Even with `spoilers`, an unfinished battle keeps to one side's.

    That holds whether or not it has secrets, or the export would show that it has some.
    """
    secrets = live_secrets(save)
    if save.state.outcome and (secrets is None or spoilers):
        return Audience(side)
    people, why = secrets or (people_among(save.header.players), "This battle is not over.")
    if side is None and len(people) > 1:
        raise SideNeeded(why)
    if side is None:
        return Audience(people[0] if people else 0, why)
    if people and side not in people and not spoilers:
        raise WouldSpoil(why)
    return Audience(side, why)


def check_destination(path: Path, suffixes: tuple[str, ...]) -> None:
    """An export replaces only a file of its own kind, so that a slip cannot cost a save, a ship or a scenario."""
    target, head = Path(os.path.realpath(path)), b""
    try:
        if target.is_file():
            with target.open("rb") as file:
                head = file.read(_HEAD)
        is_folder = target.is_dir()
    except OSError as error:
        raise FileError(f"Cannot write {path}: {error.strerror}.") from None
    advice = f"Name a file that ends in {suffixes[0]}."
    if is_folder:
        raise FileError(f"{path}: that is a folder. {advice}")
    if is_save(path) or is_save(target) or f'"{FORMAT}"'.encode() in head:
        raise FileError(f"{path}: an export never takes the place of a save. {advice}")
    if head and target.suffix.lower() not in suffixes:
        raise FileError(f"{path}: it exists already, and was left as it is. {advice}")

"""Telling the kinds of file apart, to name the right command for one that was given to the wrong one."""

import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tactical.campaign import run_format
from tactical.campaign.folders import campaigns
from tactical.campaign.loading import is_campaign
from tactical.files.finding import FileError, find
from tactical.saves.folders import bundled_saves, own_saves
from tactical.saves.loading import is_save
from tactical.saves.save_format import FORMAT
from tactical.scenarios.bundled import bundled_scenarios
from tactical.scenarios.own import files_among_scenarios
from tactical.ships.loading import own_ships, read_ship, stock_ships

_USE = {
    "campaign": "Play it with: tactical campaign play {0}",
    "campaign's run": "Go back to it with: tactical campaign play",
    "save": "Continue it with: tactical resume {0}\nOr watch it with: tactical replay {0}",
    "scenario": "Play it with: tactical play {0}",
    "ship": "Name it as a design in a scenario, or see it with: tactical ship {0}",
}


def known_files() -> list[Mapping[str, Path]]:
    """Everything that has an id. An id that several have names the first."""
    saves = [bundled_saves(), own_saves()]
    return [bundled_scenarios(), stock_ships(), own_ships(), *saves, files_among_scenarios(), campaigns()]


def holds_a_run(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return f'"{run_format.FORMAT}"'.encode() in file.readline(200)
    return False


def holds_a_save(path: Path) -> bool:
    """Whatever it has been renamed to."""
    with suppress(OSError), path.open("rb") as file:
        if f'"{FORMAT}"'.encode() in file.readline(200):
            return True
    return is_save(path)


@contextmanager
def expecting(kind: str, reference: str) -> Iterator[None]:
    """If reading fails because the file is of another kind, says that instead."""
    try:
        yield
    except FileError:
        found = _kind_of(reference)
        if found is None or found == kind:
            raise
        use = _USE[found].format(shlex.quote(reference))
        raise FileError(f"{reference}: this is a {found}, and a {kind} is wanted here. {use}") from None


def _kind_of(reference: str) -> str | None:
    with suppress(FileError):
        path = find("file", reference, *known_files())
        if holds_a_run(path):
            return "campaign's run"
        if holds_a_save(path):
            return "save"
        document = read_ship(path)
        if is_campaign(document):
            return "campaign"
        if document.is_scenario:
            return "scenario"
        if document.root.child("hull"):
            return "ship"
    return None

"""Taking command of a recorded battle at one of its decisions."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tactical.battle.events import RoundBegan, TurnBegan
from tactical.battle.setup import SIDES
from tactical.battle.state import Step
from tactical.files.words import printable
from tactical.saves.folders import is_sample, saves_folder
from tactical.saves.live_secrets import live_secrets
from tactical.saves.loading import Save, parse_save
from tactical.saves.save_file import path_for
from tactical.saves.save_format import Header, Lines, Origin, people_among


class Fork(NamedTuple):
    """A decision that a recorded battle came to."""

    entries: int
    position: int
    """How many of the save's entries, and how many of its records, led to it."""
    round: int
    step: Step
    side: int


def forks(save: Save) -> list[Fork]:
    found, position, round_number = [], 0, 0
    for entries, entry in enumerate(save.entries, 1):
        position += len(entry.records)
        round_number += sum(isinstance(event, RoundBegan) for event, _ in entry.records)
        last = entry.records[-1].event
        if isinstance(last, TurnBegan) and last.waiting and last.turn.side is not None:
            found.append(Fork(entries, position, round_number, last.turn.step, last.turn.side))
    return found


def branch(save: Save, fork: Fork, players: tuple[str, str], seed: int) -> Save:
    """A new battle with the same past and its own dice. It gets its file when it is resumed."""
    disclosed = live_secrets(save) is None
    header = with_players(descended(save.header, save.path, fork.entries, seed, disclosed), players)
    header = replace(header, tickets=("", ""))  # the original's guests are not this battle's
    content = Lines(header, save.entries[: fork.entries]).content
    return replace(parse_save(path_for(header), bytes(content)), content=None)


def descended(parent: Header, path: Path, entries: int, seed: int, disclosed: bool) -> Header:
    """The header of a battle that keeps so many entries of the save at a path, and goes on with other dice."""
    elsewhere = not is_sample(path) and path.parent.resolve() != saves_folder().resolve()
    origin = Origin(
        save=printable(path.stem),
        entries=entries,
        seed=parent.seed,
        path=printable(str(path.absolute())) if elsewhere else "",
        people=people_among(parent.players),
        disclosed=disclosed,
    )
    return replace(parent, seed=seed, secret_seed=None, origins=(*parent.origins, origin))


def with_players(header: Header, players: tuple[str, str]) -> Header:
    """A side that changes hands loses its player's name."""
    first, second = (header.names[side] if header.players[side] == players[side] else "" for side in SIDES)
    return replace(header, players=players, names=(first, second))

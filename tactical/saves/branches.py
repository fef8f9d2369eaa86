"""Taking command of a recorded battle at one of its decisions."""

from dataclasses import replace
from typing import NamedTuple

from tactical.battle.events import RoundBegan, TurnBegan
from tactical.battle.state import Step
from tactical.saves.journal import path_for
from tactical.saves.loading import Save, parse_save
from tactical.saves.save_format import Origin, entry_line, header_line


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
    old = save.header
    first, second = (name * (was == now) for name, was, now in zip(old.names, old.players, players, strict=True))
    origin = Origin(save=save.path.stem, entries=fork.entries, seed=old.seed)
    header = replace(old, players=players, names=(first, second), seed=seed, origins=(*old.origins, origin))
    content = b"".join([header_line(header), *map(entry_line, save.entries[: fork.entries])])
    return replace(parse_save(path_for(header), content), size=None)

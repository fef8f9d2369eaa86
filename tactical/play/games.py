"""A battle under way, joined to the journal that saves it."""

from dataclasses import dataclass

from tactical.battle.events import Record
from tactical.battle.state import State
from tactical.engine import Battle
from tactical.saves.journal import Journal, new_journal, resumed_journal
from tactical.saves.loading import Save
from tactical.saves.save_format import Header


@dataclass(frozen=True, slots=True)
class Game:
    """A battle, who plays it, all that has happened in it, and its journal."""

    header: Header
    battle: Battle
    records: list[Record]
    journal: Journal

    def as_save(self) -> Save:
        """The battle so far, whether or not the disk has taken it."""
        return self.journal.as_save()


def new_game(header: Header) -> Game:
    journal = new_journal(header)
    return _begun(Game(header, Battle(State.opening(header.setup), journal.dice()), [], journal))


def resumed_game(save: Save) -> Game:
    """Go on with a save. A sample or a damaged one is left as it is, and the battle goes on in a copy."""
    journal = resumed_journal(save)
    return _begun(Game(journal.header, Battle(save.state.copy(), journal.dice()), save.records, journal))


def _begun(game: Game) -> Game:
    records = game.records  # so that nothing refers back to the game, whose lock then goes as soon as it does
    game.battle.subscribe(game.journal.record)
    game.battle.subscribe(lambda entry: records.extend(entry.records))
    game.battle.begin()
    return game

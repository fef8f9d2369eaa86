"""A battle under way, joined to the journal that saves it."""

from dataclasses import dataclass

from tactical.battle.events import Record
from tactical.battle.state import State
from tactical.dice import SeededDice
from tactical.engine import Battle
from tactical.saves.folders import is_sample
from tactical.saves.journal import Journal, new_journal, path_for
from tactical.saves.loading import Save, parse_save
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
        return parse_save(self.journal.path, bytes(self.journal.content))


def new_game(header: Header) -> Game:
    return _begun(Game(header, Battle(State.opening(header.setup), SeededDice(header.seed)), [], new_journal(header)))


def resumed_game(save: Save) -> Game:
    """Go on with a save. A sample or a damaged one is left as it is, and the battle goes on in a copy."""
    journal = Journal(save.path if save.size is None else path_for(save.header), save.good + b"\n")
    if not (save.size is None or is_sample(save.path)):
        journal.adopt(save)
    journal.write()
    dice = SeededDice(save.header.seed, save.entries[-1].dice_position if save.entries else 0)
    return _begun(Game(save.header, Battle(save.state.copy(), dice), save.records, journal))


def _begun(game: Game) -> Game:
    records = game.records  # so that nothing refers back to the game, whose lock then goes as soon as it does
    game.battle.subscribe(game.journal.record)
    game.battle.subscribe(lambda entry: records.extend(entry.records))
    game.battle.begin()
    return game

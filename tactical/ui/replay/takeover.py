"""Taking command in a replay: from which decision, of which side and against whom."""

from collections.abc import Sequence

from tactical.ai import BOTS, HUMAN
from tactical.battle.setup import SIDES, enemy_of
from tactical.dice import fresh_seed
from tactical.report.lines import SIDE_TONES
from tactical.saves.branches import Fork, branch
from tactical.saves.loading import Save
from tactical.ui.board.panels.column import Orders
from tactical.ui.look.text import Command, Hint, Part, cell, clickable, row, selectable, wrapped
from tactical.ui.widgets.lists import cycled

_ROWS = ("From", "Command", "Against")
_FROM, _COMMAND, _AGAINST = range(3)


class Takeover:
    def __init__(self, save: Save, forks: Sequence[Fork], fork: Fork) -> None:
        self.save, self.forks, self.fork = save, forks, fork
        people = [side for side in SIDES if save.header.players[side] == HUMAN]
        self._side_chosen = len(people) == 1
        """Until it is, the side is whichever has the decision."""
        self.side, self.row = people[0] if self._side_chosen else fork.side, _FROM
        self.opponent = next((player for player in save.header.players if player in BOTS), "captain")

    def branched(self) -> Save:
        players = (self.opponent, HUMAN) if self.side else (HUMAN, self.opponent)
        return branch(self.save, self.fork, players, fresh_seed())

    def obey(self, command: Command) -> None:
        if command.name in ("row", "left", "right") and isinstance(command.value, int):
            self.row = command.value
        if command.name in ("up", "down"):
            self.row = (self.row + (1 if command.name == "down" else -1)) % len(_ROWS)
        elif command.name in ("left", "right"):
            self._change(1 if command.name == "right" else -1)

    def _change(self, by: int) -> None:
        if self.row == _FROM:
            self.fork = self.forks[max(0, min(self.forks.index(self.fork) + by, len(self.forks) - 1))]
            self.side = self.side if self._side_chosen else self.fork.side
        elif self.row == _COMMAND:
            self.side, self._side_chosen = enemy_of(self.side), True
        else:
            self.opponent = cycled([*BOTS, HUMAN], self.opponent, by)

    def hints(self) -> list[Hint]:
        """Not Enter or Space, whose repeat would give the new battle's first order."""
        return [
            Hint("y", "take command", "yes"),
            Hint("↑↓", "choose", "up down"),
            Hint("←→", "change", "left right"),
            Hint("Esc", "back to the replay", "back"),
        ]

    def panel(self, width: int) -> Orders:
        fork, sides = self.fork, self.save.header.setup.terms.sides
        values: list[Part] = [
            f"decision {self.forks.index(fork) + 1}",
            (sides[self.side], SIDE_TONES[self.side].value),
            "a friend" if self.opponent == HUMAN else f"the {self.opponent}",
        ]
        rows = []
        for number, (label, value) in enumerate(zip(_ROWS, values, strict=True)):
            less, more = (clickable((arrow, "key"), name, number) for arrow, name in (("← ", "left"), (" →", "right")))
            text = row(cell(label, 8), less, cell(value, width - 14), more)
            rows.append(clickable(selectable(text, number == self.row, width), "row", number))
        where = f"Round {fork.round}, {fork.step.replace('-', ' ')}: {sides[fork.side]} to act."
        promise = ("A new save, with new dice. This one stays as it is.", "dim")
        notes = [each for part in (where, promise) for each in wrapped(part, width - 1)]
        return Orders(title="TAKE COMMAND", rows=rows, selected=self.row, notes=notes)

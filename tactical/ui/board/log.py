"""The whole log. Each volley or hit is folded to its headline, and opens to show every die."""

from collections.abc import Callable, Sequence
from itertools import groupby

from rich.text import Text

from tactical.battle.events import Moved
from tactical.report.story import Beat
from tactical.ui.board.panels.log import beat_rows
from tactical.ui.look.text import Command, Hint, clickable, heading, row, selectable
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.page import Page


class LogPage(Page):
    def __init__(self, beats: Sequence[Beat], explain: Callable[[Beat], CommandScreen]) -> None:
        super().__init__("LOG", [self._write], "log", at_end=True)
        self.entries, self.explain = _gathered(beats), explain
        self.selected = len(self.entries) - 1
        self.opened: set[int] = set()
        self._starts: list[int] = []
        self._rows: dict[tuple[int, int, bool], list[Text]] = {}

    def hints(self) -> list[Hint]:
        return [
            Hint("↑↓", "choose", "up down"),
            Hint("→←", "open, fold", "right left"),
            Hint("a", "open all", "arcs"),
            Hint("[]", "round", "round_back round_on"),
            Hint("?", "explain", "help"),
            Hint("Esc", "close", "back"),
        ]

    def obey(self, command: Command) -> None:
        rounds = [entry[0].round for entry in self.entries]
        now = rounds[self.selected] if rounds else 0
        moves = {
            "up": self.selected - 1,
            "down": self.selected + 1,
            "round_back": next((n for n, each in enumerate(rounds) if each >= now - 1), 0),
            "round_on": next((n for n, each in enumerate(rounds) if each > now), len(rounds)),
        }
        if command.name == "row" and isinstance(command.value, int):
            self.selected = command.value
        if command.name in moves:
            self.selected = max(0, min(moves[command.name], len(self.entries) - 1))
        elif command.name in ("right", "left", "accept", "row"):
            opens = command.name == "right" or (command.name != "left" and self.selected not in self.opened)
            (self.opened.add if opens else self.opened.discard)(self.selected)
        elif command.name == "arcs":
            self.opened = set() if len(self.opened) == len(self.entries) else set(range(len(self.entries)))
        elif command.name == "help" and self.entries:
            self.app.push_screen(self.explain(self.entries[self.selected][0]))
        else:
            super().obey(command)
            return
        self.rewrite()
        if self.entries:
            first, last = self._starts[self.selected], self._starts[self.selected + 1]
            self.top = min(first, max(self.top, last - self.size.height + 2))

    def _write(self, width: int) -> list[Text]:
        rows, self._starts = list[Text](), []
        for number, (beat, *_) in enumerate(self.entries):
            self._starts.append(len(rows))
            if number == 0 or beat.round != self.entries[number - 1][0].round:
                rows.append(heading(f"ROUND {beat.round}", "", width))
            first, *rest = self._entry(number, width, number in self.opened)
            rows += [selectable(first, True, width) if number == self.selected else row(" ", first), *rest]
        self._starts.append(len(rows))
        return rows

    def _entry(self, number: int, width: int, opened: bool) -> list[Text]:
        if (number, width, opened) not in self._rows:
            entry = self.entries[number]
            lines = [line for beat in entry for line in beat.lines]
            folds = len(lines) > 1 and any(line.detail for line in lines)
            if len(entry) > 1:
                moves = [each for beat in entry for each in beat_rows(beat, width - 3, True)] if opened else []
                first, *rest = row((f"{len(entry)} ships move", "dim")), *moves
            elif opened or not all(line.detail for line in lines):
                first, *rest = beat_rows(entry[0], width - 3, details=opened)
            else:
                first, *rest = beat_rows(entry[0], width - 3, details=True)[: 1 if folds else None]
            mark = " " if not folds else "▾" if opened else "▸"
            rows = [row((f"{mark} ", "key"), first), *(row("   ", each) for each in rest)]
            self._rows[number, width, opened] = [clickable(each, "row", number) for each in rows]
        return self._rows[number, width, opened]


def _gathered(beats: Sequence[Beat]) -> list[list[Beat]]:
    """Each beat by itself, but for a run of uneventful moves, which would bury the news."""
    entries: list[list[Beat]] = []
    for (_, quiet), run in groupby(beats, key=lambda beat: (beat.round, _is_a_quiet_move(beat))):
        alike = list(run)
        entries += [alike] if quiet else ([beat] for beat in alike)
    return entries


def _is_a_quiet_move(beat: Beat) -> bool:
    return isinstance(beat.event, Moved) and all(line.detail for line in beat.lines)

"""The whole log. Each entry opens to show every die, and each round ends with its summary."""

from collections.abc import Callable, Sequence

from rich.text import Text

from tactical.report.beat import Beat, by_round
from tactical.report.entries import Entry, entries
from tactical.report.summary import summary
from tactical.ui.board.panels.log import line_rows
from tactical.ui.look.text import Command, Hint, clickable, heading, row, selectable
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.page import Page


class LogPage(Page):
    def __init__(self, beats: Sequence[Beat], explain: Callable[[Beat], CommandScreen]) -> None:
        super().__init__("LOG", [self._write], "log", at_end=True)
        self.explain = explain
        self.entries: list[Entry] = []
        self._briefs: set[int] = set()
        """Which of the entries are the summaries of rounds."""
        for news in by_round(beats).values():
            self.entries += entries(news)
            if brief := summary(news, news[-1].after):
                self._briefs.add(len(self.entries))
                self.entries.append(Entry(tuple(news), tuple(brief)))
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
        rounds = [_round_of(entry) for entry in self.entries]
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
            self.app.push_screen(self.explain(_first_with_dice(self.entries[self.selected])))
        else:
            super().obey(command)
            return
        self.rewrite()
        if self.entries:
            first, last = self._starts[self.selected], self._starts[self.selected + 1]
            self.top = min(first, max(self.top, last - self.size.height + 2))

    def _write(self, width: int) -> list[Text]:
        rows, self._starts = list[Text](), []
        for number, entry in enumerate(self.entries):
            self._starts.append(len(rows))
            if number == 0 or _round_of(entry) != _round_of(self.entries[number - 1]):
                rows.append(heading(f"ROUND {_round_of(entry)}", "", width))
            if number in self._briefs:
                rows.append(heading(f"ROUND {_round_of(entry)} IN BRIEF", "", width))
            first, *rest = self._entry(number, width, number in self.opened)
            rows += [selectable(first, True, width) if number == self.selected else row(" ", first), *rest]
        self._starts.append(len(rows))
        return rows

    def _entry(self, number: int, width: int, opened: bool) -> list[Text]:
        if (number, width, opened) not in self._rows:
            entry = self.entries[number]
            in_full = () if number in self._briefs else tuple(line for beat in entry.beats for line in beat.lines)
            folds = in_full not in ((), entry.lines)
            shown = in_full if opened and folds else entry.lines
            first, *rest = (each for line in shown for each in line_rows(line, width - 3))
            mark = " " if not folds else "▾" if opened else "▸"
            rows = [row((f"{mark} ", "key"), first), *(row("   ", each) for each in rest)]
            self._rows[number, width, opened] = [clickable(each, "row", number) for each in rows]
        return self._rows[number, width, opened]


def _first_with_dice(entry: Entry) -> Beat:
    rolled = (beat for beat in entry.beats if any(line.detail for line in beat.lines[1:]))
    return next(rolled, entry.beats[0])


def _round_of(entry: Entry) -> int:
    return entry.beats[0].round

"""The whole log. Each volley or hit is folded to its headline, and opens to show every die."""

from collections.abc import Callable, Sequence

from rich.text import Text

from tactical.report.story import Beat
from tactical.ui.panels.log import beat_rows
from tactical.ui.screens.base import CommandScreen
from tactical.ui.screens.page import Page
from tactical.ui.text import Command, Hint, clickable, heading, row, selectable


class LogPage(Page):
    def __init__(self, beats: Sequence[Beat], explain: Callable[[Beat], CommandScreen]) -> None:
        super().__init__("LOG", [self._write], "log", at_end=True)
        self.beats, self.explain, self.selected = beats, explain, len(beats) - 1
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
        rounds = [beat.round for beat in self.beats]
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
            self.selected = max(0, min(moves[command.name], len(self.beats) - 1))
        elif command.name in ("right", "left", "accept", "row"):
            opens = command.name == "right" or (command.name != "left" and self.selected not in self.opened)
            (self.opened.add if opens else self.opened.discard)(self.selected)
        elif command.name == "arcs":
            self.opened = set() if len(self.opened) == len(self.beats) else set(range(len(self.beats)))
        elif command.name == "help" and self.beats:
            self.app.push_screen(self.explain(self.beats[self.selected]))
        else:
            super().obey(command)
            return
        self.rewrite()
        if self.beats:
            first, last = self._starts[self.selected], self._starts[self.selected + 1]
            self.top = min(first, max(self.top, last - self.size.height + 2))

    def _write(self, width: int) -> list[Text]:
        rows, self._starts = list[Text](), []
        for number, beat in enumerate(self.beats):
            self._starts.append(len(rows))
            if number == 0 or beat.round != self.beats[number - 1].round:
                rows.append(heading(f"ROUND {beat.round}", "", width))
            first, *rest = self._beat(number, width, number in self.opened)
            rows += [selectable(first, number == self.selected, width), *rest]
        self._starts.append(len(rows))
        return rows

    def _beat(self, number: int, width: int, opened: bool) -> list[Text]:
        if (number, width, opened) not in self._rows:
            folded, whole = (beat_rows(self.beats[number], width - 3, details) for details in (False, True))
            folded = folded or whole[:1]
            mark = " " if len(whole) == len(folded) else "▾" if opened else "▸"
            first, *rest = whole if opened else folded
            rows = [row((f"{mark} ", "key"), first), *(row("   ", each) for each in rest)]
            self._rows[number, width, opened] = [clickable(each, "row", number) for each in rows]
        return self._rows[number, width, opened]

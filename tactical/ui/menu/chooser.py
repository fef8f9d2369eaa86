"""A list of choices, beside a description of the one that is highlighted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from rich.text import Text
from textual.app import ComposeResult

from tactical.ui.help.screen import HelpScreen
from tactical.ui.look.text import Command, Hint, Part, cell, clickable, heading, row, selectable, spread, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.entry import Entry
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.lists import window
from tactical.ui.widgets.rows import Rows

_WIDEST = 140
_ROOMY = 110
_FIELD = 20
_TURNS = (("◄ ", "turn_back"), (" ►", "turn_on"))


@dataclass(frozen=True, slots=True)
class Choice:
    """Something to do (`take`), a value to turn through (`turn`), or a line to type (`entry`)."""

    label: Part
    about: Part = ""
    take: Callable[[], object] | None = None
    value: Part = ""
    turn: Callable[[int], object] | None = None
    entry: Entry | None = None
    section: str = ""


class Chooser(CommandScreen):
    """Its choices are listed afresh after every command, so they always show how things stand."""

    title_shown = ""
    list_width = 34
    stretch = 6
    """More columns for the list, on a wide screen."""
    goes = "go"
    selected = 0

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def detail(self, width: int, height: int) -> list[Text]:
        raise NotImplementedError

    def columns(self) -> str:
        """A line above the list."""
        return ""

    @property
    def is_roomy(self) -> bool:
        return self.size.width >= _ROOMY

    def own_hints(self) -> list[Hint]:
        return []

    def compose(self) -> ComposeResult:
        for name in ("top", "body", "keys"):
            yield Rows(self.palette, name)

    def on_screen_resume(self) -> None:
        self.redraw()

    def obey(self, command: Command) -> None:
        choices = self.choices()
        choice, last, page = choices[self.selected], len(choices) - 1, self.size.height // 2
        match command:
            case Command("up" | "down" as way):
                self.selected = (self.selected + (1 if way == "down" else -1)) % len(choices)
            case Command("page_up" | "page_down" | "home" | "end" as way):
                leap = {"page_up": -page, "page_down": page, "home": -last, "end": last}[way]
                self.selected = max(0, min(last, self.selected + leap))
            case Command("row", int(number)) if number != self.selected:
                self.selected = number
            case Command("turn_back" | "turn_on" as way, int(number)):
                self.selected = number
                self.obey(Command("right" if way == "turn_on" else "left"))
            case Command("left" | "less") if choice.turn:
                choice.turn(-1)
            case Command("right" | "more" | "accept" | "row") if choice.turn:
                choice.turn(1)
            case Command("accept" | "next_ship") if choice.entry:
                self.selected = min(last, self.selected + 1)
            case Command("accept" | "commit" | "row") if choice.take:
                choice.take()
            case Command("help"):
                self.app.push_screen(HelpScreen())
            case Command("back" | "quit"):
                self.tactical.leave(self)

    def redraw(self) -> None:
        choices, (width, height) = self.choices(), self.size
        self.selected = min(self.selected, len(choices) - 1)
        choice = choices[self.selected]
        self.entry = choice.entry
        inner, tall = min(width, _WIDEST), height - 3
        left = self.list_width + self.stretch * self.is_roomy
        listed = self._listed(choices, left, tall)
        told = self.detail(inner - left - 4, tall)[:tall]
        listed, told = ([*rows, *[row()] * (tall - len(rows))] for rows in (listed, told))
        margin = " " * ((width - inner) // 2)
        body = [row(margin, cell(one, left), (" │ ", "rule"), other) for one, other in zip(listed, told, strict=True)]
        self.rows("top").show([row(margin, (f" {self.title_shown} ", "current"))])
        self.rows("body").show([row(margin, cell((self.columns(), "dim"), left)), *body])
        self.rows("keys").show([row(margin, keys_bar(self._hints(choice), inner))])

    def _listed(self, choices: Sequence[Choice], width: int, height: int) -> list[Text]:
        rows: list[Text] = []
        highlighted = 0
        for section, numbered in groupby(enumerate(choices), key=lambda each: each[1].section):
            rows += [heading(section, "", width)] if section else [row()] * bool(rows)
            for number, choice in numbered:
                highlighted = len(rows) if number == self.selected else highlighted
                line = spread(row(" ", choice.label), self._value(choice, number), width - 1)
                rows.append(clickable(selectable(line, number == self.selected, width), "row", number))
        about = choices[self.selected].about
        if about:
            rows += [row(), *(row("  ", each) for each in wrapped(row(about), width - 2))]
        if len(rows) <= height:
            return rows
        shown = window(len(rows), highlighted, height - 1)
        more = "  ".join(["↑ more"] * (shown.start > 0) + ["↓ more"] * (shown.stop < len(rows)))
        return [*rows[shown], row("  ", clickable((more, "dim"), "page_down" if "↓" in more else "page_up"))]

    def _value(self, choice: Choice, number: int) -> Text:
        if choice.entry:
            resting = cell(choice.entry.value or (choice.entry.placeholder, "dim"), _FIELD)
            return row(choice.entry.row(_FIELD) if number == self.selected else resting, " ")
        if choice.turn:
            tone = "key" if number == self.selected else "dim"
            back, on = (clickable((arrow, tone), name, number) for arrow, name in _TURNS)
            return row(back, choice.value, on, " ")
        return row(choice.value, " ")

    def _hints(self, choice: Choice) -> list[Hint]:
        choose, back = Hint("↑↓", "choose", "up down"), Hint("Esc", "back", "back")
        if choice.entry:
            return [hint._replace(fixed=True) for hint in (choose, Hint("Enter", "next", "accept"), back)]
        acts = [Hint("←→", "change", "left right")] if choice.turn else []
        acts += [Hint("Enter", self.goes, "accept")] if choice.take else []
        return [choose, *acts, *self.own_hints(), back]


def paragraphs(parts: Sequence[Part], width: int) -> list[Text]:
    return [each for part in parts for each in wrapped(part, width)]

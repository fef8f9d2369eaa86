"""A list of choices, beside a description of the one that is highlighted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from tactical.ui.help.screen import HelpScreen
from tactical.ui.look.text import Command, Hint, Part, cell, clickable, row, spread, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.choice_list import ChoiceList, Heading, ListRow
from tactical.ui.widgets.keys_bar import keys_bar
from tactical.ui.widgets.rows import Rows
from tactical.ui.widgets.text_field import TextField

_WIDEST = 140
_ROOMY = 110
_FIELD = 20


@dataclass(slots=True, kw_only=True)
class Typed:
    """A line that the player may type over."""

    text: str = ""
    longest: int
    placeholder: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    """Something to do (`take`), a value to turn through (`turn`), or a line to type (`typed`)."""

    label: Part
    about: Part = ""
    take: Callable[[], object] | None = None
    value: Part = ""
    turn: Callable[[int], object] | None = None
    typed: Typed | None = None
    section: str = ""


class Chooser(CommandScreen):
    """Its choices are listed afresh after every command, so they always show how things stand."""

    title_shown = ""
    list_width = 34
    stretch = 6
    """More columns for the list, on a wide screen."""
    goes = "go"

    def __init__(self) -> None:
        super().__init__()
        self.list, self.field = ChoiceList(), TextField(floating=True)
        self._typing: Typed | None = None

    def choices(self) -> Sequence[Choice]:
        raise NotImplementedError

    def detail(self, width: int, height: int) -> Sequence[Text]:
        raise NotImplementedError

    def first_choice(self) -> int:
        return 0

    def columns(self) -> str:
        """A line above the list."""
        return ""

    def own_hints(self) -> Sequence[Hint]:
        return []

    @property
    def is_roomy(self) -> bool:
        return self.size.width >= _ROOMY

    def compose(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield Rows(self.palette, "top")
            with Horizontal():
                yield Vertical(Rows(self.palette, "columns"), self.list, Rows(self.palette, "about"), id="choices")
                yield Rows(self.palette, "detail")
            yield Rows(self.palette, "keys")
        yield self.field

    def on_mount(self) -> None:
        self.list.show(self._listed(self.choices()), self.first_choice())

    def on_screen_resume(self) -> None:
        if not self.cramped:
            self.redraw()

    def obey(self, command: Command) -> None:
        choice = self.choices()[self.list.cursor]
        match command:
            case Command("typed", str(text)) if self._typing:
                self._typing.text = text
            case Command("left" | "less") if choice.turn:
                choice.turn(-1)
            case Command("right" | "more" | "accept" | "row") if choice.turn:
                choice.turn(1)
            case Command("accept" | "next_ship") if choice.typed:
                self.list.cursor += 1
            case Command("accept" | "commit" | "row") if choice.take:
                choice.take()
            case Command("help"):
                self.app.push_screen(HelpScreen())
            case Command("back" | "quit"):
                self.leave()
            case _:
                self.list.obey(command)

    def redraw(self) -> None:
        choices = self.choices()
        self.list.show(self._listed(choices))
        choice = choices[self.list.cursor]
        width, height = min(self.size.width, _WIDEST), self.size.height - 3
        left = self.list_width + (self.stretch if self.is_roomy else 0)
        about = [row(), *(row("  ", each) for each in wrapped(choice.about, left - 2))] if choice.about else []
        self.query_one("#choices").styles.width = left
        self.list.styles.height = min(len(self.list.rows), height - len(about))
        self._offer_typing(choice.typed, left - _FIELD - 1)
        detail = [*self.detail(width - left - 4, height), *[row()] * height][:height]
        self.rows("top").show([row((f" {self.title_shown} ", "current"))])
        self.rows("columns").show([row((self.columns(), "dim"))])
        self.rows("about").show(about)
        self.rows("detail").show([row(), *(row((" │ ", "rule"), each) for each in detail)])
        self.rows("keys").show([keys_bar(self._hints(choice), width)])

    def _offer_typing(self, typed: Typed | None, column: int) -> None:
        if typed is None:
            self.field.close()
        else:
            if typed is not self._typing:
                self.field.open(typed.text, typed.longest, typed.placeholder)
            self.field.place_over(self.list, column, _FIELD)
        self._typing = typed

    def _listed(self, choices: Sequence[Choice]) -> Sequence[ListRow]:
        rows: list[ListRow] = []
        for section, numbered in groupby(enumerate(choices), key=lambda each: each[1].section):
            if section or rows:
                rows.append(Heading(section))
            rows += [partial(self._row, choice, number) for number, choice in numbered]
        return rows

    def _row(self, choice: Choice, number: int, width: int) -> Text:
        value = choice.value
        if choice.typed:
            value = cell(choice.typed.text or (choice.typed.placeholder, "dim"), _FIELD)
        elif choice.turn:
            tone = "key" if number == self.list.cursor else "dim"
            value = row(clickable(("◄ ", tone), "left"), value, clickable((" ►", tone), "right"))
        return spread(row(" ", choice.label), row(value, " "), width)

    def _hints(self, choice: Choice) -> Sequence[Hint]:
        hints, back = [Hint("↑↓", "choose", "up down")], Hint("Esc", "back", "back")
        if choice.typed:
            return [hint._replace(fixed=True) for hint in (*hints, Hint("Enter", "next", "accept"), back)]
        if choice.turn:
            hints.append(Hint("←→", "change", "left right"))
        if choice.take:
            hints.append(Hint("Enter", self.goes, "accept"))
        return [*hints, *self.own_hints(), back]

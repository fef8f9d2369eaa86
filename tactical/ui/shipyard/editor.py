"""The screen on which one ship is designed."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult

from tactical.files.finding import FileError
from tactical.files.forms import Place
from tactical.files.words import printable
from tactical.report.sheet.contents import record_sheet
from tactical.report.sheet.parts import Table
from tactical.report.sheet.terminal import part_rows
from tactical.report.wording import counted
from tactical.ships.loading import Survey
from tactical.ui.keyboard.keys import relabelled
from tactical.ui.look.text import Command, Hint, Part, cell, row
from tactical.ui.shipyard.drafting.blueprint import Refused, surveyed
from tactical.ui.shipyard.drafting.duel import Entrant
from tactical.ui.shipyard.drafting.editing import Editing
from tactical.ui.shipyard.drafting.fields import Field, Role
from tactical.ui.shipyard.drafting.inputs import Choice, FreeText, Number
from tactical.ui.shipyard.drafting.ship_fields import whole_catalog
from tactical.ui.shipyard.drafting.ship_file import ShipFile, unused
from tactical.ui.shipyard.field_list import VALUE_COLUMN, field_rows, remarks_at
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.gauges import gauges, standing
from tactical.ui.shipyard.help import help_page
from tactical.ui.shipyard.picker import Picker
from tactical.ui.shipyard.plan_pane import PLAN_SECTIONS, full_plan_near, plan_pane, plan_summary
from tactical.ui.shipyard.question import Answer, Question
from tactical.ui.shipyard.record_sheet import export_question, sheet_page
from tactical.ui.shipyard.trial import open_trial
from tactical.ui.widgets.text_field import TextField

_STEPS = {"left": -1, "less": -1, "right": 1, "more": 1}
_SECTION_STEPS = {"next_ship": 1, "previous_ship": -1}
_END_TYPING = ("accept", "back", "up", "down", "next_ship", "row", "highlighted")
_LONGEST_NAME = 200
_MOST_TOLD = 3
_GAUGES, _LEAST_TABLES = 58, 60
_HINTS = (
    Hint("d", "remove", "remove"),
    Hint("u", "undo", "undo"),
    Hint("s", "save", "save"),
    Hint("t", "trial", "trial"),
    Hint("Esc", "back", "back"),
    Hint("f", "fix", "fix"),
    Hint("a", "add", "add"),
    Hint("i", "sheet", "sheet"),
    Hint("x", "export", "export"),
    Hint("c", "copy", "copy"),
    Hint("r", "redo", "redo"),
    Hint("Tab", "next section", "next_ship"),
    Hint("?", "help", "help"),
)


class Editor(Frame):
    OWN_KEYS: ClassVar[dict[str, str]] = {
        "a": "add",
        "c": "copy",
        "d": "remove",
        "delete": "remove",
        "f": "fix",
        "r": "redo",
        "s": "save",
        "t": "trial",
        "x": "export",
    }

    def __init__(self, file: ShipFile, naming: bool = False) -> None:
        super().__init__()
        self.file, self.ship, self.editing = file, file.ship, Editing(file.ship)
        self.naming = naming
        """A new ship is asked its name first."""
        self.typed = TextField(floating=True)
        self._pane_rows: list[Text] = []
        self._pane_drawn_for: object = None
        self._listed_for: object = None

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self.typed

    def on_mount(self) -> None:
        self._list()
        if self.naming:
            self.typed.open(longest=_LONGEST_NAME, placeholder="name your ship")

    @property
    def typing(self) -> bool:
        return self.typed.display

    def obey(self, command: Command) -> None:
        self.message = None
        if self.typing:
            self._attempt(partial(self._end_typing, command.name))
            return
        self.choices.obey(command)
        self.editing.cursor = self.choices.cursor
        self._attempt(partial(self._act, command.name))

    def _attempt(self, act: Callable[[], object]) -> None:
        opened = self.editing.opened
        self.editing.consequences = []
        try:
            act()
        except Refused as refusal:
            self.say(str(refusal), "bad")
        if self.editing.consequences:
            self._tell_consequences()
        if self.editing.opened not in (opened, None):
            self.call_after_refresh(self._reveal_opened)
        self.file.keep_spare()

    def _tell_consequences(self) -> None:
        told, more = self.editing.consequences[:_MOST_TOLD], len(self.editing.consequences) - _MOST_TOLD
        if more > 0:
            told.append(f"{counted(more, 'more change')} to the plan.")
        if self.message:
            self.message = row(self.message, " ", (" ".join(told), "warning"))
        else:
            self.say(f"{' '.join(told)} Press {relabelled('u')} to undo.", "warning")

    def _reveal_opened(self) -> None:
        below = self.editing.fields[self.editing.cursor + 1 :]
        self.reveal(sum(field.place[:2] == self.editing.opened for field in below))

    def _act(self, name: str) -> None:
        editing, survey = self.editing, self.ship.survey
        match name:
            case _ if name in _STEPS:
                editing.step(_STEPS[name])
            case _ if name in _SECTION_STEPS:
                editing.next_section(_SECTION_STEPS[name])
            case "accept" | "commit" | "row":
                self._enter(editing.field)
            case "add":
                self._enter(whole_catalog(self.ship))
            case "remove":
                self.say(f"Removed {editing.remove()}. Press {relabelled('u')} to undo.")
            case "copy":
                editing.duplicate()
            case "fix":
                fitted = editing.fix()
                self.say(f"Fixed: {'; '.join(fitted)}." if fitted else "It lacks nothing that the yard can supply.")
            case "undo" | "redo":
                editing.retrace(back=name == "undo")
            case "save":
                self._save()
            case "sheet":
                self.app.push_screen(sheet_page(survey))
            case "export":
                self.app.push_screen(export_question(survey, self))
            case "trial":
                open_trial(self, Entrant(survey))
            case "help":
                self.app.push_screen(help_page())
            case "back" if editing.opened and editing.field.place[:2] == editing.opened:
                editing.open(None)
            case "back" | "quit":
                self._leave()

    def _enter(self, field: Field) -> None:
        match field.input:
            case _ if field.role is Role.ENTRY:
                self.editing.open(None if field.place == self.editing.opened else field.place)
            case Choice(options, now, put):

                def pick(value: Any) -> None:
                    self._attempt(partial(self.editing.pick, field, value))
                    self._list()
                    new = self.editing.field.input
                    if field.role is Role.ADDER and isinstance(new, FreeText) and self.editing.field.is_in_entry:
                        self.typed.open(longest=_LONGEST_NAME, placeholder=new.value)

                self.app.push_screen(
                    Picker(
                        field.label.strip(),
                        options(),
                        pick,
                        now,
                        lambda each: surveyed(put(each)),
                        self._preview(field),
                    )
                )
            case Number(value):
                self.typed.open(placeholder=f"{value:g}")
            case FreeText(value):
                self.typed.open(value, _LONGEST_NAME)

    def _preview(self, field: Field) -> Callable[[Survey, int, int], list[Text]]:
        if field.section not in PLAN_SECTIONS:
            return gauges
        if field.is_in_entry:
            return partial(plan_pane, place=field.place)
        return partial(plan_pane, place=(field.section, len(self.ship.data.get(field.section, ()))))

    def _end_typing(self, command: str) -> None:
        field = self.editing.field
        if command not in _END_TYPING or isinstance(field.input, Choice):
            return
        if command != "back" and (self.typed.text or not self.typed.placeholder):
            self.editing.change(field.input.typed(self.typed.text))
        self.typed.close()
        if self.naming:
            self.naming = False
            self.editing.go_to(("weapons",))
            self.say(f"It flies. Now arm it, and press {relabelled('f')} whenever it is short of power.")

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        def write(path: Path) -> None:
            try:
                saved = self.file.save(path)
            except FileError as error:
                self.say(f"{error} The design is still here, unsaved.", "bad")
            else:
                self.say(printable(saved))
                then()

        target = self.file.target
        if loss := self.file.would_destroy():
            beside = unused(target)
            keep = Answer(printable(f"Leave it, and save as {beside.name}"), partial(write, beside))
            self.app.push_screen(Question("Save", printable(loss), keep, Answer("Replace it", partial(write, target))))
        else:
            write(target)

    def _leave(self) -> None:
        def discard() -> None:
            self.file.discard()
            self.dismiss()

        if not self.file.unsaved:
            self.dismiss()
            return
        answers = Answer("Save them", partial(self._save, self.dismiss)), Answer("Discard them", discard)
        asks = f"{self.ship.survey.design.name} has changes that are not saved."
        self.app.push_screen(Question("Leave", asks, *answers, Answer("Keep editing")))

    @property
    def _list_width(self) -> int:
        return max(40, min(69, self.app.size.width * 3 // 5))

    def _list(self) -> None:
        """While only the cursor moves the rows are left alone, and so the list draws just two of them again."""
        listed_for = self.ship.text, self.editing.opened, self._list_width, self.typing
        if listed_for != self._listed_for:
            self._listed_for = listed_for
            self.choices.show(field_rows(self.editing, self._list_width - 1, self._has_arrows))
        self.choices.cursor = self.editing.cursor

    def _has_arrows(self, number: int) -> bool:
        return number == self.choices.cursor and not self.typing

    def redraw(self) -> None:
        width, field, survey = self._list_width, self.editing.field, self.ship.survey
        self._list()
        if self.typing:
            self.typed.place_over(self.choices, VALUE_COLUMN, width - VALUE_COLUMN - 2)
        title = row(
            (survey.design.name, "strong"), (f"  {self.file.standing}", "warning" if self.file.unsaved else "dim")
        )
        pane = self._pane(self.size.width - width - 3)
        self.show(title, standing(survey), width, pane, self._note(field), self._hints(field))

    def _pane(self, width: int) -> list[Text]:
        """Most keys only move the cursor or type, and leave it as it is."""
        field = self.editing.field
        on_plan = field.place[:2] if field.section in PLAN_SECTIONS else ()
        drawn_for = self.ship.text, width, self.room, on_plan
        if drawn_for != self._pane_drawn_for:
            self._pane_drawn_for, self._pane_rows = drawn_for, self._drawn_pane(width, on_plan)
        return self._pane_rows

    def _drawn_pane(self, width: int, on_plan: Place) -> list[Text]:
        """The gauges or the deck plan and, on a wide screen, the sheet's tables or the whole plan beside them."""
        survey, spare = self.ship.survey, width - _GAUGES - 3
        pane = partial(plan_pane, place=on_plan) if on_plan else partial(gauges)
        if spare < _LEAST_TABLES:
            return pane(survey, width, self.room, fix_key=relabelled("f"))
        if on_plan:
            first = plan_summary(survey, _GAUGES, self.room, on_plan, relabelled("f"))
            second = full_plan_near(survey, spare, self.room, on_plan)
        else:
            first = gauges(survey, _GAUGES, self.room, relabelled("f"))
            parts = (part for part in record_sheet(survey).parts if isinstance(part, Table))
            second = [field for part in parts for field in part_rows(part, spare)][: self.room]
        pairs = zip_longest(first, second, range(self.room), fillvalue=row())
        return [row(cell(left, _GAUGES), (" │ ", "rule"), right) for left, right, _ in pairs]

    def _note(self, field: Field) -> list[Part]:
        worst = [(each.text, "bad" if each.illegal else "warning") for each in remarks_at(self.ship.survey, field)[:1]]
        return [field.about, *worst]

    def _hints(self, field: Field) -> list[Hint]:
        if self.typing:
            return TextField.hints()
        hints = [Hint("Enter", self._what_enter_does(field), "accept")]
        if field.can_step:
            hints.append(Hint("←→", "change", "left right"))
        return hints + [hint for hint in _HINTS if field.is_in_entry or hint.command not in ("remove", "copy")]

    def _what_enter_does(self, field: Field) -> str:
        match field.role:
            case Role.ENTRY:
                return "close" if field.place == self.editing.opened else "open"
            case Role.ADDER:
                return "add"
        return "list" if isinstance(field.input, Choice) else "type"

"""The screen on which one ship is designed."""

from collections.abc import Callable
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, ClassVar

from rich.text import Text

from tactical.files.finding import FileError
from tactical.files.words import printable
from tactical.report.sheet.contents import record_sheet
from tactical.report.sheet.parts import Listing
from tactical.report.sheet.terminal import part_rows
from tactical.ui.keyboard.keys import relabelled
from tactical.ui.look.text import Command, Hint, Part, cell, row
from tactical.ui.shipyard.drafting.blueprint import Refused, surveyed
from tactical.ui.shipyard.drafting.duel import Entrant
from tactical.ui.shipyard.drafting.editing import Editing
from tactical.ui.shipyard.drafting.fields import Field, Role
from tactical.ui.shipyard.drafting.inputs import Choice, FreeText, Number
from tactical.ui.shipyard.drafting.ship_fields import whole_catalog
from tactical.ui.shipyard.drafting.ship_file import ShipFile, unused
from tactical.ui.shipyard.field_list import listing, remarks_at
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.gauges import gauges, standing
from tactical.ui.shipyard.picker import Picker
from tactical.ui.shipyard.question import Answer, Question
from tactical.ui.shipyard.record_sheet import export_question, help_page, sheet_page
from tactical.ui.shipyard.trial import open_trial
from tactical.ui.widgets.entry import Entry

_STEPS = {"left": -1, "less": -1, "right": 1, "more": 1}
_SECTION_STEPS = {"next_ship": 1, "previous_ship": -1}
_LONGEST_NAME = 200
_GAUGES, _LEAST_TABLES = 58, 60


class Editor(Frame):
    OWN_KEYS: ClassVar[dict[str, str]] = {
        "a": "add",
        "c": "copy",
        "d": "remove",
        "delete": "remove",
        "f": "fit",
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
        self.entry = Entry(longest=_LONGEST_NAME, placeholder="name your ship") if naming else None
        self._just_opened = False

    def obey(self, command: Command) -> None:
        self.message, self.cursor = None, self.editing.cursor
        if self.entry:
            self._attempt(partial(self._type, command, self.entry))
        elif self.moves_cursor(command, len(self.editing.fields)):
            self.editing.cursor = self.cursor
            if command.name == "row" and self.editing.field.role is not Role.VALUE:
                self._attempt(partial(self._enter, self.editing.field))
        else:
            self._attempt(partial(self._act, command.name))

    def _attempt(self, act: Callable[[], object]) -> None:
        opened = self.editing.opened
        try:
            act()
        except Refused as refusal:
            self.say(str(refusal), "bad")
        self._just_opened = self.editing.opened != opened
        self.file.keep_spare()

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
            case "fit":
                fitted = editing.fix()
                self.say(f"Fitted: {'; '.join(fitted)}." if fitted else "It has all the essentials, and enough power.")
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

                self.app.push_screen(
                    Picker(field.label.strip(), options(), pick, now, lambda each: surveyed(put(each)))
                )
            case Number(value):
                self.entry = Entry(placeholder=f"{value:g}")
            case FreeText(value):
                self.entry = Entry(value, _LONGEST_NAME)

    def _type(self, command: Command, entry: Entry) -> None:
        input = self.editing.field.input
        if command.name not in ("accept", "back", "up", "down", "next_ship", "row") or isinstance(input, Choice):
            return
        if command.name != "back" and (entry.value or not entry.placeholder):
            self.editing.change(input.typed(entry.value))
        if self.naming:
            self.editing.go_to(("weapons",))
            self.say(f"It flies. Now arm it, and press {relabelled('f')} whenever it is short of power.")
        self.entry, self.naming = None, False

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        def write(path: Path) -> None:
            try:
                self.file.save(path)
            except FileError as error:
                self.say(f"{error} The design is still here, unsaved.", "bad")
            else:
                self.say(printable(f"Saved in {path}"))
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

    def redraw(self) -> None:
        width = max(40, min(68, self.size.width * 3 // 5))
        editing, survey, path = self.editing, self.ship.survey, self.file.path
        rows = listing(editing, width)
        at = next(number for number, (field, _) in enumerate(rows) if field is editing.field)
        inside = sum(field is not None and field.place[:2] == editing.opened for field, _ in rows[at + 1 :])
        texts = [text for _, text in rows]
        if self.entry:
            label = cell((f"► {'    ' * (len(editing.field.place) > 2)}{editing.field.label}", "strong"), 19)
            texts[at] = row(label, self.entry.row(width - 20))
        kept = "not saved" if self.file.unsaved or path is None else path.name
        self.show(
            row((survey.design.name, "strong"), (f"  {kept}", "warning" if self.file.unsaved else "dim")),
            standing(survey),
            self.scrolled(texts, at, self.room, below=inside * self._just_opened),
            width,
            self._pane(self.size.width - width - 3),
            self._note(editing.field),
            self._hints(editing.field),
        )

    def _pane(self, width: int) -> list[Text]:
        """The gauges and, on a wide screen, the sheet's tables beside them."""
        survey, spare = self.ship.survey, width - _GAUGES - 3
        if spare < _LEAST_TABLES:
            return gauges(survey, width, self.room, relabelled("f"))
        parts = (part for part in record_sheet(survey).parts if isinstance(part, Listing))
        tables = [field for part in parts for field in part_rows(part, spare)][: self.room]
        pairs = zip_longest(
            gauges(survey, _GAUGES, self.room, relabelled("f")), tables, range(self.room), fillvalue=row()
        )
        return [row(cell(left, _GAUGES), (" │ ", "rule"), right) for left, right, _ in pairs]

    def _note(self, field: Field) -> list[Part]:
        worst = [(each.text, "bad" if each.illegal else "warning") for each in remarks_at(self.ship.survey, field)[:1]]
        return [field.about, *worst]

    def _hints(self, field: Field) -> list[Hint]:
        if self.entry:
            return Entry.hints()
        opening = "close" if field.place == self.editing.opened else "open"
        enter = {Role.ENTRY: opening, Role.ADDER: "add"}.get(
            field.role, "list" if isinstance(field.input, Choice) else "type"
        )
        steps = field.role is not Role.ADDER and not isinstance(field.input, FreeText)
        equipment = len(field.place) > 1
        return [
            Hint("Enter", enter, "accept"),
            *[Hint("←→", "change", "left right")] * steps,
            *[Hint("d", "remove", "remove")] * equipment,
            Hint("u", "undo", "undo"),
            Hint("s", "save", "save"),
            Hint("t", "trial", "trial"),
            Hint("Esc", "back", "back"),
            Hint("f", "fit", "fit"),
            Hint("a", "add", "add"),
            Hint("i", "sheet", "sheet"),
            Hint("x", "export", "export"),
            *[Hint("c", "copy", "copy")] * equipment,
            Hint("r", "redo", "redo"),
            Hint("Tab", "next section", "next_ship"),
            Hint("?", "help", "help"),
        ]

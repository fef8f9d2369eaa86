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
from tactical.ui.look.text import Command, Hint, Part, cell, clickable, row
from tactical.ui.shipyard.drafting.bench import Bench
from tactical.ui.shipyard.drafting.blueprint import Refused, surveyed
from tactical.ui.shipyard.drafting.duel import Entrant
from tactical.ui.shipyard.drafting.filing import Filing, unused
from tactical.ui.shipyard.drafting.lines import Line, Role
from tactical.ui.shipyard.drafting.outline import whole_catalog
from tactical.ui.shipyard.drafting.settings import Choice, Figure, Words
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.gauges import gauges, standing
from tactical.ui.shipyard.listing import listing, remarks_at
from tactical.ui.shipyard.picker import Picker
from tactical.ui.shipyard.question import Answer, Question
from tactical.ui.shipyard.record_sheet import export_question, help_page, sheet_page
from tactical.ui.shipyard.trial import open_trial
from tactical.ui.widgets.entry import Entry

_STEPS = {"left": -1, "less": -1, "right": 1, "more": 1}
_SECTION_STEPS = {"next_ship": 1, "previous_ship": -1}
_ESSENTIALS = (("power_plants",), ("engines",), ("systems",))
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

    def __init__(self, filing: Filing, naming: bool = False) -> None:
        super().__init__()
        self.filing, self.ship, self.bench = filing, filing.ship, Bench(filing.ship)
        self.naming = naming
        """A new ship is asked its name first."""
        self.entry = Entry(longest=_LONGEST_NAME, placeholder="name your ship") if naming else None
        self._just_opened = False

    def obey(self, command: Command) -> None:
        self.message, self.cursor = None, self.bench.cursor
        if self.entry:
            self._attempt(partial(self._type, command, self.entry))
        elif self.moves_cursor(command, len(self.bench.lines)):
            self.bench.cursor = self.cursor
            if command.name == "row" and self.bench.line.role is not Role.VALUE:
                self._attempt(partial(self._enter, self.bench.line))
        else:
            self._attempt(partial(self._act, command.name))

    def _attempt(self, act: Callable[[], object]) -> None:
        opened = self.bench.opened
        try:
            act()
        except Refused as refusal:
            self.say(str(refusal), "bad")
        self._just_opened = self.bench.opened != opened
        self.filing.keep_spare()

    def _act(self, name: str) -> None:
        bench, survey = self.bench, self.ship.survey
        match name:
            case _ if name in _STEPS:
                bench.step(_STEPS[name])
            case _ if name in _SECTION_STEPS:
                bench.next_section(_SECTION_STEPS[name])
            case "accept" | "commit" | "row":
                self._enter(bench.line)
            case "add":
                self._enter(whole_catalog(self.ship))
            case "remove":
                self.say(f"Removed {bench.remove()}. Press {relabelled('u')} to undo.")
            case "copy":
                bench.duplicate()
            case "fit":
                fitted = bench.fit_essentials()
                self.say(f"Fitted: {'; '.join(fitted)}." if fitted else "It has all the essentials, and enough power.")
            case "undo" | "redo":
                bench.retrace(back=name == "undo")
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
            case "back" if bench.opened and bench.line.place[:2] == bench.opened:
                bench.open(None)
            case "back" | "quit":
                self._leave()

    def _enter(self, line: Line) -> None:
        match line.setting:
            case _ if line.role is Role.ENTRY:
                self.bench.open(None if line.place == self.bench.opened else line.place)
            case Choice(options, now, put):

                def pick(value: Any) -> None:
                    self._attempt(partial(self.bench.pick, line, value))

                self.app.push_screen(Picker(line.label.strip(), options(), pick, now, lambda each: surveyed(put(each))))
            case Figure(value):
                self.entry = Entry(placeholder=f"{value:g}")
            case Words(value):
                self.entry = Entry(value, _LONGEST_NAME)

    def _type(self, command: Command, entry: Entry) -> None:
        setting = self.bench.line.setting
        if command.name not in ("accept", "back", "up", "down", "next_ship", "row") or isinstance(setting, Choice):
            return
        if command.name != "back" and (entry.value or not entry.placeholder):
            self.bench.change(setting.typed(entry.value))
        if self.naming:
            self.bench.go_to(("weapons",))
            self.say(f"It flies. Now arm it, and press {relabelled('f')} whenever it is short of power.")
        self.entry, self.naming = None, False

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        def write(path: Path) -> None:
            try:
                self.filing.save(path)
            except FileError as error:
                self.say(f"{error} The design is still here, unsaved.", "bad")
            else:
                self.say(printable(f"Saved in {path}"))
                then()

        target = self.filing.target
        if loss := self.filing.would_destroy():
            beside = unused(target)
            keep = Answer(printable(f"Leave it, and save as {beside.name}"), partial(write, beside))
            self.app.push_screen(Question("Save", printable(loss), keep, Answer("Replace it", partial(write, target))))
        else:
            write(target)

    def _leave(self) -> None:
        def discard() -> None:
            self.filing.discard()
            self.dismiss()

        if not self.filing.unsaved:
            self.dismiss()
            return
        answers = Answer("Save them", partial(self._save, self.dismiss)), Answer("Discard them", discard)
        asks = f"{self.ship.survey.design.name} has changes that are not saved."
        self.app.push_screen(Question("Leave", asks, *answers, Answer("Keep editing")))

    def redraw(self) -> None:
        width = max(40, min(68, self.size.width * 3 // 5))
        bench, survey, path = self.bench, self.ship.survey, self.filing.path
        rows = listing(bench, width)
        at = next(number for number, (line, _) in enumerate(rows) if line is bench.line)
        inside = sum(line is not None and line.place[:2] == bench.opened for line, _ in rows[at + 1 :])
        texts = [text for _, text in rows]
        if self.entry:
            label = cell((f"► {'    ' * (len(bench.line.place) > 2)}{bench.line.label}", "strong"), 19)
            texts[at] = row(label, self.entry.row(width - 20))
        kept = "not saved" if self.filing.unsaved or path is None else path.name
        self.show(
            row((survey.design.name, "strong"), (f"  {kept}", "warning" if self.filing.unsaved else "dim")),
            standing(survey),
            self.scrolled(texts, at, self.room, below=inside * self._just_opened),
            width,
            self._pane(self.size.width - width - 3),
            self._note(bench.line),
            self._hints(bench.line),
        )

    def _pane(self, width: int) -> list[Text]:
        """The gauges and, on a wide screen, the sheet's tables beside them."""
        survey, spare = self.ship.survey, width - _GAUGES - 3
        offer = None
        if any(problem.place in _ESSENTIALS for problem in survey.problems):
            offer = clickable(row((relabelled("f"), "key"), " fits what is short"), "fit")
        if spare < _LEAST_TABLES:
            return gauges(survey, width, self.room, offer)
        parts = (part for part in record_sheet(survey).parts if isinstance(part, Listing))
        tables = [line for part in parts for line in part_rows(part, spare)][: self.room]
        pairs = zip_longest(gauges(survey, _GAUGES, self.room, offer), tables, range(self.room), fillvalue=row())
        return [row(cell(left, _GAUGES), (" │ ", "rule"), right) for left, right, _ in pairs]

    def _note(self, line: Line) -> list[Part]:
        worst = [(each.text, "bad" if each.illegal else "warning") for each in remarks_at(self.ship.survey, line)[:1]]
        return [line.about, *worst]

    def _hints(self, line: Line) -> list[Hint]:
        if self.entry:
            return Entry.hints()
        opening = "close" if line.place == self.bench.opened else "open"
        enter = {Role.ENTRY: opening, Role.ADDER: "add"}.get(
            line.role, "list" if isinstance(line.setting, Choice) else "type"
        )
        steps = line.role is not Role.ADDER and not isinstance(line.setting, Words)
        equipment = len(line.place) > 1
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

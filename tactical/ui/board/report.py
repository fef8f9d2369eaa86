"""The after-action report."""

from functools import cached_property
from pathlib import Path
from typing import ClassVar

from rich.text import Text

from tactical.battle.events import Record
from tactical.battle.setup import SIDES
from tactical.files.finding import FileError
from tactical.files.words import printable
from tactical.report.after_action import AfterAction, after_action
from tactical.report.debrief import as_markdown
from tactical.report.export import keep_report
from tactical.report.lines import SIDE_TONES
from tactical.report.outcome import commanders, standing
from tactical.saves.save_format import Header
from tactical.ui.board.panels.report import report_rows
from tactical.ui.look.text import Command, Hint, Part, centred, flowed, row, wrapped
from tactical.ui.widgets.page import Page


class ReportPage(Page):
    OWN_KEYS: ClassVar[dict[str, str]] = {"e": "export"}
    WIDEST = 200

    def __init__(self, header: Header, records: list[Record], save: Path) -> None:
        super().__init__(header.setup.terms.name, [self.write], opened_by="back")
        self.header, self.records, self.save = header, records, save
        self.message: Part = ""

    @cached_property
    def report(self) -> AfterAction:
        return after_action(self.header.setup, self.records)

    def hints(self) -> list[Hint]:
        return [
            Hint("↑↓", "scroll", "up down"),
            Hint("e", "export as Markdown", "export"),
            Hint("Esc", "close", "back"),
        ]

    def obey(self, command: Command) -> None:
        self.message = ""
        if command.name != "export":
            super().obey(command)
            return
        markdown = as_markdown(self.report, commanders(self.header.players, self.header.names))
        try:
            self.message = printable(f"Exported to {keep_report(self.save.stem, markdown)}"), "good"
        except FileError as error:
            self.message = str(error), "bad"

    def redraw(self) -> None:
        super().redraw()
        if self.message:
            body, said = self.rows("body"), wrapped(self.message, self.size.width - 2)
            body.show([*body.rows[: max(0, self.size.height - 3 - len(said))], row(), *(row(" ", s) for s in said)])

    def write(self, width: int) -> list[Text]:
        state, led_by = self.report.state, commanders(self.header.players, self.header.names)
        scores = [f", score {score:.0f}" for score in state.outcome.scores] if state.outcome else ["", ""]
        sides = [
            row((state.terms.sides[side], SIDE_TONES[side].value), (f" ({led_by[side]}){scores[side]}", "dim"))
            for side in SIDES
        ]
        top = [*wrapped((f"{standing(state)}.", "strong"), width), *flowed(sides, width, gap="    ")]
        charts = report_rows(self.report, width, chart_height=max(4, self.size.height // 7))
        return [row(), *(centred(each, width) for each in top), row(), *charts]

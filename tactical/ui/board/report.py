"""The after-action report."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import ClassVar

from rich.text import Text

from tactical.battle.events import Record
from tactical.battle.setup import SIDES
from tactical.files.finding import FileError
from tactical.files.words import printable
from tactical.report.after_action import AfterAction, after_action
from tactical.report.debrief import as_markdown, last_loss
from tactical.report.export import keep_report
from tactical.report.lines import SIDE_TONES
from tactical.report.outcome import commanders, standing
from tactical.saves.save_format import Header
from tactical.ui.board.panels.report import report_rows
from tactical.ui.look.text import Command, Hint, Part, at_most, centred, flowed, row, wrapped
from tactical.ui.widgets.page import Page


class Report:
    """What a page shows of it, and its export."""

    WIDEST = 200

    def __init__(self, header: Header, records: list[Record], save: Path) -> None:
        self.header, self.records, self.save = header, records, save
        self.message: Part = ""
        self._charts = cache(lambda width, height: report_rows(self.figures, width, height))
        """A page is written again at each step of the review's progress."""

    @cached_property
    def figures(self) -> AfterAction:
        return after_action(self.header.setup, self.records)

    def export(self) -> None:
        markdown = as_markdown(self.figures, commanders(self.header.players, self.header.names))
        try:
            self.message = printable(f"Exported to {keep_report(self.save.stem, markdown)}"), "good"
        except FileError as error:
            self.message = str(error), "bad"

    def draw_message(self, page: Page) -> None:
        """Over the foot of a page that has just been drawn."""
        if self.message:
            body, said = page.rows("body"), wrapped(self.message, page.size.width - 2)
            body.show([*body.rows[: max(0, page.size.height - 3 - len(said))], row(), *(row(" ", s) for s in said)])

    def rows(self, width: int, screen_height: int, review: Sequence[Text] = ()) -> list[Text]:
        """The review, if there is one, comes before the figures."""
        state, led_by = self.figures.state, commanders(self.header.players, self.header.names)
        scores = [f", score {score:.0f}" for score in state.outcome.scores] if state.outcome else ["", ""]
        sides = [
            row((state.terms.sides[side], SIDE_TONES[side].value), (f" ({led_by[side]}){scores[side]}", "dim"))
            for side in SIDES
        ]
        last = [at_most(said, width)] if (said := last_loss(self.figures)) else []
        top = [*wrapped((f"{standing(state)}.", "strong"), width), *last, *flowed(sides, width, gap="    ")]
        charts = self._charts(width, max(4, screen_height // 7))
        return [row(), *(centred(each, width) for each in top), *review, row(), *charts]


class ReportPage(Page):
    OWN_KEYS: ClassVar[dict[str, str]] = {"e": "export"}
    WIDEST = Report.WIDEST

    def __init__(self, header: Header, records: list[Record], save: Path) -> None:
        self.report = Report(header, records, save)
        super().__init__(header.setup.terms.name, [self._write], opened_by="back")

    def hints(self) -> list[Hint]:
        return [
            Hint("↑↓", "scroll", "up down"),
            Hint("e", "export as Markdown", "export"),
            Hint("Esc", "close", "back"),
        ]

    def obey(self, command: Command) -> None:
        self.report.message = ""
        if command.name == "export":
            self.report.export()
        else:
            super().obey(command)

    def redraw(self) -> None:
        super().redraw()
        self.report.draw_message(self)

    def _write(self, width: int) -> list[Text]:
        return self.report.rows(width, self.size.height)

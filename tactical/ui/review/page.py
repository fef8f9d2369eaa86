"""The review as a page of its own."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text

from tactical.report.outcome import standing
from tactical.saves.loading import Save
from tactical.ui.look.text import Command, Hint, centred, row, wrapped
from tactical.ui.review.reviewer import KEYS, Reviewer
from tactical.ui.widgets.page import Page


class ReviewPage(Page):
    OWN_KEYS: ClassVar[dict[str, str]] = KEYS | {"w": "review"}

    WIDEST = 140

    def __init__(self, save: Save, sides: Sequence[int], may_retry: bool = True) -> None:
        super().__init__(save.header.setup.terms.name, [self._write], opened_by="review")
        self.save, self.reviewer = save, Reviewer(self, save, sides, may_retry)

    def on_mount(self) -> None:
        self.reviewer.start()

    def hints(self) -> list[Hint]:
        return [Hint("↑↓", "scroll", "up down"), Hint("Esc", "close", "back")]

    def obey(self, command: Command) -> None:
        if not self.reviewer.obey(command):
            super().obey(command)

    def _write(self, width: int) -> list[Text]:
        top = [centred(each, width) for each in wrapped((f"{standing(self.save.state)}.", "strong"), width)]
        return [row(), *top, row(), *self.reviewer.rows(width, self.size.height)]

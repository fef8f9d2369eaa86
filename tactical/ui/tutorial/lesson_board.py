"""A board that shows only what the pupil has met, and marks what the coach is speaking of."""

from collections.abc import Callable

from rich.text import Text

from tactical.ui.board.board import Board, Presenter
from tactical.ui.board.playback import Playback
from tactical.ui.tutorial.features import Focus
from tactical.ui.widgets.base_screen import CommandScreen


class LessonBoard(Board):
    def __init__(
        self, screen: CommandScreen, presenter: Presenter, playback: Playback, ask_the_coach: Callable[[], Focus]
    ) -> None:
        super().__init__(screen, presenter, playback)
        self._ask_the_coach, self.focus = ask_the_coach, Focus()

    def draw(self) -> None:
        self.focus = self._ask_the_coach()
        super().draw()

    def retouched_bar(self, bar: Text) -> Text:
        return self.focus.top_bar(bar)

    def retouched_column(self, rows: list[Text]) -> list[Text]:
        return self.focus.column(rows)

"""A widget that shows rows of text, and turns clicks on them into commands."""

from collections.abc import Sequence

from rich.text import Text
from textual import events
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tactical.ui.palette import Palette
from tactical.ui.text import Command


class Clicked(Message):
    def __init__(self, command: Command) -> None:
        super().__init__()
        self.command = command


class Rows(Widget):
    ALLOW_SELECT = False

    def __init__(self, palette: Palette, id: str) -> None:
        super().__init__(id=id)
        self.palette = palette
        self.rows: Sequence[Text] = ()

    def show(self, rows: Sequence[Text]) -> None:
        self.rows = rows
        self.refresh()

    def render_line(self, y: int) -> Strip:
        console = self.palette.console
        panel = console.get_style("panel")
        segments = list(self.rows[y].render(console)) if y < len(self.rows) else []
        return Strip(segments).apply_style(panel).adjust_cell_length(self.size.width, panel)

    def on_click(self, event: events.Click) -> None:
        if command := event.style.meta.get("command"):
            self.post_message(Clicked(Command(*command)))

"""A list to search and pick from, with what the pick would do to the ship beside it."""

from collections.abc import Callable
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from tactical.ships.loading import Survey
from tactical.ui.look.text import Command, Hint, Part, cell, clickable, row, selectable, wrapped
from tactical.ui.shipyard.drafting.blueprint import Refused
from tactical.ui.shipyard.drafting.inputs import Option, matching
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.gauges import gauges, margins
from tactical.ui.widgets.entry import Entry

_NAME_WIDTH = 32
_LEAST_GIST = 16
_LOOK_AHEAD = 4
_ROOM_FOR_GAUGES = 110


class Picker(Frame):
    NOTE_ROWS = 4

    def __init__(
        self,
        topic: str,
        options: list[Option],
        pick: Callable[[Any], object],
        now: Any = None,
        preview: Callable[[Any], Survey] | None = None,
    ) -> None:
        super().__init__()
        self.topic, self.options, self.pick, self.preview = topic, options, pick, preview
        self.found = options
        self.search = self.entry = Entry(placeholder="type to search, by name or by what it does")
        self.cursor = next((number for number, option in enumerate(options) if option.value == now), 0)

    def obey(self, command: Command) -> None:
        if command.name == "typed":
            if (found := matching(self.options, self.search.value)) != self.found:
                self.found, self.cursor = found, 0
        elif command.name == "back":
            self.dismiss()
        elif not self.moves_cursor(command, len(self.found)) and command.name in ("accept", "row") and self.found:
            self.dismiss()
            self.pick(self.found[self.cursor].value)

    def redraw(self) -> None:
        side = min(64, self.size.width * 3 // 10) if self.preview and self.size.width >= _ROOM_FOR_GAUGES else 0
        width = self.size.width - side
        titles = [title for title, _ in max((option.figures for option in self.options), key=len, default=())]
        gap = 1 + (self.size.width >= _ROOM_FOR_GAUGES)
        spans = [max([len(t), *(len(dict(o.figures).get(t, "")) for o in self.options)]) + gap for t in titles]
        named = min(max((cell_len(o.name) for o in self.options), default=0) + 1, _NAME_WIDTH, width - 2 - sum(spans))
        gist = width - named - sum(spans) - 4

        def line(name: str, figures: dict[str, str], about: str, style: str) -> Text:
            columns = (
                cell((figures.get(t, ""), style), span, right=True) for t, span in zip(titles, spans, strict=True)
            )
            return row(cell((name, style), named), *columns, (f"  {about}" * (gist >= _LEAST_GIST), "dim"))

        def listed(number: int, option: Option) -> Text:
            text = line(option.name, dict(option.figures), option.about, "dim" if option.too_advanced else "text")
            return clickable(selectable(text, number == self.cursor, width - 1), "row", number)

        head = [row(" ", self.search.row(width - 2)), row(" ", line("", {t: t for t in titles}, "", "dim"))]
        shown = self.scrolled(list(enumerate(self.found)), self.cursor, self.room - len(head), below=_LOOK_AHEAD)
        rows = [listed(*each) for each in shown] or [row((" Nothing matches.", "dim"))]
        chosen = self.found[self.cursor] if self.found else None
        outcome = self._outcome(chosen, side - 3 if side else None) if chosen else []
        self.show(
            (self.topic, "strong"),
            (f"{self.cursor + 1} of {len(self.found)}" if chosen else "", "dim"),
            head + rows,
            width,
            outcome if side else [],
            [*([] if side else outcome), *_note(chosen)] if chosen else [],
            Entry.hints("pick", Hint("↑↓", "choose", "up down")),
        )

    def _outcome(self, option: Option, width: int | None) -> list[Text]:
        """With no width for a pane, it is one line."""
        if self.preview is None:
            return []
        try:
            survey = self.preview(option.value)
        except Refused as refusal:
            return wrapped((str(refusal), "bad"), width or self.size.width)
        title = row(("If you pick this: ", "dim"))
        return [title, *gauges(survey, width, self.room - 1)] if width else [row(title, margins(survey))]


def _note(option: Option) -> list[Part]:
    late = "Later than this ship's technology. " * option.too_advanced
    return [row((f"{option.name}. ", "strong"), (late, "warning"), option.about)]

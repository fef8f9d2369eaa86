"""A list to search and pick from, with what the pick would do to the ship beside it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult

from tactical.ships.loading import Survey
from tactical.ui.look.text import Command, Hint, Part, cell, row, wrapped
from tactical.ui.shipyard.drafting.blueprint import Refused
from tactical.ui.shipyard.drafting.inputs import Option, matching
from tactical.ui.shipyard.frame import Frame
from tactical.ui.shipyard.gauges import gauges, margins
from tactical.ui.widgets.choice_list import Heading
from tactical.ui.widgets.rows import Rows
from tactical.ui.widgets.text_field import TextField

_NAME_WIDTH = 32
_LEAST_ABOUT = 16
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
        pane: Callable[[Survey, int, int], list[Text]] = gauges,
    ) -> None:
        """`pane` draws a preview, in so many columns and rows."""
        super().__init__()
        self.topic, self.options, self.now, self.pick, self.preview = topic, options, now, pick, preview
        self.pane, self.found = pane, options
        self.search = TextField("search", placeholder="type to search, by name or by what it does")
        self._columns = _Columns(options)
        self._previewed: tuple[Option, Survey] | None = None

    def above_list(self) -> ComposeResult:
        yield self.search
        yield Rows(self.palette, "columns")

    def on_mount(self) -> None:
        self._list(next((number for number, option in enumerate(self.options) if option.value == self.now), 0))
        self.set_focus(self.search)
        self.call_after_refresh(self.reveal, _LOOK_AHEAD)

    def obey(self, command: Command) -> None:
        if command.name == "typed":
            if (found := matching(self.options, self.search.text)) != self.found:
                self.found = found
                self._list(cursor=0)
        elif command.name == "back":
            self.dismiss()
        elif command.name in ("accept", "row") and self.found:
            self.dismiss()
            self.pick(self.found[self.choices.cursor].value)
        elif self.choices.obey(command):
            self.reveal(_LOOK_AHEAD)

    def _list(self, cursor: int) -> None:
        rows = [partial(self._columns.option_row, option) for option in self.found]
        self.choices.show(rows or [Heading(row((" Nothing matches.", "dim")))], cursor)

    def redraw(self) -> None:
        side = min(64, self.size.width * 3 // 10) if self.preview and self.size.width >= _ROOM_FOR_GAUGES else 0
        width = self.size.width - side
        self._columns.gap = 2 if self.size.width >= _ROOM_FOR_GAUGES else 1
        self.rows("columns").show([row(" ", self._columns.titles(width - 2))])
        place, pane, note = "", list[Text](), list[Part]()
        if self.found:
            chosen = self.found[self.choices.cursor]
            place = f"{self.choices.cursor + 1} of {len(self.found)}"
            if side:
                pane, note = self._outcome(chosen, side - 3), [_note(chosen)]
            else:
                note = [*self._outcome(chosen, None), _note(chosen)]
        hints = TextField.hints("pick", Hint("↑↓", "choose", "up down"))
        self.show((self.topic, "strong"), (place, "dim"), width, pane, note, hints)

    def _outcome(self, option: Option, width: int | None) -> list[Text]:
        """With no width for a pane, it is one line."""
        if self.preview is None:
            return []
        if self._previewed is None or self._previewed[0] is not option:  # one key may redraw twice
            try:
                self._previewed = option, self.preview(option.value)
            except Refused as refusal:
                return wrapped((str(refusal), "bad"), width or self.size.width)
        survey = self._previewed[1]
        title = row(("If you pick this: ", "dim"))
        return [title, *self.pane(survey, width, self.room - 1)] if width else [row(title, margins(survey))]


class _Columns:
    """Measured over all the options, so that a search does not move them."""

    def __init__(self, options: list[Option]) -> None:
        self.gap = 1
        self._longest_name = max((cell_len(option.name) for option in options), default=0)
        self._widths: dict[str, int] = {}
        for option in options:
            for title, figure in option.figures:
                self._widths[title] = max(self._widths.get(title, len(title)), len(figure))

    def titles(self, width: int) -> Text:
        return self._row("", {title: title for title in self._widths}, "", "dim", width)

    def option_row(self, option: Option, width: int) -> Text:
        return self._row(
            option.name, dict(option.figures), option.about, "dim" if option.too_advanced else "text", width
        )

    def _row(self, name: str, figures: dict[str, str], about: str, style: str, width: int) -> Text:
        cells = row(
            *(
                cell((figures.get(title, ""), style), span + self.gap, right=True)
                for title, span in self._widths.items()
            )
        )
        text = row(cell((name, style), min(self._longest_name + 1, _NAME_WIDTH, width - cells.cell_len)), cells)
        if width - text.cell_len - 2 >= _LEAST_ABOUT:
            text.append(f"  {about}", "dim")
        return text


def _note(option: Option) -> Text:
    late = "Later than this ship's technology. " if option.too_advanced else ""
    return row((f"{option.name}. ", "strong"), (late, "warning"), option.about)

"""Textual's option list, with rows of our styled text, headings, and the player's keys."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple, cast

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tactical.settings.options import DEFAULT_KEYS
from tactical.ui.look.palette import Palette
from tactical.ui.look.text import Command, heading, row, selectable
from tactical.ui.widgets.base_app import BaseApp
from tactical.ui.widgets.rows import Clicked, WholeStrip, event_time, segments_of

_ACTIONS = {
    "up": "cursor_up",
    "down": "cursor_down",
    "page_up": "page_up",
    "page_down": "page_down",
    "home": "first",
    "end": "last",
}


class Heading(NamedTuple):
    """A row that the cursor skips: a ruled title, a text as it is given, or with neither a gap."""

    title: str | Text = ""
    note: str = ""


ListRow = Text | Callable[[int], Text] | Heading
"""A function writes its row for a width, and is called only while the row is in sight: after `show`, and when the row
gains or loses the cursor."""


class _OneLine(Content):
    """Holds an option's place. Measuring real text would read every row of a long list."""

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1


_ONE_LINE = _OneLine(" ")


class _Drawn(NamedTuple):
    rows: Sequence[ListRow]
    is_highlighted: bool
    text: Text
    strip: Strip


class ChoiceList(OptionList, inherit_bindings=False):
    """Its screen gets `highlighted` when the player moves the cursor, and `row` for a click on the highlighted row.

    Both commands carry the cursor. A clickable part of a row highlights the row, and gives its own command.
    """

    FOCUS_ON_CLICK = False
    # With priority, a binding runs before the next key is read.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(DEFAULT_KEYS[command], action, id=command, priority=True) for command, action in _ACTIONS.items()
    ]

    def __init__(self, id: str = "list", wraps: bool = True, one_click: bool = False) -> None:
        """If it `wraps`, up from the first row leads to the last. With `one_click`, any click on a row gives `row`."""
        super().__init__(id=id, markup=False, compact=True)
        self.auto_links = False
        self.wraps, self.one_click = wraps, one_click
        self.rows: Sequence[ListRow] = ()
        self._places: list[int] = []
        """Where each choice is among the rows."""
        self._changed_at = 0.0
        self._drawn: dict[int, _Drawn] = {}
        self._drawn_for: tuple[Palette, int] | None = None

    @property
    def cursor(self) -> int:
        """The number of the highlighted choice. Headings are not counted."""
        return self._places.index(self.highlighted) if self.highlighted in self._places else 0

    @cursor.setter
    def cursor(self, number: int) -> None:
        if self._places:
            with self.prevent(OptionList.OptionHighlighted):
                self.highlighted = self._places[max(0, min(number, len(self._places) - 1))]

    def show(self, rows: Sequence[ListRow], cursor: int | None = None) -> None:
        """The cursor keeps its number unless one is given."""
        cursor = self.cursor if cursor is None else cursor
        places = [place for place, each in enumerate(rows) if not isinstance(each, Heading)]
        reshaped = (places, len(rows)) != (self._places, len(self.rows))
        self.rows, self._places = list(rows), places
        if reshaped:
            self._changed_at, top = event_time(), self.scroll_y
            self.set_options(Option(_ONE_LINE, disabled=isinstance(each, Heading)) for each in rows)
            self.scroll_y = top
        self.cursor = cursor
        self.refresh()

    def obey(self, command: Command) -> bool:
        """Move the cursor for a command that came by way of the screen, and say whether it was one that moves."""
        if command.name in _ACTIONS and self._places:
            getattr(self, f"action_{_ACTIONS[command.name]}")()
        return command.name in _ACTIONS

    def action_cursor_up(self) -> None:
        if self.wraps or self.cursor > 0:
            super().action_cursor_up()

    def action_cursor_down(self) -> None:
        if self.wraps or self.cursor < len(self._places) - 1:
            super().action_cursor_down()

    def action_page_up(self) -> None:
        self._turn_page(-1)

    def action_page_down(self) -> None:
        self._turn_page(1)

    def _turn_page(self, by: int) -> None:
        """Textual's own paging loses the cursor when it comes to a heading at the end of the list."""
        aim = (self.highlighted or 0) + by * self.size.height
        self.highlighted = min(self._places, key=lambda place: abs(place - aim), default=None)

    def watch_highlighted(self, highlighted: int | None) -> None:
        """News that bubbled up to the screen would come after the list's own frame, and so cost a second one."""
        if highlighted is not None and self.is_attached:
            self.scroll_to_highlight()
            self.screen.post_message(self.OptionHighlighted(self, self.options[highlighted], highlighted))

    def scroll_to_highlight(self, top: bool = False) -> None:
        super().scroll_to_highlight(top)
        place = self.highlighted
        if place and place == self.scroll_offset.y and isinstance(self.rows[place - 1], Heading):
            self.scroll_to(y=place - 1, animate=False, immediate=True, force=True)

    def on_resize(self) -> None:
        self.call_later(self.scroll_to_highlight)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual would style every line afresh whenever the cursor moves, so the finished lines are kept."""
        super().render_lines(Region())  # it measures its options here
        palette, width = cast(BaseApp, self.app).preferences.palette, self.scrollable_content_region.width
        if (palette, width) != self._drawn_for:
            self._drawn_for, self._drawn = (palette, width), {}
        strips = (self._strip(self.scroll_offset.y + y, palette, width) for y in crop.line_range)
        return [
            strip if crop.width == width else strip.crop_extend(crop.x, crop.right, palette.panel_style)
            for strip in strips
        ]

    def _strip(self, place: int, palette: Palette, width: int) -> Strip:
        kept, is_highlighted = self._drawn.get(place), place == self.highlighted
        if kept and kept.rows is self.rows and kept.is_highlighted == is_highlighted:
            return kept.strip
        text = self._written(place, width)
        strip = kept.strip if kept and kept.text == text else WholeStrip(segments_of(text, palette, width), width)
        self._drawn[place] = _Drawn(self.rows, is_highlighted, text, strip)
        return strip

    def _written(self, place: int, width: int) -> Text:
        match self.rows[place] if place < len(self.rows) else Heading():
            case Heading(str(title), note):
                return heading(title, note, width) if title else row()
            case Heading(title):
                return row(title)
            case choice:
                text = selectable(choice(width - 1) if callable(choice) else choice, place == self.highlighted, width)
                text.stylize_before(Style.from_meta({"option": place}))
                return text

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        place, command = event.style.meta.get("option"), event.style.meta.get("command")
        if event.time < self._changed_at:
            return
        picks = place is not None and (self.one_click or place == self.highlighted)
        if place is not None:
            self.highlighted = place
        if command or picks:
            self.post_message(Clicked(Command(*command) if command else Command("row", self.cursor)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.prevent_default().stop()
        self.post_message(Clicked(Command("up")))

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.prevent_default().stop()
        self.post_message(Clicked(Command("down")))

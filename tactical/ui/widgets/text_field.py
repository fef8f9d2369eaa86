"""Textual's input, for one line that a player types: a name, a number or a search."""

import dataclasses
import re
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import Input

from tactical.files.words import printable
from tactical.ui.look.text import Hint
from tactical.ui.widgets.choice_list import ChoiceList


class TextField(Input, inherit_bindings=False):
    """While it has the focus, its screen gets `typed` for each change, and the keys that do not edit, unremapped."""

    # With priority, Backspace cannot be overtaken by the letter after it.
    BINDINGS: ClassVar[list[BindingType]] = [
        dataclasses.replace(binding, priority=True)
        for binding in Binding.make_bindings(Input.BINDINGS)
        if binding.key != "enter"
    ]

    def __init__(self, id: str = "field", longest: int = 40, placeholder: str = "", floating: bool = False) -> None:
        """A `floating` field is hidden until it is opened over a row of a list."""
        super().__init__(id=id, placeholder=placeholder, max_length=longest, select_on_focus=False, compact=True)
        self.cursor_blink = False
        self.set_class(floating, "floating")
        self.display = not floating

    @property
    def text(self) -> str:
        """What was typed, with single spaces."""
        return " ".join(self.value.split())

    def open(self, text: str = "", longest: int = 40, placeholder: str = "") -> None:
        """Start afresh, and take the keys from the very next one."""
        self.max_length, self.placeholder, self.display = longest, placeholder, True
        with self.prevent(Input.Changed):
            self.replace(text, 0, len(self.value))
        self.screen.set_focus(self, scroll_visible=False)

    def close(self) -> None:
        """Hide, and give the keys back to the screen's list."""
        if self.display:
            self.display = False
            self.screen.set_focus(next(iter(self.screen.query(ChoiceList)), None), scroll_visible=False)

    def place_over(self, choices: ChoiceList, column: int, width: int) -> None:
        """Lie on the highlighted row, from this column of the list. Call it from `redraw`."""
        self.styles.width = width
        self._follow(choices, column)
        self.call_after_refresh(self._follow, choices, column)  # the list may have yet to be laid out

    def _follow(self, choices: ChoiceList, column: int) -> None:
        left, top = choices.content_region.offset
        self.styles.offset = (left + column, top + (choices.highlighted or 0) - choices.scroll_offset.y)

    def replace(self, text: str, start: int, end: int) -> None:
        """Control codes are left out, and so is what would pass the limit."""
        longest = self.max_length or len(text)
        room = longest - len(self.value) + len(self.value[max(0, min(start, end)) : max(start, end)])
        super().replace(printable(re.sub(r"\s", " ", text[:longest]))[:room], start, end)

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default().stop()
        self.replace(event.text.strip(), *self.selection)

    @staticmethod
    def hints(accepts: str = "done", *others: Hint) -> list[Hint]:
        """While text is typed, no key is remapped."""
        hints = [Hint("Enter", accepts, "accept"), *others, Hint("Esc", "cancel", "back")]
        return [hint._replace(fixed=True) for hint in hints]

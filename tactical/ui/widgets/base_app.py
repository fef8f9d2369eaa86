"""What any screen may ask of the app: the player's preferences, and input that comes one event at a time."""

import asyncio
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from textual import events
from textual.await_complete import AwaitComplete
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.geometry import Offset
from textual.widget import Widget

from tactical.play.thinking import Thinker
from tactical.settings.options import DEFAULT_KEYS
from tactical.ui.keyboard.keys import players_keys
from tactical.ui.keyboard.repeats import REPEAT_SECONDS
from tactical.ui.look.dressing import STAND_INS, Dressing
from tactical.ui.look.palette import Palette
from tactical.ui.textual_internals import TerminalApp
from tactical.ui.widgets.preferences import Preferences
from tactical.ui.widgets.rows import event_time

_STYLE_SHEETS = sorted(Path(__file__).parents[1].glob("*/*.tcss"))
_FRAME_SECONDS = 1 / 30
"""A change takes up to this long to reach the terminal."""
_DRAWING_SECONDS = 0.005
"""With no more input waiting, the screen has this long to draw its answer before the app checks on it."""
_LONGEST_WAIT_SECONDS = 2
"""A handler that waits for the app would otherwise hold up input for ever."""


class BaseApp(TerminalApp):
    thinker: Thinker | None = None
    """The bots' process."""

    def __init__(self, terminal_palette: Palette, preferences: Preferences | None = None) -> None:
        self.preferences = preferences or Preferences(terminal_palette)
        self._dressing = Dressing(self.preferences.palette)
        super().__init__(ansi_color=True, css_path=[*_STYLE_SHEETS])
        # Each palette names colours of its own depth, and nothing should convert them.
        self.console = Console(
            file=self.console.file, color_system="truecolor", force_terminal=True, legacy_windows=False
        )
        self._input: deque[events.Event] = deque()
        self.is_taking_input = False
        self._caught_up_with: Widget | None = None
        self.repeat_seconds = REPEAT_SECONDS
        """For so long after a key has dismissed something, it counts as repeated, and commits nothing."""
        self._answer_shown_at = 0.0
        """When the player could first see what the last key or click did."""
        self._last_click: tuple[Widget, Offset] | None = None
        self._press_is_stale = False

    def on_load(self) -> None:
        players_keys.set(lambda: self.preferences.keys)
        self.follow_preferences()

    def follow_preferences(self) -> None:
        """Give Textual's own widgets the player's palette and keys. A binding's id is the name of its command."""
        self._dressing = Dressing(self.preferences.palette)
        keys = self.preferences.keys
        self.set_keymap({command: keys.key_of(command).replace(",", "comma") for command in DEFAULT_KEYS})

    @property
    def is_ending(self) -> bool:
        """From then on, Textual mounts no widget."""
        return self.return_code is not None or not self.is_running

    def pop_screen(self) -> AwaitComplete:
        """Textual would stop its workers only after removing the widgets that they draw on."""
        self.workers.cancel_node(self.screen)
        return super().pop_screen()

    def allows(self, screen: Any, command: str) -> bool:
        """A guest's app does not allow everything."""
        return True

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | STAND_INS

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [self._dressing]

    async def on_event(self, event: events.Event) -> None:
        """Textual would hand on a burst of input at once, to a screen that its first key may close or cover."""
        if self.is_ending and isinstance(event, events.InputEvent):  # there may be no screen left to take it
            return
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            await super().on_event(event)
            return
        self._input.append(event)
        if not self.is_taking_input:
            await self._take_input()

    async def _take_input(self) -> None:
        self.is_taking_input = bool(self._input) and not self.is_ending
        if self.is_taking_input:
            await self._hand_on(self._input.popleft())
            self.call_later(self._take_input)  # behind anything that the screen has asked of the app

    async def _hand_on(self, event: events.Event) -> None:
        if isinstance(event, events.MouseMove):
            await super().on_event(event)
            return
        while self.screen is not self._caught_up_with:  # a screen that is opening has yet to give its widget the focus
            self._caught_up_with = self.screen
            await self._catch_up(self._caught_up_with)
            if self.is_ending:
                return
        target, click = self.focused or self.screen, None
        if isinstance(event, events.MouseEvent):
            target = self.widget_under(event.screen_offset)
        if isinstance(event, events.MouseDown | events.MouseUp):
            click = target, event.screen_offset
            if isinstance(event, events.MouseDown):  # a double click is aimed at what its first half was
                self._press_is_stale = event.time < self._answer_shown_at and click != self._last_click
            if self._press_is_stale:
                return
        await super().on_event(event)
        if not isinstance(event, events.MouseDown):
            if not (self._input or self.message_queue_size):
                await asyncio.sleep(_DRAWING_SECONDS)
            await self._catch_up(target)
            self._answer_shown_at, self._last_click = event_time() + _FRAME_SECONDS, click

    def widget_under(self, pointer: Offset) -> Widget:
        """The pointer can be outside a window that has just shrunk."""
        try:
            return self.get_widget_at(*pointer)[0]
        except NoWidget:
            return self.screen

    async def _catch_up(self, target: Widget) -> None:
        """Wait while an event bubbles up from a widget. Both ends may post a message behind it, so they come twice."""
        path = [node for node in target.ancestors_with_self if isinstance(node, Widget)]
        for widget in [target, *path, path[-1]] if len(path) > 1 else [target, target]:
            await _queue_emptied(widget)


async def _queue_emptied(widget: Widget) -> None:
    emptied = asyncio.get_running_loop().create_future()
    if widget.call_later(lambda: emptied.set_result(None)) and widget.task:
        await asyncio.wait([emptied, widget.task], timeout=_LONGEST_WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED)

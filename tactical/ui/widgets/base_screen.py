"""What every screen shares: keys and clicks both arrive as commands."""

from functools import partial
from typing import ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Input, OptionList

from tactical.settings.options import Settings
from tactical.ui.keyboard.keys import KeyMap
from tactical.ui.look.palette import Palette
from tactical.ui.look.text import Command, centred, row, wrapped
from tactical.ui.navigation import Quit
from tactical.ui.widgets.base_app import BaseApp
from tactical.ui.widgets.choice_list import ChoiceList
from tactical.ui.widgets.preferences import Preferences
from tactical.ui.widgets.rows import Clicked, Rows
from tactical.ui.widgets.text_field import TextField

SMALLEST = 80, 24
_ANNOUNCEMENT_SECONDS = 12


class CommandScreen(Screen[None], inherit_bindings=False):
    ALLOW_SELECT = False
    OWN_KEYS: ClassVar[dict[str, str]] = {}
    """Keys that mean something else here than in battle."""
    ROWS: ClassVar[tuple[str, ...]] = ("body", "keys")
    """The ids of its widgets, from the top down."""
    _focus_when_roomy: Widget | None = None
    _banner_timer: Timer | None = None

    def compose(self) -> ComposeResult:
        return (Rows(self.palette, name) for name in self.ROWS)

    @property
    def preferences(self) -> Preferences:
        return cast(BaseApp, self.app).preferences

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def palette(self) -> Palette:
        return self.preferences.palette

    @property
    def repeat_seconds(self) -> float:
        return cast(BaseApp, self.app).repeat_seconds

    @property
    def cramped(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    def rows(self, name: str) -> Rows:
        return self.query_one(f"#{name}", Rows)

    def obey(self, command: Command) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        """Go back to whatever opened this screen, which may be the shell."""
        if len(self.app.screen_stack) > 2:
            self.dismiss()
        else:
            self.post_message(Quit(self))

    def restyle_every_screen(self) -> None:
        cast(BaseApp, self.app).follow_preferences()
        for screen in self.app.screen_stack:
            for widget in screen.walk_children(Widget, with_self=True):
                widget.refresh()
                if widget.show_vertical_scrollbar:
                    widget.vertical_scrollbar.refresh()
            if isinstance(screen, CommandScreen):
                screen.restyle()

    def restyle(self) -> None:
        """The settings have changed."""
        for rows in self.query(Rows):
            rows.repaint(self.palette)
        if self.is_mounted and not self.cramped:
            self.redraw()

    def announce(self, trouble: str) -> None:
        """Show a warning across the top for a while. It takes no key to dismiss, so none is pressed to."""
        if self._banner_timer:
            self._banner_timer.stop()
        else:
            self.mount(Rows(self.palette, "banner"))
        banner, rows = self.rows("banner"), wrapped((trouble, "warning"), self.size.width - 2)[:5]
        banner.show([row(" ", each) for each in rows])
        banner.styles.height, banner.display = len(rows), True
        self._banner_timer = self.set_timer(_ANNOUNCEMENT_SECONDS, partial(setattr, banner, "display", False))

    def on_key(self, event: events.Key) -> None:
        if not event.key.startswith("ctrl+"):
            event.stop()
            keys = KeyMap() if isinstance(self.focused, TextField) else self.preferences.keys
            self.take(keys.command_for(event.key, event.character, self.OWN_KEYS))

    def on_input_changed(self, event: Input.Changed) -> None:
        if isinstance(event.input, TextField):
            self.take(Command("typed", event.input.text))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if isinstance(event.option_list, ChoiceList):
            self.take(Command("highlighted", event.option_list.cursor))

    def on_clicked(self, message: Clicked) -> None:
        if not message.is_stale():
            self.take(message.command)

    def wheel(self, by: int, over: str | None) -> None:
        """The wheel has turned up (-1) or down (1), over the widget with this id."""
        self.take(Command("down" if by > 0 else "up"))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.wheel(-1, cast(BaseApp, self.app).widget_under(event.screen_offset).id)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.wheel(1, cast(BaseApp, self.app).widget_under(event.screen_offset).id)

    def on_resize(self) -> None:
        width, height = self.size
        if self.cramped and not self.query("#too-small"):
            self.mount(Rows(self.palette, "too-small"))
        for cover in self.query("#too-small").results(Rows):
            cover.display = self.cramped
            said = f"Enlarge the terminal to {SMALLEST[0]}x{SMALLEST[1]}.\nIt is {width}x{height}. Nothing is lost."
            cover.show([row()] * (height // 3) + [centred(each, width) for each in wrapped((said, "warning"), width)])
        if self.cramped:  # nothing is typed or chosen unseen
            self._focus_when_roomy = self.focused or self._focus_when_roomy
            self.set_focus(None)
        else:
            self.set_focus(self._focus_when_roomy or self.focused, scroll_visible=False)
            self._focus_when_roomy = None
            self.redraw()

    def take(self, command: Command) -> None:
        # Keys typed ahead can reach an app that is ending, or a screen that has just closed or been covered.
        app = cast(BaseApp, self.app)
        if app.is_ending or not app.allows(self, command.name):
            return
        if self.is_active and (command.name == "quit" or not self.cramped):
            self.obey(command)
        if self.is_active and not self.cramped:
            self.redraw()

"""What every screen shares: keys and clicks both arrive as commands."""

from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.screen import Screen

from tactical.ui.entry import Entry
from tactical.ui.keys import command_for
from tactical.ui.palette import Palette
from tactical.ui.rows import Clicked, Rows
from tactical.ui.text import Command

if TYPE_CHECKING:
    from tactical.ui.app import Tactical


class CommandScreen(Screen[None], inherit_bindings=False):
    ALLOW_SELECT = False
    OWN_KEYS: ClassVar[dict[str, str]] = {}
    """Keys that mean something else here than in battle."""
    entry: Entry | None = None
    """While there is one, it takes the keys that type or edit, and each gives the command `typed`."""

    @property
    def tactical(self) -> "Tactical":
        return cast("Tactical", self.app)

    @property
    def palette(self) -> Palette:
        return self.tactical.palette

    def rows(self, name: str) -> Rows:
        return self.query_one(f"#{name}", Rows)

    def obey(self, command: Command) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        raise NotImplementedError

    def on_key(self, event: events.Key) -> None:
        if self.entry and self.entry.press(event.key, event.character):
            event.stop()
            self._take(Command("typed", self.entry.value))
        elif not event.key.startswith("ctrl+"):
            event.stop()
            self._take(command_for(event.key, event.character, self.OWN_KEYS, remapped=not self.entry))

    def on_paste(self, event: events.Paste) -> None:
        if self.entry:
            self.entry.insert(event.text.strip())
            self._take(Command("typed", self.entry.value))

    def on_clicked(self, message: Clicked) -> None:
        match message.command:
            case Command("caret", int(place)) if self.entry:
                self.entry.caret = place
                self.redraw()
            case command:
                self._take(command)

    def wheel(self, by: int, over: str | None) -> None:
        """The wheel has turned up (-1) or down (1), over the widget with this id."""
        self._take(Command("down" if by > 0 else "up"))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.wheel(-1, event.widget.id if event.widget else None)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.wheel(1, event.widget.id if event.widget else None)

    def on_resize(self) -> None:
        self.redraw()

    def _take(self, command: Command) -> None:
        # Keys typed ahead can reach a screen that has just closed, or been covered.
        if self.is_active:
            self.obey(command)
        if self.is_active:
            self.redraw()

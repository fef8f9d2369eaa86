"""What every screen shares: keys and clicks both arrive as commands."""

from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.screen import Screen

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
        if not event.key.startswith("ctrl+"):
            event.stop()
            self._take(command_for(event.key, event.character, self.OWN_KEYS))

    def on_clicked(self, message: Clicked) -> None:
        self._take(message.command)

    def on_resize(self) -> None:
        self.redraw()

    def _take(self, command: Command) -> None:
        # Keys typed ahead can reach a screen that has just closed, or been covered.
        if self.is_active:
            self.obey(command)
        if self.is_active:
            self.redraw()

"""The question before a host leaves a battle that a guest is still in."""

from collections.abc import Callable

from tactical.ui.look.text import Command, Hint, centred, row, wrapped
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar

_WIDEST = 70


class GuestWarning(CommandScreen):
    def __init__(self, guest: str, consequence: str, go_on: Callable[[], None]) -> None:
        super().__init__()
        self._guest, self._consequence, self.go_on = guest, consequence, go_on

    def obey(self, command: Command) -> None:
        if command.name == "yes":
            self.dismiss()
            self.go_on()
        elif command.name == "back":
            self.dismiss()

    def redraw(self) -> None:
        width, height = self.size
        rows = [row((f"  {self._guest} is still connected  ", "current")), row(), *wrapped(self._consequence, _WIDEST)]
        self.rows("body").show([row()] * (height // 2 - 3) + [centred(each, width) for each in rows])
        self.rows("keys").show([keys_bar([Hint("y", "go ahead", "yes"), Hint("Esc", "stay", "back")], width)])

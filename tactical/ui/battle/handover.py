"""The screen between two players who have secrets from each other."""

from tactical.ui.keyboard.keys import label
from tactical.ui.keyboard.repeats import RepeatGuard
from tactical.ui.look.text import COUNTERS, Command, Hint, at_most, centred, clickable, row
from tactical.ui.navigation import Quit
from tactical.ui.widgets.base_screen import CommandScreen
from tactical.ui.widgets.keys_bar import keys_bar


class Handover(CommandScreen):
    """Only `y` dismisses it, so that the last player's repeated Space or Enter cannot. It is told nothing secret."""

    def __init__(self, player: str, side_name: str, side: int) -> None:
        super().__init__()
        self.player, self.side_name, self.side = player, side_name, side
        self.repeats = RepeatGuard()

    def on_mount(self) -> None:
        """The last player may have confirmed an order with the same key."""
        self.repeats.watch(self.repeat_seconds)

    def obey(self, command: Command) -> None:
        if command.name == "yes" and not self.repeats.is_repeat():
            self.dismiss()
        elif command.name == "quit":
            self.post_message(Quit(self))

    def redraw(self) -> None:
        width, height = self.size
        name = at_most(self.player or self.side_name, width - 20).plain
        rows = [
            row((f"  Pass to {name}  ", COUNTERS[self.side])),
            at_most((f"commanding {self.side_name}" if self.player else "", "dim"), width),
            row(),
            clickable(row("Press ", (label("yes"), "key"), " when only they can see the screen."), "yes"),
        ]
        self.rows("body").show([row()] * (height // 2 - 3) + [centred(each, width) for each in rows])
        self.rows("keys").show([keys_bar([Hint("y", "ready", "yes"), Hint("q", "save and quit", "quit")], width)])
